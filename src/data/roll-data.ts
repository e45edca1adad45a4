import { asCreateData } from "../casts.ts";

/** What a damage formula may refer to. An item that nobody holds yet is read as a new character's. */
export function damageDataOf(source: Actor.Implementation | Item.Implementation): object {
  const actor = source instanceof Actor ? source : source.actor;
  return (actor ?? new Actor.implementation(asCreateData({ name: source.name, type: "character" }))).getRollData();
}

import { asCreateData } from "../casts.ts";
import { isStash } from "./world.ts";

/** What a damage formula may refer to. An item that nobody holds yet, or that lies in a stash, is read as a new character's. */
export function damageDataOf(source: Actor.Implementation | Item.Implementation): object {
  const actor = source instanceof Actor ? source : source.actor;
  if (actor && !isStash(actor)) return actor.getRollData();
  return new Actor.implementation(asCreateData({ name: source.name, type: "character" })).getRollData();
}

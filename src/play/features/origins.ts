// An actor has one ancestry, one class and one background, and each brings the items that it grants.
import { asCreateData } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { ORIGIN_KINDS } from "../../data/item/origin.ts";
import { among, idsOf, isCharacter, isGrantable, isItem, type Character, type ItemOf } from "../../data/world.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { allWritten, type OnFailure } from "../core/writes.ts";

/** A list, as an actor from an earlier release may have two. It keeps them until another replaces both. */
export const originsHeld = (actor: Character, kind: string): ItemOf<"origin">[] =>
  among(actor.items, (item) => isItem(item, "origin")).filter(({ system }) => system.kind === kind);

/** For an origin that is to become one of this kind. */
export function mustHaveRoom(origin: ItemOf<"origin">, kind: string): void {
  const [held] = isCharacter(origin.actor) && kind !== origin.system.kind ? originsHeld(origin.actor, kind) : [];
  if (held) throw new Refusal("hasOrigin", { name: held.name });
}

/** The kind for a new, blank origin. */
export function freeKind(actor: Character): (typeof ORIGIN_KINDS)[number] {
  const kind = ORIGIN_KINDS.find((each) => !originsHeld(actor, each).length);
  if (!kind) throw new Refusal("hasAllOrigins");
  return kind;
}

const grantedBy = ({ actor, id }: Item.Implementation): Item.Implementation[] =>
  actor?.items.filter((item) => item.getFlag(SYSTEM_ID, "grantedBy") === id) ?? [];

export const withGrants = (items: Item.Implementation[]): Item.Implementation[] => [
  ...new Set(items.flatMap((item) => [item, ...grantedBy(item)])),
];

/** An origin's grants follow it by themselves. */
export async function deleteItems(actor: Character, items: Item.Implementation[]): Promise<void> {
  const following = items.flatMap(grantedBy);
  const ids = idsOf(items.filter((item) => !following.includes(item))).filter((id) => actor.items.has(id));
  if (ids.length) await allWritten(actor.deleteEmbeddedDocuments("Item", ids), ids.length);
}

/** As one of several writes. If any fails, what has gone comes back. */
export function deleteUnlessFailed(
  actor: Character,
  items: Item.Implementation[],
  onFailure: OnFailure,
): Promise<void> {
  const following = items.flatMap(grantedBy);
  const copies = items.filter((item) => !following.includes(item)).map((item) => item.toObject());
  onFailure(() => {
    const gone = copies.filter(({ _id }) => !actor.items.has(_id ?? "")).map(asCreateData);
    return allWritten(actor.createEmbeddedDocuments("Item", gone, { keepId: true }), gone.length);
  });
  return deleteItems(actor, items);
}

/** One that no longer exists is passed over. */
export const grantsFrom = async (origin: ItemOf<"origin">): Promise<Item.Implementation[]> =>
  among(await Promise.all(origin.system.grants.map((uuid) => fromUuid(uuid))), isGrantable);

export async function grantItems(actor: Character, origin: ItemOf<"origin">): Promise<void> {
  const mark = { _id: null, flags: { [SYSTEM_ID]: { grantedBy: origin.id } } };
  const data = (await grantsFrom(origin)).map((item): object => foundry.utils.mergeObject(item.toObject(), mark));
  // The origin may have gone again while its grants were fetched.
  if (data.length && actor.items.has(origin.id ?? ""))
    await notifyOnRefusal(() => allWritten(actor.createEmbeddedDocuments("Item", data.map(asCreateData)), data.length));
}

export const removeGrants = (actor: Character, origin: ItemOf<"origin">): Promise<void> =>
  notifyOnRefusal(() => deleteItems(actor, grantedBy(origin)));

/** The UUIDs of the gear that the builder ticks for an origin. */
export const kitOf = (origin: Item.Implementation): string[] => origin.getFlag(SYSTEM_ID, "kit") ?? [];

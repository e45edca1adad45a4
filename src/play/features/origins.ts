// An actor has one ancestry, one class and one background, and each brings the items that it grants.
import { asCreateData } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { advanceKey } from "../../data/actor/character.ts";
import { isSameItem } from "../../data/item/identity.ts";
import { ORIGIN_KINDS } from "../../data/item/origin.ts";
import {
  among,
  idsOf,
  isCharacter,
  isGoods,
  isGrantable,
  isItem,
  type Character,
  type ItemOf,
} from "../../data/world.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import type { Alignment } from "../core/feature.ts";
import { playersPresent } from "../core/party.ts";
import { allWritten, enqueue, queueFor, saveChanges, sideBySide, type OnFailure } from "../core/writes.ts";

declare module "../core/writes.ts" {
  interface UpdateOptions {
    /** It creates an origin whose writer then deletes the one of that kind which the actor has. */
    replaces?: boolean;
  }
}

export const replacing = (): object => ({ ruleOfCool: { replaces: true } });

/** A list, as an actor from an earlier release may have two. It keeps them until another replaces both. */
export const originsHeld = (actor: Character, kind: string): ItemOf<"origin">[] =>
  among(actor.items, (item) => isItem(item, "origin")).filter(({ system }) => system.kind === kind);

/** For an origin that is new, or is to become one of this kind. */
export function mustHaveRoom(origin: ItemOf<"origin">, kind: string): void {
  const held = isCharacter(origin.actor) ? originsHeld(origin.actor, kind) : [];
  if (held[0] && !held.includes(origin)) throw new Refusal("hasOrigin", { name: held[0].name });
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
    return allWritten(actor.createEmbeddedDocuments("Item", gone, { ...replacing(), keepId: true }), gone.length);
  });
  return deleteItems(actor, items);
}

/** One that no longer exists is passed over. */
export const grantsFrom = async (origin: ItemOf<"origin">): Promise<Item.Implementation[]> =>
  among(await Promise.all(origin.system.grants.map((uuid) => fromUuid(uuid))), isGrantable);

/** Armor that comes unasked does not take off what is worn. */
export function grantData(
  actor: Character,
  origin: ItemOf<"origin">,
  item: Item.Implementation,
  granted: { quantity: number; key?: string } = { quantity: isGoods(item) ? item.system.quantity : 1 },
): object {
  const slot = isItem(item, "armor") && item.system.slot;
  const isTaken =
    slot && actor.items.some((each) => isItem(each, "armor") && each.system.slot === slot && each.system.isWorn);
  return foundry.utils.mergeObject(game.items.fromCompendium(item, { clearFolder: true }), {
    system: { ...(isGoods(item) && { quantity: granted.quantity }), ...(isTaken && { worn: false }) },
    flags: { [SYSTEM_ID]: { grantedBy: origin.id, ...(isGoods(item) && { granted }) } },
  });
}

const grantsKeyOf = ({ id }: ItemOf<"origin">): string => advanceKey(1, id ?? "", "grant");

const awaitsGrants = (actor: Character, origin: ItemOf<"origin">): boolean =>
  origin.getFlag(SYSTEM_ID, "awaitsGrants") === true && !actor.system.advances[grantsKeyOf(origin)];

/** Adds those that are missing, and then notes that all have come. */
async function addGrants(actor: Character, origin: ItemOf<"origin">): Promise<void> {
  const missing = (await grantsFrom(origin)).filter(
    (item) => !grantedBy(origin).some((held) => isSameItem(held, item)),
  );
  const data = missing.map((item) => asCreateData(grantData(actor, origin, item)));
  // The origin may have gone again while its grants were fetched.
  if (!actor.items.has(origin.id ?? "")) return;
  if (data.length) await allWritten(actor.createEmbeddedDocuments("Item", data), data.length);
  if (awaitsGrants(actor, origin))
    await saveChanges(actor, { system: { advances: { [grantsKeyOf(origin)]: origin.name } } });
}

const enqueueOnGrants = (actor: Character, job: () => Promise<void>): Promise<void> =>
  enqueue(queueFor(actor, "grants"), job);

export const grantItems = (actor: Character, origin: ItemOf<"origin">): Promise<void> =>
  notifyOnRefusal(() => enqueueOnGrants(actor, () => addGrants(actor, origin)));

/** One client does: the one that has just written to the actor, or at load its player's, or else the referee's. */
export const seesToGrants = (actor: Character, why: Alignment): boolean =>
  why === "write" || (why === "load" && (playersPresent(actor)[0] ?? game.user) === game.user);

/** For grants that a module refused, or that a reload cut off. The user was told at the first try. */
export async function grantAgain(actor: Character): Promise<void> {
  const origins = among(actor.items, (item) => isItem(item, "origin")).filter((origin) => awaitsGrants(actor, origin));
  await sideBySide(
    origins.map((origin) =>
      enqueueOnGrants(actor, async () => (awaitsGrants(actor, origin) ? addGrants(actor, origin) : undefined)),
    ),
  );
}

/** How many of a granted stack are the grant's. Any more have been added since. */
export const grantedLeftIn = (item: Item.Implementation): number =>
  isGoods(item) ? Math.min(item.system.quantity, item.getFlag(SYSTEM_ID, "granted")?.quantity ?? Infinity) : 0;

/** Takes granted items away. What has been added to a stack stays, as ordinary goods. */
export const withdraw = (actor: Character, granted: () => Item.Implementation[]): Promise<void> =>
  enqueueOnGrants(actor, async () => {
    const flags = { [SYSTEM_ID]: { grantedBy: "", advance: "", granted: null } };
    for (const stack of among(granted(), isGoods)) {
      const quantity = stack.system.quantity - grantedLeftIn(stack);
      if (quantity) await saveChanges(stack, { system: { quantity }, flags });
    }
    await deleteItems(actor, granted());
  });

export const removeGrants = (actor: Character, origin: ItemOf<"origin">): Promise<void> =>
  notifyOnRefusal(() => withdraw(actor, () => grantedBy(origin)));

/** The UUIDs of the gear that the builder ticks for an origin. */
export const kitOf = (origin: Item.Implementation): string[] => origin.getFlag(SYSTEM_ID, "kit") ?? [];

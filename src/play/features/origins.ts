// An actor has one ancestry, one class and one background, and each brings the items that it grants.
import { recordOf } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { advanceKey, levelOfAdvance, originOfAdvance } from "../../data/actor/character.ts";
import { ORIGIN_KINDS } from "../../data/item/origin.ts";
import {
  among,
  isCharacter,
  isGrantable,
  isItem,
  type AnyItem,
  type Character,
  type ItemOf,
} from "../../data/world.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import type { Feature } from "../core/feature.ts";
import { allOrRefusal, saveChanges, sideBySide } from "../core/writes.ts";
import {
  advanceOf,
  createGranted,
  deleteItems,
  enqueueOnAdvances,
  grantedBy,
  recordGranted,
  withdraw,
} from "./grants.ts";

type Origin = ItemOf<"origin">;

export const originsIn = (items: Iterable<unknown>): Origin[] => among(items, (item) => isItem(item, "origin"));

/** A list, as an actor from an earlier release may have two. It keeps them until another replaces both. */
export const originsHeld = (actor: Character, kind: string): Origin[] =>
  originsIn(actor.items).filter(({ system }) => system.kind === kind);

/** For an origin that is new, or is to become one of this kind. */
export function mustHaveRoom(origin: Origin, kind: string): void {
  const held = isCharacter(origin.actor) ? originsHeld(origin.actor, kind) : [];
  if (held[0] && !held.includes(origin)) throw new Refusal("hasOrigin", { name: held[0].name });
}

/** The kind for a new, blank origin. */
export function freeKind(actor: Character): (typeof ORIGIN_KINDS)[number] {
  const kind = ORIGIN_KINDS.find((each) => !originsHeld(actor, each).length);
  if (!kind) throw new Refusal("hasAllOrigins");
  return kind;
}

export const withGrants = (items: Item.Implementation[]): Item.Implementation[] => [
  ...new Set(items.flatMap((item) => [item, ...grantedBy(item)])),
];

/** One that no longer exists is passed over. */
export const grantsFrom = async (origin: Origin): Promise<AnyItem[]> =>
  among(await Promise.all(origin.system.grants.map((uuid) => fromUuid(uuid))), isGrantable);

/** The UUIDs of the gear that the builder ticks for an origin. */
export const kitOf = (origin: Item.Implementation): string[] => origin.getFlag(SYSTEM_ID, "kit") ?? [];

const grantsKeyOf = ({ id }: Origin): string => advanceKey(1, id ?? "", "grant");

/** Written before these origins are deleted. A ready hero's have no record yet, by which their grants would follow them. */
export async function noteGrants(actor: Character, origins: Origin[]): Promise<void> {
  const unnoted = origins.filter((origin) => grantedBy(origin).length && !actor.system.advances[grantsKeyOf(origin)]);
  const advances = Object.fromEntries(unnoted.map((origin) => [grantsKeyOf(origin), origin.name]));
  if (unnoted.length) await saveChanges(actor, { system: { advances } });
}

/** Two that are created at once both find room. Every client has them in one order, and the first stays. */
async function removeSeconds(actor: Character): Promise<void> {
  for (const origin of originsIn(actor.items)) {
    const [first = origin] = originsHeld(actor, origin.system.kind);
    if (first === origin || origin.getFlag(SYSTEM_ID, "awaitsGrants") === undefined) continue;
    await notifyOnRefusal(async () => {
      await deleteItems(actor, [origin.id]);
      throw new Refusal("hasOrigin", { name: first.name });
    });
  }
}

/** The records go last. One that comes back with its old id is then offered its levels' items again. */
async function removeOrphans(actor: Character): Promise<void> {
  const { advances } = actor.system;
  const keys = Object.keys(advances).filter(
    (key) => advances[key] && originOfAdvance(key) && !actor.items.has(originOfAdvance(key)),
  );
  if (!keys.length) return;
  const gone = new Set<unknown>(keys.map(originOfAdvance));
  await withdraw(
    actor,
    actor.items.filter((item) => gone.has(item.getFlag(SYSTEM_ID, "grantedBy"))),
  );
  await saveChanges(actor, { system: { advances: recordOf(keys, () => "") } });
}

/** Adds those that are missing, and then notes that all have come. */
async function addGrants(actor: Character, origin: Origin): Promise<void> {
  const standing = (): Item.Implementation[] =>
    grantedBy(origin).filter((item) => !(levelOfAdvance(advanceOf(item)) > actor.system._source.level));
  const key = grantsKeyOf(origin);
  await recordGranted(actor, standing());
  if (!origin.getFlag(SYSTEM_ID, "awaitsGrants") || actor.system.advances[key]) return;
  await createGranted(actor, { key, level: 1, origin, isChoice: false, items: await grantsFrom(origin) });
  await recordGranted(actor, standing(), { [key]: origin.name });
}

/** Brings the granted items into line with the origins that the actor has now. An exchange that is under way ends first. */
export const followOrigins = (actor: Character): Promise<void> =>
  enqueueOnAdvances(actor, async () => {
    if (actor.getFlag(SYSTEM_ID, "exchange")) return;
    await removeSeconds(actor);
    await notifyOnRefusal(() => removeOrphans(actor));
    await allOrRefusal(originsIn(actor.items).map((origin) => addGrants(actor, origin)));
  });

export const ORIGINS = {
  /** The user was told at the first try of grants that a module refuses. */
  async afterAlign(actor, why) {
    if (why === "write" || why === "load") await sideBySide([followOrigins(actor)]);
  },
} satisfies Feature;

// Brings the world into line with one of a card's pending changes. Apply, undo and "put it right" are all this one step, and
// running it twice changes nothing: each write carries a receipt, and the card is written last.
import { offeredConditions } from "../../config.ts";
import { SYSTEM_ID } from "../../constants.ts";
import type { Applied, Change, PendingChange } from "../../data/card/change.ts";
import { scaled } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { mainAttempt } from "../../data/card/verdict.ts";
import { isItem } from "../../data/guards.ts";
import { characterAt, idsOf, inWorld } from "../../data/lookups.ts";
import type { Card } from "../../data/types.ts";
import { conditionEffect, putOn } from "../effects/effects.ts";
import { inTurn } from "../queues.ts";
import { counterFor, type Counted } from "./counters.ts";

type Done = Pick<Applied["changes"][number], "actual" | "before">;
export type Receipt = Change & Done & { key: string };

const NOTHING: Done = { actual: 0, before: 0 };
/** A receipt matters only until the card is written. After that the card has the same record. */
const KEPT_RECEIPTS = 10;

export const receiptKey = (card: Card, slot: string, { what }: Change): string => `${card.id}-${slot}-${what}`;

export const receiptsOf = (document: Counted): Receipt[] => document.flags[SYSTEM_ID]?.receipts ?? [];

export async function applyCounter(
  key: string,
  change: Change,
  amount: number,
  recorded?: Change & Done,
): Promise<Done> {
  const counter = counterFor(change);
  if (!counter) return NOTHING;
  // A copied actor, or an unlinked token, comes with receipts that are not its own.
  const receipts = receiptsOf(counter.document).filter(({ uuid }) => uuid === change.uuid);
  const earlier = receipts.find((receipt) => receipt.key === key) ?? recorded ?? { ...NOTHING, amount: 0 };
  if (earlier.amount === amount) return { actual: earlier.actual, before: earlier.before };

  // A correction moves the value by the difference alone, so what has healed since stays healed.
  const before = earlier.amount === 0 ? counter.value : earlier.before;
  const meant = amount === 0 ? 0 : Math.clamp(before + amount, 0, counter.max) - before;
  const after = Math.clamp(counter.value - earlier.actual + meant, 0, counter.max);
  const moved = earlier.actual + after - counter.value;
  const done = { actual: Math.abs(moved) < Math.abs(meant) ? moved : meant, before };
  const kept = [...receipts.filter((receipt) => receipt.key !== key), { ...change, key, amount, ...done }].slice(
    -KEPT_RECEIPTS,
  );
  await counter.set(after, { [SYSTEM_ID]: { receipts: kept } });
  return done;
}

/** Each effect carries the key, and so is its own receipt. */
async function applyEffects(key: string, change: Change, wanted: boolean, pending: PendingChange): Promise<Done> {
  const actor = characterAt(change.uuid);
  if (!actor) return NOTHING;
  const present = idsOf(actor.effects.filter((effect) => effect.getFlag(SYSTEM_ID, "receipt") === key));
  if (!wanted) {
    if (present.length) await actor.deleteEmbeddedDocuments("ActiveEffect", present);
    return NOTHING;
  }
  if (!present.length) {
    const isCondition = change.what === "condition";
    if (isCondition && (actor.statuses.has(change.detail) || !offeredConditions().includes(change.detail)))
      return NOTHING;
    await putOn(actor, isCondition ? [await conditionEffect(change.detail)] : (pending.effects ?? []), key);
  }
  return { actual: 1, before: 0 };
}

async function applyPoints(roll: string, change: Change, wanted: boolean, facts: CardData): Promise<Done> {
  const task = inWorld(change.uuid);
  const actor = mainAttempt(facts)?.actor;
  if (!isItem(task, "task") || !actor) return NOTHING;
  const contributions = [...task.system.contributions];
  const place = contributions.findIndex((each) => each.roll === roll);
  const entry = wanted ? [{ roll, actor: actor.uuid, name: actor.name, points: change.amount }] : [];
  contributions.splice(place < 0 ? contributions.length : place, 1, ...entry);
  await task.update({ system: { contributions } });
  return { actual: change.amount, before: 0 };
}

const isEffect = ({ what }: Change): boolean => what === "effects" || what === "condition";

const isSame = (one: Change, other: Change): boolean =>
  one.uuid === other.uuid && one.what === other.what && (!isEffect(one) || one.detail === other.detail);

/** A null scale undoes. */
export async function applyChange(
  card: Card,
  facts: CardData,
  pending: PendingChange,
  scale: Applied["scale"] | null,
): Promise<void> {
  const recorded = facts.applied.find(({ slot }) => slot === pending.slot)?.changes ?? [];
  const wanted = scale ? scaled(pending, scale) : [];

  function move(change: Change, keep: boolean): Promise<Done> {
    const key = receiptKey(card, pending.slot, change);
    const record = recorded.find((each) => isSame(each, change));
    if (change.what === "points") return applyPoints(key, change, keep, facts);
    if (!isEffect(change)) return applyCounter(key, change, keep ? change.amount : 0, record);
    // An effect that has run its course is not put on again.
    return keep && record ? Promise.resolve(record) : applyEffects(key, change, keep, pending);
  }

  for (const old of recorded)
    if (!wanted.some((change) => isSame(change, old))) await inTurn(old.uuid, () => move(old, false));
  const changes: Applied["changes"] = [];
  for (const change of wanted) changes.push({ ...(await inTurn(change.uuid, () => move(change, true))), ...change });
  const others = facts.applied.filter(({ slot }) => slot !== pending.slot);
  facts.applied = [...others, { slot: pending.slot, scale: scale ?? "full", undone: !scale, changes }];
}

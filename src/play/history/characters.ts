// What a card does to a character: one write to its history, and then its conditions and effects.
import { offeredConditions } from "../../config.ts";
import { newEntry, type Entry, type HistoryStep } from "../../data/actor/history.ts";
import { audienceOf, isPrivate } from "../../data/card/audience.ts";
import {
  appliedTo,
  causeOf,
  faintKey,
  namesCondition,
  recordKey,
  stampOf,
  type Change,
} from "../../data/card/change.ts";
import { lastStandIn } from "../../data/card/kinds/last-stand.ts";
import { titleOf } from "../../data/card/title.ts";
import type { Character } from "../../data/types.ts";
import type { Moved } from "../../rules/history.ts";
import type { ChangeWrite, SlotOfCard } from "./apply-change.ts";
import { addReason, conditionIn, hasReason, removeReasons } from "./conditions.ts";
import { hasDose, putOn, takeOff } from "./effects.ts";
import { bringBack, endBySave } from "./ending.ts";
import { isLapsing } from "./faints.ts";
import { record } from "./health.ts";
import { isRestedOn, stepsOf } from "./history.ts";
import { putStuntOn } from "./stunts.ts";

const isToEffects = (change: Change): boolean => change.what === "effects" || namesCondition(change);

export const isInHistory = (change: Change): boolean => ["health", "pain"].includes(change.what) || isToEffects(change);

const isNoted = ({ facts, slot }: SlotOfCard, { what }: Change): boolean =>
  appliedTo(facts, slot)?.changes.some((change) => change.what === what) === true;

/** Whether the condition or the effects that it gave have ended. */
function isOver(actor: Character, origin: SlotOfCard, change: Change): boolean {
  if (!isToEffects(change) || change.what === "ended") return false;
  const key = recordKey(causeOf(origin.card, origin.slot), change.what);
  return isNoted(origin, change) && !hasReason(actor, key) && !hasDose(actor, key);
}

function entryFor(actor: Character, origin: SlotOfCard, write: ChangeWrite): Entry {
  const [{ card, facts, slot }, { what, amount, detail, undone }] = [origin, write];
  const cause = causeOf(card, slot);
  return newEntry({
    cause,
    source: "card",
    what,
    amount,
    detail,
    undone,
    // The dead have no health to regain.
    max: actor.system.isDead && amount > 0 ? 0 : actor.system.health.max,
    whileDown: facts.lastStand !== undefined && detail === lastStandIn(facts.lastStand.fight),
    wasOver: undone && isOver(actor, origin, write),
    lapsed: undone && isLapsing(actor, { key: recordKey(cause, what), amount }),
    title: titleOf(facts),
    secret: isPrivate(card) || audienceOf(facts) !== "all",
    stamp: stampOf(card),
    faint: what === "pain" ? faintKey(card.id, slot.replace("risk-", "")) : "",
  });
}

/** A correction or an undo keeps its entry's place. What is applied again has happened now. */
function withEntry(entries: Entry[], entry: Entry, { inPlace }: SlotOfCard): Entry[] {
  const old = entries.find(({ key }) => key === entry.key);
  if (!old) return entry.undone ? entries : [...entries, entry];
  if (old.undone === entry.undone && (old.undone || old.amount === entry.amount)) return entries;
  const { undone, stamp, amount, wasOver, lapsed } = entry;
  const changed = old.undone && !inPlace ? entry : { ...old, undone, stamp, amount, wasOver, lapsed };
  return entries.map((each) => (each === old ? changed : each));
}

/** Takes off the condition or the effects that the entry with this key put on, and brings back those that it ended. */
export async function takeOffFor(actor: Character, key: string): Promise<void> {
  await removeReasons(actor, (reason) => reason === key);
  await takeOff(actor, key);
  await bringBack(actor, key);
}

async function putOnFor(
  actor: Character,
  key: string,
  { what, detail }: ChangeWrite,
  origin: SlotOfCard,
): Promise<void> {
  if (what === "ended") return endBySave(actor, detail, key, origin.facts.ending?.effects ?? []);
  if (what === "stunt") return putStuntOn(actor, detail, key, origin.facts.postedAt);
  const given = origin.effects ?? [];
  const steps = stepsOf(actor);
  if (steps.some((step) => step.faint === key && isRestedOn(step, steps))) return;
  const conditions = what === "condition" ? [detail] : given.flatMap((effect) => conditionIn(effect) ?? []);
  for (const condition of conditions.filter((each) => offeredConditions().includes(each)))
    await addReason(actor, condition, key);
  const effects = what === "effects" ? given.filter((effect) => !conditionIn(effect)) : [];
  if (effects.length) await putOn(actor, effects, key);
}

export async function changeCharacter(
  actor: Character,
  origin: SlotOfCard,
  writes: ChangeWrite[],
): Promise<(ChangeWrite & Moved)[]> {
  if (!writes.length) return [];
  const keyOf = ({ what }: Change): string => recordKey(causeOf(origin.card, origin.slot), what);
  const stepFor = (change: Change): HistoryStep | undefined => stepsOf(actor).find(({ key }) => key === keyOf(change));
  // An effect that has run its course is not put on again.
  const isDone = (write: ChangeWrite): boolean => {
    const step = stepFor(write);
    return step ? !step.undone || (step.wasOver && origin.inPlace === true) : isNoted(origin, write);
  };
  const worn = writes.filter((write) => isToEffects(write) && (write.undone || !isDone(write)));

  await record(actor, (entries, order) =>
    writes.reduce((all, write) => withEntry(all, { ...entryFor(actor, origin, write), order }, origin), entries),
  );
  for (const write of worn)
    await (write.undone ? takeOffFor(actor, keyOf(write)) : putOnFor(actor, keyOf(write), write, origin));
  return writes.map((write) => {
    const { before = 0, actual = 0 } = stepFor(write) ?? {};
    return { ...write, before, actual };
  });
}

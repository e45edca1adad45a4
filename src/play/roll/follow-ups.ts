// The dice and the saves that a roll calls for.
import type { Attempt, Terms } from "../../data/card/attempt.ts";
import { appliedTo, painSlotOf, slotOf } from "../../data/card/change.ts";
import { lands } from "../../data/card/damage.ts";
import type { Use } from "../../data/card/kinds/use.ts";
import { painsOf, type PainOnCard } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { eachUse, riskOf, saveFor } from "../../data/card/verdict.ts";
import { characterAt } from "../../data/world.ts";
import { risenSave } from "../../rules/conditions.ts";
import { addAttempt, holdToPain, newRisk, standingRisk } from "./attempts.ts";
import type { CardRoller } from "./card-roller.ts";

/** A save that stops being due is dropped, not deleted, so that its dice stand if it falls due again. */
function callFor(
  facts: CardData,
  cause: { id: string },
  uuid: string,
  terms: Terms,
  isDue: boolean,
): Attempt | undefined {
  const called = saveFor(facts, cause, terms.kind);
  const actor = isDue && !called ? characterAt(uuid) : undefined;
  const attempt = actor ? addAttempt(facts, actor, { ...terms, cause: cause.id }) : called;
  if (attempt) attempt.dropped = !isDue;
  return attempt;
}

function callForTargetSaves(facts: CardData, { save, targets }: Use): void {
  if (!save) return;
  for (const target of targets) {
    // Only a trap's save has yet to rise.
    const { attribute, difficulty } = risenSave(save, characterAt(target.uuid)?.system.level ?? 1);
    const terms: Terms = { kind: "save", attribute, difficulty, risk: newRisk(standingRisk()) };
    callFor(facts, target, target.uuid, terms, lands(facts, target) === true);
  }
}

function callForSoak(facts: CardData, attempt: Attempt): void {
  const risk = riskOf(facts, attempt)?.amount ?? 0;
  const isDue = attempt.risk?.to === "soak" && risk > 0 && appliedTo(facts, slotOf("risk", attempt.id)) !== undefined;
  const soak = callFor(facts, attempt, attempt.actor.uuid, { kind: "soak", attribute: "str" }, isDue);
  // A soak's DL is the risk, and follows it.
  if (soak) soak.difficulty = risk;
}

function callForFaintingSave(facts: CardData, cause: PainOnCard): void {
  const pain = appliedTo(facts, painSlotOf(cause.id))?.changes.find(({ callsForSave }) => callsForSave);
  const terms: Terms = { kind: "faint", attribute: "str", difficulty: 0 };
  const save = callFor(facts, cause, cause.actor.uuid, terms, Boolean(pain));
  if (save && pain) holdToPain(save, pain.before + pain.actual);
}

/** Rolls the missing dice, and calls for the saves that are due. */
export async function rollFollowUps(roller: CardRoller): Promise<void> {
  const { facts } = roller;
  await roller.rollWhatIsMissing();
  for (const { use } of eachUse(facts)) if (use) callForTargetSaves(facts, use);
  for (const attempt of facts.attempts.filter(({ kind }) => kind !== "faint")) {
    if (attempt.risk) callForSoak(facts, attempt);
    for (const pain of painsOf(facts, attempt)) callForFaintingSave(facts, pain);
  }
  // A soak's new DL may tie.
  await roller.rollWhatIsMissing();
}

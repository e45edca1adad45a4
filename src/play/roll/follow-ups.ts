// The dice and the saves that a roll calls for.
import { eachUse } from "../../data/card/attacks.ts";
import type { Attempt, Terms } from "../../data/card/attempt.ts";
import { appliedTo } from "../../data/card/change.ts";
import { lands } from "../../data/card/damage.ts";
import type { Use } from "../../data/card/kinds/use.ts";
import { faintingFrom } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isRolled, riskOf, saveFor } from "../../data/card/verdict.ts";
import { characterAt } from "../../data/lookups.ts";
import { addAttempt, newRisk, standingRisk } from "./attempts.ts";
import type { CardRoller } from "./card-roller.ts";

/** A save that stops being due is dropped, not deleted, so that its dice stand if it falls due again. */
function callFor(
  facts: CardData,
  cause: { id: string },
  uuid: string,
  terms: Terms,
  isDue: boolean,
  isReadied = isDue,
): void {
  const called = saveFor(facts, cause, terms.kind);
  const actor = isReadied && !called ? characterAt(uuid) : undefined;
  const attempt = actor ? addAttempt(facts, actor, { ...terms, cause: cause.id }) : called;
  if (!attempt) return;
  // Only somebody who was awake when the pain came makes a fainting save.
  attempt.dropped = !isDue || (attempt.kind === "faint" && attempt.helpless && !isRolled(attempt));
  // A soak's DL is the risk, and follows it.
  if (attempt.kind === "soak") attempt.difficulty = terms.difficulty ?? null;
}

function callForTargetSaves(facts: CardData, { save, targets }: Use): void {
  if (!save) return;
  const { attribute, difficulty } = save;
  for (const target of targets) {
    const terms: Terms = { kind: "save", attribute, difficulty, risk: newRisk(standingRisk()) };
    callFor(facts, target, target.uuid, terms, lands(facts, target) === true);
  }
}

function callForRiskSaves(facts: CardData, attempt: Attempt): void {
  const { uuid } = attempt.actor;
  const risk = riskOf(facts, attempt)?.amount ?? 0;
  const soaks = attempt.risk?.to === "soak" && risk > 0 && appliedTo(facts, `risk-${attempt.id}`) !== undefined;
  callFor(facts, attempt, uuid, { kind: "soak", attribute: "str", difficulty: risk }, soaks);
  // An undo may turn a faint at the limit into a save, and by then that faint hides whether its actor was awake.
  const fainting = faintingFrom(facts, attempt);
  callFor(
    facts,
    attempt,
    uuid,
    { kind: "faint", attribute: "str", difficulty: 0 },
    fainting === "save",
    fainting !== null,
  );
}

/** Rolls the missing dice, and calls for the saves that are due. */
export async function rollFollowUps(roller: CardRoller): Promise<void> {
  const { facts } = roller;
  await roller.rollWhatIsMissing();
  for (const { use } of eachUse(facts)) if (use) callForTargetSaves(facts, use);
  for (const attempt of facts.attempts.filter(({ risk }) => risk)) callForRiskSaves(facts, attempt);
  // A soak's new DL may tie.
  await roller.rollWhatIsMissing();
}

import { seesResult } from "../../data/card/audience.ts";
import type { Attempt, CardData } from "../../data/card/schema.ts";
import { titleOf } from "../../data/card/title.ts";
import { groupOutcomeOf, leadAttempts, liveTargets, mainAttempt, meetsDefenses } from "../../data/card/verdict.ts";
import { characterAt } from "../../data/lookups.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { isSearch } from "../../play/search/search.ts";
import { attemptView } from "./attempt-view.ts";
import { offer, type Button } from "./buttons.ts";
import { rulingView, storyView } from "./story-view.ts";
import { costView, useView } from "./use-view.ts";
import { verdict, type Verdict } from "./verdicts.ts";

function groupVerdict(card: Card): Verdict | null {
  const outcome = seesResult(card) && !isFlying(card) ? groupOutcomeOf(card.system) : null;
  return outcome && verdict(outcome, t(`Group.${outcome}`));
}

function subjectOf({ groupMode, subject: { name }, isTask }: CardData): string {
  if (groupMode) return t(`Group.${groupMode}`);
  return name && t(isTask ? "Card.forTask" : "Card.against", { name });
}

function toolsOf(card: Card): Button[] {
  const facts = card.system;
  const attempt = mainAttempt(facts);
  const [only, ...others] = attempt && meetsDefenses(facts, attempt) ? liveTargets(facts) : [];
  const needsNumber = attempt?.difficulty === null && !meetsDefenses(facts, attempt);
  const correction = { attempt, slot: others.length ? "" : only?.id, ...(needsNumber && { look: "primary" as const }) };
  return [
    ...offer(card, "reveal"),
    ...offer(card, "prepareFind", { look: needsNumber ? "primary" : "quiet" }),
    ...(isSearch(facts) ? [] : offer(card, "correctDifficulty", correction)),
    ...offer(card, "setSubject", { attempt }),
    ...offer(card, "swapSkill", { attempt }),
    ...offer(card, "setTargets", liveTargets(facts).length ? {} : { look: "plain" }),
    ...offer(card, "writeConsequence"),
  ];
}

/** A roll card as this viewer may see it. */
export function rollView(card: Card): object {
  const facts = card.system;
  const attempt = mainAttempt(facts);
  // Whoever may see one result of a request may see what it found.
  const sees = seesResult(card) || leadAttempts(facts).some((each) => seesResult(card, each));
  const revealed = sees && !isFlying(card, attempt ?? { id: "" });
  // A private request does not name the GM's creatures to the players.
  const isListed = ({ actor }: Attempt): boolean =>
    game.user.isGM || facts.audience === "all" || characterAt(actor.uuid)?.hasPlayerOwner === true;
  return {
    kind: facts.kind,
    title: titleOf(facts),
    img: facts.use.img,
    subject: subjectOf(facts),
    words: facts.words,
    declaration: facts.kind === "declaration" && rulingView(card),
    group: facts.groupMode && groupVerdict(card),
    attempts: leadAttempts(facts)
      .filter(isListed)
      .map((each) => attemptView(card, each)),
    blind: !sees && !attempt && facts.kind === "use",
    use: revealed && facts.kind === "use" && useView(card),
    story: (revealed || !attempt) && (sees || facts.kind === "declaration") && !isFlying(card) && storyView(card),
    cost: costView(card),
    tools: toolsOf(card),
  };
}

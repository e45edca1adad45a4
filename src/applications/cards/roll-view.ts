import { SUBJECT_SLOT } from "../../data/card/change.ts";
import { mapParts } from "../../data/card/kinds/index.ts";
import { pendingOfKinds } from "../../data/card/pending-changes.ts";
import { subtitleOf, titleOf } from "../../data/card/title.ts";
import { leadAttempts, liveTargets, mainAttempt, meetsDefenses } from "../../data/card/verdict.ts";
import { seesMember, seesResult } from "../../data/gate.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { attemptView } from "./attempt-view.ts";
import { offer, type Button } from "./buttons.ts";
import { KIND_VIEWS, type KindView, type Story } from "./kind-views.ts";
import { ledgerOf } from "./ledger-view.ts";

function storyView(card: Card, { told, applyLabel = t("Card.redo"), ...story }: Story = {}): object {
  const pending = pendingOfKinds(card.system).find(({ slot }) => slot === SUBJECT_SLOT);
  const texts = Object.entries({ ...told, consequence: card.system.consequence }).filter(([, text]) => text);
  return {
    ...story,
    told: texts.map(([kind, text]) => ({ label: t(`Told.${kind}`), text })),
    ledger: pending && ledgerOf(card, pending, applyLabel),
  };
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
    ...(facts.search ? [] : offer(card, "correctDifficulty", correction)),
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
  const view: KindView = {};
  mapParts(facts, (name, part) => Object.assign(view, KIND_VIEWS[name](card, part, { sees, revealed })));
  const tellsStory = (revealed || !attempt) && (sees || facts.declaration) && !isFlying(card);
  return {
    ...view,
    parts: mapParts(facts, (name) => name).join(" "),
    title: titleOf(facts),
    overLimit: facts.overLimit,
    subject: subtitleOf(facts),
    attempts: leadAttempts(facts)
      .filter((each) => seesMember(card, each))
      .map((each) => attemptView(card, each)),
    story: tellsStory && storyView(card, view.story),
    tools: toolsOf(card),
  };
}

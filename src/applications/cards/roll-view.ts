import type { Attempt } from "../../data/card/attempt.ts";
import { SUBJECT_SLOT } from "../../data/card/change.ts";
import { CARD_KINDS, mapParts, subtitleOf, titleOf } from "../../data/card/kinds/index.ts";
import { pendingOfKinds } from "../../data/card/pending-changes.ts";
import { leadAttempts, liveTargets, mainAttempt, meetsDefenses } from "../../data/card/verdict.ts";
import { seesMember, seesResult } from "../../data/gate.ts";
import type { Card } from "../../data/world.ts";
import { captioned, t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { isCardAction } from "../../play/features/index.ts";
import { attemptView } from "./attempt-view.ts";
import { offer, type Button } from "./buttons.ts";
import { KIND_VIEWS, type KindView, type Sight, type Upshot } from "./kind-views.ts";
import { conditionLines, ledgerOf, pendingText } from "./ledger-view.ts";
import { showsResult } from "./verdicts.ts";

export interface Told {
  label: string;
  text: string;
}

function toldView(told: Upshot["told"], consequence: string): Told[] {
  const texts = Object.entries({ ...told, consequence }).filter(([, text]) => text);
  return texts.map(([kind, text]) => ({ label: t(`Told.${kind}`), text }));
}

function upshotView(card: Card, { told, applyLabel, ...upshot }: Upshot = {}): object {
  const pending = pendingOfKinds(card.system).find(({ slot }) => slot === SUBJECT_SLOT);
  const actions = mapParts(card.system, (name) => CARD_KINDS[name].buttons ?? [])
    .flat()
    .filter(isCardAction);
  return {
    ...upshot,
    buttons: [...(upshot.buttons ?? []), ...actions.flatMap((action) => offer(card, action))],
    told: toldView(told, card.system.consequence),
    ledger:
      pending &&
      !upshot.idle &&
      ledgerOf(card, pending, applyLabel ?? captioned(t("Card.apply"), pendingText(card.system, pending))),
  };
}

function toolsOf(card: Card): Button[] {
  const facts = card.system;
  // Each row of a group attack has its own.
  const attempt = facts.groupAttack ? undefined : mainAttempt(facts);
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

function sightOf(card: Card): Sight & { tellsUpshot: boolean } {
  const facts = card.system;
  const attempt = mainAttempt(facts);
  // Whoever may see one result of a request may see what it found.
  const sees = seesResult(card) || leadAttempts(facts).some((each) => seesResult(card, each));
  const revealed = sees && !isFlying(card, attempt ?? { id: "" });
  const tellsUpshot = (revealed || !attempt) && (sees || facts.declaration !== undefined) && !isFlying(card);
  return { sees, revealed, tellsUpshot };
}

function kindsView(card: Card, sight: Sight): KindView {
  const view: KindView = {};
  mapParts(card.system, (name, part) => Object.assign(view, KIND_VIEWS[name]?.(card, part, sight)));
  return view;
}

/** What the card tells this viewer beside one of its rolls, if any: a find, a hint, a secret or a consequence. */
export function toldOn(card: Card, attempt?: Attempt): Told[] {
  const sight = sightOf(card);
  // An attack's targets, which only a revealed card lists, are no part of its upshot.
  const { upshot } = kindsView(card, { ...sight, revealed: false });
  return [
    ...(sight.tellsUpshot ? toldView(upshot?.told, card.system.consequence) : []),
    ...(attempt && showsResult(card, attempt) ? toldView({}, attempt.consequence) : []),
  ];
}

/** A roll card as this viewer may see it. */
export function rollView(card: Card): object {
  const facts = card.system;
  const { tellsUpshot, ...sight } = sightOf(card);
  const view = kindsView(card, sight);
  const catchesNobody = facts.use?.area && !liveTargets(facts).length;
  return {
    parts: mapParts(facts, (name) => name).join(" "),
    title: titleOf(facts),
    overLimit: facts.overLimit,
    subject: [subtitleOf(facts), catchesNobody && t("Turn.catchesNobody")].filter(Boolean).join(" · "),
    attempts: leadAttempts(facts)
      .filter((each) => seesMember(card, each))
      .map((each) => attemptView(card, each)),
    ...view,
    upshot: tellsUpshot && upshotView(card, view.upshot),
    does: seesResult(card) && !isFlying(card) && conditionLines(facts),
    tools: toolsOf(card),
  };
}

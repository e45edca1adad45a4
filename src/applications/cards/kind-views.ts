// What a kind of card draws besides its rolls, its title and its buttons. Most simple kinds need nothing here.
import { RULINGS } from "../../data/card/kinds/declaration.ts";
import type { CardParts, KindName } from "../../data/card/kinds/index.ts";
import { pendingTick } from "../../data/card/kinds/turns.ts";
import { groupOutcomeOf, leadAttempts, mainAttempt, mainResult, outcomeOf } from "../../data/card/verdict.ts";
import { nameOf, seesCombatant, seesResult, seesWords } from "../../data/gate.ts";
import { characterAt, type Card } from "../../data/world.ts";
import { numeral, t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { findOf } from "../../play/features/search.ts";
import { cameTooLate } from "../../play/features/tasks.ts";
import { setting } from "../../settings.ts";
import { offer, offerDraw, offerRollAll, type Button } from "./buttons.ts";
import { tagsNote } from "./hit-view.ts";
import { ledgerOf } from "./ledger-view.ts";
import { diceOf, thrownOf } from "./sums.ts";
import { costView, groupAttackView, useView } from "./target-view.ts";
import { verdict, type Verdict } from "./verdicts.ts";

function initiativeView(card: Card, { turns }: CardParts["initiative"]): object {
  const rows = turns.flatMap(({ members, total, pools }) => {
    const [first, ...others] = members.filter(seesCombatant);
    if (!first) return [];
    const dice = pools.flatMap(({ rolled, faces }) => diceOf(rolled, faces));
    const name = others.length ? t("Card.andMore", { name: first.name, count: others.length }) : first.name;
    return { name, hidden: first.hidden, total: numeral(total), thrown: thrownOf(dice) };
  });
  const tied = new Set(rows.map(({ total }) => total)).size < rows.length;
  return isFlying(card) ? { status: t("Card.rolling") } : { initiative: { rows, tied } };
}

/** What is the GM's to tell, and what became of a trap or a task. It shows only beside a result. */
export interface Upshot {
  /** Texts, by their key under `ROC.Told`. */
  told?: Record<string, string>;
  /** The label of the button that applies the card's change to its subject. */
  applyLabel?: string;
  outdated?: string | false;
  /** What the card applied to its subject has come to nothing, or is not for this viewer to know. */
  idle?: boolean;
  secrets?: Button[];
  buttons?: Button[];
}

/** How much of the card this viewer may know. */
export interface Sight {
  sees: boolean;
  /** And the dice have landed. */
  revealed: boolean;
}

/** Besides the upshot, whatever templates/cards/roll.hbs draws for the kind. */
export type KindView = { upshot?: Upshot } & Record<string, unknown>;

export function rulingView(
  card: Card,
  { ruling }: CardParts["declaration"],
): { ruling: string; text: string; buttons: Button[] } {
  const { rules, actor } = card.system;
  const cool = rules.ruleOfCool && setting("ruleOfCool") && characterAt(actor.uuid)?.type === "character";
  const rulings = RULINGS.filter((each) => each !== "cool" || cool);
  return {
    ruling,
    text: t(ruling ? `Ruling.given.${ruling}` : "Ruling.awaited"),
    buttons: rulings.flatMap((each) => offer(card, "rule", { data: { ruling: each }, label: t(`Ruling.${each}`) })),
  };
}

export function groupVerdict(card: Card): Verdict | null {
  const outcome = seesResult(card) && !isFlying(card) ? groupOutcomeOf(card.system) : null;
  return outcome && verdict(outcome, t(`Group.${outcome}`));
}

function searchUpshot(card: Card, { find, trap, hint }: CardParts["search"]): Upshot {
  const facts = card.system;
  // Where each sees only their own result, a find or a hint would tell how another's roll went.
  const isTold = (outcome: string): boolean =>
    seesResult(card) ||
    leadAttempts(facts).some((each) => seesResult(card, each) && outcomeOf(facts, each) === outcome);
  return {
    told: { ...(isTold("success") && { find, trap: trap.name }), ...(isTold("failure") && { hint }) },
    idle: !isTold("success"),
    buttons: offer(card, "tellHint", { detail: game.user.isGM ? findOf(card).hint : "" }),
  };
}

export function secretButtons(card: Card, { secret, subject }: CardParts["interrogation"]): Button[] {
  if (secret)
    return offer(card, "tellSecret", { data: { text: "" }, label: t("Card.takeSecretBack"), icon: "rotate-left" });
  const prepared = game.user.isGM ? (characterAt(subject.uuid)?.system.secretLines ?? []) : [];
  return [
    ...prepared.flatMap((text) => offer(card, "tellSecret", { data: { text }, label: text })),
    ...offer(card, "tellSecret"),
  ];
}

function interrogationUpshot(card: Card, part: CardParts["interrogation"]): Upshot {
  const failed = mainResult(card.system)?.outcome === "failure";
  return {
    told: { secret: part.secret },
    applyLabel: t("Card.turnHostile"),
    outdated: failed && part.secret && t("Card.stale"),
    secrets: secretButtons(card, part),
    buttons: failed ? offerDraw(card, "complication") : [],
  };
}

const trapUpshot = (card: Card, { sprung }: CardParts["trap"]): Upshot => ({
  outdated: mainResult(card.system)?.outcome === "success" && game.messages.has(sprung) && t("Card.sprungInError"),
});

const taskUpshot = (card: Card): Upshot => ({
  applyLabel: t("Task.count"),
  outdated: cameTooLate(card) && t("Task.tooLate"),
  idle: cameTooLate(card),
});

export const KIND_VIEWS: { [Name in KindName]?: (card: Card, part: CardParts[Name], sight: Sight) => KindView } = {
  use: (card, use, { sees, revealed }) => ({
    img: use.img,
    status: sees ? use.withdrawn && t("Card.sprungInError") : !mainAttempt(card.system) && t("Card.blind"),
    use: revealed && useView(card, use),
    cost: costView(card),
  }),
  groupAttack: (card, _part, { sees, revealed }) => ({
    attempts: [],
    status: !revealed && t(sees ? "Card.rolling" : "Card.blind"),
    ...(revealed && groupAttackView(card)),
    cost: costView(card),
  }),
  request: (card, { words }) => ({
    words: seesWords(card) && words,
    group: groupVerdict(card),
    rollAll: offerRollAll(card),
  }),
  declaration: (card, part) => ({ words: part.words, declaration: rulingView(card, part) }),
  eachTurn: (card, part) => ({
    img: part.img,
    bearers: part.bearers.map((bearer) => ({
      name: nameOf(bearer),
      note: bearer.traits && tagsNote(bearer.amount, part.tags, bearer.traits),
      ledger: ledgerOf(card, pendingTick(part, bearer)),
    })),
  }),
  task: (card) => ({ upshot: taskUpshot(card) }),
  search: (card, part) => ({ upshot: searchUpshot(card, part) }),
  interrogation: (card, part) => ({ upshot: interrogationUpshot(card, part) }),
  initiative: (card, part) => ({ ...initiativeView(card, part) }),
  trap: (card, part) => ({ upshot: trapUpshot(card, part) }),
};

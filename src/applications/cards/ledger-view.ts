// What a card has applied, and the buttons that apply or undo it.
import { conditionLabel, wordsOf } from "../../config.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { appliedTo, leftBy, type Applied, type PendingChange } from "../../data/card/change.ts";
import { stuntOf } from "../../data/card/damage.ts";
import { ridersOf, statusesOf, type Rider } from "../../data/card/kinds/use.ts";
import { isStale, pendingRisk } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { eachUse, riskOf } from "../../data/card/verdict.ts";
import { seesSheet } from "../../data/gate.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import type { Card } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { SCALES } from "../../play/features/apply/apply.ts";
import { isGone, isTooOld } from "../../play/history/apply-change.ts";
import { destinationOf, riskDestinations } from "../../play/roll/attempts.ts";
import { risenSave } from "../../rules/conditions.ts";
import { conditionLine, conditionText } from "../conditions.ts";
import { riskButtonLabel } from "../words.ts";
import { offer, type Button } from "./buttons.ts";
import { riskSum } from "./sums.ts";

interface Ledger {
  done: string[];
  stale: boolean;
  /** This change has left somebody Down. */
  down?: boolean;
  /** Why there is no Apply, or no Undo. */
  why?: string;
  buttons: Button[];
}

function changeText({ use, attempts }: CardData, change: Omit<Applied["changes"][number], "callsForSave">): string {
  const kind = kindOf(change);
  // What really happened would give away how much health was left.
  const actual = kind.isPrivate && !seesSheet(change.uuid) ? change.amount : change.actual;
  const stored = [...ridersOf(use), ...attempts.map(({ risk }) => risk?.track)].find(
    (each) => each?.key === change.subject,
  );
  return kind.text({ ...change, actual }, stored && wordsOf(stored));
}

export const bringsDown = (change: Applied["changes"][number]): boolean => leftBy(change) === "down";

/** The card marks Down apart, and a condition that is given names itself. */
function doneTexts(facts: CardData, change: Applied["changes"][number]): string[] {
  const left = leftBy(change);
  const isNews = left && left !== change.subject && !bringsDown(change);
  return [changeText(facts, change), isNews ? conditionLabel(left) : ""].filter(Boolean);
}

/** The condition as this card inflicts it: its save has risen, and it may have an end of its own. */
function riderLine({ key, rounds, untilNextTurn, endingSave }: Rider, level: number | null): string {
  const given = endingSave ?? CONFIG.RULE_OF_COOL.conditions[key]?.save;
  const save = given && level !== null ? risenSave(given, level) : given;
  const lasts = untilNextTurn ? t("Effect.untilNextTurn") : rounds && t("Effect.rounds", { value: rounds });
  return [conditionLine(key, save), lasts].filter(Boolean).join(" · ");
}

/** What each condition that the card can leave, or has left, does. Once, however many take it. */
export function conditionLines(facts: CardData): string[] {
  const uses = eachUse(facts).flatMap(({ use }) => use ?? []);
  const riders = uses.flatMap((use) => ridersOf(use).map((rider) => [rider.key, riderLine(rider, use.level)] as const));
  const effects = [...uses, ...facts.attempts.flatMap(({ risk }) => risk ?? [])].flatMap((each) => each.effects);
  const left = facts.applied.flatMap((applied) => (applied.undone ? [] : applied.changes)).map(leftBy);
  const others = [...eachUse(facts).map(stuntOf), ...effects.flatMap(statusesOf), ...left];
  const lines = new Map([...others.map((key) => [key, conditionLine(key)] as const), ...riders]);
  return [...lines].filter(([key]) => conditionText(key)).map(([, line]) => line);
}

/** What applying would do, in words. */
export const pendingText = (facts: CardData, { changes }: PendingChange): string =>
  changes.map((change) => changeText(facts, { ...change, actual: change.amount, before: 0 })).join(", ");

export function applyButtons(card: Card, slot: string, label?: string): Button[] {
  const scales = SCALES.filter((scale) => scale !== "heal" || !card.system.use?.damage?.heals);
  return [
    ...offer(card, "apply", { slot, label }),
    ...scales.flatMap((scale) => offer(card, "applyScaled", { slot, data: { scale }, label: t(`Scale.${scale}`) })),
  ];
}

export function ledgerOf(card: Card, pending: PendingChange, applyLabel?: string): Ledger | undefined {
  const { slot } = pending;
  const done = appliedTo(card.system, slot)?.changes.flatMap((each) => doneTexts(card.system, each)) ?? [];
  const stale = !pending.follows && isStale(card.system, pending);
  const down = appliedTo(card.system, slot)?.changes.some(bringsDown);
  const undo = offer(card, "undo", { slot });
  const tooOld = undo.length > 0 && isTooOld(card, card.system, slot);
  const gone = !done.length && (game.user.isGM || card.isAuthor) && isGone(pending);
  const why = tooOld ? t("Refusal.tooOld") : gone ? t("Card.gone") : "";
  const buttons = [
    ...offer(card, "putRight", { slot }),
    ...applyButtons(card, slot, applyLabel),
    ...(tooOld ? [] : undo),
  ];
  return done.length || stale || why || buttons.length ? { done, down, stale, why, buttons } : undefined;
}

export function riskView(card: Card, attempt: Attempt): object | undefined {
  const risk = riskOf(card.system, attempt);
  if (!risk || !attempt.risk) return undefined;
  const pending = pendingRisk(card.system, attempt);
  const sent = appliedTo(card.system, pending.slot) !== undefined;
  const { to, note, track } = attempt.risk;
  const ledger = ledgerOf(card, pending, riskButtonLabel(attempt.risk)) ?? { done: [], stale: false, buttons: [] };
  const elsewhere = riskDestinations().filter((each) => each !== (track?.key ?? to) || each === "effect");
  if (sent && to !== "pain" && !track) ledger.done.unshift((to === "effect" && note) || t(`Risk.sent.${to}`));
  if (to === "effect" && !sent) ledger.buttons = [];
  ledger.buttons.push(
    ...elsewhere.flatMap((each) =>
      offer(card, "sendRisk", { attempt, data: { to: each }, label: riskButtonLabel(destinationOf(each)) }),
    ),
  );
  return { attempt: attempt.id, sum: riskSum(attempt, risk), free: risk.amount <= 0, ledger };
}

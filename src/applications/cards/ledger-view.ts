// What a card has applied, and the buttons that apply or undo it.
import { conditionLabel, wordsOf } from "../../config.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { appliedTo, leftBy, type Applied, type PendingChange } from "../../data/card/change.ts";
import { stuntOf } from "../../data/card/damage.ts";
import { isStale, pendingRisk } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { eachUse, riskOf } from "../../data/card/verdict.ts";
import { seesSheet } from "../../data/gate.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import type { Card } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readList } from "../../input.ts";
import { SCALES } from "../../play/features/apply/apply.ts";
import { isGone, isTooOld } from "../../play/history/apply-change.ts";
import { destinationOf, riskDestinations } from "../../play/roll/attempts.ts";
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
  const stored = [use?.condition, ...attempts.map(({ risk }) => risk?.track)].find(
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

const statusesIn = (effects: Record<string, unknown>[] = []): string[] =>
  effects.flatMap(({ statuses }) => readList(statuses).map(String));

/** What each condition that the card can leave, or has left, does. Once, however many take it. */
export function conditionLines(facts: CardData): string[] {
  const changes = facts.applied.flatMap((applied) => (applied.undone ? [] : applied.changes));
  const left = changes.map(leftBy);
  const given = eachUse(facts).flatMap((each) => [
    each.use?.condition?.key ?? "",
    stuntOf(each),
    ...statusesIn(each.use?.effects),
  ]);
  const risked = facts.attempts.flatMap(({ risk }) => statusesIn(risk?.effects));
  return [...new Set([...given, ...risked, ...left])].filter((key) => conditionText(key)).map(conditionLine);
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

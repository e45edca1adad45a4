// The History tab: what has changed a character's health, pain and conditions.
import { conditionLabel } from "../../config.ts";
import { isRest, type HistoryStep } from "../../data/actor/history.ts";
import { CHANGEABLE, namesCondition } from "../../data/card/change.ts";
import { titleOf } from "../../data/card/title.ts";
import { seesResult } from "../../data/gate.ts";
import type { Character } from "../../data/types.ts";
import { signed, t } from "../../i18n.ts";
import { historyEventsOf, mayUndo, type HistoryEvent } from "../../play/features/apply/undo.ts";
import { setting } from "../../settings.ts";

/** A line names its card only to those who may read that card's result, and gives only what the sheet showed anyway. */
function titleFor({ source, card, steps: [step] }: HistoryEvent): string {
  if (isRest(source)) return t(`Rest.${source}`);
  if (source !== "card") return t("History.byHand");
  const isKnown = card ? seesResult(card) : game.user.isGM || !step?.secret;
  return (isKnown && (card ? titleOf(card.system) : step?.title)) || t("History.card");
}

function changeText({ what, before, actual, detail }: HistoryStep): string[] {
  if (namesCondition({ what })) return [t(`Change.${what}`, { name: conditionLabel(detail) })];
  if (what === "effects") return [detail];
  if (!actual || (what === "pain" && !setting("surpassing"))) return [];
  return [`${t(`Change.${what}`, { amount: signed(actual) })} (${before} → ${before + actual})`];
}

const byKind = (one: HistoryStep, other: HistoryStep): number =>
  CHANGEABLE.indexOf(one.what) - CHANGEABLE.indexOf(other.what);

export function historyView(actor: Character): { history: object[] } {
  const history = historyEventsOf(actor).map((event) => ({
    cause: event.cause,
    title: titleFor(event),
    changes: event.steps.toSorted(byKind).flatMap(changeText).join(", ") || t("History.nothing"),
    mayUndo: mayUndo(actor, event),
  }));
  return { history };
}

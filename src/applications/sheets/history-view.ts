// The History tab: what has changed a character's numbers, conditions and effects.
import { titleOf } from "../../data/card/kinds/index.ts";
import { seesResult } from "../../data/gate.ts";
import type { Step } from "../../data/history/entry.ts";
import { CHANGE_KINDS, kindOf } from "../../data/history/kinds/index.ts";
import type { Character } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { historyEventsOf, mayUndo, type HistoryEvent } from "../../play/features/apply/undo.ts";

/** A line names its card only to those who may read that card's result, and gives only what the sheet showed anyway. */
function titleFor({ cause, card, steps: [step] }: HistoryEvent): string {
  if (cause.type === "rest") return t(`Rest.${cause.slot}`);
  if (cause.type !== "card") return t("History.byHand");
  const isKnown = card ? seesResult(card) : game.user.isGM || !step?.secret;
  return (isKnown && (card ? titleOf(card.system) : step?.title)) || t("History.card");
}

function changeText(step: Step): string {
  const [kind, { before, actual }] = [kindOf(step), step];
  if (!actual || kind.isHidden?.()) return "";
  return kind.field ? `${kind.text(step)} (${before} → ${before + actual})` : kind.text(step);
}

const placeOf = ({ kind }: Step): number => Object.keys(CHANGE_KINDS).indexOf(kind);

export function historyView(actor: Character): object[] {
  return historyEventsOf(actor).map((event) => {
    const texts = event.steps.toSorted((one, other) => placeOf(one) - placeOf(other)).map(changeText);
    return {
      cause: event.key,
      title: titleFor(event),
      changes: texts.filter(Boolean).join(", ") || t("History.nothing"),
      mayUndo: mayUndo(actor, event),
    };
  });
}

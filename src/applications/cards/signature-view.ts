// A card's buttons for signature moves, and the question that gives a deed its name.
import { LIMITS } from "../../constants.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { isRolled } from "../../data/card/verdict.ts";
import type { Card } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { rollName } from "../../play/features/cool/session-use.ts";
import { moveBornOf, unnamedDeed } from "../../play/features/signature-moves/coining.ts";
import { deedOf, hasRoomForMove, keptMoves } from "../../play/features/signature-moves/moves.ts";
import { movesFor } from "../../play/features/signature-moves/using.ts";
import { ownRolls } from "../../play/roll/waiting-rolls.ts";
import type { Question } from "../dialogs/ask.ts";
import { field, select } from "../fields.ts";
import { moveSentence, optionText } from "../signature-words.ts";
import { offer, type Button } from "./buttons.ts";

/** A GM may use a player's move, but is offered it only where the roll waits for the GM. */
export function moveButtons(card: Card, attempt: Attempt): Button[] {
  const moves = isRolled(attempt) ? [] : movesFor(card.system, attempt);
  if (!moves.length || !ownRolls(card).some(({ id }) => id === attempt.id)) return [];
  return moves.flatMap(({ id, name, system }) =>
    offer(card, "useMove", { attempt, data: { item: id }, label: name, detail: optionText(system.signature) }),
  );
}

/** Whoever has no room left is not urged. */
export function coinButtons(card: Card, attempt: Attempt): Button[] {
  const deed = unnamedDeed({ facts: card.system, attempt });
  return deed ? offer(card, "coinMove", { attempt, ...(!hasRoomForMove(deed.actor) && { look: "aside" }) }) : [];
}

export function namePrompt(card: Card, attempt: Attempt | undefined): Partial<Question> | undefined {
  const deed = unnamedDeed({ facts: card.system, attempt });
  if (!deed) return undefined;
  const { actor, vote, option } = deed;
  const mustReplace = !hasRoomForMove(actor) && !moveBornOf(actor, rollName(card, vote));
  const kept = keptMoves(actor).map(({ id, name }) => ({ value: id, label: name }));
  const suggested = vote.pitch.length <= LIMITS.moveName ? vote.pitch : "";
  return {
    intro: moveSentence({ deed: deedOf(card.system, deed.attempt), option, stunt: vote.stunt }),
    fields: [
      field("text", "name", suggested),
      ...(mustReplace ? [select("replaces", kept.at(-1)?.value, kept, { hint: t("Signature.noRoom") })] : []),
    ],
    buttons: [{ value: "", label: t("Signature.coin"), icon: "signature" }],
  };
}

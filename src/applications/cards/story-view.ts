import type { NoteCardData } from "../../data/card/note-card.ts";
import { curveView } from "../curve.ts";

/** A fight's card, for `roc-story`. One that was never in doubt has only its title. */
export function storyView({ curve, lines }: NoteCardData): object | undefined {
  return curve && { curve: curveView(curve), turn: curve.turn && lines[0], extreme: lines.at(-1) };
}

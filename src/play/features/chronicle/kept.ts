// Only the referee writes the chronicle, and a card may be deleted before it has: while no GM is connected, or one is
// still loading. So such a card's lines wait on the user who deletes it.
import { deletions } from "../../../compat.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import type { Card } from "../../../data/world.ts";
import { notifyOnRefusal } from "../../../refusal.ts";
import { saveChanges } from "../../core/writes.ts";
import { agreeWith, isOfThisSession, linesOn, storedLine, type NewLine } from "./lines.ts";

export const KEPT_LINES_PATH = `flags.${SYSTEM_ID}.lines`;

/** The lines are keyed, so the user's next ones and the referee's removal of the last do not overwrite each other. */
const saveLines = (user: User.Implementation, lines: object): Promise<unknown> =>
  notifyOnRefusal(() => saveChanges(user, { flags: { [SYSTEM_ID]: { lines } } }));

/** Written before the cards are deleted, so that no reload in between loses a line. */
export async function keepLinesOf(cards: Card[]): Promise<void> {
  const lines = cards
    .filter(isOfThisSession)
    .flatMap((card) => linesOn(card))
    .filter(({ id, card }) => !card && !storedLine(id));
  if (lines.length) await saveLines(game.user, Object.fromEntries(lines.map((line) => [line.id, line])));
}

/** A player can write anything there, so only what a card of theirs could say is taken. */
export async function recordKeptLines(user: User.Implementation): Promise<void> {
  const textAt = (line: unknown, key: string): string => String(foundry.utils.getProperty(Object(line), key));
  const lines = Object.entries({ ...user.getFlag(SYSTEM_ID, "lines") }).map(([id, line]): NewLine => ({
    id,
    kind: user.isGM && textAt(line, "kind") === "cool" ? "cool" : "critical",
    text: textAt(line, "text"),
  }));
  await agreeWith(lines);
  const recorded = lines.map(({ id }) => id).filter(storedLine);
  if (recorded.length) await saveLines(user, deletions(recorded));
}

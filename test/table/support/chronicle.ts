import { changeSession, readChronicle } from "../../browser/steps/sessions.ts";

/** The Setting documents of a saved world whose chronicle has these lines. */
export const leavesOf = (lines: object[]) =>
  Array.from({ length: Math.ceil(lines.length / 5) }, (_, leaf) => ({
    _id: `leaf${String(leaf).padStart(12, "0")}`,
    key: `rule-of-cool.chronicle${leaf}`,
    value: JSON.stringify({ lines: lines.map((line, order) => ({ order, line })).slice(leaf * 5, leaf * 5 + 5) }),
    user: null,
  }));

/** Ends the session, and gives the lines of its page as a player reads them. */
export async function page(table) {
  await changeSession(table, "endSession");
  return (await readChronicle(table.player1)).locator("li").allTextContents();
}

export const CRITICAL = [6, 6, 6, 1, 1, 2];

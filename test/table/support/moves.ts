// Player 1's signature moves.
import { button, option, showTab, submit } from "../../browser/steps/page.ts";
import { roll, winVote } from "../../browser/steps/play.ts";

export const WALTZ = "The Waltz";
/** Brannoc's 9 + 3 against 15 fails, and wins once the 9 is doubled. */
export const SHORT = [3, 3, 3, 5, 5, 5];

export async function choose(table, id, name = "doubleAction", pitch = "Off the chandelier") {
  await winVote(table, table.player1, id, pitch);
  await option(table.player1.card(id), name).first().click();
  await table.settled();
  return id;
}

export const cheered = async (table, name?, pitch?) =>
  choose(table, await roll(table.player1, "rollTest", { attribute: "str", difficulty: 0 }, SHORT), name, pitch);

export async function coin(table, id, answers: object = { name: WALTZ }) {
  await button(table.player1.card(id), "coinMove").click();
  await submit(table.player1, answers);
  await table.settled();
  return id;
}

export const movesOn = ({ player1 }) =>
  player1.run(() => game.user.character.items.filter(({ system }) => system.signature).map(({ name }) => name));

export async function rowOf({ player1 }, name) {
  const sheet = await player1.openSheet();
  await showTab(sheet, "items");
  return sheet.locator("[data-type=signature] .roc-row").filter({ hasText: name });
}

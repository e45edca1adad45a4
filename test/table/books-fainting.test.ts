// A fainting save is held to its pain as that now stands.
import { WIN } from "../browser/steps/dice.ts";
import { press, takePain } from "../browser/steps/history.ts";
import { callCool } from "../browser/steps/play.ts";
import { update } from "../browser/steps/world.ts";
import { expectBooks, lastCardId, correct, save } from "./support/books.ts";
import { HERO } from "./support/fights.ts";
import { expect, type Table, test } from "./support/index.ts";

const ONE = { players: 1 };

/** With Brannoc's +3, this is 19 less his pain against 10. */
const CLOSE = [6, 6, 4, 4, 3, 3];
const totalsOfSave = (table: Table, card: string) =>
  table.gm.card(card).locator(".roc-sides").last().locator(".roc-total");

/** Each brings a save on a card, and gives the way to make the pain 6. */
for (const [what, pain, suffer] of [
  [
    "the rule of cool",
    11,
    async (table) => {
      const card = await takePain(table, 11);
      return { card, ease: () => callCool(table, table.player1, card, "halveResistance") };
    },
  ],
  [
    // Each point of DL moves the risk by 2.
    "a corrected DL",
    12,
    async (table) => {
      const card = await takePain(table, 12);
      return { card, ease: () => correct(table, card, -3) };
    },
  ],
  [
    "the undo of earlier pain",
    11,
    async (table) => {
      const earlier = await takePain(table, 5);
      await save(table, earlier, WIN);
      return { card: await takePain(table, 6), ease: () => press(table, earlier, "undo") };
    },
  ],
  [
    "the undo of pain from before a typed number",
    11,
    async (table) => {
      const earlier = await takePain(table, 5);
      await save(table, earlier, WIN);
      await update(table, HERO, { "system.pain.value": 11 });
      return { card: await lastCardId(table), ease: () => press(table, earlier, "undo") };
    },
  ],
] as const) {
  test(`after ${what}, the same dice succeed`, async ({ open }) => {
    const table = await open(ONE);
    const { card, ease } = await suffer(table);
    await save(table, card, CLOSE);
    await expectBooks(table, HERO, { pain, conditions: ["fainted"] }, "as it was rolled");
    await ease();
    await expectBooks(table, HERO, { pain: 6, conditions: [] }, "with less pain");
    await expect(totalsOfSave(table, card)).toHaveText(["13", "10"]);
  });
}

test("after a correction that raises the pain, the same dice fail", async ({ open }) => {
  const table = await open(ONE);
  const card = await takePain(table, 6);
  await save(table, card, CLOSE);
  await expectBooks(table, HERO, { pain: 6, conditions: [] }, "as it was rolled");
  await correct(table, card, 3);
  await expectBooks(table, HERO, { pain: 12, conditions: ["fainted"] }, "with more pain");
  await expect(totalsOfSave(table, card)).toHaveText(["7", "10"]);
});

// Undoing a rest returns all that it changed.
import { undoInHistory, useUp } from "../browser/steps/books.ts";
import { LOSE } from "../browser/steps/dice.ts";
import { hit, takePain } from "../browser/steps/history.ts";
import { agree, showSidebar } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { give } from "../browser/steps/world.ts";
import { night } from "./support/actors.ts";
import { expectBooks, breather, save } from "./support/books.ts";
import { HERO } from "./support/fights.ts";
import { cast, effect, learn } from "./support/hexes.ts";
import { expect, type Table, test } from "./support/index.ts";

const ONE = { players: 1 };

test("returns Fainted and the day's breather", async ({ open }) => {
  const table = await open(ONE);
  await save(table, await takePain(table, 11), LOSE);
  await breather(table);
  await expectBooks(table, HERO, { pain: 6, conditions: [] }, "after the breather");
  await undoInHistory(table, HERO, "Breather");
  await expectBooks(table, HERO, { pain: 11, conditions: ["fainted"] }, "without it");
  await breather(table);
  await expectBooks(table, HERO, { pain: 6, conditions: [] }, "after another");
});

/** Brannoc has one of Shout's three uses left, and effects of ten minutes, three rounds and a day. */
async function spendTheDay(table: Table) {
  const { player1 } = table;
  await give(player1, { type: "ability", name: "Shout", system: { roll: "none", uses: { max: 3, per: "rest" } } });
  for (let used = 0; used < 2; used++) await use(player1, "Shout");
  await learn(
    player1,
    "Rite",
    effect("Blessed", 1, { seconds: 600 }),
    effect("Hasted", 2, { rounds: 3 }),
    effect("Marked", 4, { seconds: 86_400 }),
  );
  await cast(table, { spell: "Rite", on: HERO });
}

test("returns the uses and the effects that a night's rest changed", async ({ open }) => {
  const table = await open(ONE);
  await spendTheDay(table);
  await night(table);
  await expectBooks(table, HERO, { defense: 16, effects: ["Marked"] }, "after the night");
  await undoInHistory(table, HERO, "Night's rest");
  await expectBooks(table, HERO, { defense: 19, effects: ["Blessed", "Hasted", "Marked"] }, "without it");
  expect(await useUp(table, table.player1, "Shout")).toBe(1);
});

test("counts the uses that were spent since", async ({ open }) => {
  const table = await open(ONE);
  await give(table.player1, { type: "ability", name: "Shout", system: { roll: "none", uses: { max: 4 } } });
  for (let used = 0; used < 2; used++) await use(table.player1, "Shout");
  await night(table);
  await use(table.player1, "Shout");
  await undoInHistory(table, HERO, "Night's rest");
  expect(await useUp(table, table.player1, "Shout")).toBe(1);
});

test("returns all that the party's night changed, but leaves the clock", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  const clock = () => gm.run(() => game.time.worldTime);
  await breather(table);
  await spendTheDay(table);
  await hit(table, HERO, 5);
  await save(table, await takePain(table, 7), LOSE);
  const evening = await clock();
  await showSidebar(gm, "actors");
  await gm.locator("#actors").getByRole("button", { name: "GM screen" }).click();
  await gm.windows().getByRole("button", { name: "Night's rest" }).click();
  await agree(gm);
  await expectBooks(table, HERO, { health: 14, pain: 0, conditions: [] }, "after the night");
  const morning = await clock();
  expect(morning).toBeGreaterThan(evening);

  await undoInHistory(table, HERO, "Night's rest");
  expect(await clock()).toBe(morning);
  await expectBooks(table, HERO, { health: 9, pain: 7, conditions: ["fainted"] }, "without it");
  await breather(table);
  await expectBooks(table, HERO, { pain: 7, conditions: [] }, "after the day's second breather");
  expect(await useUp(table, player1, "Shout")).toBe(1);
});

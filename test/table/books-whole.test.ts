// A change is kept whole, through a refused write, a drop or a reload.
import { addFoes, groupAttack } from "../browser/steps/crowd.ts";
import { LOSE } from "../browser/steps/dice.ts";
import { hit, press, refuse } from "../browser/steps/history.ts";
import { button, waitingItems } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { healthOf, update } from "../browser/steps/world.ts";
import { standingAt, expectBooks } from "./support/books.ts";
import { answer, asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, type Table, test } from "./support/index.ts";

const ONE = { players: 1 };

/** 52 minions have hit Brannoc, who has 900 health, on one card. */
async function swarm(open) {
  const table: Table = await open(ONE);
  await update(table, HERO, { "system.health": { value: 900, max: 900 }, "system.moment": -20 });
  const rats = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 52);
  const card = table.gm.card(await groupAttack(table, rats, [HERO], Array(52 * 4).fill(4)));
  await expect(card).toContainText("Hits 52 of 52");
  const amounts = await card.locator(".roc-fold-head .roc-amount").allTextContents();
  const dealt = amounts.reduce((sum, text) => sum + Number(text.slice(1)), 0);
  expect(dealt).toBeGreaterThanOrEqual(52);
  return { table, dealt, forAll: (action: string) => button(card.locator(".roc-all-targets"), action) };
}

test("none of 52 hits counts if their card's write is refused", async ({ open }) => {
  const { table, dealt, forAll } = await swarm(open);
  const allow = await refuse(table, "preUpdateChatMessage");
  await forAll("apply").click();
  await allow();
  expect(await healthOf(table, HERO), "after the refusal").toBe(900);
  await forAll("apply").click();
  expect(await healthOf(table, HERO), "when they are applied").toBe(900 - dealt);
  await forAll("undo").click();
  expect(await healthOf(table, HERO), "when they are undone").toBe(900);
});

test("each of 52 hits counts once if the GM drops before their card is written", async ({ open }) => {
  const { table, dealt, forAll } = await swarm(open);
  await table.gm.run(() => void Hooks.once("preUpdateChatMessage", () => void parent.practice.drop("gm")));
  await forAll("apply").click();
  await table.rejoin(table.gm);
  await refereeIsIdle(table);
  await forAll("apply").click();
  expect(await healthOf(table, HERO)).toBe(900 - dealt);
});

test("a hit on a token is undone after the token has been linked to its actor", async ({ open }) => {
  const table = await open(ONE);
  const link = (actorLink: boolean) =>
    asGm(table, async (data) => void (await game.scenes.active.tokens.getName("Goblin 1").update(data)), {
      actorLink,
    });
  const card = await hit(table, GOBLIN, 5);
  await link(true);
  await expect(button(table.gm.card(card), "undo")).toBeEnabled();
  await press(table, card, "undo");
  await expect(button(table.gm.card(card), "apply")).toHaveCount(1);
  for (const name of [GOBLIN, "Goblin 2"]) await expectBooks(table, name, standingAt(8), name);
  await link(false);
  await expectBooks(table, GOBLIN, standingAt(8), "unlinked again");
});

for (const [who, seatName, isGmAway] of [
  ["a player", "player1", false],
  ["a player with no GM", "player1", true],
  ["the GM", "gm", false],
] as const) {
  test(`the save for pain that ${who} types waits, though they reload at once`, async ({ open }) => {
    const table = await open(ONE);
    const seat = table.seat(seatName);
    if (isGmAway) await table.drop(table.gm);
    await table.delay(seat, 100);
    await table.clearWrites();
    await seat.run(() => void game.actors.getName("Brannoc").update({ "system.pain.value": 6 }));
    await table.page.evaluate(async (name) => {
      while (!practice.writes.length) await new Promise((next) => setTimeout(next, 20));
      practice.drop(name);
    }, seatName);
    await table.rejoin(seat);
    if (isGmAway) await table.rejoin(table.gm);
    await refereeIsIdle(table);
    await expectBooks(table, HERO, { pain: 6 });
    await expect(waitingItems(table.player1)).toContainText(["Fainting save"]);
    await answer(table, LOSE);
    await expectBooks(table, HERO, { pain: 6, conditions: ["fainted"] });
    await expect(waitingItems(table.player1)).toHaveCount(0);
  });
}

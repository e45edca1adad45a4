import { refereeIsIdle } from "../browser/steps/play.ts";
import { follow } from "../browser/steps/tours.ts";
import { done, press, welcome } from "../browser/steps/welcome.ts";
import { expect, test } from "./support/index.ts";

test("two GMs and a second tab get one welcome card, once, and players get none", async ({ open }) => {
  const table = await open({ players: 1, gms: 2, empty: true });
  const tab = await table.openTab("gm");
  for (const seat of [table.gm, table.gm2, tab]) await expect(welcome(seat)).toHaveCount(1);
  await expect(table.player1.cards()).toHaveCount(0);
  await table.drop("gm");
  await table.drop(tab);
  await table.reload("gm2");
  await refereeIsIdle(table);
  expect(await table.gm2.run(() => game.messages.size)).toBe(1);
  await table.gm2.run(() => game.messages.contents[0].delete().then(() => {}));
  await table.reloadPage();
  await refereeIsIdle(table);
  expect(await table.gm.run(() => game.messages.size)).toBe(0);
});

test("the welcome card sets the table up, shows what is done, and does nothing twice", async ({ open }) => {
  const table = await open({ empty: true, adventure: true });
  const { gm, player1 } = table;
  await expect(welcome(gm)).toContainText("Without a character: Player 1 and Player 2.");
  expect(await done(gm)).toEqual([]);

  await press(gm, "Old-fashioned");
  await expect.poll(() => done(gm)).toEqual(["preset"]);
  await expect(welcome(gm).getByRole("button", { pressed: true })).toHaveText("Old-fashioned");
  expect(await player1.run(() => game.settings.get("rule-of-cool", "testDice"))).toBe(2);

  await welcome(gm).getByRole("button", { name: "Give each a blank character" }).dblclick();
  await expect.poll(() => done(gm)).toEqual(["preset", "characters"]);
  await table.settled();
  for (const player of table.players) {
    const owned = await player.run(() =>
      game.actors.filter((actor) => actor.isOwner).map((actor) => actor === game.user.character),
    );
    expect(owned).toEqual([true]);
  }

  const world = () => gm.run(() => [game.actors, game.items, game.journal].flatMap((all) => all.map(({ id }) => id)));
  const characters = await world();
  const starters = await gm.run(async () => {
    const packed = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
    return packed.flat().flatMap(({ id, flags }) => (flags["rule-of-cool"]?.starter ? id : []));
  });
  expect(starters.length).toBeGreaterThan(5);
  await press(gm, "Import the starter set");
  await expect(gm.windows()).toContainText("The Great Cheese Robbery");
  await table.settled();
  await table.clearWrites();
  await press(gm, "Open the adventure");
  await table.settled();
  expect(await table.writes()).toEqual([]);
  expect(new Set(await world())).toEqual(new Set([...characters, ...starters]));
  expect(await player1.run(() => game.journal.filter((entry) => entry.visible).map(({ name }) => name))).toEqual([
    "Rulebook",
  ]);

  await press(gm, "Open the GM screen");
  await expect(gm.locator(".roc-gm-screen")).toBeVisible();
  await gm.locator(".roc-gm-screen").press("Escape");
  await press(gm, "Take the tour");
  expect(await follow(gm)).toEqual([
    "The party",
    "Ask for a roll",
    "What waits for you",
    "Game sessions",
    "Cards do the sums",
  ]);
  await table.reload("gm");
  expect(await done(gm)).toEqual(["preset", "starter", "characters", "screen", "tour"]);

  await gm.run(() => game.packs.clear());
  await press(gm, "Full game");
  await expect(welcome(gm).locator("li[data-chore=starter]")).toHaveCount(0);
});

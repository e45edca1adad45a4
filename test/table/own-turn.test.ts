import { addFoes } from "../browser/steps/crowd.ts";
import { HIT } from "../browser/steps/dice.ts";
import { place } from "../browser/steps/map.ts";
import { button, clickAtOnce, expectNotice, panel, verdict } from "../browser/steps/page.ts";
import { request } from "../browser/steps/play.ts";
import { act, action, choice, choices, endTurn, move, turnTitle, whoseTurn } from "../browser/steps/turn.ts";
import { configure, healthOf, nextTurn, startFight, toggle, update } from "../browser/steps/world.ts";
import { brawl, ORDER, targetsOnCard } from "./support/brawl.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

test("a turn is an action, a foe and End turn, and only its own player has it", async ({ open }) => {
  const table = await brawl(open, { nocanvas: true });
  const { gm, player1, player2 } = table;
  await expect(turnTitle(player1)).toHaveText("Your turn: Brannoc");
  await expect(move(player1, "action")).toContainText(["Dagger", "Bow", "Guard", "Help", "Shove", "Feint"]);
  for (const seat of [gm, player2]) await expect(panel(seat)).toHaveCount(0);
  await expect(player1.locator(".roc-reader")).toContainText("Your turn: Brannoc");
  await expect(player2.locator(".roc-reader")).toContainText("It is the turn of Brannoc");

  await action(player1, "Dagger").click();
  await expect(choices(player1)).toContainText([
    /Goblin 2.*%\s*1 pace, in range/s,
    /Goblin 1.*4 paces, out of range/s,
    /Goblin 3.*9 paces, out of range/s,
  ]);
  await player1.dice(HIT);
  await choice(player1, "Goblin 2").click();
  await expect(verdict(panel(player1))).toHaveText("Hit");
  await expect(action(player1, "Bow")).toHaveAttribute("data-look", "spent");
  await endTurn(player1);
  await expect(button(panel(player1), "endTurn")).toHaveCount(0);
  await expect(turnTitle(gm)).toHaveText("Your turn: Goblin 1");
  await expect(button(panel(gm), "apply")).toHaveCount(1);
});

test("a hidden creature's turn is not told to the players", async ({ open }) => {
  const table = await brawl(open);
  await place(table, { "Goblin 1": [5, 1, { hidden: true }] });
  await endTurn(table.player1);
  await expect(turnTitle(table.gm)).toHaveText("Your turn: Goblin 1");
  await expect(table.player2.locator(".roc-reader p").last()).toHaveText("It is the turn of Brannoc");
});

test("actors without tokens fight from the panel too", async ({ open }) => {
  const table = await open({ players: 1, closed: true });
  await asGm(table, async () => {
    const { tokens } = game.scenes.active;
    await Promise.all(tokens.map((token) => token.delete()));
    const combat = await Combat.create({ active: true });
    const members = ["Brannoc", "Goblin"].map((name, at) => ({
      actorId: game.actors.getName(name).id,
      initiative: -at,
    }));
    await combat.createEmbeddedDocuments("Combatant", members);
    await combat.startCombat();
  });
  await act(table.player1, "Dagger", "Goblin");
  expect(await targetsOnCard(table)).toEqual(["Goblin"]);
});

test("the GM plays a creature with its trick, and nothing else from its notes", async ({ open }) => {
  const table = await brawl(open);
  const { gm } = table;
  const notes = "<p>A coward.</p><p><strong>In a fight:</strong> It goes for &lt;b&gt;knees.</p><p>It owes money.</p>";
  await update(table, "Goblin 1", { "system.notes": notes });
  await configure(table, { autoApply: true });
  await nextTurn(table);
  await expect(panel(gm).locator(".roc-trick")).toHaveText("In a fight: It goes for <b>knees.");
  const unhurt = await healthOf(table, "Isaude");
  await gm.dice([6, 6, 5]);
  await act(gm, "Spear", "Isaude");
  expect(await healthOf(table, "Isaude")).toBeLessThan(unhurt);
});

test("a group of minions attacks on one card, at one hero or each at its nearest, or one acts alone", async ({
  open,
}) => {
  const table = await open({ closed: true });
  const { gm } = table;
  const rats = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 4);
  await place(table, { Brannoc: [1, 1], Isaude: [9, 1], "Rat 1": [2, 1], "Rat 2": [8, 1], "Rat 3": [7, 1] });
  await startFight(table, [...rats, "Brannoc", "Isaude"]);
  await asGm(table, async () => void (await game.combat.combatant.update({ initiative: 60 })));
  await update(table, "Rat 4", { "system.health.value": 0 });
  await expect(turnTitle(gm)).toHaveText("Your turn: Rat ×4");
  await move(gm, "action").click();
  await expect(choice(gm, "Brannoc")).toContainText("1 pace, 1 of 3 in range");
  await move(gm, "scatter").click();
  await table.settled();
  expect(await targetsOnCard(table)).toEqual(["Brannoc", "Isaude", "Isaude"]);
  await endTurn(gm);
  expect(await whoseTurn(table)).toBe("1: Brannoc");

  await nextTurn(table, 2);
  await move(gm, "member").filter({ hasText: "Rat 1" }).click();
  await expect(action(gm, "Shove")).toBeVisible();
  await move(gm, "action").first().click();
  await choice(gm, "Brannoc").click();
  await move(gm, "member").filter({ hasText: "Rat 1" }).click();
  await expect(action(gm, "Shove")).toHaveCount(0);
  await move(gm, "action").click();
  await choice(gm, "Isaude").click();
  await table.settled();
  expect(await targetsOnCard(table)).toEqual(["Isaude", "Isaude"]);
});

test("a second click on End turn does not end the next turn too", async ({ open }) => {
  const table = await brawl(open);
  const { gm } = table;
  await nextTurn(table);
  await table.delay(gm, 100);
  const end = button(panel(gm), "endTurn");
  await end.waitFor();
  await clickAtOnce([gm, gm], "[data-action=endTurn]");
  await table.settled();
  expect(await whoseTurn(table)).toBe("1: Goblin 2");
  await end.dispatchEvent("click", { detail: 2 });
  await table.settled();
  expect(await whoseTurn(table)).toBe("1: Goblin 2");

  // The tracker moves between the press and its release, which the panel does not redraw under.
  await asGm(table, async () => void (await game.combat.previousTurn()));
  await end.dispatchEvent("pointerdown");
  await nextTurn(table);
  await end.dispatchEvent("click");
  await table.settled();
  expect(await whoseTurn(table)).toBe("1: Goblin 2");
});

test("the last player ends the round, also with no GM, and is told if a module refuses", async ({ open }) => {
  const table = await brawl(open, {}, ["Brannoc", "Isaude"]);
  const { gm, player1, player2 } = table;
  await table.drop(gm);
  await endTurn(player1);
  await player2.run(() => void Hooks.once("preUpdateCombat", () => false));
  await endTurn(player2);
  await expectNotice(player2, /not saved/);
  await endTurn(player2);
  await expect(turnTitle(player1)).toHaveText("Your turn: Brannoc");
  expect(await player1.run(() => [game.combat.round, game.time.worldTime])).toEqual([2, 6]);
});

test("a turn outlives a reload, goes to the GM while its player is away, and ends with the fight", async ({ open }) => {
  const table = await brawl(open);
  const { gm, player1 } = table;
  await table.drop(player1);
  await expect(turnTitle(gm)).toHaveText("Your turn: Brannoc");
  await table.rejoin(player1);
  await expect(action(player1, "Dagger")).toBeVisible();
  await expect(panel(gm)).toHaveCount(0);
  await asGm(table, async () => void (await game.combat.delete()));
  await expect(panel(player1)).toHaveCount(0);
});

test("whoever cannot act has only End turn, and the panel still holds what waits", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await toggle(table, "Brannoc", "held");
  await request(table, ["Brannoc"], { kind: "save", attribute: "str", difficulty: 3 });
  await expect(panel(player1).locator(".roc-turn")).toContainText("Held");
  await expect(move(player1, "action")).toHaveCount(0);
  for (const name of ["endTurn", "rollAttempt"]) await expect(button(panel(player1), name)).toBeVisible();
});

test("a folded panel tells of the user's turn by a notification", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await button(panel(player1), "fold").click();
  await wait(100);
  await nextTurn(table, ORDER.length);
  await expectNotice(player1, "Your turn: Brannoc");
});

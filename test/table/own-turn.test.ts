import { addFoes } from "../browser/steps/crowd.ts";
import { HIT } from "../browser/steps/dice.ts";
import { buildWall, place } from "../browser/steps/map.ts";
import { button, clickAtOnce, dialog, expectNotice, panel, verdict } from "../browser/steps/page.ts";
import { request } from "../browser/steps/play.ts";
import { act, action, choice, choices, endTurn, FIREBALL, move, turnTitle, whoseTurn } from "../browser/steps/turn.ts";
import { configure, give, healthOf, nextTurn, startFight, toggle, update } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

const ORDER = ["Brannoc", "Goblin 1", "Goblin 2", "Isaude"];
const MEND = { type: "spell", name: "Mend", system: { roll: "none", heals: true, damage: "3", paces: 1 } };

/** Brannoc has the turn. Goblin 2 is beside him, Goblin 1 is 4 paces off, and Goblin 3 is 9, and not in the fight. */
async function brawl(open, options = {}, order = ORDER) {
  const table = await open({ closed: true, ...options });
  await asGm(table, async () => {
    for (const number of [4, 5, 6]) await game.scenes.active.tokens.getName(`Goblin ${number}`).delete();
  });
  await place(table, { Brannoc: [1, 1], Isaude: [1, 3], "Goblin 1": [5, 1], "Goblin 2": [2, 1], "Goblin 3": [10, 1] });
  await startFight(table, order);
  return table;
}

const namesOffered = (seat) => choices(seat).locator("span");

const targetsOnCard = ({ gm }) =>
  gm.run(() => {
    const { use, groupAttack } = game.messages.contents.at(-1).system;
    return (groupAttack?.attacks.map((attack) => attack.use) ?? [use]).flatMap(({ targets }) =>
      targets.map(({ name }) => name),
    );
  });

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

test("with a target, an action shows its chance and its range, and one click rolls it", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await player1.target("Goblin 1");
  await expect(action(player1, "Dagger")).toContainText(/%\s*4 paces, out of range/);
  await expect(action(player1, "Shove")).toContainText("%");
  const chance = await action(player1, "Dagger").locator(".roc-chance").innerText();
  await action(player1, "Dagger").click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText(chance);
  await expect(dialog(player1)).toContainText("Goblin 1: 4 paces away");

  await place(table, { "Goblin 1": [2, 2] });
  await expect(action(player1, "Dagger")).toContainText("1 pace, in range");
  await configure(table, { hideNumbers: true });
  await expect(panel(player1)).not.toContainText("%");
  await act(player1, "Dagger");
  expect(await targetsOnCard(table)).toEqual(["Goblin 1"]);
});

test("no foe is offered who is hidden, Down, or out of sight where tokens see", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await action(player1, "Bow").click();
  const door = await buildWall(table, [8, 0, 8, 6], { door: 1 });
  await expect(namesOffered(player1)).toHaveText(["Goblin 2", "Goblin 1"]);
  await asGm(table, async (id) => void (await game.scenes.active.walls.get(id).update({ ds: 1 })), door);
  await expect(namesOffered(player1)).toHaveText(["Goblin 2", "Goblin 1", "Goblin 3"]);
  await place(table, { "Goblin 1": [5, 1, { hidden: true }] });
  await update(table, "Goblin 2", { "system.health.value": 0 });
  await expect(namesOffered(player1)).toHaveText(["Goblin 3"]);
  await buildWall(table, [7, 0, 7, 6]);
  await expect(panel(player1)).toContainText("nobody in sight");
  await asGm(table, async () => void (await game.scenes.active.update({ tokenVision: false })));
  await expect(namesOffered(player1)).toHaveText(["Goblin 3"]);
});

test("a hidden creature's turn is not told to the players", async ({ open }) => {
  const table = await brawl(open);
  await place(table, { "Goblin 1": [5, 1, { hidden: true }] });
  await endTurn(table.player1);
  await expect(turnTitle(table.gm)).toHaveText("Your turn: Goblin 1");
  await expect(table.player2.locator(".roc-reader p").last()).toHaveText("It is the turn of Brannoc");
});

test("without measuring, the foes of the fight are offered, with no distances", async ({ open }) => {
  const table = await brawl(open);
  await configure(table, { measuring: false });
  await action(table.player1, "Dagger").click();
  await expect(namesOffered(table.player1)).toHaveText(["Goblin 1", "Goblin 2"]);
  await expect(panel(table.player1)).not.toContainText("pace");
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

test("healing and Help offer friends, the Down too, whichever foe is still targeted", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await give(player1, MEND);
  await update(table, "Isaude", { "system.health.value": 0 });
  await player1.target("Goblin 2");
  await action(player1, "Mend").click();
  await expect(namesOffered(player1)).toContainText(["Brannoc", /Isaude\s+0\//, "Goblin 2"]);
  await move(player1, "back").click();
  await player1.target("Goblin 2");
  await action(player1, "Help").click();
  await expect(namesOffered(player1)).toHaveText([/Isaude/]);
  await move(player1, "back").click();

  await act(player1, "Guard");
  expect(await targetsOnCard(table)).toEqual(["Brannoc"]);
  await action(player1, "Guard").click();
  await expectNotice(player1, /Guard/);
  await act(player1, "Mend", "Isaude");
  expect(await targetsOnCard(table)).toEqual(["Isaude"]);
  await expect(move(player1, "action")).toHaveCount(0);
  await button(panel(player1), "giveBack").first().click();
  await expect(action(player1, "Dagger")).toHaveAttribute("data-look", "plain");
});

test("an action for two takes two picks, or one and Roll", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await give(player1, { type: "ability", name: "Sweep", system: { roll: "attack", damage: "2", targets: 2 } });
  await act(player1, "Sweep", "Goblin 2", "Goblin 1");
  expect(await targetsOnCard(table)).toEqual(["Goblin 2", "Goblin 1"]);
  await panel(player1).getByText("More (3)").click();
  await act(player1, "Sweep", "Goblin 3");
  await expect(choice(player1, "Goblin 3")).toHaveAttribute("aria-pressed", "true");
  await move(player1, "roll").click();
  await table.settled();
  expect(await targetsOnCard(table)).toEqual(["Goblin 3"]);
});

test("an area shows whom it would catch, with friends marked, and nobody unseen", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  const [lurker] = await addFoes(table, { name: "Lurker", role: "standard", level: 1 });
  await place(table, { Isaude: [4, 2], "Goblin 3": [6, 1, { hidden: true }], [lurker]: [5, 3], "Goblin 2": [12, 9] });
  // It hides the lurker from Brannoc, but not from the blast.
  await buildWall(table, [2, 2, 3.9, 3.9]);
  await buildWall(table, [2, 2, 4, 2]);
  await give(player1, FIREBALL);
  await action(player1, "Fireball").click();
  await expect(choice(player1, "Goblin 1").locator(".roc-caught")).toHaveText("Catches 2: Isaude (friend), Goblin 1");
  await choice(player1, "Goblin 1").click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText("Catches 2: Isaude (friend), Goblin 1");
  await dialog(player1).locator("[type=submit]").first().click();
  await table.settled();
  expect(await targetsOnCard(table)).toEqual(["Isaude", "Goblin 1", "Goblin 3", "Lurker"]);
});

test("the dialog of an area that is an attack gives no chance against a hidden token", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await place(table, { "Goblin 3": [2, 2, { hidden: true }] });
  const shape = { kind: "aura", size: 1 };
  await give(player1, { type: "ability", name: "Whirl", system: { roll: "attack", damage: "2", shape } });
  await expect(action(player1, "Whirl")).toContainText("Catches 1: Goblin 2");
  await action(player1, "Whirl").click({ modifiers: ["Shift"] });
  await expect(dialog(player1).locator("dt").filter({ hasText: "defense" })).toHaveText([/Goblin 2/]);
});

test.for([
  ["at once", true],
  ["by hand", false],
])("a fireball of two actions on five is cast in two clicks, and applied %s", async ([, autoApply], { open }) => {
  const table = await brawl(open);
  const { gm, player1 } = table;
  const ogres = await addFoes(table, { name: "Ogre", role: "standard", level: 3 }, 5);
  await place(table, Object.fromEntries(ogres.map((name, at) => [name, [20 + (at % 3), 5 + (at % 2)]])));
  await configure(table, { autoApply });
  await give(player1, FIREBALL);
  const unhurt = await healthOf(table, ogres[0]);
  await player1.dice([6, 6, 5, 4, 4]);
  await act(player1, "Fireball", "Ogre 2");
  expect(await player1.run(() => [game.messages.size, game.user.character.system.turn.actions])).toEqual([1, 2]);
  await button(panel(gm), "rollAll").click();
  await table.settled();
  if (!autoApply) await button(panel(gm), "apply").click();
  for (const name of ogres) expect(await healthOf(table, name)).toBeLessThan(unhurt);
  await expect(panel(gm)).toHaveCount(0);
});

test("on 14 an area is placed on the ground, and shows whom it would catch there before it is rolled", async ({
  open,
  generation,
}) => {
  const table = await brawl(open);
  const { player1 } = table;
  await give(player1, FIREBALL);
  await action(player1, "Fireball").click();
  await expect(choices(player1)).toHaveCount(3);
  await expect(move(player1, "place")).toHaveCount(generation === 14 ? 1 : 0);
  if (generation === 13) return;
  // This page has no layout to click on.
  await player1.run(
    () =>
      void Object.defineProperty(canvas.regions, "placeRegion", {
        value: async () => ({ shapes: [{ x: 800, y: 150 }] }),
      }),
  );
  await move(player1, "place").click();
  await expect(move(player1, "roll")).toContainText("Catches 2: Goblin 1, Goblin 3");
  await move(player1, "roll").click();
  await table.settled();
  expect(await targetsOnCard(table)).toEqual(["Goblin 1", "Goblin 3"]);
});

test("a casting that this turn cannot finish asks for no target", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await give(player1, FIREBALL);
  await act(player1, "Guard");
  await act(player1, "Fireball");
  expect(await player1.run(() => game.user.character.system.casting.progress)).toBe(1);
  await nextTurn(table, ORDER.length);
  await act(player1, "Fireball", "Goblin 3");
  expect(await targetsOnCard(table)).toEqual(["Goblin 3"]);
  expect(await player1.run(() => game.user.character.system.turn.actions)).toBe(1);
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

import { addFoes, FIREBALL, joinFight } from "./steps/crowd.ts";
import { LOSE, WIN } from "./steps/dice.ts";
import { button, option, panel } from "./steps/page.ts";
import { propose, rigAnswer, use } from "./steps/play.ts";
import { configure, give, healthOf, stateOf, update } from "./steps/world.ts";
import { expect, type Seat, test } from "./support/index.ts";

const times = (count: number, dice: number[]) => Array.from({ length: count }, () => dice).flat();

/** Counts the clicks and key presses that reach the seat while the work is done. */
async function actionsOf(seat: Seat, work: () => Promise<unknown>) {
  await seat.run(() => {
    globalThis.actions = 0;
    globalThis.count ??= () => globalThis.actions++;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, globalThis.count, true);
  });
  await work();
  return seat.run(() => globalThis.actions);
}

test("a boss and eight minions fight four players to the end, with the chat closed @full", async ({ open }) => {
  test.slow();
  const table = await open({ players: 4, closed: true });
  const { gm, player1, player2 } = table;
  const heroes = await Promise.all(table.players.map((seat) => seat.run(() => game.user.character.name)));
  const [fighter] = heroes;
  const [boss] = await addFoes(table, { name: "Chief", role: "boss", level: 1 });
  const goblins = await addFoes(table, { name: "Gob", role: "minion", level: 1 }, 8);
  const foes = [boss, ...goblins];
  await give(player2, { ...FIREBALL, system: { ...FIREBALL.system, damage: "1d100", condition: "burning" } });
  await update(table, fighter, { "system.health.value": 9 });
  // The last fireball deals 100.
  await update(table, boss, { "system.health.value": 100 });
  await joinFight(table, [...foes, ...heroes]);

  // The tracker's own buttons are turn changes, which are not counted.
  async function tracker(...methods: string[]) {
    for (const method of methods) {
      await gm.run(async (name) => void (await game.combat[name]()), method);
      await table.settled();
    }
  }
  await gm.dice([6, 6, 6, 6, 6, 5, 4, 4, 4, 3, 3, 2, ...times(2, [1, 1, 1])]);
  await tracker("rollAll", "startCombat");
  await expect(gm.cards()).toHaveCount(1);
  await gm.press("KeyG");
  const screen = gm.locator("#roc-gm-screen");
  async function press(action: string) {
    await button(screen, action).click();
    await table.settled();
  }

  async function everyFoeHits(hero: string, afterEach?: string) {
    await gm.pressT(hero);
    for (const count of [1, 8]) {
      await gm.dice([...times(count, [6, 6, 5]), 1, 1]);
      await screen.locator(".roc-foes[aria-current] [data-group]").click();
      await expect(gm.lastCard()).toContainText(count > 1 ? "Hits 8 of 8" : "Hit");
      await table.settled();
      if (afterEach) await press(afterEach);
      await tracker("nextTurn");
    }
  }

  async function fireball(damage: number) {
    const id = await use(player2, "Fireball", [[damage, 100]]);
    await gm.dice([...times(9, LOSE.slice(0, 3)), ...times(9, LOSE.slice(3))]);
    const actions = await actionsOf(gm, async () => {
      await press("rollAll");
      await press("apply");
    });
    return { id, actions };
  }

  // Round 1: the fighter goes Down, makes a last stand, and knocks the boss over.
  expect(await actionsOf(gm, () => everyFoeHits(fighter, "apply"))).toBe(5);
  expect((await stateOf(table, fighter)).statuses).toEqual(["down"]);
  await rigAnswer(table, player1, WIN);
  await button(panel(player1), "rollAttempt").click();
  expect(await stateOf(table, fighter)).toMatchObject({ health: 1, statuses: [] });
  await player1.pressT(boss);
  await use(player1, "Dagger", [6, 6, 5]);
  await propose(player1, panel(player1));
  for (const voter of table.players.slice(1)) await button(panel(voter), "voteYes").click();
  await press("voteYes");
  await option(panel(player1), "stunt").and(player1.locator("[data-condition=prone]")).click();
  await table.settled();
  await press("apply");
  expect((await stateOf(table, boss)).statuses).toEqual(["prone"]);

  // Round 2: hits are applied at once, and then a fireball sets all nine alight.
  await configure(table, { autoApply: true });
  await tracker("nextRound");
  const before = await healthOf(table, heroes[2]);
  expect(await actionsOf(gm, () => everyFoeHits(heroes[2]))).toBe(3);
  expect(await healthOf(table, heroes[2])).toBeLessThanOrEqual(Math.max(0, before - 9));
  await configure(table, { autoApply: false });
  await player2.run((names) => {
    for (const token of canvas.tokens.placeables) token.setTarget(names.includes(token.name), { releaseOthers: false });
  }, foes);
  const { id, actions } = await fireball(1);
  expect(actions).toBe(2);
  const singed = await stateOf(table, goblins[7]);
  expect(singed.statuses).toEqual(["burning"]);

  // Round 3: the goblins burn in their one turn, and a second fireball ends it.
  await tracker("nextRound", "nextTurn");
  expect(await healthOf(table, goblins[7])).toBeLessThan(singed.health);
  await fireball(100);
  await expect(screen.locator(".roc-gm-foes [data-vital=health]")).toHaveText(foes.map(() => /^0\//));
  await tracker("delete");

  // Only now is the chat opened, to measure the card.
  await gm.showTab("chat");
  await expect(gm.card(id).locator(".roc-fold")).toHaveCount(9);
  const { height } = await gm.card(id).boundingBox();
  test.info().annotations.push({ type: "A save spell on nine", description: `${height} px` });
  expect(height).toBeLessThanOrEqual(600);
});

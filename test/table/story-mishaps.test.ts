// The story of a fight at a table where things come late, are taken back, or go missing.
import { WIN } from "../browser/steps/dice.ts";
import { cast, hit, press, refuse } from "../browser/steps/history.ts";
import { button, submit } from "../browser/steps/page.ts";
import { roll } from "../browser/steps/play.ts";
import {
  endFight,
  expectTurningPoint,
  leap,
  nextForecast,
  OGRE,
  playComeback,
  pointsOf,
  startDuel,
  storyIn,
  turnForecast,
} from "../browser/steps/story.ts";
import { nextTurn, startFight, stateOf, update } from "../browser/steps/world.ts";
import { page } from "./support/chronicle.ts";
import { answer, asGm, HERO, leave, track } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { idle, setHealth, stories } from "./support/story.ts";

const ONE = { players: 1 };

/** The hero has half his health, and is likely to lose. */
async function badDuel(open, options = {}) {
  const table = await open({ ...ONE, ...options });
  await setHealth(table, HERO, 7);
  await startDuel(table);
  return table;
}

test("a hit that is undone after its point turned nothing", async ({ open }) => {
  const table = await badDuel(open);
  const card = await leap(table);
  await nextForecast(table);
  await press(table, card, "undo");
  for (const damage of [5, 5, 5, 5]) {
    await hit(table, OGRE, damage);
    await nextTurn(table);
    await idle(table);
  }
  await endFight(table);
  await expectTurningPoint(table.player1, "Brannoc's Bolt");
});

test("a hit that is applied a turn late gets its credit then", async ({ open }) => {
  const table = await badDuel(open);
  const card = await cast(table, [OGRE], { damage: "19" });
  await nextForecast(table);
  await roll(table.player1, "rollTest", { attribute: "str", difficulty: 1 }, WIN);
  await press(table, card, "apply");
  await nextForecast(table);
  await endFight(table);
  await expectTurningPoint(table.player1, "Brannoc's Bolt");
});

test("a roll whose card is written again in a later turn does not take that turn's credit too", async ({ open }) => {
  const table = await badDuel(open);
  await update(table, OGRE, { "system.health": { max: 38, value: 38 } });
  await setHealth(table, HERO, 3);
  await nextForecast(table);
  const card = await leap(table, "a leap");
  await nextForecast(table);
  await button(table.player1.card(card), "coinMove").click();
  await submit(table.player1, { name: "The Waltz" });
  await hit(table, OGRE, 19);
  await endFight(table);
  await expectTurningPoint(table.player1, "to 100%: Brannoc's Bolt");
});

test("a roll that is made anyway, and faints its hero, is the one that lost the fight", async ({ open }) => {
  const table = await open(ONE);
  await startDuel(table);
  const card = await roll(table.player1, "rollTest", { attribute: "str", difficulty: 2 }, [3, 3, 3, 5, 5, 4]);
  await button(table.player1.card(card), "push").click();
  await table.settled();
  await answer(table, [1, 1, 2, 6, 6, 5]);
  expect((await stateOf(table, HERO)).statuses).toContain("fainted");
  await endFight(table);
  await expectTurningPoint(table.player1, "to 0%: Brannoc's STR test");
});

test("a defeat stays one if the party is healed and the foes cleared away before the fight is ended", async ({
  open,
}) => {
  const table = await open(ONE);
  await startDuel(table);
  await setHealth(table, HERO, 0);
  await nextForecast(table);
  await setHealth(table, HERO, 14);
  await leave(table, OGRE);
  await endFight(table);
  expect(await stories(table)).toMatchObject([{ title: "Defeat in round 1" }]);
});

test("a hero who gets up and wins in the last turn has won", async ({ open }) => {
  const table = await open(ONE);
  await startDuel(table);
  await setHealth(table, HERO, 0);
  await nextForecast(table);
  await setHealth(table, HERO, 1);
  await hit(table, OGRE, 20);
  await endFight(table);
  await expectTurningPoint(table.player1, "From 0% to 100%: Brannoc's Bolt");
});

test("a fight whose scene is deleted ends as it last stood", async ({ open }) => {
  const table = await badDuel(open);
  await nextForecast(table);
  await hit(table, OGRE, 19);
  await nextForecast(table);
  const chances = (await pointsOf(table.gm)).map(({ known }) => known);
  await roll(table.player1, "rollTest", { attribute: "str", difficulty: 9 }, [1, 1, 2, 6, 6, 5]);
  await asGm(table, () => game.scenes.active.delete().then(Boolean));
  await asGm(table, () => game.combats.contents[0].delete().then(Boolean));
  expect((await stories(table)).map(({ curve }) => curve.chances)).toEqual([chances]);
});

test("rounds that pass with no GM are not put back to the last that had one", async ({ open }) => {
  const table = await badDuel(open);
  await track(table, { round: 3, turn: 0 });
  await turnForecast(table);
  await table.drop(table.gm);
  await table.player1.run(async () => {
    for (let turn = 0; turn < 6; turn++) await game.combat.nextTurn();
    await game.user.character.update({ "system.health.value": 1 });
  });
  await table.rejoin(table.gm);
  await turnForecast(table);
  await endFight(table);
  expect(await stories(table)).toMatchObject([
    { title: "The fight ended in round 6", lines: [expect.stringMatching(/5$/), expect.stringMatching(/5$/)] },
  ]);
});

test.for(["a second GM", "the GM's second tab"])("%s ends a fight as the referee drops", async (who, { open }) => {
  const table = await open({ players: 1, gms: 2 });
  await playComeback(table);
  // A GM's newest tab is the referee.
  const [referee, ender] = who === "a second GM" ? [table.gm, table.gm2] : [await table.openTab(table.gm), table.gm];
  await table.settled();
  await table.delay(referee, 500);
  await ender.run(() => game.combat.delete().then(Boolean));
  await table.drop(referee);
  for (let wait = 0; wait < 5; wait++) await idle(table);
  expect(await stories(table)).toHaveLength(1);
});

test("the chronicle keeps a story whose card is refused", async ({ open }) => {
  const table = await open(ONE);
  await playComeback(table);
  const allow = await refuse(table, "preCreateChatMessage");
  await endFight(table);
  expect(await stories(table)).toEqual([]);
  await allow();
  expect(await page(table)).toContainEqual(expect.stringContaining("Brannoc's Leap"));
});

test("two fights at once each have their own story", async ({ open }) => {
  const table = await open({ players: 2 });
  await setHealth(table, HERO, 7);
  await startDuel(table);
  const other = await table.player2.run(() => game.user.character.name);
  await startFight(table, [other, "Goblin 1", "Goblin 2"]);
  await idle(table);
  await hit(table, OGRE, 20);
  await asGm(table, async () => {
    for (const combat of game.combats) await combat.nextTurn();
  });
  await idle(table);
  await asGm(table, () => Combat.deleteDocuments(game.combats.map(({ id }) => id)).then(Boolean));
  expect((await stories(table)).map(({ lines }) => lines.join().includes("Bolt"))).toEqual([true, false]);
});

test("a long pitch is cut between characters, and stays text", async ({ open }) => {
  const table = await badDuel(open);
  const pitch = "<img src=x> [[1d6]] @UUID[Actor.x]{y} $& {name}!";
  await leap(table, `${pitch.padEnd(119, "a")}🐉🐉`);
  await endFight(table);
  await expectTurningPoint(table.player1, `“${pitch.padEnd(119, "a")}🐉…”`);
  await expect(storyIn(table.player1).locator("img, a")).toHaveCount(0);
});

test("a hundred rounds are numbered and read out as a few, with the last", async ({ open }) => {
  const table = await badDuel(open);
  const points = Array.from({ length: 200 }, (_, turn) => [
    `turn${turn}`,
    { order: turn + 2, round: 1 + Math.floor(turn / 2), chance: 50, known: 50, stamp: 0, mover: null },
  ]);
  await track(table, { round: 100, flags: { "rule-of-cool": { story: { points: Object.fromEntries(points) } } } });
  await setHealth(table, OGRE, 0);
  await endFight(table);
  const curve = storyIn(table.player1).locator("[role=img]");
  await expect(curve.locator(".roc-curve-round")).toHaveCount(8);
  const words = await curve.getAttribute("aria-label");
  expect(words.match(/Round \d+/g)).toHaveLength(9);
  expect(words).toMatch(/Round 100: .*100%\.$/);
});

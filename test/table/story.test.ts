// The story of a fight: the curve that the referee keeps, the GM's warning, and the card at the end.
import { joinFight } from "../browser/steps/crowd.ts";
import { hit, refuse } from "../browser/steps/history.ts";
import { button, panel, submit } from "../browser/steps/page.ts";
import { refereeIsIdle, roll, send } from "../browser/steps/play.ts";
import { WIN } from "../browser/steps/dice.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { LURKER, plantSecrets, secretsAt } from "../browser/steps/secrets.ts";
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
import { clearChat, configure, nextRound, nextTurn, startFight } from "../browser/steps/world.ts";
import { page } from "./support/chronicle.ts";
import { dropAfter } from "./support/drops.ts";
import { asGm, leave, track } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { idle, setHealth, stories } from "./support/story.ts";
import { act } from "./support/tricks.ts";

const ONE = { players: 1 };
const PITCH = "leap from the <b>chandelier</b>";

const warnings = async (seat) => (await seat.notices()).filter(({ text }) => text.includes("now Deadly"));

test("everybody gets one card that names the roll that turned the fight, and the chronicle keeps it", async ({
  open,
}) => {
  const table = await open({ closed: true });
  const { gm, player2 } = table;
  await playComeback(table, PITCH);
  const chances = (await pointsOf(gm)).map(({ chance }) => chance);
  const [low, high] = chances.slice(4);
  expect(high - low, `the leap, in ${chances}`).toBeGreaterThan(30);
  expect(await secretsAt(player2, { "a story": /estimate|Deadly/ }), "before the end").toEqual({});

  const id = await endFight(table);
  for (const seat of table.seats) await expectTurningPoint(seat, `From ${low}% to ${high}%: Brannoc's “${PITCH}”`);
  expect(await stories(table)).toMatchObject([{ title: "Victory in round 4", curve: { chances: [...chances, 100] } }]);
  await expect(player2.card(id)).toContainText(`Lowest point: ${Math.min(...chances)}%, in round 2`);
  expect(await player2.card(id).locator("[role=img]").getAttribute("aria-label")).toContain(
    `An estimate of the party's chance to win. Round 1: ${chances[0]}%, ${chances[1]}%. Round 2:`,
  );
  await table.reload(player2);
  await expectTurningPoint(player2, PITCH);
  await clearChat(table);
  await expect(storyIn(player2)).toHaveCount(0);
  expect(await page(table)).toContainEqual(expect.stringMatching(/^Victory in round 4\..*<b>chandelier.*Lowest point/));
});

test("without a pitch the action is named, also once the chat is flushed and the foe cleared away", async ({
  open,
}) => {
  const table = await open(ONE);
  await playComeback(table);
  await clearChat(table);
  await leave(table, OGRE);
  await endFight(table);
  await expectTurningPoint(table.player1, "Brannoc's Leap");
  expect(await stories(table)).toMatchObject([{ title: "Victory in round 4" }]);

  await startFight(table, ["Brannoc", "Goblin 1"]);
  await expect(storyIn(table.player1), "the next fight has begun").toHaveCount(0);
});

test("a cheered roll that the GM rules on by hand can turn a fight in its last turn", async ({ open }) => {
  const table = await open(ONE);
  await setHealth(table, "Brannoc", 7);
  await startDuel(table);
  const card = await roll(table.player1, "rollTest", { attribute: "dex", difficulty: 1 }, WIN);
  await send(table.player1, { action: "proposeCool", card, attempt: "a0", pitch: "I cut the rope" });
  await button(table.gm.card(card), "voteYes").click();
  await roll(table.player1, "rollTest", { attribute: "str", difficulty: 1 }, WIN);
  await setHealth(table, OGRE, 0);
  await endFight(table);
  await expectTurningPoint(table.player1, "to 100%: Brannoc's “I cut the rope”");
});

test("a deed that has become a signature move goes by that name", async ({ open }) => {
  const table = await open(ONE);
  const card = await playComeback(table, PITCH);
  await button(table.player1.card(card), "coinMove").click();
  await submit(table.player1, { name: "The Waltz" });
  await endFight(table);
  await expectTurningPoint(table.player1, "Brannoc's “The Waltz”");
});

test("a fight that has an initiative card gets its story too", async ({ open }) => {
  const table = await open(ONE);
  await joinFight(table, ["Brannoc", "Goblin 1"]);
  await asGm(table, async () => Boolean(await (await game.combat.rollAll()).startCombat()));
  await turnForecast(table);
  await nextForecast(table);
  await endFight(table);
  expect(await stories(table)).toHaveLength(1);
  await expect(table.player1.cards()).toHaveCount(2);
});

test("a lost fight tells its best chance, and the blow that lost it", async ({ open }) => {
  const table = await open(ONE);
  await startDuel(table);
  await setHealth(table, OGRE, 6);
  await nextForecast(table);
  await asGm(table, () =>
    game.combat.combatant.actor.items.getName("Club").update({ "system.damage": "30" }).then(Boolean),
  );
  await act(table, OGRE, "Club", { on: ["Brannoc"], dice: [6, 6, 5] });
  await button(table.gm.lastCard(), "apply").click();
  const best = (await pointsOf(table.gm))[1].chance;
  await endFight(table);
  expect(await stories(table)).toMatchObject([
    { title: "Defeat in round 1", lines: [`From ${best}% to 0%: Ogre's Club`, `Best chance: ${best}%, in round 1`] },
  ]);
});

test("a fight that was never in doubt gets one line, between two sessions too", async ({ open }) => {
  const table = await open(ONE);
  await changeSession(table, "endSession");
  await setHealth(table, "Goblin 1", 1);
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await turnForecast(table);
  await hit(table, "Goblin 1", 5);
  const card = table.player1.card(await endFight(table));
  await expect(card.locator(".roc-card")).toHaveText("By our estimate, that fight was never in doubt.");
  await expect(panel(table.player1)).toContainText("never in doubt");
});

test("a fight with no turns, no heroes or no foes gets nothing, and nor does any with the story off", async ({
  open,
}) => {
  const table = await open(ONE);
  const play = async (names: string[], turns: number) => {
    await startFight(table, names);
    await idle(table);
    for (let turn = 0; turn < turns; turn++) await nextTurn(table).then(() => idle(table));
    await endFight(table);
    return (await stories(table)).length;
  };
  expect(await play(["Brannoc", "Goblin 1"], 0)).toBe(0);
  expect(await play(["Goblin 2", "Goblin 1"], 2)).toBe(0);
  expect(await play(["Brannoc"], 2)).toBe(0);
  await configure(table, { fightStory: false });
  expect(await play(["Brannoc", "Goblin 1"], 2)).toBe(0);
  await configure(table, { fightStory: true });
  expect(await play(["Brannoc", "Goblin 1"], 2)).toBe(1);
});

test("each GM is warned once of a deadly fight, with no window open, and the Foes panel draws it", async ({ open }) => {
  const table = await open({ players: 1, gms: 2, closed: true });
  const { gm, gm2, player1 } = table;
  await startDuel(table);
  await setHealth(table, OGRE, 6);
  await nextForecast(table);
  const counts = () => Promise.all([gm, gm2, player1].map(async (seat) => (await warnings(seat)).length));
  expect(await counts()).toEqual([0, 0, 0]);
  await setHealth(table, OGRE, 20);
  await setHealth(table, "Brannoc", 2);
  await nextForecast(table);
  expect(await counts()).toEqual([1, 1, 0]);
  await table.reload(gm);
  await nextForecast(table);
  expect(await counts(), "a reload clears the first GM's notices").toEqual([0, 1, 0]);

  await gm.run(() => game.system.api.openGmScreen().then(Boolean));
  const points = await pointsOf(gm);
  await expect(gm.locator(".roc-gm-curve strong")).toHaveText(`Deadly: ${points.at(-1).chance}%`);
  expect((await gm.locator(".roc-gm-curve [role=img]").getAttribute("aria-label")).match(/\d+%/g)).toEqual(
    points.map(({ chance }) => `${chance}%`),
  );
});

test("a turn adds one write that does not grow, and a step back or quick turns add no more", async ({ open }) => {
  const table = await open(ONE);
  await startDuel(table);
  const written = async (play) => {
    await table.clearWrites();
    await play();
    await idle(table);
    return (await table.writes())
      .map((write) => JSON.stringify(write.entries))
      .filter((each) => each.includes("story"));
  };
  for (let turn = 0; turn < 4; turn++) {
    const writes = await written(() => nextTurn(table));
    expect(writes.map(({ length }) => length < 500)).toEqual([true]);
  }
  const before = await pointsOf(table.gm);
  expect(before[4].chance, "the same fight has the same chance").toBe(before[2].chance);
  expect(await written(() => track(table, { round: 2, turn: 1 }))).toEqual([]);
  expect(await written(() => nextTurn(table))).toEqual([]);
  expect(await pointsOf(table.gm)).toEqual(before);
  expect(await written(() => nextTurn(table, 4))).toHaveLength(1);

  await nextRound(table);
  await turnForecast(table);
  await track(table, { round: 5, turn: 1 });
  await turnForecast(table);
  await nextTurn(table);
  await idle(table);
  await endFight(table);
  expect((await stories(table))[0].curve.rounds, "round 6 came too soon").toEqual([1, 1, 2, 2, 3, 5, 5, 6]);
});

test("a new referee keeps the curve, and forecasts the turn that the last one left", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  await startDuel(table);
  await nextForecast(table);
  const before = await pointsOf(table.gm);
  await nextTurn(table);
  await table.drop(table.gm);
  await refereeIsIdle(table);
  await idle(table);
  expect(await pointsOf(table.gm2)).toEqual([...before, expect.objectContaining({ round: 2 })]);
  await table.rejoin(table.gm);
  await table.gm2.run(() => game.combat.delete().then(Boolean));
  expect(await stories(table)).toMatchObject([{ title: "The fight ended in round 2", curve: { rounds: [1, 1, 2] } }]);
});

test.for([1, 2, 3])(
  "a GM who drops at write %i of a fight's end tells it once, on their return",
  async (write, { open }) => {
    const table = await open(ONE);
    await playComeback(table);
    await dropAfter(table, write);
    await table.gm.run(() => void game.combat.delete());
    await idle(table);
    await table.rejoin(table.gm);
    expect(await stories(table)).toHaveLength(1);
    await clearChat(table);
    await table.reload(table.gm);
    expect(await stories(table), "it is not told again").toEqual([]);
    expect((await page(table)).filter((line) => line.includes("Brannoc's Leap"))).toHaveLength(1);
  },
);

test("a refused write costs one point, and the next turn's counts its rolls", async ({ open }) => {
  const table = await open(ONE);
  await setHealth(table, "Brannoc", 7);
  await startDuel(table);
  await leap(table);
  await nextTurn(table);
  const allow = await refuse(table, "preUpdateCombat");
  await idle(table);
  await allow();
  await nextForecast(table);
  expect(await pointsOf(table.gm)).toHaveLength(2);
  await endFight(table);
  await expectTurningPoint(table.player1, "Brannoc's Leap");
});

test("a foe that the players never met moves the GM's curve, and not theirs", async ({ open }) => {
  const table = await open(ONE);
  await plantSecrets(table);
  await startDuel(table);
  await nextForecast(table);
  await endFight(table);
  await startFight(table, ["Brannoc", OGRE, LURKER]);
  await turnForecast(table);
  await nextForecast(table);
  const points = await pointsOf(table.gm);
  await endFight(table);
  const [alone, watched] = await stories(table);
  expect(watched).toEqual(alone);
  expect(points[0].chance).toBeLessThan(alone.curve.chances[0] - 20);

  await startFight(table, ["Brannoc", LURKER]);
  await turnForecast(table);
  await nextForecast(table);
  await endFight(table);
  expect(await stories(table), "they met nobody").toHaveLength(2);
});

test("a foe who hides again still counts", async ({ open }) => {
  const table = await open(ONE);
  await startDuel(table);
  await asGm(table, (name) => game.scenes.active.tokens.getName(name).update({ hidden: true }).then(Boolean), OGRE);
  await nextForecast(table);
  const { chance, known } = (await pointsOf(table.gm))[1];
  expect([known, known < 100]).toEqual([chance, true]);
});

test.for(["gm", "blind"] as const)(
  "a roll in the mode %s is not named, and no other gets its credit",
  async (mode, { open }) => {
    const table = await open(ONE);
    await setHealth(table, "Brannoc", 7);
    await startDuel(table);
    await roll(table.player1, "rollTest", { attribute: "str", difficulty: 1 }, WIN);
    await table.player1.setMode(mode);
    await leap(table);
    await nextForecast(table);
    expect(JSON.stringify(await pointsOf(table.player1))).not.toContain("Leap");
    await endFight(table);
    await expect(storyIn(table.player1).locator(".roc-story-turn")).toHaveText(/^From \d+% to \d+%, in round 1$/);
  },
);

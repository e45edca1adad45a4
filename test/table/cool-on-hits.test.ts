import { d3, HIT, LOSE, MISS, WIN } from "../browser/steps/dice.ts";
import { press } from "../browser/steps/history.ts";
import { button, damage, option, panel, verdict } from "../browser/steps/page.ts";
import { callCool, rigAnswer, roll, send, stakesIn, use, winVote } from "../browser/steps/play.ts";
import { configure, give, healthOf, nextTurn, startFight, stateOf, toggle, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const GOBLIN = "Goblin 1";
const stunt = (within, condition) => within.locator(`[data-option=stunt][data-condition=${condition}]`);

/** Brannoc's dagger deals 5 on a `HIT`. */
async function aimed(open) {
  const table = await open({ players: 1 });
  await update(table, GOBLIN, { "system.health.max": 30, "system.moment": 2 });
  await table.player1.target(GOBLIN);
  return table;
}

async function pullStunt(table, condition) {
  const id = await use(table.player1, "Dagger", HIT);
  await winVote(table, table.player1, id);
  await stunt(panel(table.player1), condition).click();
  await press(table, id, "apply");
  return id;
}

test("double damage is previewed, put right on a hit that was applied, and taken back", async ({ open }) => {
  const table = await aimed(open);
  const { gm, player1 } = table;
  const id = await use(player1, "Dagger", HIT);
  await press(table, id, "apply");
  for (const place of [player1.card(id), panel(player1)]) {
    await expect(place).not.toContainText("At stake");
    expect(await stakesIn(player1, place)).toBe("At stake: damage 5 → 10 (once a session) · a stunt");
  }
  await expect(button(table.gm.card(id), "voteYes")).toHaveCount(0);
  await winVote(table, player1, id);
  await expect(option(player1.card(id), "doubleDamage")).toContainText("5 → 10");
  await option(player1.card(id), "doubleDamage").click();
  await expect(damage(gm.card(id))).toHaveText("10");
  await press(table, id, "putRight");
  expect(await healthOf(table, GOBLIN)).toBe(20);
  await press(table, id, "takeBackCool");
  await press(table, id, "putRight");
  expect(await healthOf(table, GOBLIN)).toBe(25);
});

test("damage is doubled before the save halves it, and healing has no stunt", async ({ open }) => {
  const table = await aimed(open);
  const { gm, player1 } = table;
  const spell = { roll: "check", stat: "", difficulty: 3, damage: "7" };
  await give(player1, { type: "spell", name: "Blast", system: { ...spell, save: { attribute: "dex" } } });
  await give(player1, { type: "spell", name: "Mend", system: { ...spell, heals: true } });
  const blast = await use(player1, "Blast", [3, 3, 3]);
  await callCool(table, player1, blast, "doubleDamage");
  await gm.dice(WIN);
  await press(table, blast, "rollAttempt");
  await press(table, blast, "apply");
  expect(await healthOf(table, GOBLIN)).toBe(23);

  await gm.run(() => game.system.api.startSession());
  const mend = await use(player1, "Mend", [3, 3, 3]);
  await winVote(table, player1, mend);
  await expect(option(player1.card(mend), "doubleDamage")).toContainText(/Double the healing\s+7 → 14/);
  await expect(option(player1.card(mend), "stunt")).toHaveCount(0);
});

test("neither is offered after a miss, and one chosen before the roll is wasted on it", async ({ open }) => {
  const table = await aimed(open);
  const { player1 } = table;
  const missed = await use(player1, "Dagger", MISS);
  await winVote(table, player1, missed);
  await expect(button(player1.card(missed), "chooseCool")).toHaveCount(2);
  const choice = { action: "chooseCool", card: missed, attempt: "a0", option: "doubleDamage" };
  expect(await send(player1, choice)).toEqual(["choice"]);

  const early = await player1.run(
    async () => (await game.user.character.items.getName("Dagger").use({ pitch: "A dropkick" })).id,
  );
  await press(table, early, "voteYes");
  await rigAnswer(table, player1, MISS);
  await stunt(player1.card(early), "prone").click();
  await expect(verdict(player1.card(early))).toHaveText("Miss");
  await expect(player1.card(early)).toContainText("Stunt: Prone · wasted");
  await expect(button(table.gm.card(early), "apply")).toHaveCount(0);
});

test("a stunt lasts until the end of its target's next turn, in this round or the next", async ({ open }) => {
  const table = await aimed(open);
  await startFight(table, ["Goblin 2", "Brannoc", GOBLIN]);
  await nextTurn(table);
  const id = await pullStunt(table, "prone");
  await expect(table.player1.card(id)).toContainText("Prone: Attacks −2 · Moment −2");
  await table.player1.target(GOBLIN, "Goblin 2");
  await update(table, "Goblin 2", { "system.health.max": 30 });
  await pullStunt(table, "frightened");
  const seen = [];
  for (let turn = 0; turn < 3; turn++) {
    await nextTurn(table);
    seen.push([...(await stateOf(table, GOBLIN)).statuses, ...(await stateOf(table, "Goblin 2")).statuses]);
  }
  expect(seen).toEqual([["prone", "frightened"], ["frightened"], []]);
});

test("nobody is Prone twice, and Undo takes off only the stunt", async ({ open }) => {
  const table = await aimed(open);
  const standing = await stateOf(table, GOBLIN);
  await toggle(table, GOBLIN, "prone");
  const id = await pullStunt(table, "prone");
  const prone = { ...standing, defense: standing.defense - 2, statuses: ["prone"] };
  expect(await stateOf(table, GOBLIN)).toEqual({ ...prone, health: 25 });
  await press(table, id, "undo");
  expect(await stateOf(table, GOBLIN)).toEqual(prone);
  const other = await pullStunt(table, "grabbed");
  expect((await stateOf(table, GOBLIN)).statuses).toEqual(["prone", "grabbed"]);
  await press(table, other, "undo");
  expect(await stateOf(table, GOBLIN)).toEqual(prone);
});

test("a card keeps the option under which it was rolled", async ({ open }) => {
  const table = await aimed(open);
  const { player1 } = table;
  const before = await use(player1, "Dagger", HIT);
  await configure(table, { coolOnHits: false });
  const after = await use(player1, "Dagger", [4, 4, 4, d3(2), d3(1)]);
  expect(await stakesIn(player1, player1.card(before))).toContain("a stunt");
  expect(await stakesIn(player1, player1.card(after))).toBe("No cool option would change anything.");
  await configure(table, { coolOnHits: true });
  await winVote(table, player1, after);
  await expect(button(player1.card(after), "chooseCool")).toHaveCount(2);
});

test("the button tells what is at stake once it is pressed, and gives no hidden number away", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const stakesAt = async (options, dice) =>
    stakesIn(player1, player1.card(await roll(player1, "rollTest", { attribute: "str", ...options }, dice)));
  expect(await stakesAt({ difficulty: -3 }, LOSE)).toBe("At stake: it could become “Success”");
  expect(await stakesAt({ difficulty: 6 }, LOSE)).toMatch(/“Success” \(once a session\)/);
  expect(await stakesAt({ difficulty: 30 }, LOSE)).toBe("No cool option would change anything.");
  expect(await stakesAt({ difficulty: 0 }, WIN)).toBe("No cool option would change anything.");
  expect(await stakesAt({ difficulty: 10, riskLevel: 3 }, WIN)).toBe("At stake: risk down to 0");
  await configure(table, { hideNumbers: true });
  expect(await stakesAt({ difficulty: -3 }, LOSE)).toBe("");
});

import { groupAttack } from "../browser/steps/crowd.ts";
import { HIT, MISS } from "../browser/steps/dice.ts";
import { button, verdict } from "../browser/steps/page.ts";
import { callCool, rigAnswer, roll, use } from "../browser/steps/play.ts";
import { give, update } from "../browser/steps/world.ts";
import { installAnimations } from "./modules/automated-animations.ts";
import { expect, test } from "./support/index.ts";

async function withAnimations(open, options = {}) {
  const table = await open({ players: 1, ...options });
  for (const seat of table.seats) await seat.run(installAnimations);
  await table.player1.target("Goblin 1");
  /** What all the seats together have played since the last look. */
  const played = async () => {
    await table.settled();
    return (await Promise.all(table.seats.map((seat) => seat.run(() => animations.played.splice(0))))).flat();
  };
  return { table, played, gm: table.gm, player1: table.player1 };
}

const hide = (gm, name) =>
  gm.run((it) => game.scenes.active.tokens.getName(it).update({ hidden: true }).then(Boolean), name);
const stab = (seat, options) =>
  seat.run(async (given) => (await game.user.character.items.getName("Dagger").use(given)).id, options);

test("an attack is animated once, as the hit or the miss that it was, and a test is not", async ({ open }) => {
  const { table, played, player1 } = await withAnimations(open);
  await use(player1, "Dagger", HIT);
  expect(await played()).toEqual(["Brannoc's Dagger (melee) hits Goblin 1"]);
  await update(table, "Goblin 1", { "system.moment": 4 });
  const miss = await use(player1, "Dagger", MISS);
  await expect(verdict(player1.card(miss))).toHaveText("Miss");
  await callCool(table, player1, miss, "doubleAction");
  await roll(player1, "rollTest", { attribute: "str" });
  expect(await played()).toEqual(["Brannoc's Dagger (melee) misses Goblin 1"]);

  await groupAttack(table, ["Goblin 1", "Goblin 2"], ["Brannoc"], [6, 6, 5, 1, 1, 2]);
  expect(await played()).toEqual([
    expect.stringMatching(/^Goblin 1's .* hits Brannoc$/),
    expect.stringMatching(/^Goblin 2's .* misses Brannoc$/),
  ]);
});

test("dice that wait for a vote are animated once, when they have landed", async ({ open }) => {
  const { table, played, gm, player1 } = await withAnimations(open, { diceSoNice: true });
  const id = await stab(player1, { pitch: "From the rafters" });
  expect(await played()).toEqual([]);
  await table.holdDice();
  await rigAnswer(table, player1, HIT);
  await button(gm.card(id), "voteNo").click();
  await expect.poll(() => gm.run(() => diceSoNice.state.running)).toBeGreaterThan(0);
  expect(await gm.run(() => animations.played)).toEqual([]);
  await table.releaseDice();
  await expect(verdict(player1.card(id))).toHaveText("Hit");
  expect(await played()).toEqual(["Brannoc's Dagger (melee) hits Goblin 1"]);
});

test("no private or blind card is animated, no hidden attacker and no hidden target", async ({ open }) => {
  const { table, played, gm, player1 } = await withAnimations(open);
  for (const visibility of ["gm", "blind", "self"]) await stab(player1, { visibility });
  expect(await played()).toEqual([]);

  await hide(gm, "Goblin 2");
  await groupAttack(table, ["Goblin 2", "Goblin 3"], ["Brannoc"]);
  expect(await played()).toEqual([expect.stringMatching(/^Goblin 3's/)]);

  await give(player1, { type: "ability", name: "Roar", system: { damage: "1", targets: 2 } });
  await gm.target("Goblin 1", "Goblin 2");
  const roar = () => gm.run(() => game.actors.getName("Brannoc").items.getName("Roar").use().then(Boolean));
  expect(await roar()).toBe(true);
  expect(await played()).toEqual(["Brannoc's Roar (ontoken) hits Goblin 1"]);
  await hide(gm, "Brannoc");
  expect(await roar()).toBe(true);
  expect(await played()).toEqual([]);
});

test("an item's own animation is played once whoever saves, and none that needs a template", async ({ open }) => {
  const { played, gm, player1 } = await withAnimations(open);
  const system = { damage: "2", save: { attribute: "dex", difficulty: 3 } };
  await give(player1, { type: "ability", name: "Glare", system, flags: { autoanimations: { menu: "range" } } });
  const id = await use(player1, "Glare");
  await button(gm.card(id), "rollAttempt").first().click();
  await expect(verdict(gm.card(id))).toHaveCount(1);
  expect(await played()).toEqual(["Brannoc's Glare (range) hits Goblin 1"]);

  await give(player1, { type: "ability", name: "Fireball", system });
  expect(await use(player1, "Fireball")).toBeTruthy();
  expect(await played()).toEqual([]);
});

test("a module that throws is logged, and the roll stands", async ({ open, errors }) => {
  const { table, player1 } = await withAnimations(open);
  for (const fault of ["at once", "later"]) {
    await player1.run((when) => void (animations.fault = when), fault);
    await expect(verdict(player1.card(await use(player1, "Dagger", HIT)))).toHaveText("Hit");
    await table.settled();
    expect(errors.splice(0)).toEqual([expect.stringContaining("The animation broke.")]);
  }
});

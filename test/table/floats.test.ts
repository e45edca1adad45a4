// A hit, a healing and a miss float over the token, once, for those who may know.
import { HIT, MISS } from "../browser/steps/dice.ts";
import { cast, hit, press } from "../browser/steps/history.ts";
import { button, submit } from "../browser/steps/page.ts";
import { callCool, reveal, use } from "../browser/steps/play.ts";
import { configure, update } from "../browser/steps/world.ts";
import { drawn, editToken, floated, layMap, watchFloats } from "./support/canvas.ts";
import { GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

async function watched(open, options = {}) {
  const table = await open({ players: 1, ...options });
  await layMap(table, { [HERO]: [2, 2], [GOBLIN]: [3, 2] });
  await update(table, GOBLIN, { "system.moment": 4 });
  await watchFloats(...table.seats);
  return table;
}

async function annotate(table, id: string) {
  await button(table.gm.card(id), "writeConsequence").first().dispatchEvent("click");
  await submit(table.gm, { text: "Ouch" });
  await expect(table.gm.card(id)).toContainText("Ouch");
}

const both = (text: string) => [[text], [text]];
const NOTHING = [[], []];

test("a hit floats when it is applied, and a healing as far as it heals", async ({ open }) => {
  const table = await watched(open);
  const id = await cast(table, [HERO], { damage: "3" });
  expect(await floated(table)).toEqual(NOTHING);
  await press(table, id, "apply");
  expect(await floated(table)).toEqual(both("Brannoc −3"));
  expect(await drawn(table.player1, ".floats text", "x")).toEqual(["250"]);
  await hit(table, HERO, { damage: "9", heals: true });
  expect(await floated(table)).toEqual(both("Brannoc +3"));
  await wait(2000);
  expect(await drawn(table.player1, ".floats text", "x")).toEqual([]);
});

test("a player sees the damage on the card, and not how much health a creature had left", async ({ open }) => {
  const table = await watched(open);
  await hit(table, GOBLIN, 20);
  expect(await floated(table)).toEqual([["Goblin 1 −8"], ["Goblin 1 −20"]]);
});

test("typed health floats only for those who see the sheet", async ({ open }) => {
  const table = await watched(open);
  await update(table, GOBLIN, { "system.health.value": 5 });
  expect(await floated(table)).toEqual([["Goblin 1 −3"], []]);
  await table.player1.run(async () => void (await game.user.character.modifyTokenAttribute("health", -2, true)));
  expect(await floated(table)).toEqual(both("Brannoc −2"));
  await update(table, HERO, { "system.money": 4, "system.level": 3 });
  expect(await floated(table)).toEqual(NOTHING);
});

test("nothing floats again at a reload, an undo, or a write that leaves the blow as it was", async ({ open }) => {
  const table = await watched(open);
  await table.player1.target(GOBLIN);
  const miss = await use(table.player1, "Dagger", MISS);
  expect(await floated(table)).toEqual(both("Goblin 1 Miss"));
  const [first, second] = [await hit(table, GOBLIN, 6), await hit(table, GOBLIN, 5)];
  await floated(table);
  await table.reload(table.player1);
  await watchFloats(table.player1);
  for (const card of [miss, second]) await annotate(table, card);
  // The second hit now takes 5 instead of 2, and its card is corrected.
  await press(table, first, "undo");
  expect(await floated(table)).toEqual(NOTHING);
  await press(table, first, "apply");
  expect(await floated(table)).toEqual([["Goblin 1 −3"], ["Goblin 1 −6"]]);
});

test("a miss that the rule of cool turns into a hit floats its damage", async ({ open }) => {
  const table = await watched(open);
  await configure(table, { autoApply: true });
  await table.player1.target(GOBLIN);
  const id = await use(table.player1, "Dagger", MISS);
  await floated(table);
  await callCool(table, table.player1, id, "doubleAction");
  expect(await floated(table)).toEqual(both(expect.stringMatching(/^Goblin 1 −\d$/)));
});

test("nothing floats for a player over a hidden or a secret token, even once it is shown", async ({ open }) => {
  const table = await watched(open);
  await editToken(table, GOBLIN, { hidden: true });
  await editToken(table, "Goblin 2", { disposition: -2 });
  const id = await hit(table, GOBLIN, 2);
  await hit(table, "Goblin 2", 1);
  await editToken(table, GOBLIN, { hidden: false });
  await annotate(table, id);
  expect(await floated(table)).toEqual([["Goblin 1 −2", "Goblin 2 −1"], []]);
});

for (const visibility of ["gm", "blind"])
  test(`a ${visibility} card floats only for the GM, and not again when it is revealed`, async ({ open }) => {
    const table = await watched(open);
    await reveal(table, await hit(table, GOBLIN, 2, { visibility }));
    expect(await floated(table)).toEqual([["Goblin 1 −2"], []]);
  });

test("nothing floats before the dice have landed", async ({ open }) => {
  const table = await watched(open, { diceSoNice: true });
  await table.player1.target(GOBLIN);
  await table.holdDice();
  await use(table.player1, "Dagger", MISS);
  expect(await floated(table)).toEqual(NOTHING);
  await table.releaseDice();
  expect(await floated(table)).toEqual(both("Goblin 1 Miss"));
});

test("a canvas whose every call throws stops no roll, no hit and no light", async ({ open, errors }) => {
  const table = await watched(open);
  await configure(table, { autoApply: true });
  for (const seat of table.seats)
    await seat.run(() => {
      const broken = (name) => () => {
        throw new Error(`Broken ${name}`);
      };
      canvas.interface.createScrollingText = async () => broken("text")();
      canvas.controls.addChild = broken("shape");
      for (const token of canvas.tokens.placeables) token.initializeSources = broken("light");
    });
  await table.player1.run(async () => {
    const { character } = game.user;
    await character.items.getName("Dagger").update({ "system.shape": { kind: "cone", size: 2 } });
    await character.createEmbeddedDocuments("ActiveEffect", [{ name: "Lit", flags: { "rule-of-cool": { light: 2 } } }]);
  });
  await table.player1.target(GOBLIN);
  await use(table.player1, "Dagger", HIT);
  await table.settled();
  expect(
    await table.gm.run(() => game.scenes.active.tokens.getName("Goblin 1").actor.system.health.value),
  ).toBeLessThan(8);
  const logged = new Set(errors.splice(0).map((error) => /Broken \w+/.exec(error)?.[0] ?? error));
  expect(logged).toEqual(new Set(["Broken text", "Broken shape", "Broken light"]));
});

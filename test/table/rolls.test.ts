// The roll classes, alone and on cards.
import { d3, HIT, WIN } from "../browser/steps/dice.ts";
import { button, option, submit, verdict } from "../browser/steps/page.ts";
import { callCool, request, reveal, roll, use } from "../browser/steps/play.ts";
import { configure, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const TIE = [3, 3, 3, 3, 3, 3];

/** What a macro's roll makes of these dice, having checked that it says the same once stored and revived. */
async function rolled(seat, name: string, terms: object, dice) {
  await seat.dice(dice);
  const [fresh, revived] = await seat.run(
    async ([name, terms]) => {
      const made = await game.system.api.dice[name].from(terms).evaluate();
      return [made, Roll.fromJSON(JSON.stringify(made))].map(({ formula, total, outcome, margin, critical }) => {
        return { formula, total, outcome, margin, critical };
      });
    },
    [name, terms],
  );
  expect(revived).toEqual(fresh);
  expect(await seat.diceLeft()).toBe(0);
  return fresh;
}

const rollsOn = (seat, id: string) =>
  seat.run(
    (id) =>
      game.messages.get(id).rolls.map((each) => {
        const { formula, total, outcome, margin } = each;
        return {
          name: each.constructor.name,
          faces: each.dice.map(({ values }) => values),
          formula,
          total,
          outcome,
          margin,
        };
      }),
    id,
  );

const resultOn = (seat, id: string) =>
  seat.run((id) => {
    const { outcome, margin } = game.messages.get(id).system.result;
    return { outcome, margin };
  }, id);

async function correct(table, within, difficulty: number) {
  await button(within, "correctDifficulty").click();
  await submit(table.gm, { difficulty: String(difficulty) });
  await table.settled();
}

test("a test gives its outcome, margin and critical by the rules", async ({ open }) => {
  const table = await open({ players: 1 });
  const testRoll = (terms, dice) => rolled(table.player1, "TestRoll", terms, dice);
  expect(await testRoll({ modifier: 0, difficulty: 13 }, [6, 6, 6, 6, 5, 5])).toEqual({
    formula: "3d6 - 3d6",
    total: 2,
    outcome: "success",
    margin: -11,
    critical: "success",
  });
  const doubled = await testRoll({ modifier: " −1", difficulty: "+3", cool: "doubleAction" }, [2, 2, 2, 3, 3, 3]);
  expect(doubled).toEqual({ formula: "3d6 - 1 - 3d6", total: 2, outcome: "failure", margin: -1, critical: null });
  await configure(table, { testDice: 2, criticalTests: false });
  const old = await testRoll({ modifier: 0, difficulty: 9 }, [6, 6, 3, 3]);
  expect(old).toMatchObject({ formula: "2d6 - 2d6", outcome: "failure", critical: null });
});

test("a tied test includes its tie die, and its reroll has one only if it ties again", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const even = { modifier: 2, difficulty: 2 };
  expect(await rolled(player1, "TestRoll", even, [...TIE, 4])).toMatchObject({
    outcome: "success",
    margin: 0,
    total: 2,
  });
  await player1.dice([...TIE, 5, ...WIN]);
  const both = await player1.run(async (terms) => {
    const first = await game.system.api.dice.TestRoll.from(terms).evaluate();
    const again = await Roll.fromData(first.toJSON()).reroll();
    return [first, again].map(({ dice, tieDie, outcome }) => [dice.length, tieDie, outcome]);
  }, even);
  expect(both).toEqual([
    [3, 5, "failure"],
    [2, null, "success"],
  ]);
});

test("a check meets its target with skill dice, and a hit deals at least 1", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const terms = { modifier: 1, skillRanks: 2, target: 12 };
  expect(await rolled(player1, "CheckRoll", terms, [2, 2, 3, d3(1), d3(3)])).toEqual({
    formula: "3d6 + 2d3 + 1",
    total: 12,
    outcome: "success",
    margin: 0,
    critical: null,
  });
  const fixed = await rolled(player1, "CheckRoll", { ...terms, skillRanks: 0, cool: "fixAction" }, [1, 1, 1]);
  expect(fixed).toMatchObject({ total: 14, outcome: "success", critical: null });
  const critical = await rolled(player1, "DamageRoll", { formula: "1D6 + d3+1", critical: true }, [2, 3, d3(1), d3(2)]);
  expect(critical).toMatchObject({ formula: "2d6 + 2d3 + 1", total: 9, critical: true });
  expect(await rolled(player1, "DamageRoll", { formula: "1d6 - 4" }, [2])).toMatchObject({ total: 1, critical: false });
});

test("terms that cannot be read are refused by name", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const reasons = await player1.run(() => {
    const { TestRoll, CheckRoll, DamageRoll } = game.system.api.dice;
    return [
      () => TestRoll.from({ modifier: "two", difficulty: 0 }),
      () => CheckRoll.from({ modifier: 0, skillRanks: 1, target: 12, cool: "halveResistance" }),
      () => CheckRoll.from({ modifier: 0, skillRanks: 5000, target: 12 }),
      () => DamageRoll.from({ formula: " " }),
    ].map((make) => {
      try {
        return make().formula;
      } catch (error) {
        return error.placeholders.field;
      }
    });
  });
  expect(reasons).toEqual(["Modifier", "Rule of cool", "Skill", "Damage"]);
});

test("a roll has no outcome before it is evaluated, or if it comes from format 1", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  await player1.dice([6, 6, 6, 6, 5, 5]);
  const seen = await player1.run(async () => {
    const { TestRoll } = game.system.api.dice;
    const old = Roll.fromJSON(JSON.stringify(await new TestRoll("3d6 - 3d6 - 13").evaluate()));
    const rolls = [TestRoll.from({ modifier: 0, difficulty: 0 }), old];
    return [...rolls.map(({ outcome, margin, critical }) => [outcome, margin, critical]), old.total];
  });
  expect(seen).toEqual([[null, null, null], [null, null, null], -11]);
});

test("a roll's own message draws the verdict, without what is private or hidden", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const post = async () => {
    await player1.dice(WIN);
    await player1.run(async () => {
      await game.system.api.dice.TestRoll.from({ modifier: 40, difficulty: 37 }).toMessage({ flavor: "Leap" });
    });
    await table.settled();
  };
  await post();
  await expect(verdict(player2.lastCard())).toHaveText("Success");
  await expect(player2.lastCard()).toContainText("DL 37");
  await configure(table, { hideNumbers: true });
  await post();
  await expect(gm.lastCard()).toContainText("margin");
  await expect(verdict(player2.lastCard())).toHaveText("Success");
  await expect(player2.lastCard().locator(".dice-roll")).not.toContainText(/37|margin/);
  await player1.setMode("blind");
  await post();
  await expect(verdict(gm.lastCard())).toHaveText("Success");
  for (const seat of table.players) await expect(seat.lastCard().locator(".dice-roll")).toHaveText(/^[?\s]+$/);
});

test("a card's rolls follow a vote and a correction in the same write, with no DL in a formula", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 77 }, [4, 4, 4, 3, 3, 3]);
  const agrees = async () => {
    const [only, ...more] = await rollsOn(player2, id);
    expect([only, more]).toMatchObject([await resultOn(gm, id), []]);
    expect(only.formula).not.toContain("77");
    return only;
  };
  const before = await agrees();
  await callCool(table, player1, id, "doubleAction");
  const { total } = await agrees();
  expect(total).toBe(before.total + 12);
  await gm.dice([2]);
  await table.clearWrites();
  await correct(table, gm.card(id), total);
  expect(await table.writes()).toHaveLength(1);
  expect(await agrees()).toMatchObject({ outcome: "success", margin: 0, faces: [[4, 4, 4], [3, 3, 3], [2]] });
});

test("an attack's rolls are held against its first target, and have damage only while it hits", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  await update(table, "Goblin 1", { "system.moment": 4 });
  await player1.target("Goblin 1", "Goblin 2");
  const id = await use(player1, "Dagger", HIT);
  const [attack, damage] = await rollsOn(gm, id);
  expect([attack, damage]).toMatchObject([{ name: "CheckRoll", ...(await resultOn(gm, id)) }, { name: "DamageRoll" }]);
  const defend = (place, defense) => correct(table, gm.card(id).locator(".roc-target").nth(place), defense);
  await defend(0, 90);
  expect(await rollsOn(gm, id)).toEqual([{ ...attack, outcome: "failure", margin: attack.total - 90 }, damage]);
  await defend(1, 90);
  expect(await rollsOn(gm, id)).toHaveLength(1);
});

test("a request holds each roll once all its viewers may see it", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const names = await gm.run(() =>
    game.users.filter(({ character }) => character).map(({ character }) => character.name),
  );
  for (const [visibility, held] of [
    ["public", 2],
    ["gm", 0],
    ["blind", 0],
  ]) {
    const id = await request(table, names, { kind: "test", attribute: "dex", group: "all", visibility });
    for (const seat of [player2, player1]) await button(seat.card(id), "rollAttempt").click();
    await table.settled();
    expect(await rollsOn(player2, id)).toHaveLength(held);
    if (!held) await reveal(table, id);
    const attempts = await gm.run((id) => game.messages.get(id).system.toObject().attempts, id);
    const faces = (await rollsOn(player2, id)).map(({ faces }) => faces.slice(0, 2));
    expect(faces).toEqual(attempts.map(({ actionDice, resistanceDice }) => [actionDice, resistanceDice]));
  }
});

test("a whispered card never gets its first roll late", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const id = await roll(player1, "rollTest", { attribute: "str", visibility: "gm", pitch: "Leap" });
  for (const seat of [player2, gm]) await button(seat.lastCard(), "voteYes").click();
  await option(player1.card(id), "doubleAction").click();
  await expect(verdict(player1.card(id))).toHaveCount(1);
  expect(await player2.run((id) => game.messages.get(id).visible, id)).toBe(false);
  await reveal(table, id);
  expect(await rollsOn(player2, id)).toMatchObject([await resultOn(gm, id)]);
});

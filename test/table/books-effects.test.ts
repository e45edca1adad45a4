// Conditions and effects through undos, corrections and steps back.
import { undoInHistory } from "../browser/steps/books.ts";
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { hit, press, takePain } from "../browser/steps/history.ts";
import { waitingItems } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { nextTurn, startFight, toggle } from "../browser/steps/world.ts";
import { night, onActor } from "./support/actors.ts";
import { DOWN, standingAt, expectBooks, breather, lastCardId, heal, correct, save } from "./support/books.ts";
import { answer, asGm, fight, GOBLIN, HERO, track } from "./support/fights.ts";
import { cast, effect, hexer, learn } from "./support/hexes.ts";
import { expect, type Table, test } from "./support/index.ts";

const ONE = { players: 1 };

const stepBack = (table: Table) => asGm(table, async () => void (await game.combat.previousTurn()));

test("undoing the healing that ended a Down that was marked by hand brings it back", async ({ open }) => {
  const table = await open(ONE);
  await hit(table, HERO, 9);
  await toggle(table, HERO, "down");
  const healing = await heal(table, 2);
  await expectBooks(table, HERO, standingAt(7), "after the healing");
  await press(table, healing, "undo");
  await expectBooks(table, HERO, { health: 5, conditions: ["down"] }, "without it");
});

for (const [when, between] of Object.entries({
  "while the first lasts": async () => {},
  "after the GM has ended the first": (table) => toggle(table, HERO, "poisoned"),
})) {
  test(`a save that is won later ends no poison that came after it, ${when}`, async ({ open }) => {
    const table = await fight(open);
    await hit(table, HERO, { condition: "poisoned" });
    await nextTurn(table, 2);
    const oldSave = await lastCardId(table);
    await answer(table, LOSE);
    await between(table);
    const second = await hit(table, HERO, { condition: "poisoned" });
    await correct(table, oldSave, -20);
    await expect(table.gm.card(oldSave)).toContainText("Success");
    await expectBooks(table, HERO, { conditions: ["poisoned"] }, "with the old save won");
    await press(table, second, "undo");
    await expectBooks(table, HERO, { conditions: [] }, "without the second poison");
  });
}

test("a last stand is won once in a fight, however much happens after it", async ({ open }) => {
  const table = await fight(open);
  await hit(table, HERO, 14);
  await nextTurn(table);
  await answer(table, WIN);
  await expectBooks(table, HERO, standingAt(1), "after the last stand");
  await onActor(table, HERO, async (actor) => {
    for (let change = 0; change < 120; change++) await actor.update({ "system.health.value": 2 + (change % 2) });
  });
  await hit(table, HERO, 14);
  await nextTurn(table, 2);
  await expectBooks(table, HERO, DOWN, "on his next turn");
  await expect(waitingItems(table.player1).filter({ hasText: "Last stand" })).toHaveCount(0);
});

for (const [when, turn] of [
  ["before its bearer's turn", 0],
  ["on its bearer's own turn", 1],
  ["after its bearer's turn", 2],
] as const) {
  test(`an effect of 3 rounds that is cast ${when} acts 3 times`, async ({ open }) => {
    const table = await open(ONE);
    const flags = { "rule-of-cool": { eachTurn: { damage: "1", heals: true } } };
    await learn(table.player1, "Mend", { name: "Mending", transfer: false, duration: { rounds: 3 }, flags });
    await hit(table, HERO, 9);
    await startFight(table, [GOBLIN, HERO, "Goblin 2"]);
    await nextTurn(table, turn);
    await cast(table, { spell: "Mend", on: HERO });
    await nextTurn(table, 15);
    await expectBooks(table, HERO, { health: 8, effects: [] });
  });
}

test("stepping the tracker back brings back what ran out, and it runs out again", async ({ open }) => {
  const table = await hexer(open);
  await cast(table);
  await cast(table, { on: HERO });
  const expectBoth = async (effects: string[], when: string) => {
    for (const name of [GOBLIN, HERO]) await expectBooks(table, name, { effects }, `${name}, ${when}`);
  };
  await track(table, { round: 3, turn: 2 });
  await nextTurn(table);
  await expectBoth([], "in round 4");
  await stepBack(table);
  await expectBoth(["Hexed"], "back in round 3");
  await expectBooks(table, GOBLIN, { defense: 6 });
  await nextTurn(table);
  await expectBoth([], "in round 4 again");
});

const deleteEffects = (table: Table) =>
  onActor(table, HERO, async (actor) => {
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      actor.effects.map(({ id }) => id),
    );
  });

for (const [what, tempt] of Object.entries({
  "the undo of a second card that gave it": (table, second) => press(table, second, "undo"),
  "the undo of a card that gave it anew": async (table) => {
    const anew = await cast(table, { on: HERO });
    await expectBooks(table, HERO, { effects: ["Hexed"] }, "when it is cast anew");
    await press(table, anew, "undo");
  },
  "the undo of a hit": async (table) => press(table, await hit(table, HERO, 3), "undo"),
  "the undo of a night's rest": async (table) => {
    await night(table);
    await undoInHistory(table, HERO, "Night's rest");
  },
  "a step back over the turn in which it would have run out": async (table) => {
    await track(table, { round: 4, turn: 0 });
    await stepBack(table);
  },
  "a step back to before it was deleted": stepBack,
})) {
  test(`what the GM has deleted by hand does not come back with ${what}`, async ({ open }) => {
    const table = await hexer(open);
    await learn(table.player1, "Jinx", effect("Jinxed", -1, {}));
    await cast(table, { spell: "Jinx", on: HERO });
    await hit(table, HERO, { condition: "exposed" });
    await cast(table, { on: HERO });
    const second = await cast(table, { on: HERO });
    await nextTurn(table);
    await expectBooks(table, HERO, { conditions: ["exposed"], effects: ["Hexed", "Jinxed"] }, "at first");
    await deleteEffects(table);
    await tempt(table, second);
    await table.reload(table.gm);
    await refereeIsIdle(table);
    await expectBooks(table, HERO, { defense: 12, conditions: [], effects: [] });
  });
}

test("a faint that an ally has ended does not come back with the undo of a later breather", async ({ open }) => {
  const table = await open(ONE);
  await save(table, await takePain(table, 7), LOSE);
  await toggle(table, HERO, "fainted");
  await breather(table);
  await undoInHistory(table, HERO, "Breather");
  await expectBooks(table, HERO, { pain: 7, conditions: [] });
});

// What can still be done in the world that support/format-2.ts tells of.
import { undoInHistory, useUp } from "../browser/steps/books.ts";
import { hit, press } from "../browser/steps/history.ts";
import { button, option, submit, verdict, waitingItems } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { clearChat, nextTurn, startFight, update } from "../browser/steps/world.ts";
import { onActor } from "./support/actors.ts";
import { asGm, track } from "./support/fights.ts";
import { AS_SAVED, expectBooks, savedIn, WITH_THE_PURCHASE } from "./support/format-2.ts";
import { expect, type Table, test } from "./support/index.ts";

/** Each card's verdicts and totals. */
const readCards = ({ gm }: Table) =>
  gm.run(async () => {
    const cards = await Promise.all(game.messages.map((message) => message.renderHTML()));
    const readings = (card) =>
      [...card.querySelectorAll(".roc-verdict, .roc-total")].map((each) => each.textContent.trim());
    return cards.map((card) => card.querySelector(".roc-card") && readings(card).join(" | "));
  });

/** A log starts with its newest cards only. */
const scrollBack = ({ gm }: Table) => gm.run(() => ui.chat.renderBatch(100));

/**
 * Loads the GM's seat, with this world if one is given, and drops it as its write of this number reaches the server.
 * Gives false if the seat falls silent before it has written so much.
 */
function loadAndDrop(table: Table, count: number, world?: object): Promise<boolean> {
  return table.page.evaluate(
    async ([writes, imported]) => {
      const written = () => practice.writes.filter(({ seat }) => seat === "gm").length;
      practice.clearWrites();
      void (imported ? practice.importWorld(imported) : practice.rejoin("gm"));
      for (let [seen, since] = [0, Date.now()]; written() < writes;) {
        if (written() > seen) [seen, since] = [written(), Date.now()];
        if (Date.now() - since > 5000) return false;
        await new Promise((next) => setTimeout(next, 10));
      }
      practice.drop("gm");
      return true;
    },
    [count, world],
  );
}

/** The first load is cut off after one write, the second after two, and so on, until one has no more to write. */
async function importInPieces(table: Table, world: object) {
  await table.delay(table.gm, { min: 50, max: 150, seed: 1 });
  expect(await loadAndDrop(table, 1, world)).toBe(true);
  await expectBooks(table, AS_SAVED, "while no GM has finished loading", table.player1);
  let count = 2;
  while (await loadAndDrop(table, count)) count++;
  expect(count, "the loads that were cut off").toBeGreaterThan(2);
  await table.delay(table.gm, 0);
}

const LOADS = {
  "loaded whole": (table: Table, world: object) => table.importWorld(world),
  "cut off at each load": importInPieces,
};

/** A card's name, the words of its line in the History tab, whose tab that is, and their books after its Undo. */
const UNDOS = [
  // The typed +1 is lost at full health, and the Bite counts from there.
  ["goblinFirstHit", "Sting", "Goblin 1", { health: 6 }],
  ["goblinSecondHit", "Bite", "Goblin 1", { health: 8 }],
  ["goblinSecondHex", "Hex", "Goblin 1", { defense: 3, effects: ["Hexed"] }],
  ["goblinFirstExposed", "Feint", "Goblin 1", { defense: 3, conditions: ["exposed", "prone"] }],
  ["goblinSecondExposed", "Glare", "Goblin 1", { defense: 5, conditions: ["prone"] }],
  ["goblinProne", "Trip", "Goblin 1", { defense: 5, conditions: ["prone"] }],
  ["goblinFelled", "Smash", "Goblin 2", { health: 8, conditions: [] }],
  ["wrenSecondExposed", "Glare", "Wren", { defense: 4, conditions: ["exposed", "prone"] }],
  ["wrenFirstExposed", "Feint", "Wren", { defense: 6, conditions: ["prone"] }],
  ["wrenProne", "Trip", "Wren", { defense: 6, conditions: ["prone"] }],
  ["wrenSecondHex", "Hex", "Wren", { defense: 9, effects: ["Hexed"] }],
  ["wrenFirstHex", "Hex", "Wren", { defense: 10, effects: [] }],
  ["ogreNew", "Javelin", "Ogre", { health: 132, conditions: ["frightened"] }],
  ["webSave", "Webbed ends", "Brannoc", { defense: 10, effects: ["Webbed"] }],
  ["chillSave", "Chilled ends", "Brannoc", { defense: 9, effects: ["Chilled", "Webbed"] }],
  ["poisonSave", "Poisoned ends", "Brannoc", { conditions: ["poisoned"] }],
  ["poison", "Fang", "Brannoc", { health: 5, conditions: [] }],
  ["web", /\bWeb\b/, "Brannoc", { defense: 11, effects: ["Chilled"] }],
  ["lastStand", "Last stand", "Brannoc", { health: 4 }],
  ["brannocHealed", "Salve", "Brannoc", { health: 0, conditions: ["down"] }],
  ["brannocFelled", "Maul", "Brannoc", { health: 13, conditions: [] }],
  ["poisonDamage", /Poisoned.*Health/s, "Brannoc", { health: 14 }],
] as const;

/** Goblin 1 is left with the Hex of round 1, which keeps its own time. */
async function expectFirstHexToEnd(table: Table) {
  await track(table, { round: 3, turn: 2 });
  await expectBooks(table, { "Goblin 1": { effects: ["Hexed"] } }, "at the end of round 3");
  await nextTurn(table);
  await expectBooks(table, { "Goblin 1": { effects: [] } }, "in round 4");
}

for (const [how, load] of Object.entries(LOADS)) {
  async function openSaved(open, generation: number, players = 1) {
    const { world, cards, reading } = savedIn(generation);
    const table: Table = await open({ players });
    await load(table, world);
    await refereeIsIdle(table);
    await expectBooks(table, WITH_THE_PURCHASE, "as it opens");
    return { table, cards, reading };
  }

  test(`${how}, it has the same books, its purchase is made once, and play goes on`, async ({ open, generation }) => {
    const { table, cards, reading } = await openSaved(open, generation, 2);
    const { gm, player1, player2 } = table;
    await table.reload(gm);
    await refereeIsIdle(table);
    for (const seat of table.seats) await expectBooks(table, WITH_THE_PURCHASE, `at ${seat.name}'s seat`, seat);
    expect(await readCards(table)).toEqual(reading.cards);
    await scrollBack(table);

    await button(player2.card(cards.vote), "voteYes").click();
    await option(player1.card(cards.vote), "doubleAction").click();
    await expect(verdict(gm.card(cards.vote))).toHaveText("Success");
    await expect(button(player1.card(cards.vote), "coinMove")).toHaveCount(1);

    // Her second pain becomes 4, so the third calls for its save again, and that was failed.
    await press(table, cards.isaudeSecondPain, "correctDifficulty");
    await submit(gm, { difficulty: "1" });
    await expectBooks(table, { Isaude: { pain: 6, conditions: ["fainted"] } }, "with the save due again");

    await press(table, cards.goblinUndone, "apply");
    await press(table, cards.goblinUnapplied, "apply");
    await expectBooks(table, { "Goblin 3": { health: 4 } }, "with a hit of 3 applied again, and one of 1 at last");
    expect(await useUp(table, player1, "Shout")).toBe(2);

    const lastStands = waitingItems(player1).filter({ hasText: "Last stand" });
    await hit(table, "Brannoc", 5);
    await nextTurn(table, 3);
    await expectBooks(table, { Brannoc: { health: 0, conditions: ["down"] } }, "on his next turn");
    await expect(lastStands).toHaveCount(0);

    await track(table, { round: 4, turn: 2 });
    await expectBooks(table, { Wren: { defense: 4 }, "Goblin 1": { defense: 0 } }, "at the end of round 4");
    await nextTurn(table);
    const free = { effects: [], conditions: ["exposed", "prone"] };
    await expectBooks(table, { Wren: free, "Goblin 1": free }, "in round 5");

    await asGm(table, async () => void (await game.combat.delete()));
    await startFight(table, ["Brannoc"]);
    await expect(lastStands).toHaveCount(1);

    await update(table, "Wren", { "system.pain.value": 2 });
    await onActor(table, "Wren", (actor) => actor.takeBreather());
    await expectBooks(table, { Wren: { pain: 2 } }, "after the day's second breather");
  });

  test(`${how}, Undo works on each of its cards`, async ({ open, generation }) => {
    const { table, cards } = await openSaved(open, generation);
    const { gm, player1 } = table;
    await scrollBack(table);
    const potions = (count: number) => ({ goods: ["Cold Ring × 1", `Potion × ${count}`, "Rope × 1"] });
    for (const [card, , name, books] of [
      ...UNDOS,
      ["wrenBeforeNight", "", "Wren", { health: 8 }],
      ["isaudeSecondPain", "", "Isaude", { pain: 2, conditions: [] }],
      ["torvaldPain", "", "Torvald", { pain: 0, conditions: [] }],
      ["heat", "", "Torvald", { heat: 2 }],
      ["disarm", "", "Pit", { armed: true }],
      ["potionRefunded", "", "Brannoc", potions(4)],
    ] as const) {
      await press(table, cards[card], "undo");
      await expectBooks(table, { [name]: books }, `after Undo on ${card}`);
    }
    await press(table, cards.potion, "refund");
    await expectBooks(table, { Brannoc: potions(5) }, "after a Refund");
    await press(table, cards.shoutRefunded, "undo");
    expect(await useUp(table, player1, "Shout")).toBe(1);
    await press(table, cards.shout, "refund");
    expect(await useUp(table, player1, "Shout")).toBe(1);

    await expect(gm.card(cards.ogreOld)).toContainText("too old to undo");
    await expect(button(gm.card(cards.ogreOld), "undo")).toHaveCount(0);
    await expectFirstHexToEnd(table);
  });

  test(`${how}, Undo works in its History tabs, with the chat cleared`, async ({ open, generation }) => {
    const { table } = await openSaved(open, generation);
    await clearChat(table);
    for (const [, words, name, books] of [
      ...UNDOS,
      ["", "Fainted", "Torvald", { pain: 6, conditions: [] }],
      ["", "Pain +6", "Torvald", { pain: 0, conditions: [] }],
      ["", "(0 → 2)", "Isaude", { pain: 2, conditions: [] }],
      ["", /by hand.*Health −3/s, "Ogre", { health: 135 }],
      ["", "Breather", "Wren", { health: 8, pain: 3 }],
      ["", "Night's rest", "Wren", { health: 3, pain: 4 }],
      ["", "Dart", "Wren", { health: 6 }],
      ["", /by hand.*Health −2/s, "Wren", { health: 8 }],
      ["", /by hand.*Pain \+1/s, "Wren", { pain: 3 }],
      ["", "Club", "Wren", { health: 13 }],
    ] as const) {
      await undoInHistory(table, name, words);
      await expectBooks(table, { [name]: books }, `after Undo on ${name}'s ${words}`);
    }
    await expectFirstHexToEnd(table);

    for (const [name, words, books] of [
      ["Isaude", "bought Elixir", { Isaude: { money: 30, goods: ["Potion × 2"] }, Shop: { money: 6 } }],
      ["Brannoc", "bought Rope", { Brannoc: { money: 57 }, Shop: { money: 0, goods: ["Elixir × 5", "Rope × 3"] } }],
      ["Brannoc", "got Potion", { Brannoc: { goods: ["Cold Ring × 1", "Potion × 7"] }, Isaude: { goods: [] } }],
      [
        "Brannoc",
        "each got",
        { Brannoc: { money: 47 }, Isaude: { money: 20 }, Wren: { money: 0 }, Chest: { money: 41 } },
      ],
    ] as const) {
      await undoInHistory(table, name, words);
      await expectBooks(table, books, `after Undo on the transfer of "${words}"`);
    }
  });
}

test("the world that 13 saved has the same books on 14", async ({ open, generation, skip }) => {
  skip(generation < 14, "The other tests open it on 13.");
  const table = await open({ players: 1 });
  await table.importWorld(savedIn(13).world);
  await refereeIsIdle(table);
  await expectBooks(table, WITH_THE_PURCHASE, "as it opens");
  await undoInHistory(table, "Goblin 1", "Hex");
  await undoInHistory(table, "Brannoc", "Webbed ends");
  await expectBooks(table, { "Goblin 1": { defense: 3 }, Brannoc: { defense: 10 } }, "after two undos");
  await expectFirstHexToEnd(table);
});

// A world that the release of format 2 saved in the middle of an evening, and what can still be done in it.
//
// It is round 2 of a fight between Goblin 1, Brannoc and Wren, on Brannoc's turn. The file's `cards` names its cards.
// - Brannoc took 1 from a Fang's poison, and saved against that, a Web and his own Cold Ring. A Maul felled him, he won
//   his last stand, and a Salve healed 4. He used Shout and a Potion twice each, and had the first of each refunded. He
//   typed 7 potions, disarmed the Pit, bought a Rope for 6, gave Isaude 2 potions and split a chest at 10 each.
// - Isaude took 2 pain three times, and fainted on the third, whose card was deleted. Undoing the first woke her.
// - Torvald typed 1 Heat, took 3 from a risk and typed 5. He took 6 pain and failed the fainting save.
// - Wren took a Club's 5 and 1 pain, rested for the night, took a Dart's 3 and 3 pain, took a breather and typed 8.
// - Goblin 1, which is unlinked, took a Sting's 5, was typed up by 1, and took a Bite's 2.
// - Wren and Goblin 1 each got a Hex of −1 in round 1 and one of −4 in round 2, and were Exposed by a Feint and by a
//   Glare. Each was made Prone by hand, and then by a Trip.
// - The Ogre took a Boulder's 10 with Frightened, 55 typed changes, a Javelin's 7 and a typed 3.
// - A vote on Brannoc's failed test awaits Player 2. The GM dropped while Isaude was buying 2 Elixirs at 4: she had
//   paid, and they had left the shop.
import { booksOf, undoInHistory, useUp } from "../browser/steps/books.ts";
import { setCampaign } from "../browser/steps/campaign.ts";
import { hit, press } from "../browser/steps/history.ts";
import { button, option, submit, verdict, waitingItems } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { clearChat, nextTurn, startFight, update } from "../browser/steps/world.ts";
import { readJson } from "../files.ts";
import { onActor } from "./support/actors.ts";
import { asGm, track } from "./support/fights.ts";
import { expect, type Table, test } from "./support/index.ts";

const savedIn = (generation: number) => readJson(`test/fixtures/worlds/format-2-played-v${generation}.json`);

const UNHARMED = { pain: 0, conditions: [], effects: [] };
const HEXED = { pain: 0, conditions: ["exposed", "prone"], effects: ["Hexed"] };

const AS_SAVED = {
  Brannoc: { ...UNHARMED, health: 5, defense: 12, money: 51, goods: ["Cold Ring × 1", "Potion × 5", "Rope × 1"] },
  Isaude: { ...UNHARMED, health: 12, pain: 4, money: 22, goods: ["Potion × 2"] },
  Torvald: { ...UNHARMED, health: 16, pain: 6, heat: 5, money: 10, conditions: ["fainted"] },
  Wren: { ...HEXED, health: 8, defense: 4, money: 10 },
  "Goblin 1": { ...HEXED, health: 2, defense: 0 },
  "Goblin 2": { ...UNHARMED, health: 0, conditions: ["down"] },
  "Goblin 3": { ...UNHARMED, health: 8 },
  Goblin: { ...UNHARMED, health: 8, defense: 8 },
  Ogre: { ...UNHARMED, health: 125, conditions: ["frightened"] },
  Pit: { armed: false },
  Chest: { money: 1 },
  Shop: { money: 6, goods: ["Elixir × 3", "Rope × 2"] },
};

const WITH_THE_PURCHASE = {
  ...AS_SAVED,
  Isaude: { ...AS_SAVED.Isaude, goods: ["Elixir × 2", "Potion × 2"] },
  Shop: { ...AS_SAVED.Shop, money: 14 },
};

async function expectBooks(table: Table, expected: object, after: string, seat = table.gm) {
  const books = {};
  for (const name of Object.keys(expected)) books[name] = await booksOf(table, name, seat);
  expect(books, after).toMatchObject(expected);
}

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

test("its actors, imported into a new world, have the same books, and Undo if they keep their ids", async ({
  open,
  generation,
}) => {
  const table = await open({ players: 1 });
  await setCampaign(table, { tracks: [{ key: "heat", name: "Heat", max: 6 }] });
  const names = ["Brannoc", "Isaude", "Torvald", "Wren", "Ogre"];
  const actors = savedIn(generation).world.actors.filter(({ name }) => names.includes(name));
  await asGm(
    table,
    async (exported) => {
      await game.scenes.active.tokens.getName("Brannoc").delete();
      await game.actors.getName("Brannoc").delete();
      for (const data of exported) {
        for (const [name, keepId] of [
          [data.name, true],
          [`${data.name}'s copy`, false],
        ]) {
          const { id } = await Actor.create({ ...structuredClone(data), name }, { keepId });
          await game.scenes.active.createEmbeddedDocuments("Token", [{ name, actorId: id, actorLink: true }]);
        }
      }
    },
    actors,
  );
  await table.reload(table.gm);
  await refereeIsIdle(table);
  // An effect in rounds has ended with its fight, which this world does not have.
  const imported = { ...AS_SAVED, Wren: { ...AS_SAVED.Wren, defense: 8, effects: [] } };
  const copies = Object.fromEntries(names.map((name) => [`${name}'s copy`, imported[name]]));
  await expectBooks(table, Object.fromEntries(names.map((name) => [name, imported[name]])), "as they come");

  for (const [words, name, books] of [
    ["Poisoned ends", "Brannoc", { conditions: ["poisoned"] }],
    ["Chilled ends", "Brannoc", { defense: 11, effects: ["Chilled"] }],
    ["Maul", "Brannoc", { health: 14 }],
    ["Pain +6", "Torvald", { pain: 0, conditions: [] }],
    ["Feint", "Wren", { conditions: ["exposed", "prone"] }],
    ["Glare", "Wren", { conditions: ["prone"] }],
    ["Night's rest", "Wren", { health: 3, pain: 0 }],
    ["Javelin", "Ogre", { health: 132 }],
  ] as const) {
    await undoInHistory(table, name, words);
    await expectBooks(table, { [name]: books }, `after Undo on ${name}'s ${words}`);
  }
  await expectBooks(table, copies, "the copies");
  await press(table, await hit(table, "Wren's copy", 3), "undo");
  await hit(table, "Ogre's copy", 5);
  await expectBooks(table, { "Wren's copy": copies["Wren's copy"], "Ogre's copy": { health: 120 } }, "after new hits");
});

test("an old attack keeps its dice on top of a role's damage, but dice that are typed now stand in its place", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const generation = await table.gm.run(() => game.release.generation);
  await table.importWorld(readJson(`test/fixtures/worlds/format-2-v${generation}.json`).world);
  await asGm(
    table,
    async () => void (await game.actors.getName("Ogre").items.getName("Club").update({ "system.damage": "1d8" })),
  );
  await table.reload(table.gm);
  const withRole = (name, item) =>
    table.gm.run(([a, b]) => game.actors.getName(a).items.getName(b).system.withRole, [name, item]);
  expect([await withRole("Brannoc", "Maul"), await withRole("Ogre", "Club")]).toEqual([true, false]);
});

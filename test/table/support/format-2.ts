// A world that the release of format 2 saved in the middle of an evening, and its books.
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
import { booksOf } from "../../browser/steps/books.ts";
import { readJson } from "../../files.ts";
import { expect, type Table } from "./index.ts";

export const savedIn = (generation: number) => readJson(`test/fixtures/worlds/format-2-played-v${generation}.json`);

const UNHARMED = { pain: 0, conditions: [], effects: [] };
const HEXED = { pain: 0, conditions: ["exposed", "prone"], effects: ["Hexed"] };

export const AS_SAVED = {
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

export const WITH_THE_PURCHASE = {
  ...AS_SAVED,
  Isaude: { ...AS_SAVED.Isaude, goods: ["Elixir × 2", "Potion × 2"] },
  Shop: { ...AS_SAVED.Shop, money: 14 },
};

export async function expectBooks(table: Table, expected: object, after: string, seat = table.gm) {
  const books = {};
  for (const name of Object.keys(expected)) books[name] = await booksOf(table, name, seat);
  expect(books, after).toMatchObject(expected);
}

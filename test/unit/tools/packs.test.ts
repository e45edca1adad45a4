import { readFileSync } from "node:fs";
import { ClassicLevel } from "classic-level";
import { expect, test } from "vitest";
import { mirror } from "../../../tools/files.ts";
import { Library } from "../../../tools/packs/sources.ts";
import { buildPack, isOpen } from "../../../tools/packs/compile.ts";
import { wallsOf } from "../../../tools/packs/scenery.ts";
import { scratch } from "../../files.ts";

const MANIFEST = {
  id: "game",
  compatibility: { minimum: "13.1" },
  packs: [
    { name: "foes", type: "Actor" },
    { name: "things", type: "Item" },
    { name: "book", type: "JournalEntry" },
  ],
};

const PROJECT = {
  "system.json": JSON.stringify(MANIFEST),
  "packs/foes/small/goblin.yml": "{ name: Goblin, scores: { dex: 12, lore: 1 }, items: [Raider] }",
  "packs/things/things.yml": `
    - { name: Spear }
    - { name: Sneer, effects: [{ add: { body: 1, tests: -2 }, rounds: 3 }] }
    - { name: Raider, grants: [Sneer], kit: [Spear] }`,
  "packs/book/book.yml": "{ name: Book, markdown: book.md }",
  "book.md": '# Start\n\nSee [the end](#the-end).\n\n## The end\n\n[Jump](#start "/test dex 3") at the @[Goblin].',
};

const build = (pack, files = {}) => buildPack(pack, scratch({ ...PROJECT, ...files }));
const documents = async (pack) => JSON.parse((await build(pack)).documents);

test("an actor holds copies of the items that it names, with an origin's grants and kit", async () => {
  const [goblin] = await documents("foes");
  expect(goblin.system).toMatchObject({ attributes: { dex: { score: 12 } }, skills: { lore: { rank: 1 } } });
  expect(goblin.items).toMatchObject([
    { _id: "Raider0000000000", system: { grants: ["Compendium.game.things.Item.Sneer00000000000"] } },
    { name: "Sneer", flags: { game: { grantedBy: "Raider0000000000" } } },
    { name: "Spear", _stats: { compendiumSource: "Compendium.game.things.Item.Spear00000000000" } },
  ]);
  expect(JSON.stringify(goblin)).not.toContain("_key");
});

test("an effect is stored in version 13's shape, stamped with the oldest supported version", async () => {
  const { effects } = (await documents("things")).find(({ name }) => name === "Sneer");
  const changes = [
    { key: "system.stats.body.score", mode: 2, value: "1" },
    { key: "system.bonuses.tests", mode: 2, value: "-2" },
  ];
  expect(effects).toMatchObject([
    { changes, transfer: false, duration: { rounds: 3 }, _stats: { coreVersion: "13.1" } },
  ]);
});

test("an effect's words become changes, one to a word, and its other rules become flags", async () => {
  const ward = `{ name: Ward, effects: [{
    resists: [fire, frost], weakTo: [holy], immuneTo: [poisoned], eachTurn: { damage: 1d3, tags: [acid] },
    onlyIf: { condition: burning, has: false }, extra: { damage: 1d6 }, until: nextTurn, once: true }] }`;
  const built = await build("things", { "packs/things/ward.yml": ward });
  const [effect] = JSON.parse(built.documents).find(({ name }) => name === "Ward").effects;
  expect(effect.changes).toEqual([
    { key: "system.resists", mode: 2, value: "fire" },
    { key: "system.resists", mode: 2, value: "frost" },
    { key: "system.weakTo", mode: 2, value: "holy" },
    { key: "system.immuneTo", mode: 2, value: "poisoned" },
  ]);
  expect(effect.duration).toEqual({ rounds: 1 });
  expect(effect.flags.game).toEqual({
    eachTurn: { damage: "1d3", tags: ["acid"] },
    onlyIf: { condition: "burning", has: false },
    extra: { damage: "1d6", condition: "" },
    until: "nextTurn",
    once: true,
  });
});

test("each chapter becomes a page, and its links become Foundry's", async () => {
  const [{ pages }] = await documents("book");
  expect(pages.map(({ name, text }) => [name, text.content])).toEqual([
    [
      "Start",
      "<p>See @UUID[Compendium.game.book.JournalEntry.Book000000000000.JournalEntryPage.Theend0000000000]{the end}.</p>",
    ],
    ["The end", "<p>[[/test dex 3]]{Jump} at the @UUID[Compendium.game.foes.Actor.Goblin0000000000]{Goblin}.</p>"],
  ]);
});

test("a built pack is a database that can be opened, and counts as open only meanwhile", async () => {
  const folder = scratch();
  mirror((await build("foes")).database, folder);
  const database = new ClassicLevel(folder, { valueEncoding: "json", createIfMissing: false });
  expect((await database.get("!actors!Goblin0000000000")).items).toContain("Spear00000000000");
  expect(await isOpen(folder)).toBe(true);
  await database.close();
  expect(await isOpen(folder)).toBe(false);
});

test.each([
  ["an empty file", "", /orc.yml: an entry has no name/],
  ["broken YAML", "name: [", /orc.yml/],
  ["a misspelt field", "{ name: Orc, itmes: [] }", /orc.yml: Orc has the unknown field "itmes"/],
  ["a misspelt field of an effect", "{ name: Orc, effects: [{ resist: [] }] }", /Orc has the unknown field "resist"/],
  ["a misspelt condition", "{ name: Orc, effects: [{ onlyIf: { condition: lit } }] }", /unknown condition "lit"/],
  ["a misspelt score", "{ name: Orc, scores: { dax: 1 } }", /orc.yml: Orc: "dax" is no attribute/],
  ["an item that does not exist", "{ name: Orc, items: [Axe] }", /orc.yml: Orc: no entry is named "Axe"/],
  ["an item held twice", "{ name: Orc, items: [Raider, Spear] }", /orc.yml: Orc: two entries have the id Spear/],
  ["a link to no chapter", "{ name: Orc, text: '[x](#y)' }", /orc.yml: Orc: no chapter has the anchor #y/],
  ["a repeated id", "{ name: Orc, _id: Goblin0000000000 }", /two entries have the id Goblin0000000000/],
])("%s fails the build and is named", async (_, text, reason) => {
  await expect(build("foes", { "packs/foes/orc.yml": text })).rejects.toThrow(reason);
});

test("a line of points becomes a wall for each stretch, and one that is misspelt is named", () => {
  const yard = { name: "Yard", walls: ["0,0 100,0 100,50 z"], doors: ["0,0 0,100"], fences: ["5,5 9,9"] };
  expect(wallsOf(yard)).toMatchObject([
    { _id: "wall000000000001", c: [0, 0, 100, 0], move: 20, sight: 20 },
    { c: [100, 0, 100, 50] },
    { c: [100, 50, 0, 0] },
    { c: [0, 0, 0, 100], door: 1 },
    { c: [5, 5, 9, 9], move: 20, sight: 0, light: 0 },
  ]);
  expect(() => wallsOf({ name: "Yard", walls: ["0,0 100"] })).toThrow('Yard: "0,0 100" is no line of points.');
});

test("a listed pack without sources fails the build", async () => {
  await expect(buildPack("foes", scratch({ "system.json": PROJECT["system.json"] }))).rejects.toThrow(/holds no YAML/);
});

test("every id that a world may link to is still there", () => {
  const published = readFileSync("packs/ids.txt", "utf8").trim().split(/\r?\n/);
  expect(new Library(".").entries.map(({ pack, id }) => `${pack}.${id}`).toSorted()).toEqual(published);
});

import { ClassicLevel } from "classic-level";
import { expect, test } from "vitest";
import { mirror } from "../../../tools/files.ts";
import { buildPack, isOpen } from "../../../tools/packs.ts";
import { scratch } from "./scratch.ts";

const GOBLIN = `
_key: "!actors!goblin0000000000"
_id: goblin0000000000
name: Goblin
items:
  - _key: "!actors.items!goblin0000000000.spear00000000000"
    _id: spear00000000000
    name: Spear
`;

const build = (files) => buildPack("foes", scratch(files));

test("the practice table's documents come out of the compiled pack, embedded ones inline", async () => {
  const { documents } = await build({ "foes/small/goblin.yml": GOBLIN });
  expect(JSON.parse(documents)).toMatchObject([{ _id: "goblin0000000000", items: [{ name: "Spear" }] }]);
  expect(String(documents)).not.toContain("_key");
});

test("a built pack is a database that can be opened, and counts as open only meanwhile", async () => {
  const folder = scratch();
  mirror((await build({ "foes/goblin.yml": GOBLIN })).database, folder);
  const database = new ClassicLevel(folder, { valueEncoding: "json", createIfMissing: false });
  expect(await database.get("!actors!goblin0000000000")).toMatchObject({ items: ["spear00000000000"] });
  expect(await isOpen(folder)).toBe(true);
  await database.close();
  expect(await isOpen(folder)).toBe(false);
});

test.each([
  ["an entry without a key", "name: Orc", /orc.yml: the entry has no _key/],
  ["an empty file", "", /orc.yml: the entry has no _key/],
  ["an embedded document without a key", GOBLIN.replace(/- _key.*/, "-"), /orc.yml: .*spear00000000000 has no _key/],
  ["broken YAML", "name: [", /orc.yml/],
])("%s fails the build and is named", async (_, text, reason) => {
  await expect(build({ "foes/orc.yml": text })).rejects.toThrow(reason);
});

test("a listed pack without sources fails the build", async () => {
  await expect(build({})).rejects.toThrow(/holds no YAML/);
});

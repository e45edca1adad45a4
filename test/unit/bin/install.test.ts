import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { install } from "../../../bin/install.ts";
import { readFolder } from "../../../tools/files.ts";
import { scratch } from "../../files.ts";

const TARGET = "systems/rule-of-cool";
const manifest = (version, id = "rule-of-cool") => JSON.stringify({ id, version });
const built = () => scratch({ "system.json": manifest("2.0.0"), "lang/en.json": "{}" });
const OLDER = { [`${TARGET}/system.json`]: manifest("1.0.0"), [`${TARGET}/dropped.mjs`]: "old" };

afterEach(() => vi.restoreAllMocks());

test("a first install copies the whole system and says where", () => {
  const [source, data] = [built(), scratch()];
  expect(install(source, data)).toContain(`2.0.0 in ${path.join(data, TARGET)}`);
  expect(readFolder(path.join(data, TARGET))).toEqual(readFolder(source));
});

test("an older install is replaced whole, and its neighbours stay", () => {
  const [source, data] = [built(), scratch({ ...OLDER, "systems/other/system.json": "{}" })];
  expect(install(source, data)).toContain("1.0.0 with 2.0.0");
  expect(readFolder(path.join(data, TARGET))).toEqual(readFolder(source));
  expect(fs.readdirSync(path.join(data, "systems"))).toEqual(["other", "rule-of-cool"]);
});

test.each([
  ["a git checkout", { ...OLDER, [`${TARGET}/.git/HEAD`]: "" }, /source checkout/],
  ["a copy of the sources", { ...OLDER, [`${TARGET}/package.json`]: "{}" }, /source checkout/],
  ["another system", { [`${TARGET}/system.json`]: manifest("1.0.0", "other") }, /not an installed/],
  ["someone's notes", { [`${TARGET}/notes.txt`]: "" }, /not an installed/],
  ["a file", { [TARGET]: "" }, /not an installed/],
])("%s in the system's place is left alone", (_, files, reason) => {
  const data = scratch(files);
  const before = readFolder(data);
  expect(() => install(built(), data)).toThrow(reason);
  expect(readFolder(data)).toEqual(before);
});

test.each([TARGET, "gone"])("a link to %s in the system's place is left alone", (destination) => {
  const data = scratch({ "systems/": "" });
  fs.symlinkSync(path.join(scratch(OLDER), destination), path.join(data, TARGET), "junction");
  expect(() => install(built(), data)).toThrow(/is a link/);
  expect(fs.lstatSync(path.join(data, TARGET)).isSymbolicLink()).toBe(true);
});

test.each([
  ["the copy", "cpSync", 1],
  ["moving the old one out", "renameSync", 1],
  ["moving the new one in", "renameSync", 2],
])("when %s fails, the older install stays whole", (_, step, failingCall) => {
  const [source, data] = [built(), scratch(OLDER)];
  const before = readFolder(data);
  const real = fs[step];
  let calls = 0;
  vi.spyOn(fs, step).mockImplementation((...args) => {
    if (++calls === failingCall) throw new Error("disk full");
    real(...args);
  });
  expect(() => install(source, data)).toThrow(/Nothing was changed.*disk full/);
  expect(readFolder(data)).toEqual(before);
  expect(fs.readdirSync(path.join(data, "systems"))).toEqual(["rule-of-cool"]);
});

test("an old copy that cannot be deleted is named, and the install stands", () => {
  const [source, data] = [built(), scratch(OLDER)];
  vi.spyOn(fs, "rmSync").mockImplementationOnce(() => {
    throw new Error("permission denied");
  });
  const said = install(source, data);
  const [left] = fs.readdirSync(path.join(data, "systems"));
  expect(said).toMatch(/^Replaced.*could not be deleted: permission denied/s);
  expect(said).toContain(path.join(data, "systems", left!));
  expect(readFolder(path.join(data, TARGET))).toEqual(readFolder(source));
});

/** Only root could really make one. */
function anotherUsersData() {
  const data = scratch();
  const real = fs.statSync;
  vi.spyOn(fs, "statSync").mockImplementation((file, options) =>
    file === data ? Object.assign(real(file), { uid: 4321, gid: 8765 }) : real(file, options),
  );
  return data;
}

test("all that is installed in another user's folder is given to that user", () => {
  const [source, data] = [built(), anotherUsersData()];
  const chown = vi.spyOn(fs, "lchownSync").mockImplementation(() => {});
  expect(install(source, data)).not.toContain("Warning");
  expect(chown.mock.calls.map(([file, ...owner]) => [path.basename(String(file)), ...owner].join()).toSorted()).toEqual(
    ["en.json", "lang", "new", "system.json", "systems"].map((name) => `${name},4321,8765`),
  );
});

test("if it cannot be given to them, the install warns", () => {
  const [source, data] = [built(), anotherUsersData()];
  vi.spyOn(fs, "lchownSync").mockImplementation(() => {
    throw new Error("not permitted");
  });
  expect(install(source, data)).toMatch(/^Installed.*belongs to another user.*not permitted/s);
});

import path from "node:path";
import { expect, test } from "vitest";
import { findDataFolder } from "../../../bin/data-folder.ts";
import { scratch, write } from "../../files.ts";

const foundry = (folder) => ({ [`${folder}/Config/`]: "", [`${folder}/Data/systems/`]: "" });
const USUAL = ".local/share/FoundryVTT";

test.each([
  ["linux", USUAL],
  ["linux", "FoundryVTT"],
  ["darwin", "Library/Application Support/FoundryVTT"],
  ["win32", "Local/FoundryVTT"],
])("on %s the usual folder may be %s", (platform, folder) => {
  const home = scratch(foundry(folder));
  const env = { LOCALAPPDATA: path.join(home, "Local") };
  expect(findDataFolder(undefined, { platform, home, env })).toBe(path.join(home, folder, "Data"));
});

test("without a usual folder, the refusal says where it looked", () => {
  expect(() => findDataFolder(undefined, { platform: "darwin", home: scratch() })).toThrow(/Application Support/);
});

test("data that was moved is followed through the usual folder's options", () => {
  const home = scratch({ ...foundry(USUAL), ...foundry("moved") });
  write(home, { [`${USUAL}/Config/options.json`]: JSON.stringify({ dataPath: path.join(home, "moved") }) });
  expect(findDataFolder(undefined, { platform: "linux", home })).toBe(path.join(home, "moved/Data"));
});

test.each([
  ['{"dataPath": "../gone"}', /says that Foundry's data is in .*gone/],
  ["{", /options.json cannot be read/],
])("the options %s are refused, and the abandoned folder is not used", (options, reason) => {
  const home = scratch({ ...foundry(USUAL), [`${USUAL}/Config/options.json`]: options });
  expect(() => findDataFolder(undefined, { platform: "linux", home })).toThrow(reason);
});

test("a named folder's own Data comes before its options, which are followed if it has none", () => {
  const options = '{"dataPath": "../live"}';
  const cwd = scratch({ ...foundry("live"), ...foundry("backup") });
  write(cwd, { "backup/Config/options.json": options, "pointer/Config/options.json": options });
  expect(findDataFolder("backup", { cwd })).toBe(path.join(cwd, "backup/Data"));
  expect(findDataFolder("pointer", { cwd })).toBe(path.join(cwd, "live/Data"));
});

test.each(["My VTT", "My VTT/", " My VTT ", '"My VTT"', 'My VTT"', "~/My VTT", "My VTT/Data/", "My VTT/Data/systems"])(
  "%j names the same Data folder",
  (typed) => {
    const home = scratch(foundry("My VTT"));
    const cwd = typed.startsWith("~") ? scratch() : home;
    expect(findDataFolder(typed, { home, cwd })).toBe(path.join(home, "My VTT/Data"));
  },
);

test.each([
  ["", /name is empty/],
  ["missing", /missing does not exist/],
  ["photos/cat.png", /is a file/],
  ["photos", /has no Data folder/],
  ["thesis", /no systems, modules or worlds/],
  ["thesis/Data", /no systems, modules or worlds/],
])("%j is refused with its reason", (typed, reason) => {
  const cwd = scratch({ "photos/cat.png": "", "thesis/Data/results.csv": "" });
  expect(() => findDataFolder(typed, { cwd })).toThrow(reason);
});

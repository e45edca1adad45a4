import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { mirror } from "../../../tools/files.ts";
import { scratch } from "../../files.ts";

test("a mirrored folder loses what is stale, with the folders that held it, and keeps what is spared", () => {
  const folder = scratch({ "same.txt": "same", "old/deep/gone.txt": "", "spared/own.txt": "" });
  const files = new Map(Object.entries({ "same.txt": Buffer.from("same"), "new.txt": Buffer.from("new") }));
  expect(mirror(files, folder, /^spared\//)).toEqual(["old/deep/gone.txt", "new.txt"]);
  expect(readdirSync(folder, { recursive: true }).toSorted()).toEqual([
    "new.txt",
    "same.txt",
    "spared",
    path.join("spared", "own.txt"),
  ]);
});

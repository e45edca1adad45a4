import { expect, test } from "vitest";
import { readJson } from "../files.ts";

test("the package, its lockfile and the manifest have one version", () => {
  const { version } = readJson("package.json");
  expect([readJson("package-lock.json").version, readJson("system.json").version]).toEqual([version, version]);
});

test("the lockfile names no registry host, and checks every package by its hash", () => {
  const { "": _project, ...packages } = readJson("package-lock.json").packages;
  expect(Object.keys(packages)).toContain("node_modules/vite");
  const faulty = Object.entries(packages).filter(([, entry]) => entry.resolved || !(entry.integrity || entry.inBundle));
  expect(faulty).toEqual([]);
});

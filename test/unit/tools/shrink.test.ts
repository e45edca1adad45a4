import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withArrows, withSharedStrings } from "../../../tools/shrink.ts";

const SCRIPT = `
  const early = twice("−épée🎲")
  function twice(word, times = 2) { return word.repeat(times); }
  [early].length;
  function owner() { return this.name; }
  function counted() { return arguments.length; }
  function* faces() { yield"hit points"; }
  async function later() { return "hit points"; }
  class Sheet { "hit points" = 1; static "hit points"() { return"hit points"; } }
  const { "hit points": health } = { "hit points": 2 };
  later().then((last) => JSON.stringify([
    early, owner.call({ name: "hit points" }), counted(1, 2), [...faces()], new Sheet(), Sheet["hit points"](), health, last,
  ]));
`;

test("a shrunk script does what it did", async () => {
  const shrunk = withSharedStrings(withArrows(SCRIPT));
  expect(await runInNewContext(shrunk)).toBe(await runInNewContext(SCRIPT));
  expect(shrunk.match(/function\*? \w+/g)).toEqual(["function owner", "function counted", "function* faces"]);
  expect(shrunk.match(/"hit points"/g)).toHaveLength(5);
});

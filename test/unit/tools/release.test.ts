import { expect, test } from "vitest";
import { parseRepository, parseVersion } from "../../../tools/release.ts";

test.each([
  "owner/my.game",
  " owner/my.game/ ",
  "github.com/owner/my.game",
  "https://GitHub.com/owner/my.game.git",
  "https://user:password@github.com/owner/my.game/",
  "git@github.com:owner/my.game.git",
])("%j names the same repository", (typed) => {
  expect(parseRepository(typed)).toBe("https://github.com/owner/my.game");
});

test("a repository on another host keeps its host", () => {
  expect(parseRepository("https://git.example.org/owner/name")).toBe("https://git.example.org/owner/name");
});

test.each(["", "name", "https://github.com/owner", "owner/name/tree/main", "my name/game"])(
  "%j is refused as a repository",
  (typed) => expect(() => parseRepository(typed)).toThrow("not a repository"),
);

test.each(["1.20.0", "v1.20.0", " V1.20.0 "])("%j is a version", (typed) => expect(parseVersion(typed)).toBe("1.20.0"));

test.each(["", "1.2", "1.2.3.4", "01.2.3", "patch"])("%j is refused as a version", (typed) => {
  expect(() => parseVersion(typed)).toThrow("not a version");
});

// Stat blocks, and our own text, as copying from a PDF or a web page leaves them.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeOwn } from "../../../src/rules/stat-blocks/own.ts";
import { readStatBlocks } from "../../../src/rules/stat-blocks/read.ts";
import { forAll, whole } from "./properties.ts";
import { read } from "./stat-block-reading.ts";
import { SAMPLES } from "./stat-block-samples.ts";

/** As a PDF sets it: each line is filled, and a long word that does not fit is broken. */
function wrapped(text, width, hyphens) {
  const wrap = (line) =>
    line.split(" ").reduce(
      (lines, word) => {
        const room = width - lines.at(-1).length - 1;
        if (!lines.at(-1)) return [word];
        if (word.length <= room) return lines.with(lines.length - 1, `${lines.at(-1)} ${word}`);
        if (!hyphens || room < 5 || !/^[a-z]{7,}\W?$/i.test(word)) return [...lines, word];
        const cut = Math.min(room - 1, word.length - 3);
        return [...lines.with(lines.length - 1, `${lines.at(-1)} ${word.slice(0, cut)}-`), word.slice(cut)];
      },
      [""],
    );
  return text.split("\n").flatMap(wrap).join("\n");
}

const MANGLES = {
  markdown: (text) =>
    text
      .replace(/^.*/, (name) => (name.includes(":") ? name : `### ${name}`))
      .replace(/^(- )?([A-Z][\w ]+(?: \([^)]*\))?[.:])/gm, "$1***$2***")
      .replace(/^Actions$/m, "#### Actions")
      .replaceAll("\n", "\n\n"),
  heading: (text) => `Appendix B: Monsters of the Fen\n\n${text}`,
  wrap: (text, { width, hyphens }) => wrapped(text, width, hyphens),
  capitals: (text) => text.toUpperCase(),
  signs: (text) => text.replace(/(?<=[\d (])-(?=\d)/g, "−").replaceAll(/ x /gi, " × "),
  plainSigns: (text) => text.replace(/[−–]/g, "-").replaceAll("×", "x"),
  quotes: (text) => text.replaceAll("'", "’").replace(/"([^"]*)"/g, "“$1”"),
  spaces: (text) => text.replaceAll(" ", "\u00a0"),
  crlf: (text) => text.replaceAll("\n", "\r\n"),
};

const mangling = (names) => fc.record({ names: fc.subarray(names), width: whole(36, 90), hyphens: fc.boolean() });
const mangled = (text, how) => how.names.reduce((now, name) => MANGLES[name](now, how), text);

describe("however it was copied", () => {
  const how = mangling(Object.keys(MANGLES));

  test.each(Object.keys(SAMPLES))("%s gives the same creature", (key) => {
    const clean = read(SAMPLES[key]);
    forAll({ how }, ({ how }) => void expect(read(mangled(SAMPLES[key], how))).toEqual(clean));
  });

  test("blocks of any formats, in any order, give what each gives alone, and no line is dropped", () => {
    const keys = fc.shuffledSubarray(Object.keys(SAMPLES), { minLength: 2 });
    const plain = mangling(Object.keys(MANGLES).filter((name) => name !== "heading"));
    forAll(
      { keys, how: plain },
      ({ keys, how }) => {
        const texts = keys.map((key) => mangled(SAMPLES[key], how));
        expect(read(texts.join("\n"))).toEqual(keys.flatMap((key) => read(SAMPLES[key])));
        const sources = readStatBlocks(texts.join("\n")).map(({ source }) => source);
        expect(sources).toEqual(texts.map((text) => text.replaceAll("\r", "").trim()));
      },
      40,
    );
  });

  test("no scrap of a block is a fault, or gives a number that is none", () => {
    const words = Object.values(SAMPLES).join(" ").split(" ");
    const scrap = fc.tuple(whole(0, words.length), whole(1, 60)).map(([at, count]) => words.slice(at, at + count));
    forAll({ scraps: fc.array(scrap, { minLength: 3, maxLength: 12 }) }, ({ scraps }) => {
      const check = (_key, value) => (expect(`${value}`).not.toMatch(/NaN|Infinity/), value);
      JSON.stringify(read(scraps.flat().join(" ")), check);
    });
  });
});

describe("our own text", () => {
  const parts = [
    {
      type: "creature",
      name: "Old Bess",
      values: { level: 3, "bonuses.saves": -2, resists: ["blade", "fire"], notes: `<p>${SAMPLES.cairn}</p>` },
    },
    { type: "weapon", name: "Horns", values: { damage: "2", range: "as far as she can be bothered to walk today" } },
  ];

  test("any name and any value come back", () => {
    const text = fc.oneof(fc.string(), fc.string({ unit: "binary" }));
    forAll({ name: text, value: fc.oneof(text, fc.array(text), fc.integer(), fc.boolean()) }, ({ name, value }) => {
      const own = [{ type: "creature", name, values: { notes: value } }, parts[1]];
      expect(readStatBlocks(writeOwn(own))).toMatchObject([{ parts: own, unread: [] }]);
    });
  });

  test("it comes back however it was copied, and the block in its notes makes nobody", () => {
    forAll({ how: mangling(["heading", "wrap", "quotes", "spaces", "crlf"]) }, ({ how }) => {
      expect(readStatBlocks(mangled(writeOwn(parts), how)).map((each) => each.parts)).toEqual([parts]);
    });
  });

  test("it may stand between other formats", () => {
    const text = [SAMPLES.odd, writeOwn(parts), SAMPLES.cairn].join("\n");
    expect(readStatBlocks(text).map(({ name }) => name)).toEqual(["Gutter Baron", "Old Bess", "Bog Hound"]);
  });

  test("a line that is no field is listed, and sets nothing", () => {
    const [own] = readStatBlocks('Rule of Cool creature: Bess\n__proto__.x = 1\n\nhello\nlevel = −2\ntags = ["a"');
    expect(own).toMatchObject({ unread: ["__proto__.x = 1", "hello", 'tags = ["a"'] });
    expect(own.parts[0].values).toEqual({ level: -2 });
  });
});

// Evens out what a PDF, a web page or Markdown does to a text, and cuts it into sentences and labelled fields.
import { tidy } from "../typed.ts";

export interface Line {
  /** Its place among the lines as they were pasted. */
  number: number;
  text: string;
  /** Its cells, if it is a table's row. */
  cells: string[];
  isHeading: boolean;
  /** A blank line follows it. */
  endsParagraph: boolean;
}

/** Stands for every sort of list marker. */
export const BULLET = "•";

const FRACTIONS: Record<string, string> = { "½": "1/2", "¼": "1/4", "⅛": "1/8" };

const withoutMarkup = (raw: string): string =>
  raw
    .replace(/<\/t[dh]>/gi, "|")
    .replace(/<\/?[a-z][^<>]{0,200}>|&(?:nbsp|emsp|ensp);/gi, " ")
    .replace(/\[([^[\]]{1,100})\]\([^()\s]{1,200}\)/g, "$1")
    .replace(/\{[#.][^{}]{1,100}\}/g, "")
    .replace(/^[\s>]{0,12}(?:[-*–]\s(?![^(]{0,30}\))|[•●▪■◦▶►▸‣➤·])/, `${BULLET} `)
    .replace(/^[\s>]{0,12}#{1,6}(?!at)|^[\s>]{1,12}|[*_`\\]/gi, "");

const evened = (text: string): string =>
  tidy(
    text
      .replace(/\u00ad$/, "-")
      .replace(/[½¼⅛]/g, (fraction) => ` ${FRACTIONS[fraction]}`)
      .replace(/[‘’′´]/g, "'")
      .replace(/[“”″]/g, '"')
      .replace(/[×✕]/g, "x")
      .replace(/(?<=\b\d{1,2} ?)x(?=\p{L}{3})/giu, "x ")
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC")),
  ).replace(/ (?=[.,:](?: |$))/g, "");

/** Words that keep their hyphen, even at the end of a line. */
const COMPOUND = /\b(?:one|two|non|half|self|well|mind)-$/i;

/** The lines that say something. A word that a hyphen has broken is whole again, on the first of its lines. */
export function linesOf(pasted: string[]): Line[] {
  const lines: Line[] = [];
  // The pieces of the last line. Joining them as they come would take quadratic time.
  const pieces: string[][] = [];
  for (const [index, raw] of pasted.entries()) {
    const cells = raw ? withoutMarkup(raw).split(/[|\t]/).filter(Boolean).map(evened).filter(Boolean) : [];
    const [text, last, open] = [cells.join(" "), lines.at(-1), pieces.at(-1) ?? []];
    const end = open.at(-1)?.slice(-12) ?? "";
    if (!/[\p{L}\p{N}]/u.test(text) && !/^[^-=:+]{1,3}$/.test(text)) {
      if (last) last.endsParagraph = true;
    } else if (/[\p{L}\d]-$/u.test(end) && /^[\p{L}\d]/u.test(text) && !last?.endsParagraph) {
      const isBroken = /\p{L}-$/u.test(end) && /^\p{L}/u.test(text) && !COMPOUND.test(end);
      if (isBroken) open.push((open.pop() ?? "").slice(0, -1));
      open.push(text);
    } else {
      const isHeading = /^[\s>]{0,12}(?:#{1,6}\s|<h\d)/.test(raw);
      lines.push({ number: index, text, cells, isHeading, endsParagraph: false });
      pieces.push([text]);
    }
  }
  return lines.map((line, index) => ({ ...line, text: pieces[index]?.join("") ?? "" }));
}

const SENTENCE_END = /(?<=[.!?]["')]?)(?<!\b(?:vs?|ft|no|e\.g|i\.e|approx)\.) /i;

export const sentencesOf = (text: string): string[] =>
  text
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));

/** Without the punctuation that joins it to its neighbours. */
export const trimmed = (text: string): string => text.replace(/^[\s•.,;:-]{1,9}|[\s•.,;:(-]{1,9}$/g, "");

const MINOR = /^(?:a|an|and|at|by|de|for|from|in|of|on|or|the|to|with)$/i;

export const titleCase = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\p{L}[\p{L}']*/gu, (word, at: number) =>
      at > 0 && MINOR.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );

export const isTitle = (text: string): boolean =>
  text.split(" ").every((word, index) => !/^\p{Ll}/u.test(word) || (index > 0 && MINOR.test(word)));

/** With what stands in brackets blanked out, so that no separator or label is found there. */
export const masked = (text: string): string =>
  text.replace(/\([^()]{0,200}\)/g, (inside) => "_".repeat(inside.length));

/** `labels` holds the source of a pattern for each key. */
export function labelPattern(labels: Record<string, string>): RegExp {
  const groups = Object.entries(labels).map(([key, source]) => `(?<${key}>${source})`);
  return new RegExp(`(?<![a-z\\d#])(?:${groups.join("|")})(?![a-z])[.:]{0,2}`, "gi");
}

/** The text after each label, up to the next. The first of a key counts. */
export function fieldsOf<Key extends string>(text: string, labels: Record<Key, string>): Partial<Record<Key, string>> {
  const found = [...masked(text).matchAll(labelPattern(labels))];
  const fields: Partial<Record<Key, string>> = {};
  for (const [index, { groups, index: at, 0: label }] of found.entries()) {
    for (const key in labels)
      if (groups?.[key]) fields[key] ||= text.slice(at + label.length, found[index + 1]?.index).trim();
  }
  return fields;
}

/** The parts of a list, where no bracket is open. */
export function partsOf(list: string, separator: RegExp): string[] {
  const cuts = [...masked(list).matchAll(separator)];
  const starts = [0, ...cuts.map(({ index, 0: cut }) => index + cut.length)];
  return starts.map((start, index) => trimmed(list.slice(start, cuts[index]?.index))).filter(Boolean);
}

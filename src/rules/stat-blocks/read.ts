// From a pasted text to the stat blocks in it, whatever their formats.
import { basicFantasy } from "./basic-fantasy.ts";
import type { Format, StatBlock } from "./block.ts";
import { cairn } from "./cairn.ts";
import { fifthEdition } from "./fifth-edition.ts";
import { nameAbove, nameBefore } from "./name.ts";
import { oldSchool } from "./old-school.ts";
import { OWN_END, OWN_START, readOwn, type OwnText } from "./own.ts";
import { readDescription } from "./prose.ts";
import { linesOf, titleCase, type Line } from "./text.ts";

export const MAX_CREATURES = 200;

/** Of two that start at one place, the first has it. */
const FORMATS = [fifthEdition, basicFantasy, oldSchool, cairn];

export interface ForeignCreature {
  format: Format["key"];
  /** Blank if the text gives none. */
  name: string;
  /** Its part of the text, as it was pasted. */
  source: string;
  block: StatBlock;
}

export type Pasted = ForeignCreature | ({ format: "own"; name: string } & OwnText);

interface Start {
  format: Format;
  index: number;
  end: number;
}

/** How much of what follows a format may look at, to tell whether a block is its own. */
const LOOK_AHEAD = 400;

function startsIn(text: string, broken: string): Start[] {
  const found = FORMATS.flatMap((format) =>
    [...text.matchAll(format.start)].map(({ index, 0: words }) => ({ format, index, end: index + words.length })),
  );
  const starts: Start[] = [];
  for (const start of found.toSorted((one, other) => one.index - other.index)) {
    const { format, index, end } = start;
    const last = starts.at(-1);
    // An old-school line has hit points too, which must not start a creature of Cairn's.
    if (last && index < last.end + (format === cairn && last.format !== cairn ? 12 : 0)) continue;
    const place = { startsLine: (broken[index - 1] ?? "\n") === "\n", endsLine: (broken[end] ?? "\n") === "\n" };
    if (format.accepts?.(text.slice(index, end), text.slice(end, end + LOOK_AHEAD), place) ?? true) starts.push(start);
    if (starts.length > MAX_CREATURES) break;
  }
  return starts;
}

/** A block's start, with its name. `line` is that of its statistics, and `top` its first, which begins at `from`. */
interface Head extends Start {
  name: string;
  line: number;
  top: number;
  from: number;
}

function headsOf(starts: Start[], lines: Line[], text: string): Head[] {
  let offset = 0;
  const offsets = lines.map((line) => (offset += line.text.length + 1) - line.text.length - 1);
  let cursor = 0;
  const advanceTo = (index: number): number => {
    while ((offsets[cursor + 1] ?? Infinity) <= index) cursor++;
    return cursor;
  };
  return starts.map((start, place) => {
    const last = starts[place - 1];
    const first = last ? advanceTo(last.end) + 1 : 0;
    const line = advanceTo(start.index);
    const from = Math.max(offsets[line] ?? 0, last?.end ?? 0);
    const inline = nameBefore(text.slice(from, start.index));
    if (inline) return { ...start, name: inline.name, line, top: line, from: from + inline.offset };
    const hasHeads = (lines[line - 1]?.cells.length ?? 0) > 1 || start.format.hasColumns?.(lines.slice(line, line + 2));
    const above = nameAbove(lines.slice(first, hasHeads ? line - 1 : line));
    const named = above.name || !hasHeads ? above : nameAbove(lines.slice(first, line));
    const top = named.name ? first + named.place : line;
    return { ...start, name: named.name, line, top, from: top < line ? (offsets[top] ?? 0) : start.index };
  });
}

/** No stat block is longer. The rest of a passage is kept, and not read. */
const LONGEST = 20_000;

/** `pasted` holds none of our own text. */
function readForeign(pasted: string[]): ForeignCreature[] | undefined {
  const lines = linesOf(pasted);
  const broken = lines.map(({ text }) => text).join("\n");
  const text = broken.replaceAll("\n", " ");
  const starts = startsIn(text, broken);
  if (starts.length > MAX_CREATURES) return undefined;
  const heads = headsOf(starts, lines, text);
  return heads.flatMap(({ format, index, name, line, top }, place) => {
    const next = heads[place + 1];
    const end = next?.from ?? text.length;
    const cut = Math.min(end, index + LONGEST);
    // The next block may start in the middle of this one's last line.
    const after = next ? next.top + Number(broken[end - 1] !== "\n") : lines.length;
    const passage = { text: text.slice(index, cut).trimEnd(), broken: broken.slice(index, cut).trimEnd() };
    const blocks = format.read({ ...passage, lines: lines.slice(line, after), above: lines[line - 1] });
    const source = pasted.slice(place ? lines[top]?.number : 0, lines[after]?.number).join("\n");
    const description = lines.slice(top + 1, line).map((each) => (each.cells.length < 2 ? each.text : ""));
    return blocks.map((block) => {
      const { unread } = block;
      block.unread = [];
      readDescription(block, description.join(" ").slice(0, LONGEST));
      block.unread = [...block.unread, ...unread, ...(cut < end ? [text.slice(cut, end)] : [])];
      return { format: format.key, name: nameWith(name, block.variant), source: source.trim(), block };
    });
  });
}

function nameWith(name: string, variant = ""): string {
  const own = titleCase(variant.slice(0, 80));
  return !own || own.toLowerCase().includes(name.toLowerCase()) ? own || name : `${name} (${own})`;
}

/** Our own text is cut out first, since a creature's notes may quote any other format. */
function sectionsOf(text: string): { isOwn: boolean; lines: string[] }[] {
  const sections = [{ isOwn: false, lines: new Array<string>() }];
  for (const line of text.split(/\r\n?|[\n\f\u2028\u2029]/)) {
    if (OWN_START.test(line)) sections.push({ isOwn: true, lines: [] });
    const open = sections.at(-1);
    open?.lines.push(line);
    if (open?.isOwn && OWN_END.test(line)) sections.push({ isOwn: false, lines: [] });
  }
  return sections;
}

/** Undefined if there are more than `MAX_CREATURES`. Time grows with the text's length alone. */
export function readStatBlocks(text: string): Pasted[] | undefined {
  const creatures: Pasted[] = [];
  let stray: string[] = [];
  for (const { isOwn, lines } of sectionsOf(text)) {
    const own = isOwn ? readOwn(lines) : undefined;
    const found: Pasted[] | undefined = own
      ? [{ format: "own", name: own.parts[0]?.name ?? "", ...own, unread: [...stray, ...own.unread] }]
      : readForeign(lines);
    if (!found || creatures.push(...found) > MAX_CREATURES) return undefined;
    stray = found.length ? [] : lines.filter((line) => /[\p{L}\p{N}]/u.test(line));
  }
  const last = creatures.at(-1);
  if (last?.format === "own") last.unread = [...last.unread, ...stray];
  return creatures;
}

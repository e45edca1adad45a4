// Basic Fantasy's table, which lists the attacks in one row and their damage in the next. So do B/X's own books.
import { sum } from "../dice.ts";
import type { Format, Passage, StatBlock } from "./block.ts";
import { addAttack, blockFrom, LABELS, splitBlock, START } from "./hit-dice.ts";
import { fieldsOf, partsOf, titleCase, type Line } from "./text.ts";

const COUNT = /^(\d{1,2})(?: ?x\b)? ?/i;

/** "2 claws/1 bite" may have "1d4/1d4/1d8", "1d4/1d8" or "1d4 claw, 1d8 bite". */
function addAttacks(block: StatBlock, attacks: string, damage: string): void {
  const listed = partsOf(attacks, /[,;/]| or | and | ?\+ ?(?=\d)| (?=\d{1,2}(?: |$))/gi).filter(
    (part) => !/^(?:none|see |special)/i.test(part),
  );
  // "1d4/1d4/1d6, all plus paralysis" says it of every attack.
  const [amounts = "", ...shared] = damage.split(/,? (?:all|each),? (?:plus|\+) ?/i);
  const damages = partsOf(amounts, /[;/]|, ?(?=\d|by )| or (?!by )/gi);
  const counts = listed.map((part) => Number(COUNT.exec(part)?.[1] ?? 1));
  const isEachListed = sum(counts) === damages.length;
  const withShared = (...own: string[]): string => [...own, ...shared].filter(Boolean).join(" + ");
  const left = new Set(damages);
  let place = 0;
  for (const [index, part] of listed.entries()) {
    const [called = "", ...notes] = part.replace(COUNT, "").split(/ ?[+(]/);
    const name = called.slice(0, 60) || "Attack";
    const stem = name.toLowerCase().slice(0, 4);
    const own = damages.find((each) => each.toLowerCase().includes(stem)) ?? damages[place] ?? "";
    left.delete(own);
    if (!block.moves.some((move) => move.name === titleCase(name)))
      addAttack(block, name, withShared(own, ...notes.map((note) => note.replace(")", "").trim())));
    place += isEachListed ? (counts[index] ?? 1) : 1;
  }
  // A line may only count its attacks, as in "#AT 3, D 1-3/1-3/1-8". Each further damage is then an attack of its own.
  const isCounted = /^\d{1,2}$/.test(listed.join());
  for (const each of left)
    if (isCounted) addAttack(block, `Attack ${block.moves.length + 1}`, withShared(each));
    else if (!/^none$/i.test(each)) block.unread.push(each);
}

/** Copied from a PDF, a row's values have only spaces between them. */
const hasColumns = (lines: Line[]): boolean =>
  lines
    .slice(0, 2)
    .some(({ text }) => /^(?:armou?r class|hit dice):?(?: \d{1,2}(?: ?\(\w{1,3}\)|[+-]\d|‡)?){2,12}$/i.test(text));

function read(passage: Passage): StatBlock[] {
  const { fields, prose } = splitBlock(passage);
  const from = (own: typeof fields): StatBlock =>
    blockFrom(own, prose, (block) => addAttacks(block, own.attacks ?? "", own.damage ?? ""));
  // Kinds of one creature stand side by side. A row that has one value has it for all.
  const rows = passage.lines.slice(0, 12).filter(({ cells }) => cells.length > 1);
  const values = rows.find(({ cells }) => /^hit dice:?$/i.test(cells[0] ?? ""))?.cells.slice(1, 13) ?? [];
  if (values.length < 2 || !values.every((value) => /^\d/.test(value))) {
    const block = from(fields);
    if (hasColumns(passage.lines)) block.guesses.push({ kind: "columns" });
    return [block];
  }
  const heads = passage.above?.cells.slice(-values.length) ?? [];
  return values.map((_, column) => ({
    ...from(fieldsOf(rows.map(({ cells }) => `${cells[0]} ${cells[column + 1] ?? cells[1]}`).join(" "), LABELS)),
    variant: (heads.length === values.length && heads[column]) || `${column + 1}`,
  }));
}

export const basicFantasy: Format = {
  key: "basicFantasy",
  start: new RegExp(START, "gi"),
  accepts: (_found, after) => {
    const [own = ""] = after.split(/\b(?:morale|ml|thac0)\b.{0,12}?(?:\b(?:xp|tt|treasure)\b|\.)|\. (?!of|app)|•/i, 1);
    const { attacks, damage } = fieldsOf(own, LABELS);
    return attacks !== undefined && damage !== undefined && !/\(\d{0,2}d\d/i.test(attacks);
  },
  hasColumns,
  read,
};

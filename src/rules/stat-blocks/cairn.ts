// Cairn and Into the Odd: "6 HP, 1 Armor, 12 STR, 14 DEX, 8 WIL, spear (d8)" or "STR 12, 6hp, Armour 1, d8 spear".
import { addMove, newBlock, type Format, type Passage, type StatBlock } from "./block.ts";
import { learn, namedAttack } from "./moves.ts";
import { readProse } from "./prose.ts";
import { trimmed } from "./text.ts";

const KEY = "(?:hp|hit protection|armou?r|str|dex|will?|cha)";
const STATISTIC = `(?:\\d{1,3} ?${KEY}|${KEY}:? ?\\d{1,3})\\b(?: \\([a-z ,+-]{1,40}\\))?`;
const STATISTICS = new RegExp(STATISTIC, "gi");

const WORD = "\\p{L}[\\p{L}'&/-]{0,24}";
const NAME = `${WORD}(?: [\\p{L}'&/-]{1,24}){0,4}?`;
const DICE = "\\d?d\\d{1,2}(?: ?\\+ ?\\d?d\\d{1,2})?\\b";
const JOIN = "[,;.]? ?(?:(?:or|and) )?";
const ATTACK = new RegExp(
  `${JOIN}(?:\\d ?x? )?(?:(?<name>${NAME}) ?\\((?<notes>[^()]{0,40}?\\b${DICE}[^()]{0,120})\\)|` +
    `(?<first>${DICE}) (?!damage)(?<last>${NAME})(?=[,;.\\n]| or | •|$)|(?<bare>${NAME}) (?<after>${DICE})(?=[,;.)]| or |$))`,
  "iuy",
);
const DETACHMENT = /[,;.]? ?detachment\b/iy;
const LATE_STATISTIC = new RegExp(`[,;. ]{0,4}${STATISTIC}`, "iy");
/** Something that it carries, between two of its attacks. */
const GEAR = new RegExp(`, ${NAME}(?: \\([^()]{1,60}\\))?(?=,)`, "iuy");

function at(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Of two dice, the higher counts. */
function weightOf(notes: string): number {
  const [, count, faces, second] = /\b(\d?)d(\d{1,2})( ?\+ ?\d?d)?/i.exec(notes) ?? [];
  return second ? (2 * Number(faces)) / 3 + 0.5 : (Number(count || 1) * (Number(faces) + 1)) / 2;
}

function addAttack(block: StatBlock, called: string, said: string): void {
  const move = namedAttack(called, `${called} (${said})`, weightOf(said));
  const rest = said.split(",").filter((note, place) => !learn(move, note, block.guesses) && place > 0);
  if (rest.length) block.unread.push(`${called}:${rest.join()}`);
  addMove(block, move);
}

/** Into the Odd may tell an attack in a sentence: "It lashes out with its claws (d6)." */
const TOLD = new RegExp(
  `(?:^|[.•] |\\b(?:with|has|carries|wields|and|or) (?:(?:an?|its|his|her|their) )?)(${WORD}(?: (?!(?:with|its|his|her|their|an?) )${WORD})?) \\((${DICE}[^()]{0,120})\\)`,
  "giu",
);

function read({ text }: Passage): StatBlock[] {
  const block = newBlock("health", 0);
  const numbers: Record<string, number> = {};
  let index = 0;
  for (;;) {
    const [statistic, detachment] = [at(LATE_STATISTIC, text, index), at(DETACHMENT, text, index)];
    const found = statistic ?? detachment ?? at(ATTACK, text, index) ?? at(GEAR, text, index);
    if (!found) break;
    index += found[0].length;
    const { name, notes, first, last, bare, after } = found.groups ?? {};
    if (statistic) numbers[/[a-z]{2}/i.exec(found[0])?.[0].toLowerCase() ?? ""] ??= Number(/\d+/.exec(found[0])?.[0]);
    else if (detachment) block.isGreat = true;
    else if (!found.groups) block.unread.push(trimmed(found[0]));
    else addAttack(block, name ?? last ?? bare ?? "", notes ?? first ?? after ?? "");
  }
  block.measure.value = (numbers.hp ?? numbers.hi ?? 0) + (numbers.ar ?? 0);
  block.scores = { str: numbers.st, dex: numbers.de, knw: numbers.wi ?? numbers.ch };
  const prose = text.slice(index).replace(/^[.,;)]{0,2} ?/, "");
  const told = block.moves.length ? [] : [...prose.matchAll(TOLD)];
  for (const [, called = "", said = ""] of told) addAttack(block, called, said);
  readProse(block, prose);
  block.unread = block.unread.filter(
    (passage) => !block.moves.some((move) => told.length && passage.includes(move.text)),
  );
  return [block];
}

export const cairn: Format = {
  key: "cairn",
  start: new RegExp(`\\b${STATISTIC}(?:[,;. ]{1,4}${STATISTIC}){0,5}`, "gi"),
  accepts(found, after, { startsLine, endsLine }) {
    const enough = startsLine ? (endsLine ? 1 : 2) : 3;
    const hasAttack = /^[,;.]/.test(after) && at(ATTACK, after, 0) !== null;
    return /hp|hit prot/i.test(found) && ((found.match(STATISTICS)?.length ?? 0) >= enough || hasAttack);
  },
  read,
};

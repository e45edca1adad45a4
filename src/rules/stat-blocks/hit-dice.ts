// What the old-school line and Basic Fantasy's table share: their labels, hit dice and movement.
import { addMove, newBlock, type Passage, type StatBlock } from "./block.ts";
import { learn, namedAttack, newMove } from "./moves.ts";
import { readProse } from "./prose.ts";
import { fieldsOf, labelPattern, masked, partsOf, trimmed } from "./text.ts";
import { learnRegeneration, learnTraits } from "./traits.ts";
import { DAMAGE_TYPES, keysIn, meanOf, speedOf } from "./words.ts";

export const LABELS = {
  armor: "armou?r class|ac",
  hitDice: "hit dice|hd",
  attacks: "no\\.? of attacks|attack(?=:| \\[?\\d)|att(?:acks)?|atks?|# ?att?",
  damage: "(?:damage|dmg|dam)(?=:| \\d| by )|d(?=:| \\d{1,2}[d-]\\d| by )",
  move: "movement|move|mv",
  special: "special(?=:)",
  other:
    "thac0|ab|hp(?=:? \\d)|no\\.? appearing|number appearing|na|save as|saving throws|sv|saves?(?=:| [a-z]{0,2} ?\\d| nm)|" +
    "morale|ml|alignment|al|treasure type|tt|(?:cl\\/)?xp",
};

/** The first two statistics, in either order. */
export const START =
  "\\b(?:(?:armou?r class:? (?!and|or|of|is)|ac:? -?\\d)(?:[^.]|(?<=no)\\.){0,90}?\\b(?:hit dice|hd):? (?:\\d|special|variable)|" +
  "(?:hit dice|hd):? \\d[^.]{0,40}?\\b(?:armou?r class|ac):? -?\\d)";

/** No statistic is longer, so a label that comes later is a word of the prose. */
const LONGEST = 160;

/** The last statistic ends with its line, or its sentence. */
function endOfStatistics({ text, broken }: Passage): number {
  let last = 0;
  const seen = new Set<string>();
  for (const { index, groups = {}, 0: label } of masked(text).matchAll(labelPattern(LABELS))) {
    const between = text.slice(last, index);
    const isProse = /(?<!\b(?:no|ft|vs))\. ./i.test(between) || (between.includes("•") && !between.endsWith("• "));
    if (between.length > LONGEST || isProse) break;
    // Prose has words such as "attacks" too, so a label counts once.
    const key = groups.other ? label.toLowerCase() : Object.keys(groups).find((each) => groups[each]);
    if (!key || seen.has(key)) continue;
    seen.add(key);
    last = index + label.length;
  }
  // A line may break inside a value, though not after its last word.
  const value = /^\s?(?:\([^()]{0,80}\)|(?:\bx|\bor|[,+])\n(?!•)|\n(?=\(|(?:x|or)\s)|(?<=\d\sx)\s|[^\n.•])*\.?/i;
  return last + (value.exec(broken.slice(last, last + LONGEST))?.[0].length ?? 0);
}

function hitDiceOf(text: string): number {
  if (/^(?:1 ?\/ ?\d|(?:1 ?- ?)?\d{1,2} ?(?:hp|hit point)|1d[2-6]\b|1 ?- ?1\b)/i.test(text)) return 0.5;
  return Number(/\d{1,2}/.exec(text)?.[0] ?? 1);
}

/** "3 to 7" and "special" are not, and "3-1" is. */
function isOneNumber(hitDice: string): boolean {
  const [, least, most] = /^(\d{1,2})(?:\+\d)?(?: ?(?:-|to|or) ?(\d{1,2}))?/i.exec(hitDice) ?? [];
  return hitDiceOf(hitDice) < 1 || (least !== undefined && !(Number(most) > Number(least)));
}

/** In feet a round. B/X gives feet a turn, which are three times as many, and its forebears give inches. */
function speedsIn(text: string, isPerRound: boolean): number[] {
  return [...text.matchAll(/\b(\d{1,3}) ?('|ft\.?|feet)?(?: ?\((\d{1,3})[^()]{0,6}\))?/gi)].map(
    ([, far, feet, near]) => {
      if (isPerRound) return Number(far);
      if (near) return Number(near);
      if (!feet && Number(far) < 30) return Number(far) * 2.5;
      return Number(far) > 60 ? Number(far) / 3 : Number(far);
    },
  );
}

const POWER = /\b(?:breath|gaze|song|wail|roar|shriek|cloud)\b/i;
/** That of a d6, which these games give to any weapon. */
const WEAPON_WEIGHT = 3.5;

export function addAttack(block: StatBlock, name: string, damage: string): void {
  const text = damage ? `${name} (${damage})` : name;
  const weight = meanOf(damage) || (/weapon/i.test(text) ? WEAPON_WEIGHT : 0);
  const move = POWER.test(name)
    ? { ...newMove(name, "power", text), weight, tags: keysIn(text, DAMAGE_TYPES) }
    : namedAttack(name, text, weight);
  const unread = damage.split(/\+ ?(?=[a-z]{3})|,|\bplus\b/i).filter((note) => {
    const tags = keysIn(note, DAMAGE_TYPES).filter((tag) => tag !== "poison");
    move.tags.push(...tags);
    return !learn(move, note, block.guesses) && !tags.length && !meanOf(note) && !/weapon|^\s?$/i.test(note);
  });
  if (!weight) learn(move, name, block.guesses);
  if (unread.length) block.unread.push(text);
  addMove(block, move);
}

type Fields = Partial<Record<keyof typeof LABELS, string>>;

export function splitBlock(passage: Passage): { fields: Fields; prose: string } {
  const end = endOfStatistics(passage);
  return { fields: fieldsOf(passage.text.slice(0, end), LABELS), prose: passage.text.slice(end) };
}

export function blockFrom(fields: Fields, prose: string, addAttacks: (block: StatBlock) => void): StatBlock {
  const block = newBlock("hitDice", hitDiceOf(fields.hitDice ?? ""));
  if (!isOneNumber(fields.hitDice ?? "")) block.guesses.push({ kind: "hitDice", words: trimmed(fields.hitDice ?? "") });
  // Basic Fantasy's bracket is a turning distance, and never a third of the speed as in B/X.
  const [, far, near] = /(\d{1,3})'? ?\((\d{1,3})/.exec(fields.move ?? "") ?? [];
  const isPerRound = fields.damage !== undefined && /'/.test(fields.move ?? "") && Number(far) !== 3 * Number(near);
  block.speed = speedOf(speedsIn(fields.move ?? "", isPerRound));
  addAttacks(block);
  if (/\([ms]\)|‡/i.test(fields.armor ?? "")) learnTraits(block, "Only hit by silver or magic.");
  const special = partsOf(fields.special ?? "", /[,;]/g)
    .filter((part) => !learnRegeneration(block, part))
    .join(", ");
  if (special && !learnTraits(block, special)) block.unread.push(special);
  readProse(block, prose);
  return block;
}

// The free text under a short stat line, where the older and lighter games keep a creature's tricks.
import { addMove, type Guess, type Move, type StatBlock } from "./block.ts";
import { isUsable, learn, newMove } from "./moves.ts";
import { BULLET, sentencesOf } from "./text.ts";
import { learnRegeneration, learnTraits } from "./traits.ts";
import { DAMAGE_TYPES, keysIn, meanOf } from "./words.ts";

interface Entry {
  /** Blank, unless it starts as in "Roar: …". */
  name: string;
  sentences: string[];
}

/** Each sentence is held against this many of the stat line's moves. */
const MAX_SUBJECTS = 6;

const LABEL = /^(\p{L}[\p{L}'-]{0,20}(?: [\p{L}'-]{1,20}){0,3})(?: \([^()]{1,30}\))?:/u;

function entriesOf(text: string): Entry[] {
  return text.split(BULLET).flatMap((item) => {
    const entries: Entry[] = [];
    for (const sentence of sentencesOf(item)) {
      const [name = "", last] = [LABEL.exec(sentence)?.[1], entries.at(-1)];
      if (!name && last?.name) last.sentences.push(sentence);
      else entries.push({ name, sentences: [sentence] });
    }
    return entries;
  });
}

/** "Bite" is in "bites", and "Paralysis" in "paralysing". */
const stemsOf = (name: string): string[] =>
  (name.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !/^(?:weapons?|attacks?|damage|the|and)$/.test(word))
    .map((word) => word.replace(/(?<=...)(?:es|e|s)$/, "").slice(0, 6));

function mentions(text: string, name: string): boolean {
  const spaced = ` ${text.toLowerCase().replaceAll("(", " ")}`;
  return stemsOf(name).some((stem) => spaced.includes(` ${stem}`));
}

const DAMAGE = /\b\d{0,2}d\d{1,3}(?: ?\+ ?\d{1,2})? (?:points of )?(?:\w{3,9} )?damage\b|\(\d{0,2}d\d{1,3}[,)]/i;

function learnDamage(move: Move, sentence: string): boolean {
  if (move.kind !== "power") return false;
  if (!move.tags.length) move.tags = keysIn(`${move.name} ${sentence}`, DAMAGE_TYPES).slice(0, 1);
  const damage = !move.weight && DAMAGE.exec(sentence)?.[0];
  if (damage) move.weight = meanOf(damage);
  return Boolean(damage);
}

const isCritical = ({ name, sentences }: Entry): boolean => /\bcritical\b/i.test(name || (sentences[0] ?? ""));

/** The moves of the stat line that an entry is about. */
function subjectsOf(entry: Entry, listed: Move[]): Move[] {
  const text = entry.sentences.join(" ");
  if (entry.name && !isCritical(entry)) return listed.filter((move) => mentions(move.text, entry.name));
  // Description is full of words such as "fear", so only a sentence with a rule in it counts.
  if (!isCritical(entry) && !/\bsav(?:es?|ing)\b|\bhit\b(?! points?| dic?e)|\bcone\b/i.test(text)) return [];
  const named = listed.filter((move) => mentions(text, move.name));
  const isOnHit = isCritical(entry) || /\b(?:hit(?! points?| dic?e)|struck|touched|wounded|bitten)\b/i.test(text);
  return named.length || !isOnHit ? named : listed.filter(({ kind }) => kind === "melee");
}

/** The names of what a text does to everybody at once, without a label. */
const POWER = /\b(?:gaze|breath|song|roar|scream|shriek|wail|howl|stench|spores|web|touch|spit|spray|cloud)\b/i;

function readEntry(block: StatBlock, entry: Entry, listed: Move[]): void {
  const text = entry.sentences.join(" ");
  if (learnRegeneration(block, text)) return;
  const subjects = subjectsOf(entry, listed);
  const name = subjects.length || isCritical(entry) ? "" : entry.name || POWER.exec(text)?.[0];
  const power = name ? newMove(name, "power", text) : undefined;
  const guesses: Guess[] = [];
  const read = entry.sentences.map((sentence) => {
    const trait = learnTraits(block, sentence);
    const moves = trait === undefined ? (power ? [power] : subjects) : [];
    const facts = moves.flatMap((move) => [learnDamage(move, sentence), learn(move, sentence, guesses)]);
    return { sentence, trait, isMove: facts.includes(true) };
  });
  // Cairn's powers seldom name a save. In the other games, an entry without one is a remark.
  const needsNoSave = entry.name && (block.measure.kind === "health" || POWER.test(entry.name));
  const isKept = !power || isUsable(power) || Boolean(needsNoSave && (power.weight || power.condition));
  if (power && isKept) addMove(block, power);
  if (isKept) for (const guess of guesses) block.guesses.push(guess);
  if (isCritical(entry) && subjects.some(({ condition }) => condition) && read.some(({ isMove }) => isMove))
    block.guesses.push({ kind: "critical" });
  for (const { sentence, trait, isMove } of read) if (!trait && !(isMove && isKept)) block.unread.push(sentence);
}

/** What stands between a name and its statistics. It is about the creature, and none of its moves. */
export function readDescription(block: StatBlock, text: string): void {
  for (const entry of entriesOf(text)) readEntry(block, entry, []);
}

/** The block has the moves of its stat line already. */
export function readProse(block: StatBlock, text: string): void {
  const listed = block.moves.slice(0, MAX_SUBJECTS);
  for (const entry of entriesOf(text)) readEntry(block, entry, listed);
  if (block.regenerates && /\bfire\b/i.test(text)) block.regenerates.unless = "burning";
  // In these games a rider always allows a save, even where the text names none.
  for (const move of block.moves) {
    if (!move.condition || move.kind === "power" || move.save) continue;
    move.save = { attribute: "str" };
    // The guess about critical damage tells of its save already.
    if (!block.guesses.some(({ kind }) => kind === "critical")) block.guesses.push({ kind: "usual", words: move.name });
  }
}

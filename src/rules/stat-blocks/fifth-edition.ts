// Fifth edition, as printed in 2014 and in 2024.
import { addMove, newBlock, type Format, type Guess, type Move, type Passage, type StatBlock } from "./block.ts";
import { isUsable, learn, newMove, usesIn } from "./moves.ts";
import { BULLET, fieldsOf, sentencesOf, trimmed } from "./text.ts";
import { addTraits, learnRegeneration } from "./traits.ts";
import { DAMAGE_TYPES, keysIn, meanOf, pacesOf, speedOf } from "./words.ts";

const SIZES: Record<string, number> = { tiny: 1, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 };
const SIZE = `(?:${Object.keys(SIZES).join("|")})`;
const TYPE =
  "(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)";
const KIND = `\\b${SIZE}(?: or \\w{4,10})?,? (?:swarm of \\w{4,6} \\w{3,14}|${TYPE})(?: ?\\([^()]{1,50}\\))?(?:,[^.]{0,70}?)? `;

const LABELS = {
  health: "hit points|hp",
  speed: "speed",
  scores: "(?:mod save |ability score mod save )?str(?:ength)?",
  weakTo: "(?:damage )?vulnerabilit(?:y|ies)",
  resists: "(?:damage )?resistances?",
  conditions: "condition immunit(?:y|ies)",
  immuneTo: "(?:damage )?immunit(?:y|ies)",
  other: "saving throws|skills|senses|languages|gear|proficiency bonus|challenge|cr",
};
const CHALLENGE =
  /\b(?:challenge(?: rating)?|cr):? (\d{1,2})(?: ?\/ ?(\d))?(?: ?\([^()]{0,80}\))?(?: •)?(?: (?:proficiency bonus|pb):? \+\d{1,2})?/i;
const SECTION = /^(?:traits|(?:(?:bonus|legendary|lair|mythic)\s)?actions|reactions)[.:]?$/gim;
const ATTACK = /\b(melee or ranged|melee|ranged)(?: weapon| spell)? attack(?: roll)?(?::| ?\+)/i;
const OUTCOME = /(?:\bhit:|\b\d{1,3} (?:\([^()]{1,20}\) )?\w{3,11} damage).*/i;
/** A name is short, and starts with none of the words that start a sentence of the rules. */
const NAME =
  /^(?!(?:the|it|its|if|an?|on|in|each|this|they|while|when|otherwise|hit|failure|success|see|roll)\b)([\p{L}\d][\p{L}\d'+/,-]{0,24}(?: [\p{L}\d'+/-]{1,24}){0,5})( ?\([^()]{1,90}\))?[.:!]$/iu;
const DAMAGE =
  /(\bplus |\band |\bor )?\b(?:(\d{1,3})(?: ?\([^()]{1,20}\))?|(\d{1,2}d\d{1,2}(?: ?[+-] ?\d{1,2})?)) (\w{3,11}) damage/gi;

interface Entry {
  name: string;
  notes: string;
  sentences: string[];
  isTrait: boolean;
}

function entriesOf(broken: string): Entry[] {
  const hasActions = broken.search(/^actions[.:]?$/im) >= 0;
  const headings = broken.match(SECTION) ?? [];
  return broken.split(SECTION).flatMap((section, place) => {
    const isTrait = hasActions && /^traits/i.test(headings[place - 1] ?? "traits");
    const entries: Entry[] = [{ name: "", notes: "", sentences: [], isTrait }];
    // A list of spells has no full stop, so an attack's name is also known by the line that it starts.
    const marked = section.replace(
      /\n(?=[^\n.:]{1,40}[.:]\s(?:melee|ranged)\s)(?<!\([^()]{0,60}\n)/gi,
      (end, at: number) => (/:[^.]*$/.test(section.slice(Math.max(0, at - 80), at)) ? BULLET : end),
    );
    for (const text of marked.replaceAll("\n", " ").split(BULLET)) {
      for (const sentence of sentencesOf(text.replace(/: (?=(?:melee|ranged) (?:or|weapon|spell|attack))/gi, ". "))) {
        const [, name, notes = ""] = NAME.exec(sentence) ?? [];
        const last = entries.at(-1);
        if (name && (!last?.name || last.sentences.length)) entries.push({ name, notes, sentences: [], isTrait });
        else last?.sentences.push(sentence);
      }
    }
    return entries;
  });
}

/** The first damage, and what is added to it. What stands in its place, as with two hands, is left out. */
function learnDamage(move: Move, sentence: string): boolean {
  if (
    move.weight ||
    (move.kind !== "power" && /\b(?:start|end) of each\b/i.test(sentence) && !/\bhit:/i.test(sentence))
  )
    return false;
  for (const [, joint, mean, dice = "", type = ""] of sentence.matchAll(DAMAGE)) {
    if (move.weight && !/plus|and/i.test(joint ?? "")) continue;
    move.weight += Number(mean ?? meanOf(dice));
    move.tags.push(...keysIn(type, DAMAGE_TYPES));
  }
  return move.weight > 0;
}

/** A venom that hurts after a failed save is what Poisoned is here. */
function learnVenom(move: Move, sentence: string): boolean {
  if (move.kind === "power" || move.condition || !/\bsaving throw\b.{0,60}\bpoison damage/i.test(sentence))
    return false;
  move.condition = "poisoned";
  return true;
}

function moveOf({ name, notes }: Entry, text: string): Move {
  const reach = ATTACK.exec(text.slice(0, 60))?.[1]?.toLowerCase();
  const isCharge = /\bmoves at least\b.{0,80}\bhits\b/i.test(text);
  const kind = reach ? (reach === "ranged" ? "ranged" : "melee") : isCharge ? "charge" : "power";
  const feet = reach && (kind === "melee" ? /\breach (\d{1,3})/i : /\branged? (\d{1,3})/i).exec(text)?.[1];
  const paces = feet ? Math.max(1, pacesOf(Number(feet))) : undefined;
  return { ...newMove(name || "Attack", kind, trimmed(`${notes} ${text}`)), paces, uses: usesIn(notes) };
}

function readEntry(block: StatBlock, entry: Entry): void {
  const text = entry.sentences.join(" ");
  if (/^regenerat/i.test(entry.name) && learnRegeneration(block, `${entry.name} ${text}`)) return;
  const move = moveOf(entry, text);
  const isAttack = move.kind === "melee" || move.kind === "ranged";
  const guesses: Guess[] = [];
  const unread = entry.sentences.filter((sentence, place) => {
    // Whom an attack may be aimed at, such as a prone creature, is not what it does.
    const said = isAttack && place === 0 ? (OUTCOME.exec(sentence)?.[0] ?? "") : sentence;
    const facts = [learn(move, said, guesses, true), learnDamage(move, said), learnVenom(move, said)];
    return !facts.includes(true) && !(isAttack && place === 0);
  });
  const isOwnAct =
    entry.name &&
    (!move.save || move.save.dc) &&
    !/spellcasting|^variant/i.test(entry.name) &&
    !/^when [^,]{1,30} dies/i.test(text);
  if (!isAttack && !(isOwnAct && (isUsable(move) || (move.kind === "charge" && move.weight)))) {
    if (entry.name || text) block.unread.push(entry.name ? `${entry.name}${entry.notes}. ${text}` : text);
    return;
  }
  addMove(block, move);
  // An attack that can also be thrown is made as a melee attack only.
  const thrown = move.kind === "melee" && /\bor ranged? \d[\d/]{0,8}(?: ft)?/i.exec(text)?.[0];
  if (thrown) block.unread.push(thrown);
  if (entry.isTrait && move.kind === "power") guesses.push({ kind: "passive", words: move.name });
  for (const guess of guesses) block.guesses.push(guess);
  if (unread.length) block.unread.push(`${move.name}: ${unread.join(" ")}`);
}

/** The scores follow their names one by one, or all after the last name. A modifier has a sign or a bracket. */
function scoresOf(text: string): StatBlock["scores"] {
  const [str, dex, , knw] = [...text.matchAll(/(?<![\d(+-]|[+-] )\d{1,2}\b/g)].map(Number).filter(Boolean);
  return { str, dex, knw };
}

function read({ text, broken }: Passage): StatBlock[] {
  const challenge = CHALLENGE.exec(text.slice(0, 2000));
  const firstSection = broken.search(SECTION);
  const unheaded = broken.lastIndexOf("\n", Math.max(0, text.search(ATTACK)));
  const end = challenge
    ? challenge.index + challenge[0].length
    : ([firstSection, unheaded].find((index) => index > 0) ?? text.length);
  const fields = fieldsOf(text.slice(0, end), LABELS);
  const block = challenge
    ? newBlock("challenge", Number(challenge[1]) / Number(challenge[2] ?? 1))
    : newBlock("hitDice", Math.round(Number(/\d{1,4}/.exec(fields.health ?? "")?.[0] ?? 0) / 12));
  if (!challenge) block.guesses.push({ kind: "noChallenge" });
  block.size = SIZES[/^\w+/.exec(text)?.[0].toLowerCase() ?? ""];
  block.speed = speedOf([...(fields.speed ?? "").matchAll(/\b\d{1,3}(?= ?(?:f|'))/gi)].map(Number));
  block.scores = scoresOf(fields.scores ?? "");
  block.isGreat = /\blegendary (?:actions?|resistance)\b/i.test(text);
  for (const key of ["resists", "weakTo", "immuneTo", "conditions"] as const) {
    const list = trimmed(fields[key] ?? "");
    if (!addTraits(block, key === "conditions" ? "immuneTo" : key, list)) block.unread.push(list);
  }
  for (const entry of entriesOf(broken.slice(end))) readEntry(block, entry);
  return [block];
}

/** An armor class with these after it is an old-school line's, however close the next block stands. */
const HIT_DICE = "\\b(?:hit dice|hd):? \\d";

export const fifthEdition: Format = {
  key: "fifthEdition",
  start: new RegExp(
    `(?:${KIND})?\\b(?:armou?r class|ac):? \\d{1,2}\\b(?:(?!${HIT_DICE})[^.]){0,130}?\\b(?:hit points|hp):? \\d[^.]{0,90}?\\bspeed:? (?:\\w{3,6} )?\\d`,
    "gi",
  ),
  read,
};

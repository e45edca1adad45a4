// What a sentence says about a move: its save, its rider, its area and its uses. Every format words these much alike.
import type { Condition, Guess, Move } from "./block.ts";
import { titleCase, trimmed } from "./text.ts";
import { DAMAGE_TYPES, keysIn, LOOSE_RIDER, pacesOf, RANGED, RIDERS, SAVES, WEAPON_TYPES } from "./words.ts";

/** In paces, for a text that gives no distance. */
const USUAL = { range: 12, cone: 6, line: 12, burst: 2, earshot: 6 };

export const newMove = (name: string, kind: Move["kind"], text: string): Move => ({
  name: titleCase(trimmed(name)),
  text,
  kind,
  weight: 0,
  tags: [],
  further: [],
});

/** An attack of which the name tells the reach and the tags. */
export function namedAttack(name: string, text: string, weight: number): Move {
  const isRanged = RANGED.test(text);
  const tags = [...keysIn(name, WEAPON_TYPES).slice(0, 1), ...keysIn(name, DAMAGE_TYPES)];
  return { ...newMove(name, isRanged ? "ranged" : "melee", text), weight, tags, paces: isRanged ? USUAL.range : 1 };
}

const SAVE_AGAINST = /\bsav(?:es?|ing throws?) (?:vs?\.?|versus|against) (\w{1,14}(?: or petrif\w{1,7})?)/i;
const SAVE_WITH = /\b(\w{3,12}) sav(?:e|ing throw)\b|\bsaves? (str|dex|wil)\b/gi;

function saveIn(sentence: string): Move["save"] {
  const named = [...sentence.matchAll(SAVE_WITH)].map(([, before, after]) => before ?? after ?? "");
  const [attribute] = [SAVE_AGAINST.exec(sentence)?.[1] ?? "", ...named].flatMap((word) => keysIn(word, SAVES));
  const dc = /\bdc (\d{1,2})\b/i.exec(sentence)?.[1];
  return attribute && { attribute, ...(dc && { dc: Number(dc) }) };
}

const FEET = "(\\d{1,3})(?:[ -]?(?:foot|feet|ft\\.?)|')";
const SHAPE = "(cone|line|radius|sphere|cube|emanation|cloud)";
const SIZED = new RegExp(`\\b${FEET}(?:[ -]long)?,?(?: \\d{1,2}-foot[ -]wide)?[ -]${SHAPE}`, "i");
const LONG = new RegExp(`\\b(cone|line|cloud)\\b[^.]{0,60}?\\b${FEET} long`, "i");
const AROUND = new RegExp(`\\b(?:each|any|every|all)\\b[^.]{0,70}?\\bwithin ${FEET}`, "i");
const WITHIN = new RegExp(`\\b(?:within|range(?: of)?|up to) ${FEET}`, "i");

function shapeIn(sentence: string): Pick<Move, "shape" | "paces"> | undefined {
  const [sized, long] = [SIZED.exec(sentence), LONG.exec(sentence)];
  const word = (sized?.[2] ?? long?.[1] ?? /\b(?:cone|blast)\b/i.exec(sentence)?.[0])?.toLowerCase();
  const size = (feet: string | undefined, usual: number): number => (feet ? Math.max(1, pacesOf(Number(feet))) : usual);
  const feet = sized?.[1] ?? long?.[2];
  if (word === "cone" || word === "line") return { shape: { kind: word, size: size(feet, USUAL[word]) } };
  if (word === "blast") return { shape: { kind: "burst", size: 1 } };
  if (word) {
    // A cube and a cloud are measured across.
    const radius = Math.ceil(size(feet, USUAL.burst) / (word === "cube" || word === "cloud" ? 2 : 1));
    const paces = size(WITHIN.exec(sentence)?.[1], 0);
    return paces ? { shape: { kind: "burst", size: radius }, paces } : { shape: { kind: "aura", size: radius } };
  }
  const around = AROUND.exec(sentence)?.[1];
  if (!around && !/\b(?:anyone|everyone|all|targets)\b[^.]{0,20}\b(?:nearby|earshot)|\bnearby targets/i.test(sentence))
    return undefined;
  const usual = /earshot/i.test(sentence) ? USUAL.earshot : USUAL.burst;
  return { shape: { kind: "aura", size: size(around, usual) } };
}

const TIMES: Record<string, number> = { once: 1, twice: 2, two: 2, thrice: 3, three: 3 };

export function usesIn(text: string): Move["uses"] {
  if (/\brecharge\b/i.test(text)) return { max: 1, per: "fight" };
  if (/\brecharges after\b/i.test(text)) return { max: 1, per: "rest" };
  const times = /\b([1-9]|once|twice|thrice|two|three)(?: times)?(?: ?\/ ?| per | a )day\b/i.exec(text)?.[1];
  return times && !/\bsave\b[^.]{0,12}\bonce\b/i.test(text)
    ? { max: TIMES[times.toLowerCase()] ?? Number(times), per: "rest" }
    : undefined;
}

/** What follows one of these words is a precondition or an exception, up to the clause's end or its outcome. */
const ASIDE =
  /\b(?:if|while|unless|until|when(?:ever)?|provided|can't|cannot|isn't|not|no longer|immun\w{1,5}|against|from being)\b(?:(?! or (?:be|become|fall)\b)[^,:;()])*/gi;
/** As in "a creature that is prone", or "one creature grappled by it". */
const WHO = /\b(?:that|who) (?:is|are|has the) \w{2,14}|\b(?:creatures?|target|object)(?: held or)? \w{2,12}ed by\b/gi;
/** Fifth edition names a condition by its participle. To it, "poison" and "sleep" are other things. */
const EXACT = /(?:ed|prone|unconscious|asleep|grapple|fire|ignites|burning)$/i;
/** As in "the poisoned target". */
const ADJECTIVE =
  /\b(?:an?|the|each|one|this|any) (?:\w{2,12}ed|prone|unconscious|poison)\b(?! (?:and \w{2,12} )?condition)/gi;
/** The worse result of a bad miss or of a fall is no rider, nor is the name of a spell. */
const RARE =
  /\bby 5 or more|\b5 or lower|\bregurgitat|\bspellbooks|\bcan cast|\bexiting prone|\bto 0 hit points|\bif the \w{2,14} dies/i;

const ALL_RIDERS = RIDERS.map(([condition, pattern]) => [condition, new RegExp(pattern, "gi")] as const);

function ridersIn(sentence: string, isExact: boolean): { condition: Condition; word: string }[] {
  if (RARE.test(sentence)) return [];
  const said = sentence
    .replace(SAVE_AGAINST, (_save, against: string) => (/poison/i.test(against) ? "poison" : ""))
    .replace(/\bif (?:it|they) fails?|\bif fail\w{0,2}/gi, "")
    .replace(ASIDE, "")
    .replace(WHO, "")
    .replace(ADJECTIVE, "");
  return ALL_RIDERS.flatMap(([condition, pattern]) => {
    const word = said.match(pattern)?.find((each) => !isExact || EXACT.test(each));
    return word ? [{ condition, word }] : [];
  });
}

/** Adds what the sentence says and the move lacks. Whether there was any such thing is its result. */
export function learn(move: Move, sentence: string, guesses: Guess[], isExact = false): boolean {
  const before = JSON.stringify({ ...move, text: "" });
  move.save ??= saveIn(sentence);
  move.uses ??= usesIn(sentence);
  if (/\bhalf(?: as much| the)? damage|\bfor half\b|\bhalves\b/i.test(sentence)) move.halves = true;
  // An attack roll is aimed, so a distance in its text is no area.
  if (!move.shape && (move.kind === "power" || /\bblast\b/i.test(sentence))) Object.assign(move, shapeIn(sentence));
  const within = move.kind === "power" && !move.shape && WITHIN.exec(sentence)?.[1];
  if (within) move.paces ??= pacesOf(Number(within));

  for (const { condition, word } of ridersIn(sentence, isExact)) {
    if (condition === move.condition || move.further.includes(condition)) continue;
    if (LOOSE_RIDER.test(word)) guesses.push({ kind: "condition", words: `${move.name}: ${word.toLowerCase()}` });
    if (move.condition) move.further.push(condition);
    else move.condition = condition;
  }
  if (move.condition && /\buntil the (?:end|start) of [^.]{0,30}next turn/i.test(sentence)) move.until ??= "nextTurn";
  if (move.condition && /\brepeats? the sav|\bescape dc|\bsave (?:each|once per) round/i.test(sentence))
    move.until ??= "save";
  return JSON.stringify({ ...move, text: "" }) !== before;
}

/** A power is worth an item only if it does something, and somebody can be made to suffer it. */
export const isUsable = ({ weight, condition, save, shape }: Move): boolean =>
  Boolean((weight || condition) && (save ?? shape));

// What a creature resists, is weak to or is immune to, and whether it regenerates.
import type { Trait } from "../tags.ts";
import type { StatBlock } from "./block.ts";
import { DAMAGE_TYPES, IMMUNITIES, keysIn, PHYSICAL } from "./words.ts";

const MUNDANE = /\b(?:mundane|non-? ?magic(?:al)?|normal|ordinary|physical|metal)\b/i;
const MUNDANE_BLOWS = new RegExp(`${MUNDANE.source} (?:melee )?(?:attack|weapon|damage)`, "i");

/** No weapon here is magical or silver, so an immunity to all the others would make a fight hopeless. */
function resistWeapons(block: StatBlock, words: string, tags = PHYSICAL): true {
  block.traits.resists.push(...tags);
  block.guesses.push({ kind: "mundane", words });
  return true;
}

/** Adds a list such as "cold, fire; slashing from nonmagical attacks". Its result is whether all of it was known. */
export function addTraits(block: StatBlock, trait: Trait, list: string): boolean {
  const known = list.split(";").flatMap((group) => {
    const tags = keysIn(group, DAMAGE_TYPES);
    const physical = tags.filter((tag) => PHYSICAL.includes(tag));
    const isMundane = trait !== "weakTo" && (physical.length ? MUNDANE : MUNDANE_BLOWS).test(group);
    if (isMundane) resistWeapons(block, group.trim(), physical.length ? physical : PHYSICAL);
    block.traits[trait].push(...tags.filter((tag) => !isMundane || !physical.includes(tag)));
    if (trait === "immuneTo") block.traits.immuneTo.push(...keysIn(group, IMMUNITIES));
    const isKnown = (item: string): boolean =>
      !item.trim() ||
      (isMundane && MUNDANE.test(item)) ||
      (keysIn(item, DAMAGE_TYPES).length > 0 && (isMundane || !/\bfrom\b/i.test(item))) ||
      (trait === "immuneTo" && keysIn(item, IMMUNITIES).length > 0);
    return group.split(/,|\band\b|\bor\b/i).map(isKnown);
  });
  return known.every(Boolean);
}

const STATEMENT =
  /\b(?:(?<immuneTo>(?:immun(?:e|ity)|impervious|invulnerable) to|un(?:harmed|affected) by|no damage from|(?:not|cannot be) (?:harmed|affected) by)|(?<resists>resist(?:ant|ance) to|resists|half damage from)|(?<weakTo>(?:vulnerab(?:le|ility)|weak) to|(?:double|extra) damage from))\b/gi;
const ONLY_MAGIC =
  /\bonly (?:be )?(?:harmed|hit|hurt|damaged|injured) (?:by|with)|\b(?:harmed|hit|hurt|damaged|vulnerable) only (?:by|to|with)|\ball (?:damage|attacks),? (?:except|but|save)/i;

/** Reads a sentence such as "Unharmed by cold". Its result is whether that was all understood. */
export function learnTraits(block: StatBlock, sentence: string): boolean | undefined {
  if (ONLY_MAGIC.test(sentence)) return resistWeapons(block, sentence);
  const found = [...sentence.matchAll(STATEMENT)];
  const known = found.map(({ groups, index, 0: words }, place) => {
    const trait = groups?.immuneTo ? "immuneTo" : groups?.resists ? "resists" : "weakTo";
    const [list = ""] = sentence
      .slice(index + words.length, found[place + 1]?.index)
      .split(/\b(?:except|save|but|though|although|while|can)\b/i, 1);
    if (trait === "immuneTo" && /\bpoisons?\b/i.test(list)) block.traits.immuneTo.push("poisoned");
    return addTraits(block, trait, list.replace(/\.$/, ""));
  });
  if (found.length) return known.every(Boolean);

  // Cairn says it of the attack: "Fire damage against it is enhanced."
  const verdicts = sentence.split(/\bbut\b/i).flatMap((clause) => {
    const verdict = /\b(?:enhanced|impaired|ineffective)\b/i.exec(clause)?.[0].toLowerCase();
    if (!verdict) return [];
    if (verdict !== "enhanced" && MUNDANE_BLOWS.test(clause)) return [resistWeapons(block, clause.trim())];
    const tags = keysIn(clause, DAMAGE_TYPES);
    block.traits[verdict === "enhanced" ? "weakTo" : "resists"].push(...tags);
    return [tags.length > 0];
  });
  return verdicts.length ? verdicts.every(Boolean) : undefined;
}

/** `text` is all that is said about it. What fire does not stop, being Down does, or nothing would. */
export function learnRegeneration(block: StatBlock, text: string): boolean {
  const heals = /\bregenerat\w{1,3}\b|\b(?:re)?gains? \d{1,3} ?(?:hp|hit points?) (?:per|each|every|at the start)/i;
  if (!heals.test(text)) return false;
  if (block.regenerates?.unless !== "burning")
    block.regenerates = { unless: /\bfire\b/i.test(text) ? "burning" : "down" };
  return true;
}

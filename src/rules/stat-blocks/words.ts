// Other games' words, and what they are called here.
import type { Attribute } from "../names.ts";
import type { Condition } from "./block.ts";

type Glossary<Key extends string> = [Key, RegExp][];

const glossary = <Key extends string>(sources: [Key, string][]): Glossary<Key> =>
  sources.map(([key, source]) => [key, new RegExp(`\\b(?:${source})\\b`, "i")]);

export const keysIn = <Key extends string>(text: string, words: Glossary<Key>): Key[] =>
  words.filter(([, pattern]) => pattern.test(text)).map(([key]) => key);

export const PHYSICAL = ["blade", "pierce", "blunt"];

export const DAMAGE_TYPES = glossary([
  ["blade", "slashing|edged|cutting|blades?"],
  ["pierce", "piercing|arrows|missiles?"],
  ["blunt", "bludgeoning|blunt|crushing"],
  ["fire", "fire|fiery|flames?|flaming|heat"],
  ["frost", "cold|frost|ice|icy|icicle|freezing"],
  ["lightning", "lightning|electric(?:al|ity)?"],
  ["acid", "acid(?:ic)?"],
  ["poison", "poisons?|venom|toxins?"],
  ["holy", "radiant|holy"],
  ["shadow", "necrotic|drain(?:ing)?"],
  ["mind", "psychic|mental|mind"],
  ["thunder", "thunder"],
  ["force", "force"],
]);

/** For a game that gives an attack a name, and no type of damage. */
export const WEAPON_TYPES = glossary([
  ["blade", "claws?|talons?|\\w{0,9}(?:sword|axe)s?|daggers?|knife|knives|sickles?|scythe|scimitar|sabre|cleaver"],
  ["pierce", "bites?|fangs|beak|sting(?:er)?|horns?|tusks?|gore|spears?|trident|lance|\\w{0,9}bow|javelins?|spikes?"],
  ["blunt", "clubs?|mace|\\w{0,9}(?:hammer|staff)|fists?|slam|hoof|hooves|kick|tail|sling|rocks?|boulders?|trample"],
]);

export const RANGED =
  /\b(?:\w{0,9}bows?|slings?|darts?|javelins?|rocks?|boulders?|thrown|spit|spray|squirt|ray|\w{0,9}guns?|muskets?|pistols?|rifles?|ranged)\b/i;

/** The gravest first, since only an action's first condition can last until a save. */
export const RIDERS = glossary<Condition>([
  [
    "held",
    "paraly[sz](?:e[sd]?|is|ing|ation)|stun(?:s|ned)?|petrif(?:y|ie[sd]|ication)|turn(?:s|ed)? (?:in)?to stone|" +
      "unconscious|a?sleep|incapacitated|charm(?:ed)?|hypnoti[sz]ed",
  ],
  ["grabbed", "grappled?|restrained|grab(?:s|bed)?|entangle[sd]?|engulfed|swallowed|constrict(?:s|ed|ion)?|stuck"],
  ["frightened", "frightened|fear|terror|terrified"],
  ["poisoned", "poisoned|poison(?:ous)?(?! damage| ends)|venom(?:ous)?"],
  ["burning", "catch(?:es)? (?:on )?fire|ignites?|starts burning|set (?:on fire|alight|ablaze)"],
  ["prone", "prone|knocked (?:down|over)"],
  ["exposed", "blind(?:ed|s|ness)"],
]);

/** Those of the riders' words for which this game has only something like them. */
export const LOOSE_RIDER = /^(?:petrif|turn|uncon|a?sleep|charm|hypno|engulf|swallow|blind)/i;

/** An immunity to a condition that this game lacks keeps its word, which a campaign's own condition may have. */
export const IMMUNITIES = glossary([
  ["held", "paraly[sz](?:ed|is|ation)|stunned|hold"],
  ["grabbed", "grappled|restrained"],
  ["frightened", "frightened|fear"],
  ["poisoned", "poisoned"],
  ["prone", "prone"],
  ["charmed", "charm(?:s|ed|ing)?"],
  ["sleep", "sleep"],
  ["disease", "diseases?"],
  ...["blinded", "deafened", "exhaustion", "petrified", "unconscious", "incapacitated"].map(
    (word): [string, string] => [word, word],
  ),
]);

export const SAVES = glossary<Attribute>([
  ["str", "str|strength|con|constitution|poison|death|paraly\\w{1,6}|petrif\\w{1,7}|stone"],
  ["dex", "dex|dexterity|breath|dragon|wands?|blasts?"],
  ["knw", "wil|will|int|intelligence|wis|wisdom|cha|charisma|spells?|magic"],
]);

const FEET_IN_A_PACE = 5;
const MAX_PACES = 100;

export const pacesOf = (feet: number): number => Math.min(Math.round(feet / FEET_IN_A_PACE), MAX_PACES);

/** It goes by its first speed, unless it can barely walk. */
export function speedOf(feet: number[]): number | undefined {
  const [first] = feet;
  return first === undefined ? undefined : pacesOf(first > 10 ? first : feet.reduce((a, b) => Math.max(a, b)));
}

/** The mean of the first damage in the text, such as `2d6+1`, `d8` or `1-6`. */
export function meanOf(text: string): number {
  const [, count, faces, flat = "0"] = /\b(\d{0,2})d(\d{1,3})\b(?: ?([+-] ?\d{1,3})\b)?/i.exec(text) ?? [];
  if (faces) return Math.max(1, (Number(count || 1) * (Number(faces) + 1)) / 2 + Number(flat.replace(" ", "")));
  const [, low, high = low] = /^(\d{1,3})(?:-(\d{1,3}))?(?![\d'%])/.exec(text) ?? [];
  return low ? (Number(low) + Number(high)) / 2 : 0;
}

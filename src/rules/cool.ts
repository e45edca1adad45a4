// The rule of cool: its options, what they do to the dice, and the vote that grants one.
import { rule, type RuleOptions } from "./options.ts";

/** Every option, in the order that a card offers them. */
export const ALL_COOL_OPTIONS = [
  "doubleAction",
  "halveResistance",
  "fixAction",
  "fixResistance",
  "doubleDamage",
  "stunt",
] as const;
export type CoolOption = (typeof ALL_COOL_OPTIONS)[number];
export type HitOption = Extract<CoolOption, "doubleDamage" | "stunt">;

/** What a roll has that an option could work on, besides its action dice. */
interface CoolRoll {
  /** Whether it has resistance dice. A roll against a fixed target has none. */
  opposed: boolean;
  deals?: "damage" | "healing";
}

interface CoolRule {
  changes: "dice" | "hit";
  fits(roll: CoolRoll): boolean;
  oncePerSession?: boolean;
}

const COOL_RULES: Record<CoolOption, CoolRule> = {
  doubleAction: { changes: "dice", fits: () => true },
  halveResistance: { changes: "dice", fits: ({ opposed }) => opposed },
  fixAction: { changes: "dice", fits: () => true, oncePerSession: true },
  fixResistance: { changes: "dice", fits: ({ opposed }) => opposed, oncePerSession: true },
  doubleDamage: { changes: "hit", fits: ({ deals }) => deals !== undefined, oncePerSession: true },
  stunt: { changes: "hit", fits: ({ deals }) => deals === "damage" },
};

export const optionsFitting = (roll: CoolRoll): CoolOption[] =>
  ALL_COOL_OPTIONS.filter((option) => COOL_RULES[option].fits(roll));

export const changesDice = (option: CoolOption): boolean => COOL_RULES[option].changes === "dice";

/** False for anything that is no option, such as the `null` of a roll without one. */
export const isOncePerSession = (option: CoolOption): boolean => COOL_RULES[option]?.oncePerSession ?? false;

/** The options of a roll that deals nothing: a test if it is `opposed`, and otherwise a check. */
export const coolOptions = (opposed: boolean): CoolOption[] => optionsFitting({ opposed });

/** The public library lists the options in two parts: those that change the dice, and those that change a hit. */
export const COOL_OPTIONS: readonly CoolOption[] = ALL_COOL_OPTIONS.filter(changesDice);
export const HIT_OPTIONS: readonly HitOption[] = ALL_COOL_OPTIONS.filter(
  (option): option is HitOption => !changesDice(option),
);

export function countAction(rolled: number, cool?: CoolOption | null, options?: Partial<RuleOptions>): number {
  if (cool === "fixAction") return rule("fixedAction", options);
  return cool === "doubleAction" ? 2 * rolled : rolled;
}

export function countResistance(rolled: number, cool?: CoolOption | null, options?: Partial<RuleOptions>): number {
  if (cool === "fixResistance") return rule("fixedResistance", options);
  return cool === "halveResistance" ? Math.floor(rolled / 2) : rolled;
}

export interface Ballot {
  user: string;
  vote: "yes" | "no" | "away";
  /** Whether `user` is a GM. */
  gm: boolean;
}

export interface Tally {
  state: "open" | "passed" | "vetoed";
  awaited: string[];
  awaitsGM: boolean;
}

/** One "no" ends it. Otherwise it needs every player who is not away, and one GM. */
export function tallyVote({ ballots, players }: { ballots: readonly Ballot[]; players: readonly string[] }): Tally {
  if (ballots.some(({ vote }) => vote === "no")) return { state: "vetoed", awaited: [], awaitsGM: false };
  const awaited = players.filter((player) => !ballots.some(({ user }) => user === player));
  const awaitsGM = !ballots.some(({ gm, vote }) => gm && vote === "yes");
  return { state: awaitsGM || awaited.length > 0 ? "open" : "passed", awaited, awaitsGM };
}

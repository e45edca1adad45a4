import { COOL_OPTIONS, type CoolOption, type HitOption } from "./names.ts";
import { rule, type RuleOptions } from "./options.ts";

export function isOncePerSession(option: CoolOption | HitOption): boolean {
  return option === "fixAction" || option === "fixResistance";
}

/** Against a fixed target there are no resistance dice, so only the action options exist. */
export function coolOptions(opposed: boolean): CoolOption[] {
  return opposed ? [...COOL_OPTIONS] : ["doubleAction", "fixAction"];
}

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

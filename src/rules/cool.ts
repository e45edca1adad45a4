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

import { ROUND_SECONDS } from "./rules/durations.ts";

export const SYSTEM_ID = "rule-of-cool";

/** The version of everything that the system stores. Raise it with each migration. */
export const FORMAT = 3;

export const LIMITS = {
  number: { min: -9999, max: 9999 },
  money: { min: 0, max: 999_999_999 },
  count: { min: 0, max: 9999 },
  positive: { min: 1, max: 9999 },
  /** Task points and rolls: the chance of finishing grows with their product. */
  task: { min: 1, max: 1000 },
  /** A range, a speed, and the size of an area or a light. */
  paces: { min: 0, max: 100 },
  targets: 100,
  combatants: 100,
  text: 2000,
  moveName: 60,
  pastedKilobytes: 500,
  /** The items and effects of one creature in our own text. */
  pastedParts: 500,
  campaign: { entries: 100, name: 100, megabytes: 1 },
} as const;

export const SECONDS = { round: ROUND_SECONDS, minute: 60, hour: 3600, breather: 600, night: 8 * 3600 } as const;

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;
export const iconPath = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;

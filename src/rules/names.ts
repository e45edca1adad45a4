export const ATTRIBUTES = ["str", "dex", "knw"] as const;
export const STATS = ["body", "mind", "presence"] as const;
export const SKILLS_BY_STAT = {
  body: ["strength", "finesse", "endurance"],
  mind: ["insight", "lore", "awareness"],
  presence: ["resolve", "charm", "intuition"],
} as const;
export const SKILLS = [...SKILLS_BY_STAT.body, ...SKILLS_BY_STAT.mind, ...SKILLS_BY_STAT.presence] as const;
/** The conditions that a stunt can leave. */
export const STUNTS = ["prone", "grabbed", "frightened", "exposed"] as const;
export const GROUP_MODES = ["all", "any", "most"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Stat = (typeof STATS)[number];
export type Skill = (typeof SKILLS)[number];
export type GroupMode = (typeof GROUP_MODES)[number];
/** A "tie" still waits for its tie die. */
export type Outcome = "success" | "failure" | "tie";
export type Critical = "success" | "failure" | null;

export const RANGES = {
  level: { min: 0, max: 30 },
  score: { min: 1, max: 30 },
  rank: { min: 0, max: 5 },
  pain: { min: 0, max: 20 },
} as const;

/** A house rule for those who would rather not roll: what the dice leave on average, rounded. */
export const STANDARD_SCORES = [12, 11, 9] as const;
export const STARTING_RANKS = 3;
export const EXPERT_RANK = 3;
export const CHECK_DICE = 3;
export const DEFAULT_TARGET = 12;
export const ACTIONS_PER_ROUND = 2;
export const ATTACKS_PER_ROUND = 1;
export const BREATHER_RELIEF = 5;

export const CONDITIONS = ["down", "fainted", "inCover", "exposed"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** Down follows health, so nothing else may inflict it. */
export const INFLICTABLE = ["", "fainted", "inCover", "exposed"] as const;

export const MOMENT_OF: Partial<Record<Condition, number>> = { inCover: 2, exposed: -2 };

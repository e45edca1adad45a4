import { APPLY_MOVES } from "./apply.ts";
import { ATTEMPT_MOVES } from "./attempts.ts";
import { COOL_MOVES } from "./cool.ts";
import { RULING_MOVES } from "./rulings.ts";

/** Keyed by the `data-action` of each move's button. */
export const MOVES = { ...COOL_MOVES, ...ATTEMPT_MOVES, ...APPLY_MOVES, ...RULING_MOVES };

export type MoveName = keyof typeof MOVES;

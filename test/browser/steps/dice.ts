// Dice to rig a seat with.
import type { Face } from "../support/index.ts";

export const d3 = (face: number): Face => [face, 3];

/** Action and resistance dice for a test that a +3 character clearly wins or loses at a low DL. */
export const WIN = [6, 6, 5, 1, 1, 2];
export const LOSE = [1, 2, 2, 5, 5, 5];

/** A first-level character's attack on a goblin: the action dice, the skill die, and for a hit the damage die. */
export const HIT = [4, 4, 4, d3(2), d3(2)];
export const MISS = [1, 1, 2, d3(1)];

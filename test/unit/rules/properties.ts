import fc from "fast-check";
import { COOL_OPTIONS } from "../../../src/rules/index.ts";

export const whole = (min, max) => fc.integer({ min, max });
export const cool = fc.constantFrom(null, ...COOL_OPTIONS);

export function forAll(arbitraries, holds, numRuns = 100) {
  fc.assert(fc.property(fc.record(arbitraries), holds), { seed: 666, numRuns });
}

/** Every roll of dice with these numbers of faces. */
export function everyRoll(dice) {
  return dice.reduce(
    (rolls, faces) => rolls.flatMap((roll) => Array.from({ length: faces }, (_, face) => [...roll, face + 1])),
    [[]],
  );
}

export const dice = (count, faces) => Array.from({ length: count }, () => faces);
export const mean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length;

import { CheckRoll } from "./check-roll.ts";
import { DamageRoll } from "./damage-roll.ts";
import { TestRoll } from "./test-roll.ts";

/** Messages revive rolls by class name, so these names are stored data: never rename them. */
export const ROLL_CLASSES = { TestRoll, CheckRoll, DamageRoll };

export function registerDice(): void {
  CONFIG.Dice.rolls.push(...Object.values(ROLL_CLASSES));
  // Foundry's dice configuration offers no d3, so skill dice could not be physical.
  CONFIG.Dice.fulfillment.dice.d3 = { label: "d3", icon: '<i class="fa-solid fa-dice-three"></i>' };
}

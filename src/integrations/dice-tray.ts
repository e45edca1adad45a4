// Dice Tray is optional. It makes its tray from the class that it finds under the system's id.
import { SYSTEM_ID } from "../constants.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dice-calculator.keymaps": typeof addTray;
    }
  }
}

/** The action dice, the tie die and a skill die, and then the rest of the compendia's damage dice. */
const FORMULAS = ["3d6", "d6", "d3", "d4", "d8"];

function addTray(trays: Record<string, unknown>, Tray: new () => object): void {
  trays[SYSTEM_ID] = class extends Tray {
    /** The buttons that keep the highest or the lowest die. No roll of this game does. */
    showExtraButtons = false;

    /** The module's constructor reads it, so it cannot be a field. */
    get dice(): object[] {
      return [Object.fromEntries(FORMULAS.map((label) => [label, { label }]))];
    }
  };
}

export function registerDiceTray(): void {
  Hooks.on("dice-calculator.keymaps", addTray);
}

// Physical dice. Foundry opens a window and waits; here there is only the wait, which `Roll.registerResult` ends.
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { Die } from "./terms.ts";

const awaited: { method: string; denomination: string; resolve(face: number): void }[] = [];

function interactiveMethodFor(denomination: string): string | undefined {
  const { dice, methods } = CONFIG.Dice.fulfillment;
  const method = (game.settings.get("core", "diceConfiguration") as Record<string, string>)[denomination] ?? "";
  return denomination in dice && methods[method]?.interactive ? method : undefined;
}

/** Waits for the faces of the dice that this user throws by hand. */
export async function fulfill(dice: Die[]): Promise<void> {
  const fulfilled = dice.map(async (die) => {
    const denomination = `d${die.faces}`;
    const method = interactiveMethodFor(denomination);
    if (!method || die._evaluated) return;
    const face = () => new Promise<number>((resolve) => awaited.push({ method, denomination, resolve }));
    die.evaluate({}, await Promise.all(Array.from({ length: die.number }, face)));
  });
  await Promise.all(fulfilled);
}

/** False if no roll waits for such a die. The face is taken as it comes. */
export function registerResult(method: string, denomination: string, face: number): boolean {
  const index = awaited.findIndex((die) => die.method === method && die.denomination === denomination);
  if (index >= 0) awaited.splice(index, 1)[0]?.resolve(face);
  return index >= 0;
}

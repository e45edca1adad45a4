import { leaveToReferee } from "../referee/referee.ts";
import { endOverdueEffects, endRoundEffects } from "./effects.ts";

/** As turns and time pass, the referee alone ends the effects that have run out. */
export function registerClock(): void {
  for (const hook of ["combatTurnChange", "updateWorldTime"] as const)
    Hooks.on(hook, () => void leaveToReferee(endOverdueEffects));
  Hooks.on("deleteCombat", (combat) => void leaveToReferee(() => endRoundEffects(combat)));
}

import { lastStandIn } from "../../../data/card/kinds/last-stand.ts";
import { typeOf } from "../../../data/guards.ts";
import type { Character } from "../../../data/types.ts";
import { setting } from "../../../settings.ts";
import { fightOf } from "../../core/rounds.ts";
import { stepsOf } from "../../history/history.ts";

/** Whether it would make a last stand if it were Down. Outside a fight, that is in its next one. */
export function hasLastStand(actor: Character): boolean {
  if (!setting("lastStand") || typeOf(actor) !== "character" || actor.system.isDead) return false;
  const won = lastStandIn(fightOf(actor)?.id ?? "");
  return !stepsOf(actor).some(({ detail, actual }) => detail === won && actual > 0);
}

import { changesData } from "../compat.ts";
import { iconPath } from "../constants.ts";
import { CONDITIONS, MOMENT_OF } from "../data/conditions.ts";

/** Replaces the token HUD's statuses with the game's own. */
export function registerConditions(): void {
  CONFIG.statusEffects = CONDITIONS.map((id) => {
    const moment = MOMENT_OF[id];
    const changes = moment ? changesData([{ key: "system.moment", value: moment }]) : {};
    return { id, name: `ROC.Condition.${id}`, img: iconPath(id), ...changes };
  });
  CONFIG.specialStatusEffects.DEFEATED = "down";
}

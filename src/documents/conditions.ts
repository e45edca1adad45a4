import { changesData } from "../compat.ts";
import { iconPath } from "../constants.ts";
import { CONDITIONS, MOMENT_OF } from "../data/conditions.ts";

/** Puts the game's conditions first in the token HUD. The others stay: core's vision and modules rely on them. */
export function registerConditions(): void {
  const own = CONDITIONS.map((id) => {
    const moment = MOMENT_OF[id];
    const changes = moment ? changesData([{ key: "system.moment", value: moment }]) : {};
    return { id, name: `ROC.Condition.${id}`, img: iconPath(id), ...changes };
  });
  // In 14, an id that is there twice stops scenes from loading.
  const others = CONFIG.statusEffects.filter((status) => !own.some(({ id }) => id === status.id));
  CONFIG.statusEffects = [...own, ...others];
  CONFIG.specialStatusEffects.DEFEATED = "down";
}

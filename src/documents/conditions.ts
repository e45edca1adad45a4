import { changesData } from "../compat.ts";

/** Puts the game's conditions first in the token HUD. The others stay: core's vision and modules rely on them. */
export function registerConditions(): void {
  const own = Object.entries(CONFIG.RULE_OF_COOL.conditions).map(([id, { label, img, moment }]) => {
    const changes = moment ? changesData([{ key: "system.moment", value: moment }]) : {};
    return { id, name: label, img, ...changes };
  });
  // In 14, an id that is there twice stops scenes from loading.
  const others = CONFIG.statusEffects.filter((status) => !own.some(({ id }) => id === status.id));
  CONFIG.statusEffects = [...own, ...others];
  CONFIG.specialStatusEffects.DEFEATED = "down";
}

// Each item type and its model.
export { WeaponData as weapon } from "./weapon.ts";
export { ArmorData as armor } from "./armor.ts";
export { SpellData as spell } from "./spell.ts";
export { AbilityData as ability } from "./ability.ts";
export { OriginData as origin } from "./origin.ts";
export { GearData as gear } from "./gear.ts";
export { TaskData as task } from "./task.ts";

// Checked by `npm run typecheck`, and never run. Each wrong line follows the right one that it differs from.
import { SYSTEM_ID } from "../../src/constants.ts";
import type { Character, ItemOf, Trap } from "../../src/data/world.ts";
import { saveSetting } from "../../src/settings.ts";

export async function actors(hero: Character, trap: Trap): Promise<void> {
  await hero.update({ system: { health: { value: null }, skills: { piloting: { rank: 1 } } } });
  // @ts-expect-error A misspelt path.
  await hero.update({ system: { health: { valeu: null } } });
  // @ts-expect-error A misspelt path under a skill's key.
  await hero.update({ system: { skills: { piloting: { ranks: 1 } } } });
  // @ts-expect-error A value of the wrong type.
  await hero.update({ system: { health: { value: "7" } } });

  await trap.update({ system: { armed: false } });
  // @ts-expect-error Another subtype's field.
  await hero.update({ system: { armed: false } });

  await hero.update({}, { ruleOfCool: { recorded: true } });
  // @ts-expect-error An unknown update option.
  await hero.update({}, { ruleOfCool: { fromChat: true } });
}

export async function items(weapon: ItemOf<"weapon">): Promise<void> {
  await weapon.update({ system: { kind: "ranged" } });
  // @ts-expect-error Not one of the choices.
  await weapon.update({ system: { kind: "laser" } });
  // @ts-expect-error Another subtype's field.
  await weapon.update({ system: { worn: true } });

  await weapon.update({ flags: { [SYSTEM_ID]: { startingGear: true } } });
  // @ts-expect-error A flag of the wrong type.
  await weapon.update({ flags: { [SYSTEM_ID]: { startingGear: "yes" } } });
  // @ts-expect-error An unknown flag.
  weapon.getFlag(SYSTEM_ID, "startingKit");
}

export async function settings(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "standingDifficulty", 3);
  // @ts-expect-error A value of the wrong type.
  await game.settings.set(SYSTEM_ID, "standingDifficulty", "hard");
  // @ts-expect-error An unknown setting.
  game.settings.get(SYSTEM_ID, "standingTarget");

  await saveSetting("actionLimit", "block");
  // @ts-expect-error Not one of the choices.
  await saveSetting("actionLimit", "forbid");
}

export function hooks(): void {
  Hooks.on("ruleOfCool.startSession", (session) => session.number);
  // @ts-expect-error A session has no such field.
  Hooks.on("ruleOfCool.startSession", (session) => session.title);
  // @ts-expect-error An unknown hook.
  Hooks.callAll("ruleOfCool.beginSession");
}

// A creature from a name, a role and a level.
import { t } from "../../i18n.ts";
import { readChoice, readName, readWhole } from "../../input.ts";
import { RANGES, ROLES, type Role } from "../../rules/index.ts";
import { mustBeGM, mustKnowFormat } from "../core/preconditions.ts";
import { written } from "../core/writes.ts";
import type { Typed } from "../roll/config.ts";

export interface NewCreature {
  name: string;
  role: string;
  level: Typed;
}

export function readRoleAndLevel({ role, level }: Partial<NewCreature>): { role: Role; level: number } {
  return { role: readChoice(role, t("Term.role"), ROLES), level: readWhole(level, t("Term.level"), RANGES.level) };
}

export async function createCreature(given: Partial<NewCreature>): Promise<Actor.Implementation> {
  mustBeGM();
  mustKnowFormat();
  const name = readName(given.name);
  const system: object = readRoleAndLevel(given);
  const attack = { name: t("Creature.attack"), type: "weapon" as const };
  return written(Actor.implementation.create({ name, type: "creature", system, items: [attack] }));
}

import { roleNumbers, ROLES, type Formula, type Role } from "../../rules/index.ts";
import type { RoleNumbers } from "../../rules/roles.ts";
import { setting } from "../../settings.ts";
import { term, withoutZeros, type Modifier } from "../modifier.ts";
import { TEXT } from "../system-data.ts";
import { CharacterData, type Bonus } from "./character.ts";

const { StringField } = foundry.data.fields;

/** What a role gives is never stored, so a new level rescales a creature at once, and leaves the GM's edits alone. */
export class CreatureData extends CharacterData {
  static override defineSchema(): ReturnType<typeof CharacterData.defineSchema> {
    const role = new StringField({ ...TEXT, choices: ROLES });
    return Object.assign(super.defineSchema(), { role });
  }

  declare role: Role | "";

  get roleNumbers(): RoleNumbers | undefined {
    return this.role ? roleNumbers(this.role, this.level, { majorActions: setting("majorActions") }) : undefined;
  }

  override get healthModifiers(): Modifier[] {
    return [...super.healthModifiers, ...withoutZeros([term("role", this.roleNumbers?.addedHealth ?? 0)])];
  }

  override get addedDamage(): Formula {
    return this.roleNumbers?.damage ?? super.addedDamage;
  }

  override bonusModifiers(...bonuses: Bonus[]): Modifier[] {
    const given: Partial<Record<Bonus, number>> = this.roleNumbers?.bonuses ?? {};
    const ofRole = bonuses.map((bonus) => term("role", given[bonus] ?? 0));
    return [...withoutZeros(ofRole), ...super.bonusModifiers(...bonuses)];
  }
}

// Up to format 2, the dice of a creature's attack always came on top of its role's damage.
import { FORMAT } from "../../constants.ts";

interface OldAction {
  format?: number;
  damage?: unknown;
  roll?: string;
  withRole?: boolean;
}

/** A weapon stores no `roll`, since it always attacks. */
export function migrateFormat2Action(source: OldAction): void {
  const hasDice = typeof source.damage === "string" && /d\s*\d/i.test(source.damage);
  if (Number(source.format) < 3 && hasDice && (source.roll ?? "attack") === "attack") source.withRole ??= true;
}

/** An older action that is only now given dice, or an attack roll, must not be taken for one that had both. */
export function noteNewAttack(stored: OldAction, changes: OldAction): void {
  const isRetyped = changes.damage !== undefined || changes.roll !== undefined;
  if (isRetyped && Number(stored.format) < 3 && !stored.withRole) changes.format = FORMAT;
}

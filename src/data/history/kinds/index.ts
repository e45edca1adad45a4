// The kinds of change, in the order in which a line of the History tab tells them. The names are stored data.
import type { ChangeKind } from "../entry.ts";
import { armed, hostile, money, quantity, revealed, track, uses } from "./counters.ts";
import { condition, edited, effects, ended, rider, stunt } from "./effects.ts";
import { health, pain, rest } from "./health.ts";
import { points } from "./points.ts";

export const CHANGE_KINDS = {
  health,
  pain,
  track,
  money,
  uses,
  quantity,
  armed,
  revealed,
  hostile,
  points,
  effects,
  condition,
  rider,
  // A hit has one entry of each kind, and a weapon's condition comes beside that of an ability made with it.
  weaponRider: rider,
  stunt,
  ended,
  edited,
  rest,
};

export type KindOfChange = keyof typeof CHANGE_KINDS;

const BY_NAME: Record<string, ChangeKind> = CHANGE_KINDS;

export const isKindOfChange = (name: string): name is KindOfChange => Object.hasOwn(CHANGE_KINDS, name);

export function kindOf({ kind }: { kind: string }): ChangeKind {
  const found = BY_NAME[kind];
  if (!found) throw new Error(`There is no kind of change named "${kind}".`);
  return found;
}

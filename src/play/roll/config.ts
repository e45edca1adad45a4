import type { Visibility } from "../../compat.ts";
import { TEST_KINDS } from "../../data/card/attempt.ts";
import type { Character, ItemOf, SignatureMove, Usable } from "../../data/world.ts";
import type { Point } from "../../rules/map/walls.ts";

/** A number as a macro passes it or as somebody types it. */
export type Typed = number | string | null;

export const ROLL_KINDS = [...TEST_KINDS, "check", "search", "interrogate", "arm", "disarm", "use"] as const;

/** What any roll may be told. */
export interface RollOptions {
  modifier?: Typed;
  /** Left out, the standing risk applies. Null or blank means none. */
  riskLevel?: Typed;
  riskTo?: string;
  visibility?: Visibility;
  /** Proposes the rule of cool before the roll, with this line on what the character does. */
  pitch?: string;
  /** A spell that takes several actions spends as many of them as its caster has left, in place of one. */
  castsOn?: boolean;
  /** A refusal rejects, for a caller that shows it itself. */
  throws?: boolean;
}

/** One roll, as a sheet, macro, journal link or request asks for it. */
export interface RollConfig extends RollOptions {
  actor: Character;
  /** `use` rolls the item, or without one a strike of the given `reach`. */
  kind: (typeof ROLL_KINDS)[number];
  attribute?: string;
  stat?: string;
  skills?: string[];
  /** The DL of a test, or the target of a check. */
  difficulty?: Typed;
  item?: Usable;
  /** For an ability that is made with one. Left out, it is the hardest-hitting. */
  weapon?: Item.Implementation;
  reach?: string;
  targets?: Actor.Implementation[];
  /** The pixel of the actor's scene at which an area is aimed, in place of a target. */
  point?: Point;
  /** The opponent in a contest, the one interrogated, or the trap. */
  subject?: Actor.Implementation;
  /** The opponent's attribute in a contest, where it differs from the actor's. */
  against?: string;
  task?: ItemOf<"task">;
  /** The signature move with which the roll is made. */
  move?: SignatureMove;
}

import type { Attribute } from "./names.ts";

/** What a condition or an effect can add to in a fight. `checks` are all major actions, attacks and spells too. */
export const ADDENDS = ["tests", "saves", "checks", "attacks", "spells", "damage", "defense", "moment"] as const;
export type Addend = (typeof ADDENDS)[number];

export interface Save {
  attribute: Attribute | "luck";
  difficulty: number;
}

export interface ConditionRule {
  adds?: Partial<Record<Addend, number>>;
  /** A formula, dealt at the start of its bearer's turn. */
  damage?: string;
  /** Made at the end of its bearer's turn. Success ends it. */
  save?: Save;
  /** Its bearer has no actions, and fails every save but luck. */
  helpless?: boolean;
}

export const CONDITIONS = {
  down: { helpless: true },
  fainted: { helpless: true },
  inCover: { adds: { moment: 2 } },
  exposed: { adds: { moment: -2 } },
  prone: { adds: { attacks: -2, moment: -2 } },
  grabbed: { adds: { moment: -2 } },
  frightened: { adds: { tests: -2, checks: -2 } },
  burning: { damage: "1d3", save: { attribute: "dex", difficulty: 0 } },
  poisoned: { damage: "1", save: { attribute: "str", difficulty: 3 } },
  dead: { helpless: true },
} satisfies Record<string, ConditionRule>;

/** The save that a Down player character makes at the start of each turn, and the health that success brings. */
export const LAST_STAND = { attribute: "luck", difficulty: 3, health: 1 } as const;

import type { Attribute } from "./names.ts";

/** What a condition or an effect can add to in a fight. `checks` are all major actions, attacks and spells too. */
export const ADDENDS = ["tests", "saves", "checks", "attacks", "spells", "damage", "defense", "moment"] as const;
export type Addend = (typeof ADDENDS)[number];

export interface Save {
  attribute: Attribute | "luck";
  difficulty: number;
  rising?: boolean;
}

/** A rising DL grows by 1 for each level above the first of whoever causes the save. It then rises no further. */
export const risenSave = <Each extends Save>(save: Each, level: number): Each => ({
  ...save,
  difficulty: save.difficulty + (save.rising ? Math.max(0, level - 1) : 0),
  rising: false,
});

/** An effect counts only while its bearer has, or lacks, the condition. */
export interface OnlyIf {
  condition: string;
  has: boolean;
}

export const isSatisfied = (onlyIf: OnlyIf | undefined, hasCondition: (condition: string) => boolean): boolean =>
  !onlyIf || hasCondition(onlyIf.condition) === onlyIf.has;

/** What ends a condition that lasts until a save, where neither its action nor the condition names one. */
export const PLAIN_SAVE: Save = { attribute: "str", difficulty: 0, rising: true };

export interface ConditionRule {
  adds?: Partial<Record<Addend, number>>;
  /** A formula, dealt at the start of its bearer's turn. */
  damage?: string;
  tags?: string[];
  /** Made at the end of its bearer's turn. Success ends it. */
  save?: Save;
  /** Its bearer has no actions, and fails every save but luck. */
  helpless?: boolean;
  /** Its bearer has no actions, but saves as usual. */
  stopsActions?: boolean;
  /** Its bearer's speed is 0. */
  stopsMoving?: boolean;
}

export const CONDITIONS = {
  down: { helpless: true },
  fainted: { helpless: true },
  inCover: { adds: { moment: 2 } },
  exposed: { adds: { moment: -2 } },
  prone: { adds: { attacks: -2, moment: -2 } },
  grabbed: { adds: { moment: -2 }, stopsMoving: true },
  frightened: { adds: { tests: -2, checks: -2 } },
  held: { stopsActions: true, stopsMoving: true },
  burning: { damage: "1d3", tags: ["fire"], save: { attribute: "dex", difficulty: 0, rising: true } },
  poisoned: { damage: "1", tags: ["poison"], save: { attribute: "str", difficulty: 3, rising: true } },
  dead: { helpless: true },
} satisfies Record<string, ConditionRule>;

const RULES: Record<string, ConditionRule> = CONDITIONS;

export const isHelpless = (key: string): boolean => Boolean(RULES[key]?.helpless);

/** The save that a Down player character makes at the start of each turn, and the health that success brings. */
export const LAST_STAND = { attribute: "luck", difficulty: 3, rising: true, health: 1 } as const;

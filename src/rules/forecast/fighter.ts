// A character or a creature as plain numbers, which is all that a simulated fight knows of it.
import type { Addend, OnlyIf, Save } from "../conditions.ts";
import type { SaveResult } from "../damage.ts";
import type { Formula } from "../formula.ts";
import type { Attribute, Stat } from "../names.ts";
import type { Traits } from "../tags.ts";

export interface Damage {
  formula: Formula;
  heals: boolean;
  tags: readonly string[];
}

/** More damage to a target that has the condition, or to any if that is blank. */
export interface ExtraDamage {
  formula: Formula;
  condition: string;
}

/** A save whose DL has already risen. */
export type FightSave = Pick<Save, "attribute" | "difficulty">;

/** A condition or an effect. Two with one key do not stack. */
export interface FightEffect {
  key: string;
  /** Those that its bearer has by it. */
  conditions: readonly string[];
  adds: Record<Addend, number>;
  helpless: boolean;
  stopsActions: boolean;
  traits?: Traits;
  extra?: ExtraDamage;
  onlyIf?: OnlyIf;
  eachTurn?: Damage;
  /** Made at the end of its bearer's turn. Success ends it. */
  save?: FightSave;
  /** `Infinity` if it outlasts the fight. */
  rounds: number;
  /** In place of its rounds: the end of its bearer's next turn, or the start of its giver's. */
  until: "" | "nextTurn" | "usersTurn";
  /** It ends after the next roll that it adds to. */
  once: boolean;
}

export interface FightRoll {
  /** A test, as opposed to a major action. */
  opposed: boolean;
  modifier: number;
  skillRanks: number;
  /** Which additions of later effects count for it. */
  addends: readonly Addend[];
  /** Each target's defense with this stat, its side of a contest with this attribute, or a fixed DL or target. */
  against: Stat | Attribute | number;
}

/** A weapon, spell, ability, piece of gear or maneuver, as its owner uses it. */
export interface FightAction {
  id: string;
  /** It spends the round's attack. */
  isAttack: boolean;
  isReaction: boolean;
  /** Its user is among the friends, and not among the others. */
  aim: "enemies" | "friends" | "others" | "self";
  /** In actions. */
  cost: number;
  /** How many it usually reaches. */
  targets: number;
  /** Those left, which may be `Infinity`. */
  uses: number;
  usesPerRound: number;
  roll?: FightRoll;
  damage?: Damage;
  /** Its own. What its user's effects add is with those effects. */
  extras: readonly ExtraDamage[];
  save?: FightSave & { onSuccess: SaveResult };
  effects: readonly FightEffect[];
}

export interface Fighter {
  name: string;
  isPlayerCharacter: boolean;
  dex: number;
  initiativeModifier: number;
  /** Fighters of one group share an initiative roll. */
  group?: string;
  /** Its place in a fight that is under way, and whether it has had its turn in this round. */
  turn?: { initiative: number; taken: boolean };
  health: number;
  maxHealth: number;
  /** Left out, it makes no more last stands. */
  lastStand?: FightSave;
  defenses: Record<Stat, number>;
  saves: Record<Save["attribute"], number>;
  /** Its side of a contest. */
  tests: Record<Attribute, number>;
  /** Its own lists, without what its effects add. */
  traits: Traits;
  actions: readonly FightAction[];
  /** Those that it bears. What those that count now add is already in its numbers. */
  effects: readonly FightEffect[];
}

export interface Sides {
  party: readonly Fighter[];
  foes: readonly Fighter[];
}

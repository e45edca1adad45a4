// A character or a creature as plain numbers, which is all that a simulated fight knows of it.
import { ADDENDS, type Addend, type ConditionRule, type Save } from "../conditions.ts";
import type { SaveResult } from "../damage.ts";
import type { Formula } from "../formula.ts";
import type { Stat } from "../names.ts";

export interface Damage {
  formula: Formula;
  heals: boolean;
}

/** A condition or an effect. Two with one key do not stack. */
export interface FightEffect extends Omit<ConditionRule, "damage"> {
  key: string;
  eachTurn?: Damage;
  /** Left out, it outlasts the fight. */
  rounds?: number;
}

export interface FightRoll {
  /** A test, as opposed to a major action. */
  opposed: boolean;
  modifier: number;
  skillRanks: number;
  /** Which additions of later effects count for it. */
  addends: readonly Addend[];
  /** Each target's defense with this stat, or a fixed DL or target. */
  against: Stat | number;
}

/** A weapon, spell, ability or piece of gear, as its owner uses it. */
export interface FightAction {
  id: string;
  /** Anything that is no attack heals. */
  isAttack: boolean;
  /** In actions. */
  cost: number;
  /** How many it usually reaches. */
  targets: number;
  onSelf: boolean;
  /** Those left, which may be `Infinity`. */
  uses: number;
  usesPerRound: number;
  roll?: FightRoll;
  damage?: Damage;
  save?: Save & { onSuccess: SaveResult };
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
  /** Whether it may still make last stands. */
  lastStand: boolean;
  defenses: Record<Stat, number>;
  saves: Record<Save["attribute"], number>;
  actions: readonly FightAction[];
  /** Those that it bears. What they add is already in its numbers. */
  effects: readonly FightEffect[];
}

/** A fighter at one moment of a fight. */
export interface FighterState extends Pick<Fighter, "health" | "maxHealth" | "defenses" | "saves" | "effects"> {
  /** What effects have added since its numbers were read. */
  added: Partial<Record<Addend, number>>;
}

export const isDown = ({ health }: FighterState): boolean => health === 0;

export const isAwake = (fighter: FighterState): boolean =>
  !isDown(fighter) && !fighter.effects.some(({ helpless }) => helpless);

export const bears = ({ effects }: FighterState, { key }: FightEffect): boolean =>
  effects.some((each) => each.key === key);

export function rollModifier({ added }: FighterState, { modifier, addends }: FightRoll): number {
  return addends.reduce((total, addend) => total + (added[addend] ?? 0), modifier);
}

export const saveModifier = ({ saves, added }: FighterState, { attribute }: Save): number =>
  saves[attribute] + (added.saves ?? 0);

/** The number to beat. In a contest, defense is the target's own side of a test. */
export function difficultyAgainst({ defenses, added }: FighterState, { against, opposed }: FightRoll): number {
  if (typeof against === "number") return against;
  return defenses[against] + (added.defense ?? 0) + (added.moment ?? 0) + (opposed ? (added.tests ?? 0) : 0);
}

/** A fighter in one simulated fight. Time is counted in rounds, and a turn is a share of one. */
export class Combatant implements FighterState {
  readonly fighter: Fighter;
  readonly inParty: boolean;
  readonly maxHealth: number;
  readonly defenses: Fighter["defenses"];
  readonly saves: Fighter["saves"];
  readonly added = { tests: 0, saves: 0, checks: 0, attacks: 0, spells: 0, damage: 0, defense: 0, moment: 0 };
  health: number;
  effects: readonly FightEffect[];
  lastStand: boolean;
  wentDown: boolean;
  /** The health that its actions have taken from others, and given back. */
  readonly done = { damage: 0, healing: 0 };
  /** Each use of an action so far. */
  readonly used: FightAction[] = [];
  /** When each of its effects runs out. */
  #ends: readonly number[];

  constructor(fighter: Fighter, inParty: boolean, now: number) {
    this.fighter = fighter;
    this.inParty = inParty;
    this.health = fighter.health;
    this.maxHealth = fighter.maxHealth;
    this.defenses = fighter.defenses;
    this.saves = fighter.saves;
    this.effects = fighter.effects;
    this.lastStand = fighter.lastStand;
    this.wentDown = isDown(this);
    this.#ends = fighter.effects.map(({ rounds = Infinity }) => now + rounds);
  }

  changeHealth(amount: number, heals = false): void {
    this.health = heals ? Math.min(this.maxHealth, this.health + amount) : Math.max(0, this.health - amount);
    this.wentDown ||= isDown(this);
  }

  /** The same effect again only restarts the clock. */
  putOn(effect: FightEffect, now: number): void {
    this.endEffects(({ key }) => key === effect.key);
    this.effects = [...this.effects, effect];
    this.#ends = [...this.#ends, now + (effect.rounds ?? Infinity)];
    this.#count(effect, 1);
  }

  endEffects(isOver: (effect: FightEffect, ends: number) => boolean): void {
    if (!this.effects.length) return;
    const over = this.effects.map((effect, index) => isOver(effect, this.#ends[index] ?? Infinity));
    if (!over.includes(true)) return;
    for (const effect of this.effects.filter((_, index) => over[index])) this.#count(effect, -1);
    this.effects = this.effects.filter((_, index) => !over[index]);
    this.#ends = this.#ends.filter((_, index) => !over[index]);
  }

  #count({ adds = {} }: FightEffect, sign: 1 | -1): void {
    for (const addend of ADDENDS) this.added[addend] += sign * (adds[addend] ?? 0);
  }
}

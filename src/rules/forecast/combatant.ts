import { ADDENDS } from "../conditions.ts";
import { isDown, type FightAction, type FightEffect, type Fighter, type FighterState } from "./fighter.ts";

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

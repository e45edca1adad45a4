// One simulated fight, through the same resolvers as a card.
import { ADDENDS, LAST_STAND, type Save } from "../conditions.ts";
import { criticalPools, damageAfterSave, hitDamage } from "../damage.ts";
import { sum } from "../dice.ts";
import { CHECK_DICE } from "../endings.ts";
import type { Formula } from "../formula.ts";
import { byInitiative, INITIATIVE_DICE } from "../initiative.ts";
import { ACTIONS_PER_ROUND, ATTACKS_PER_ROUND } from "../names.ts";
import { rule, type RuleOptions } from "../options.ts";
import { resolveCheck, resolveTest, type CheckResult, type TestResult } from "../resolve.ts";
import {
  bears,
  difficultyAgainst,
  isAwake,
  isDown,
  rollModifier,
  saveModifier,
  type FightAction,
  type FightEffect,
  type Fighter,
  type FightRoll,
} from "./fighter.ts";
import { rollDice, type Die } from "./random.ts";
import type { Tactics } from "./tactics.ts";

export interface Sides {
  party: readonly Fighter[];
  foes: readonly Fighter[];
}

/** A fighter's copy, for one fight to change. */
interface Combatant extends Fighter {
  inParty: boolean;
  initiative: number;
  wentDown: boolean;
  spent: FightAction[];
  /** Each with the number of the turn at whose start it ends. */
  effects: (FightEffect & { ends: number })[];
}

export class SimulatedFight {
  readonly party: Combatant[];
  readonly foes: Combatant[];
  /** Those begun so far. */
  rounds = 0;
  #turns = 0;
  readonly #order: Combatant[];
  readonly #die: Die;
  readonly #tactics: Tactics;
  readonly #options: Partial<RuleOptions>;

  constructor({ party, foes }: Sides, die: Die, tactics: Tactics, options: Partial<RuleOptions> = {}) {
    this.#die = die;
    this.#tactics = tactics;
    this.#options = options;
    const everybody = [...party, ...foes];
    const taken = everybody.filter(({ turn }) => turn?.taken).length;
    const shared = new Map<string | undefined, number>();
    const enter = (fighter: Fighter, inParty: boolean): Combatant => {
      const { group, turn, initiativeModifier } = fighter;
      const initiative =
        turn?.initiative ?? shared.get(group) ?? sum(rollDice(die, INITIATIVE_DICE, 6)) + initiativeModifier;
      if (group) shared.set(group, initiative);
      const effects = fighter.effects.map((each) => timed(each, taken, everybody.length));
      return {
        ...fighter,
        added: { ...fighter.added },
        effects,
        inParty,
        initiative,
        wentDown: isDown(fighter),
        spent: [],
      };
    };
    this.party = party.map((fighter) => enter(fighter, true));
    this.foes = foes.map((fighter) => enter(fighter, false));
    this.#order = [...this.party, ...this.foes].toSorted(byInitiative);
  }

  /** A side is beaten when none of it is awake. */
  get isOver(): boolean {
    return !this.party.some(isAwake) || !this.foes.some(isAwake);
  }

  get isWon(): boolean {
    return this.party.some(isAwake) && !this.foes.some(isAwake);
  }

  playRound(): void {
    this.rounds++;
    for (const combatant of this.#order) {
      if (this.isOver) return;
      if (this.rounds > 1 || !combatant.turn?.taken) this.#playTurn(combatant);
      this.#turns++;
    }
  }

  #playTurn(combatant: Combatant): void {
    for (const each of this.#order) {
      if (each.effects.length) endEffects(each, ({ ends }) => ends <= this.#turns);
    }
    for (const { eachTurn } of combatant.effects) {
      if (eachTurn) changeHealth(combatant, this.#rollDamage(eachTurn.formula), eachTurn.heals);
    }
    if (isDown(combatant) && combatant.lastStand && this.#saves(combatant, LAST_STAND)) {
      combatant.health = LAST_STAND.health;
      combatant.lastStand = false;
    }
    this.#takeActions(combatant);
    endEffects(combatant, ({ save }) => save !== undefined && this.#saves(combatant, save));
  }

  #takeActions(fighter: Combatant): void {
    const [friends, enemies] = fighter.inParty ? [this.party, this.foes] : [this.foes, this.party];
    const thisTurn: FightAction[] = [];
    let [actions, attacks] = [ACTIONS_PER_ROUND, ATTACKS_PER_ROUND];
    const canPay = (action: FightAction): boolean =>
      action.cost <= actions &&
      (attacks > 0 || !action.isAttack) &&
      timesIn(fighter.spent, action) < action.uses &&
      timesIn(thisTurn, action) < action.usesPerRound;
    while (actions > 0 && isAwake(fighter) && !this.isOver) {
      const usable = fighter.actions.filter(canPay);
      const choice = this.#tactics.choose({ fighter, usable, friends, enemies, gangsUp: fighter.inParty });
      if (!choice) return;
      const { action, targets } = choice;
      actions -= action?.cost ?? 1;
      if (!action) {
        for (const target of targets) endEffects(target, ({ helpless }) => helpless === true);
        continue;
      }
      if (action.isAttack) attacks--;
      thisTurn.push(action);
      fighter.spent.push(action);
      this.#use(fighter, action, targets);
    }
  }

  /** One roll is held against each target's own number, and one roll of damage serves them all. */
  #use(fighter: Combatant, { roll, damage, save, effects }: FightAction, targets: Combatant[]): void {
    const resultAgainst = roll && this.#roll(fighter, roll);
    let amount: number | undefined;
    for (const target of targets) {
      const result = resultAgainst?.(target);
      if (result && result.outcome !== "success") continue;
      const bonus = damage?.heals ? 0 : (fighter.added.damage ?? 0);
      amount ??= damage ? this.#rollDamage(damage.formula, bonus, result?.critical === "success") : 0;
      const saved = save && this.#saves(target, save);
      changeHealth(target, saved ? damageAfterSave(amount, save.onSuccess) : amount, damage?.heals);
      if (!saved) for (const effect of effects) putOn(target, timed(effect, this.#turns, this.#order.length));
    }
  }

  #roll(fighter: Combatant, roll: FightRoll): (target: Combatant) => TestResult | CheckResult {
    const modifier = rollModifier(fighter, roll);
    if (roll.opposed) {
      const against = this.#rollTest(modifier);
      return (target) => against(difficultyAgainst(target, roll));
    }
    const [actionDice, skillDice] = [rollDice(this.#die, CHECK_DICE, 6), rollDice(this.#die, roll.skillRanks, 3)];
    return (target) => resolveCheck({ actionDice, skillDice, modifier, target: difficultyAgainst(target, roll) });
  }

  #rollTest(modifier: number, helpless = false): (difficulty: number) => TestResult {
    const dice = rule("testDice", this.#options);
    const [actionDice, resistanceDice] = [rollDice(this.#die, dice, 6), rollDice(this.#die, dice, 6)];
    const tieDie = this.#die(6);
    return (difficulty) =>
      resolveTest({ actionDice, resistanceDice, tieDie, modifier, difficulty, helpless }, this.#options);
  }

  #saves(combatant: Combatant, save: Save): boolean {
    const helpless = save.attribute !== "luck" && !isAwake(combatant);
    return this.#rollTest(saveModifier(combatant, save), helpless)(save.difficulty).outcome === "success";
  }

  #rollDamage({ pools, flat }: Formula, bonus = 0, critical = false): number {
    const rolled = critical ? criticalPools(pools) : pools;
    return hitDamage(sum(rolled.map(({ count, faces }) => sum(rollDice(this.#die, count, faces)))) + flat + bonus);
  }
}

const timesIn = (used: FightAction[], action: FightAction): number => used.filter((each) => each === action).length;

const timed = (effect: FightEffect, now: number, turnsPerRound: number): Combatant["effects"][number] => ({
  ...effect,
  ends: now + (effect.rounds ?? Infinity) * turnsPerRound,
});

function changeHealth(combatant: Combatant, amount: number, heals = false): void {
  const { health, maxHealth } = combatant;
  combatant.health = heals ? Math.min(maxHealth, health + amount) : Math.max(0, health - amount);
  combatant.wentDown ||= isDown(combatant);
}

function count({ added }: Combatant, { adds = {} }: FightEffect, sign: 1 | -1): void {
  for (const addend of ADDENDS) if (adds[addend]) added[addend] = (added[addend] ?? 0) + sign * adds[addend];
}

/** The same effect again only restarts the clock. */
function putOn(combatant: Combatant, effect: Combatant["effects"][number]): void {
  if (bears(combatant, effect)) endEffects(combatant, ({ key }) => key === effect.key);
  combatant.effects.push(effect);
  count(combatant, effect, 1);
}

function endEffects(combatant: Combatant, isOver: (effect: Combatant["effects"][number]) => boolean): void {
  const over = combatant.effects.filter(isOver);
  for (const effect of over) count(combatant, effect, -1);
  if (over.length) combatant.effects = combatant.effects.filter((effect) => !over.includes(effect));
}

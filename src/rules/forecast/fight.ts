// One simulated fight, through the same resolvers as a card.
import { LAST_STAND, type Save } from "../conditions.ts";
import { criticalPools, damageAfterSave, hitDamage } from "../damage.ts";
import { sum } from "../dice.ts";
import type { Formula } from "../formula.ts";
import { byInitiative, INITIATIVE_DICE } from "../initiative.ts";
import { ACTIONS_PER_ROUND, ATTACKS_PER_ROUND, CHECK_DICE } from "../names.ts";
import { rule, type RuleOptions } from "../options.ts";
import { resolveCheck, resolveTest, type CheckResult, type TestResult } from "../resolve.ts";
import {
  Combatant,
  difficultyAgainst,
  isAwake,
  isDown,
  rollModifier,
  saveModifier,
  type FightAction,
  type Fighter,
  type FightRoll,
} from "./fighter.ts";
import { rollDice, type Die } from "./random.ts";
import type { Tactics } from "./tactics.ts";

export interface Sides {
  party: readonly Fighter[];
  foes: readonly Fighter[];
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
    const now = everybody.filter(({ turn }) => turn?.taken).length / everybody.length;
    this.party = party.map((fighter) => new Combatant(fighter, true, now));
    this.foes = foes.map((fighter) => new Combatant(fighter, false, now));
    this.#order = this.#inTurnOrder([...this.party, ...this.foes]);
  }

  #inTurnOrder(combatants: Combatant[]): Combatant[] {
    const shared = new Map<string | undefined, number>();
    const entries = combatants.map((combatant) => {
      const { group, turn, initiativeModifier, isPlayerCharacter, dex, name } = combatant.fighter;
      const initiative =
        turn?.initiative ?? shared.get(group) ?? sum(rollDice(this.#die, INITIATIVE_DICE, 6)) + initiativeModifier;
      if (group) shared.set(group, initiative);
      return { combatant, initiative, isPlayerCharacter, dex, name };
    });
    return entries.toSorted(byInitiative).map(({ combatant }) => combatant);
  }

  /** A side is beaten when none of it is awake. */
  get isOver(): boolean {
    return !this.party.some(isAwake) || !this.foes.some(isAwake);
  }

  get isWon(): boolean {
    return this.party.some(isAwake) && !this.foes.some(isAwake);
  }

  get #now(): number {
    return this.#turns / this.#order.length;
  }

  playRound(): void {
    this.rounds++;
    for (const combatant of this.#order) {
      if (this.isOver) return;
      if (this.rounds > 1 || !combatant.fighter.turn?.taken) this.#playTurn(combatant);
      this.#turns++;
    }
  }

  #playTurn(combatant: Combatant): void {
    // Half a turn's grace keeps rounding out of it.
    const soon = this.#now + 0.5 / this.#order.length;
    const hasRunOut = (_effect: unknown, ends: number): boolean => ends < soon;
    for (const each of this.#order) each.endEffects(hasRunOut);
    for (const { eachTurn } of combatant.effects) {
      if (eachTurn) combatant.changeHealth(this.#rollDamage(eachTurn.formula), eachTurn.heals);
    }
    if (isDown(combatant) && combatant.lastStand && this.#saves(combatant, LAST_STAND)) {
      combatant.health = LAST_STAND.health;
      combatant.lastStand = false;
    }
    this.#takeActions(combatant);
    combatant.endEffects(({ save }) => save !== undefined && this.#saves(combatant, save));
  }

  #takeActions(combatant: Combatant): void {
    const [friends, enemies] = combatant.inParty ? [this.party, this.foes] : [this.foes, this.party];
    const thisTurn: FightAction[] = [];
    let [actions, attacks] = [ACTIONS_PER_ROUND, ATTACKS_PER_ROUND];
    const canPay = (action: FightAction): boolean =>
      action.cost <= actions &&
      (attacks > 0 || !action.isAttack) &&
      timesIn(combatant.used, action) < action.uses &&
      timesIn(thisTurn, action) < action.usesPerRound;
    while (actions > 0 && isAwake(combatant) && !this.isOver) {
      const usable = combatant.fighter.actions.filter(canPay);
      const choice = this.#tactics.choose({ fighter: combatant, usable, friends, enemies, gangsUp: combatant.inParty });
      if (!choice) return;
      const { action, targets } = choice;
      actions -= action?.cost ?? 1;
      if (!action) {
        for (const target of targets) target.endEffects(({ helpless }) => helpless === true);
        continue;
      }
      if (action.isAttack) attacks--;
      thisTurn.push(action);
      combatant.used.push(action);
      this.#use(combatant, action, targets);
    }
  }

  /** One roll is held against each target's own number, and one roll of damage serves them all. */
  #use(combatant: Combatant, { roll, damage, save, effects }: FightAction, targets: Combatant[]): void {
    const resultAgainst = roll && this.#roll(combatant, roll);
    let amount: number | undefined;
    for (const target of targets) {
      const result = resultAgainst?.(target);
      if (result && result.outcome !== "success") continue;
      const bonus = damage?.heals ? 0 : combatant.added.damage;
      amount ??= damage ? this.#rollDamage(damage.formula, bonus, result?.critical === "success") : 0;
      const saved = save && this.#saves(target, save);
      const before = target.health;
      target.changeHealth(saved ? damageAfterSave(amount, save.onSuccess) : amount, damage?.heals);
      combatant.done[damage?.heals ? "healing" : "damage"] += Math.abs(target.health - before);
      if (!saved) for (const effect of effects) target.putOn(effect, this.#now);
    }
  }

  #roll(combatant: Combatant, roll: FightRoll): (target: Combatant) => TestResult | CheckResult {
    const modifier = rollModifier(combatant, roll);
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

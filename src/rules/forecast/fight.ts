// Simulated fights between two sides, by the same rules as a card.
//
// The classes of this folder `declare` the fields that their constructors set. Otherwise each would first be undefined,
// and a browser would check its type at every read, which slows a forecast by a twentieth.
import { LAST_STAND } from "../conditions.ts";
import { criticalPools, damageAfterSave, hitDamage } from "../damage.ts";
import type { Formula } from "../formula.ts";
import { byInitiative, INITIATIVE_DICE } from "../initiative.ts";
import type { RuleOptions } from "../options.ts";
import { ChanceTables } from "./chances.ts";
import { Side, type Borne, type Combatant } from "./combatant.ts";
import type { Damage, FightEffect, FightSave, Sides } from "./fighter.ts";
import type { Adds, Move } from "./move.ts";
import type { SeededDice } from "./random.ts";
import { Tactics, type Choice } from "./tactics.ts";

/** A combatant's turn in each round. */
interface Turn {
  combatant: Combatant;
  tactics: Tactics;
  /** The first of its group, whose initiative it shares. */
  leader: Combatant | undefined;
  /** The effects that run out as this turn starts, in some round. */
  ending: Borne[];
}

const ANY_SAVE = { bonusIn: ({ saves }: Adds): number => saves };

export class SimulatedFight {
  declare readonly party: Side;
  declare readonly foes: Side;
  /** Those begun so far. */
  rounds = 0;
  /** The turns since the top of the first round. */
  #now = 0;
  #order: readonly Turn[] = [];
  /** As ties in initiative are broken. */
  readonly #turns: readonly Turn[];
  readonly #dice: SeededDice;

  constructor(sides: Sides, dice: SeededDice, options: Partial<RuleOptions> = {}) {
    this.#dice = dice;
    this.party = Side.of(sides, new ChanceTables(options));
    this.foes = this.party.enemies;
    const everybody = [...this.party.members, ...this.foes.members].toSorted((a, b) =>
      byInitiative({ ...a.fighter, initiative: 0 }, { ...b.fighter, initiative: 0 }),
    );
    this.#turns = everybody.map((combatant, index) => {
      const { group } = combatant.fighter;
      const leader = everybody.slice(0, index).find(({ fighter }) => group && fighter.group === group);
      return { combatant, tactics: new Tactics(combatant, dice), leader, ending: [] };
    });
  }

  /** Starts a fight, from the fighters as they were read. */
  begin(): void {
    this.rounds = this.#now = 0;
    let taken = 0;
    for (const turn of this.#turns) {
      const { combatant, leader } = turn;
      const { turn: held, initiativeModifier } = combatant.fighter;
      combatant.initiative =
        held?.initiative ?? leader?.initiative ?? this.#dice.sum(INITIATIVE_DICE, 6) + initiativeModifier;
      combatant.begin();
      turn.ending = [];
      if (held?.taken) taken++;
    }
    this.party.recount();
    this.foes.recount();
    this.#order = this.#turns.toSorted((a, b) => b.combatant.initiative - a.combatant.initiative);
    this.#order.forEach(({ combatant }, place) => {
      combatant.place = place;
      for (const borne of combatant.borne) {
        borne.ends = taken + this.#turnsIn(borne.effect);
        this.#watch(borne);
      }
    });
  }

  /** A side is beaten when none of it is awake. */
  get isOver(): boolean {
    return !this.party.awake.length || !this.foes.awake.length;
  }

  get isWon(): boolean {
    return this.party.awake.length > 0 && !this.foes.awake.length;
  }

  playRound(): void {
    this.rounds++;
    for (const { combatant } of this.#order) combatant.beginRound();
    for (const turn of this.#order) {
      if (this.isOver) return;
      if (this.rounds > 1 || !turn.combatant.fighter.turn?.taken) this.#playTurn(turn);
      this.#now++;
    }
  }

  #playTurn(turn: Turn): void {
    const { combatant, tactics } = turn;
    // What runs out just as its bearer's turn starts still acts at that start.
    if (combatant.borne.length) {
      this.#dealEachTurn(combatant, false);
      this.#dealEachTurn(combatant, true);
    }
    if (turn.ending.length) this.#endWhatRanOut(turn);
    if (combatant.health === 0 && combatant.lastStand && this.#saves(combatant, combatant.lastStand)) {
      combatant.setHealth(LAST_STAND.health);
      combatant.lastStand = undefined;
    }
    if (combatant.canAct) {
      tactics.beginTurn();
      for (let choice; !this.isOver && (choice = tactics.next());) this.#play(combatant, choice);
    }
    for (const borne of combatant.borne) {
      if (borne.counts && borne.effect.save && this.#saves(combatant, borne.effect.save)) combatant.end(borne);
    }
  }

  #dealEachTurn(bearer: Combatant, heals: boolean): void {
    for (const { effect, giver, counts } of bearer.borne) {
      const { eachTurn } = effect;
      if (!counts || eachTurn?.heals !== heals) continue;
      deal(giver, bearer, hitDamage(this.#dice.total(eachTurn.formula)), eachTurn);
    }
  }

  #endWhatRanOut(turn: Turn): void {
    const { ending } = turn;
    turn.ending = [];
    for (const borne of ending) {
      if (borne.ends > this.#now) turn.ending.push(borne);
      else borne.bearer.end(borne);
    }
  }

  #play(user: Combatant, { move, targets }: Choice): void {
    if (move) return this.#use(user, move, targets);
    user.actionsLeft--;
    for (const target of targets) for (const borne of target.borne) if (borne.effect.helpless) target.end(borne);
  }

  /** One roll is held against each target's own number, and one roll of damage serves them all. */
  #use(user: Combatant, move: Move, targets: readonly Combatant[]): void {
    const { damage, save } = move.action;
    const bonus = move.bonusIn(user.added);
    const roll = this.#dice.fraction();
    const isCritical = roll < move.critical;
    user.pay(move);
    user.spendOnce(move);
    let rolled: number | undefined;
    let reach = move.action.targets;
    for (const target of targets) {
      if (reach-- === 0) break;
      if (roll >= move.chanceAgainst(target, bonus)) continue;
      if (move.action.isAttack && this.#turnsAside(target, move, bonus, roll)) continue;
      const saved = save !== undefined && this.#saves(target, save);
      if (damage) {
        rolled ??= this.#rollDamage(damage.formula, isCritical) + (damage.heals ? 0 : user.added.damage);
        const amount = hitDamage(rolled + this.#rollExtras(user, move, target, isCritical));
        deal(user, target, saved ? damageAfterSave(amount, save.onSuccess) : amount, damage);
      }
      if (!saved) this.#give(user, move, target);
    }
  }

  #rollDamage(formula: Formula, isCritical: boolean): number {
    return this.#dice.total(isCritical ? { pools: criticalPools(formula.pools), flat: formula.flat } : formula);
  }

  #rollExtras(user: Combatant, { action, isAimed }: Move, target: Combatant, isCritical: boolean): number {
    let total = 0;
    for (const extra of action.extras) if (target.isOpenTo(extra)) total += this.#rollDamage(extra.formula, isCritical);
    for (const { effect, counts } of user.borne) {
      const { extra } = effect;
      if (extra && counts && isAimed && target.isOpenTo(extra)) total += this.#rollDamage(extra.formula, isCritical);
    }
    return total;
  }

  /** Makes the first reaction that turns the hit into a miss or lessens its damage, and tells whether it now misses. */
  #turnsAside(target: Combatant, attack: Move, bonus: number, roll: number): boolean {
    const tactics = this.#order[target.place]?.tactics;
    if (!tactics?.mayReact) return false;
    const taken = (): number => target.taken(attack.meanDamage, attack.action.damage?.tags ?? []);
    const before = taken();
    for (const reaction of tactics.reactions(target.place < this.#now % this.#order.length)) {
      const { effects } = reaction.action;
      if (target.bearsAny(effects)) continue;
      this.#give(target, reaction, target);
      const misses = roll >= attack.chanceAgainst(target, bonus);
      if (misses || taken() < before) {
        target.pay(reaction);
        return misses;
      }
      for (const borne of target.borne) if (effects.includes(borne.effect)) target.end(borne);
    }
    return false;
  }

  #give(giver: Combatant, { action }: Move, bearer: Combatant): void {
    for (const effect of action.effects) {
      if (bearer.isImmuneTo(effect)) continue;
      const borne = { effect, bearer, giver, ends: this.#endOf(effect, giver, bearer), counts: false };
      bearer.putOn(borne);
      this.#watch(borne);
    }
  }

  #endOf(effect: FightEffect, giver: Combatant, bearer: Combatant): number {
    if (effect.until === "nextTurn") return this.#nextTurnOf(bearer) + 1;
    return effect.until === "usersTurn" ? this.#nextTurnOf(giver) : this.#now + this.#turnsIn(effect);
  }

  #turnsIn({ rounds }: FightEffect): number {
    return Math.max(0, Math.round(rounds * this.#order.length));
  }

  #nextTurnOf({ place }: Combatant): number {
    const inThisRound = (this.rounds - 1) * this.#order.length + place;
    return inThisRound > this.#now ? inThisRound : inThisRound + this.#order.length;
  }

  /** Tells the turn at which it runs out, so that no other turn has to look. */
  #watch(borne: Borne): void {
    if (borne.ends < Infinity) this.#order[borne.ends % this.#order.length]?.ending.push(borne);
  }

  #saves(combatant: Combatant, save: FightSave): boolean {
    const chance = combatant.chanceToSave(save);
    combatant.spendOnce(ANY_SAVE);
    return this.#dice.fraction() < chance;
  }
}

function deal(dealer: Combatant | undefined, target: Combatant, amount: number, { heals, tags }: Damage): void {
  const before = target.health;
  target.setHealth(before + (heals ? amount : -target.taken(amount, tags)));
  if (dealer && heals) dealer.done.healing += target.health - before;
  else if (dealer && dealer !== target) dealer.done.damage += before - target.health;
}

// What a move promises, in points of damage dealt or spared. These are the guesses by which a simulated fighter chooses.
// What then happens is rolled by the rules.
import { damageAfterSave, meanDamage } from "../damage.ts";
import { sum } from "../dice.ts";
import { damageAfterTags, type Traits } from "../tags.ts";
import type { Combatant } from "./combatant.ts";
import type { ExtraDamage, FightAction, FightEffect } from "./fighter.ts";
import { defenseIn, type Move } from "./move.ts";

/** How often a usual attack lands, and what one point on either side of the roll does to that. */
const [LANDS, POINT] = [0.7, 0.1];
/** The share of attacks that call for a save. */
const SAVED_AGAINST = 1 / 4;
/** For how many rounds an effect is expected to matter. A friend soon wakes a sleeper. */
const ROUNDS = { asleep: 1 / 2, brief: 1, untilSaved: 2, atMost: 3 };
/** A hit so large that rounding does not show in what is left of it. */
const WHOLE = 1000;

function roundsOf({ helpless, once, until, save, rounds }: FightEffect): number {
  if (helpless) return ROUNDS.asleep;
  return once || until ? ROUNDS.brief : Math.min(rounds, save ? ROUNDS.untilSaved : ROUNDS.atMost);
}

/** What it adds to its bearer's own attacks and health in a round. */
function gainFrom(effect: FightEffect, bearer: Combatant): number {
  const { adds, extra, eachTurn } = effect;
  let gain = POINT * bearer.hit * (bearer.usual?.bonusIn(adds) ?? 0) + LANDS * adds.damage;
  if (effect.helpless || effect.stopsActions) gain -= LANDS * bearer.hit;
  if (extra) gain += (LANDS * meanDamage(extra.formula)) / (extra.condition ? 2 : 1);
  if (!eachTurn) return gain;
  const amount = meanDamage(eachTurn.formula);
  return gain + (eachTurn.heals ? amount : -bearer.taken(amount, eachTurn.tags));
}

/** The share of the damage aimed at its bearer that it keeps off. */
function shelterFrom({ adds, traits }: FightEffect, { side }: Combatant): number {
  const shelter = POINT * (defenseIn(adds) + SAVED_AGAINST * adds.saves);
  if (!traits) return shelter;
  const left = side.enemies.members.map(({ usual }) =>
    damageAfterTags(WHOLE, usual?.action.damage?.tags ?? [], traits),
  );
  return shelter + LANDS * (1 - sum(left) / left.length / WHOLE);
}

/** The most that the user's attacks deal besides, to a target with one of these conditions. */
function openedBy({ conditions }: FightEffect, { fighter }: Combatant): number {
  const opened = (extras: readonly ExtraDamage[]): number =>
    sum(extras.filter(({ condition }) => conditions.includes(condition)).map(({ formula }) => meanDamage(formula)));
  const lent = opened(fighter.effects.flatMap(({ extra }) => extra ?? []));
  return lent + Math.max(...fighter.actions.map(({ extras }) => opened(extras)));
}

/** What an effect is worth to its bearer while it lasts. It also costs whatever it switches off, as fire does a troll. */
function netOf(effect: FightEffect, bearer: Combatant, valueOf: typeof gainFrom): number {
  const isLost = ({ onlyIf }: FightEffect): boolean =>
    onlyIf?.has === false && effect.conditions.includes(onlyIf.condition);
  const lost = sum(bearer.fighter.effects.filter(isLost).map((each) => valueOf(each, bearer)));
  return ((valueOf(effect, bearer) - lost) * roundsOf(effect)) / (effect.onlyIf ? 2 : 1);
}

/** All that does not change between a move and one target, while the target's lists stay as they are. */
interface Prospect {
  traits: Traits | undefined;
  /** The share of the damage that gets through. */
  taken: number;
  /** What its effects are worth to the user, and how much more for each point of damage that is aimed at the target. */
  gift: number;
  giftPerHit: number;
  putsToSleep: boolean;
}

function prospectOf(user: Combatant, { damage, effects, isAttack }: FightAction, target: Combatant): Prospect {
  const { traits } = target;
  const taken = target.taken(WHOLE, damage?.tags ?? []) / WHOLE;
  const given = effects.filter((effect) => !target.isImmuneTo(effect));
  const gain = sum(given.map((effect) => netOf(effect, target, gainFrom)));
  const shelter = sum(given.map((effect) => netOf(effect, target, shelterFrom)));
  if (target.side === user.side) return { traits, taken, gift: gain, giftPerHit: shelter, putsToSleep: false };
  // What opens an enemy up helps about half of the hits on it, and the user's own attack if that is still to come.
  const opened = isAttack ? 0 : LANDS * sum(given.map((effect) => openedBy(effect, user))) - shelter * user.hit;
  const putsToSleep = given.some(({ helpless }) => helpless);
  return { traits, taken, gift: opened - gain, giftPerHit: -shelter / 2, putsToSleep };
}

/** Of one move, for its user. */
export class Estimate {
  declare readonly move: Move;
  /** Those whom it can be given to, with the one who gains most by it first. */
  declare readonly friends: readonly Combatant[];
  readonly #user: Combatant;
  /** The share of the damage that a successful save leaves. */
  readonly #leftBySave: number;
  readonly #extras: { extra: ExtraDamage; mean: number }[];
  readonly #prospects: Prospect[] = [];

  constructor(user: Combatant, move: Move) {
    const { save, extras, aim } = move.action;
    this.move = move;
    this.#user = user;
    this.#leftBySave = save ? damageAfterSave(WHOLE, save.onSuccess) / WHOLE : 1;
    this.#extras = extras.map((extra) => ({ extra, mean: meanDamage(extra.formula) }));
    const others = user.side.members.filter((each) => each !== user);
    const friends = { enemies: [], self: [user], others, friends: [user, ...others] }[aim];
    this.friends = friends.toSorted((a, b) => this.#prospectOn(b).gift - this.#prospectOn(a).gift);
  }

  worthOn(target: Combatant): number {
    const { move } = this;
    const { action } = move;
    const { taken, gift, giftPerHit, putsToSleep } = this.#prospectOn(target);
    const { health, side } = target;
    const chance = action.roll ? move.chanceAgainst(target, move.bonusIn(this.#user.added)) : 1;
    const given = action.effects.length && !target.bearsAny(action.effects) ? gift + giftPerHit * side.hitsOnEach : 0;
    if (side === this.#user.side) return chance * (move.meanDamage + given);
    const damage = taken * (move.meanDamage + (action.extras.length ? this.#extraOn(target) : 0));
    // Nobody can wake the last enemies.
    const whole = putsToSleep && side.awake.length <= action.targets ? health : Math.min(health, damage + given);
    if (!action.save) return chance * whole;
    const saved = target.chanceToSave(action.save);
    return chance * ((1 - saved) * whole + saved * Math.min(health, damage * this.#leftBySave));
  }

  #extraOn(enemy: Combatant): number {
    let total = 0;
    for (const { extra, mean } of this.#extras) if (enemy.isOpenTo(extra)) total += mean;
    return total;
  }

  #prospectOn(target: Combatant): Prospect {
    const known = this.#prospects[target.index];
    if (known && known.traits === target.traits) return known;
    return (this.#prospects[target.index] = prospectOf(this.#user, this.move.action, target));
  }
}

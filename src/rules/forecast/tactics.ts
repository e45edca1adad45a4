// What a simulated fighter does in its turn. The manual's section on the forecast says the same in words.
import type { Combatant } from "./combatant.ts";
import { Estimate } from "./estimate.ts";
import type { FightAction } from "./fighter.ts";
import type { Move } from "./move.ts";
import type { SeededDice } from "./random.ts";

/** A friend is healed at this share of their health, or less. */
const BADLY_HURT = 1 / 3;

export interface Choice {
  /** Without one, it wakes its target. */
  move: Move | undefined;
  /** It is used on as many of these as it reaches, from the first. */
  targets: readonly Combatant[];
  worth: number;
}

const healthShare = ({ health, fighter }: Combatant): number => health / fighter.maxHealth;

const hurtAmong = (friends: readonly Combatant[]): Combatant[] =>
  friends.filter((each) => healthShare(each) < 1).toSorted((a, b) => healthShare(a) - healthShare(b));

/** Those who can use it and do not have it yet. */
function friendsFor({ move: { action }, friends }: Estimate): readonly Combatant[] {
  const needsIt = (friend: Combatant): boolean => friend.canAct && !friend.bearsAny(action.effects);
  return action.targets > 1 ? friends.filter(needsIt) : (friends.find(needsIt)?.alone ?? []);
}

/** Of equals the first, and never one that is worth nothing. */
function better(best: Choice | undefined, estimate: Estimate, targets: readonly Combatant[]): Choice | undefined {
  const { move } = estimate;
  let worth = 0;
  for (let index = 0, target; index < move.action.targets && (target = targets[index]); index++) {
    worth += estimate.worthOn(target);
  }
  return worth > (best?.worth ?? 0) ? { move, targets, worth } : best;
}

function swap(list: Combatant[], one: number, other: number): void {
  const first = list[one];
  const second = list[other];
  if (!first || !second) return;
  list[one] = second;
  list[other] = first;
}

function weakestFrom(list: readonly Combatant[], first: number): number {
  let weakest = first;
  for (let index = first + 1; index < list.length; index++) {
    if ((list[index]?.health ?? 0) < (list[weakest]?.health ?? 0)) weakest = index;
  }
  return weakest;
}

/** One fighter's. */
export class Tactics {
  readonly #user: Combatant;
  readonly #attacks: Estimate[];
  readonly #heals: Estimate[];
  readonly #reactions: Estimate[];
  /** The rest, which suit the second action. */
  readonly #ploys: Estimate[];
  /** The most enemies that any of its moves reaches. */
  readonly #reach: number;
  readonly #hasSlowAttack: boolean;
  readonly #dice: SeededDice;

  constructor(user: Combatant, dice: SeededDice) {
    const estimates = (fits: (action: FightAction) => unknown): Estimate[] =>
      user.moves.filter(({ action }) => fits(action)).map((move) => new Estimate(user, move));
    this.#user = user;
    this.#attacks = estimates(({ isAttack }) => isAttack);
    this.#heals = estimates(({ damage }) => damage?.heals);
    this.#reactions = estimates(({ isReaction }) => isReaction);
    this.#ploys = estimates(({ isAttack, isReaction, damage }) => !isAttack && !isReaction && !damage?.heals);
    this.#reach = Math.max(0, ...user.fighter.actions.map(({ aim, targets }) => (aim === "enemies" ? targets : 0)));
    this.#hasSlowAttack = this.#attacks.some(({ move }) => move.action.cost > 1);
    this.#dice = dice;
  }

  /** Brings those that it goes for to the front of their side: for the party the weakest, and for its foes any. */
  beginTurn(): void {
    const { isParty, enemies } = this.#user.side;
    const { awake } = enemies;
    for (let front = 0; front < this.#reach && front < awake.length - 1; front++) {
      swap(awake, front, isParty ? weakestFrom(awake, front) : awake.length - this.#dice.sum(1, awake.length - front));
    }
  }

  /** The attack comes last, so that it gains from what is done before it. Undefined ends the turn. */
  next(): Choice | undefined {
    const { canAct, actionsLeft, attacksLeft, side } = this.#user;
    if (!canAct || !actionsLeft || !attacksLeft) return undefined;
    return this.#heal() ?? this.#ploy() ?? this.#attack(side.enemies.awake);
  }

  /** Those that it would make now. Before its turn, it keeps one action for its own attack. */
  reactions(hasHadTurn: boolean): Move[] {
    const user = this.#user;
    const spare = user.actionsLeft - (hasHadTurn ? 0 : 1);
    return this.#reactions.map(({ move }) => move).filter((move) => user.canAct && user.canPay(move, spare));
  }

  get mayReact(): boolean {
    return this.#reactions.length > 0;
  }

  #heal(): Choice | undefined {
    const user = this.#user;
    let best: Choice | undefined;
    for (const estimate of this.#heals) {
      const { move } = estimate;
      if (!user.canPay(move, user.actionsLeft)) continue;
      const friends = move.action.aim === "self" ? user.alone : user.side.members;
      const neediest = friends.reduce((most, each) => (healthShare(each) < healthShare(most) ? each : most));
      if (healthShare(neediest) > BADLY_HURT) continue;
      best = better(best, estimate, move.action.targets > 1 ? hurtAmong(friends) : neediest.alone);
    }
    return best;
  }

  /** An enemy that it cannot harm is passed over. */
  #attack(enemies: readonly Combatant[]): Choice | undefined {
    const user = this.#user;
    let best: Choice | undefined;
    for (const estimate of this.#attacks) {
      if (user.canPay(estimate.move, user.actionsLeft)) best = better(best, estimate, enemies);
    }
    return best ?? (enemies.length > 1 ? this.#attack(enemies.slice(1)) : undefined);
  }

  /** What to do with an action that the attack does not need. Undefined keeps it. */
  #ploy(): Choice | undefined {
    const user = this.#user;
    const { sleeper, enemies } = user.side;
    if (!sleeper && !this.#ploys.length) return undefined;
    const spare = user.actionsLeft - (user.actionsLeft > 1 && this.#hasSlowAttack ? this.#costOfAttack() : 1);
    if (spare < 1) return undefined;
    if (sleeper) return { move: undefined, targets: sleeper.alone, worth: 0 };
    let best: Choice | undefined;
    for (const estimate of this.#ploys) {
      if (!user.canPay(estimate.move, spare)) continue;
      best = better(best, estimate, estimate.move.action.aim === "enemies" ? enemies.awake : friendsFor(estimate));
    }
    return best && best.worth > this.#worthOfKeeping() ? best : undefined;
  }

  #costOfAttack(): number {
    return this.#attack(this.#user.side.enemies.awake)?.move?.action.cost ?? 1;
  }

  /** An action that is kept for a reaction serves only against the enemies who have yet to act in this round. */
  #worthOfKeeping(): number {
    const user = this.#user;
    let most = 0;
    for (const each of this.#reactions) if (user.canPay(each.move, 1)) most = Math.max(most, each.worthOn(user));
    const { awake } = user.side.enemies;
    return most && (most * awake.filter(({ place }) => place > user.place).length) / awake.length;
  }
}

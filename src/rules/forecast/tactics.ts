// What a simulated fighter does next. The rulebook's page on the forecast says the same in words.
import { damageAfterSave, meanDamage } from "../damage.ts";
import { sum } from "../dice.ts";
import { checkOdds, testOdds } from "../odds.ts";
import type { RuleOptions } from "../options.ts";
import {
  bears,
  difficultyAgainst,
  isAwake,
  isDown,
  rollModifier,
  saveModifier,
  type FightAction,
  type FighterState,
} from "./fighter.ts";
import type { Die } from "./random.ts";

/** A friend is healed at this share of their health, or less. */
const BADLY_HURT = 1 / 3;
/** A new condition or effect on an enemy is worth as much as this damage. */
const EFFECT_WORTH = 2;

export interface Situation<Each extends FighterState> {
  fighter: Each;
  /** The actions that it can still pay for in this turn. */
  usable: readonly FightAction[];
  /** Its own side, itself too. */
  friends: readonly Each[];
  enemies: readonly Each[];
  /** The party gangs up on the weakest enemy. Its foes pick at random. */
  gangsUp: boolean;
}

/** Without an action, it wakes its target. */
export interface Choice<Each extends FighterState> {
  action?: FightAction;
  targets: Each[];
}

const weakestFirst = (a: FighterState, b: FighterState): number => a.health - b.health;
const neediestFirst = (a: FighterState, b: FighterState): number => a.health / a.maxHealth - b.health / b.maxHealth;

function remembered<Key>(work: (key: Key) => number): (key: Key) => number {
  const known = new Map<Key, number>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}

export class Tactics {
  // Exact odds are slow to work out, and depend only on how far the modifier is ahead of the number to beat.
  readonly #testOdds = remembered((lead: number) => testOdds({ modifier: lead, difficulty: 0 }, this.#options));
  readonly #checkOdds: ((lead: number) => number)[] = [];
  readonly #meanDamage = remembered(({ damage }: FightAction) => (damage ? meanDamage(damage.formula) : 0));
  readonly #die: Die;
  readonly #options: Partial<RuleOptions>;

  constructor(die: Die, options: Partial<RuleOptions> = {}) {
    this.#die = die;
    this.#options = options;
  }

  /** Heal a friend who is badly hurt, else attack, else wake one who has fainted. Undefined ends the turn. */
  choose<Each extends FighterState>(situation: Situation<Each>): Choice<Each> | undefined {
    return this.#heal(situation) ?? this.#attack(situation) ?? this.#wake(situation);
  }

  #heal<Each extends FighterState>({ fighter, usable, friends }: Situation<Each>): Choice<Each> | undefined {
    const heals = usable.filter(({ isAttack }) => !isAttack);
    if (!heals.length) return undefined;
    const hurt = friends.filter(({ health, maxHealth }) => health < maxHealth).toSorted(neediestFirst);
    const reached = ({ onSelf, targets }: FightAction): Each[] => (onSelf ? [fighter] : hurt.slice(0, targets));
    const choices = heals
      .map((action) => ({ action, targets: reached(action) }))
      .filter(({ targets }) => targets.some(({ health, maxHealth }) => health <= maxHealth * BADLY_HURT));
    return best(choices, (action, target) => this.#chanceToLand(fighter, action, target) * this.#meanDamage(action));
  }

  #wake<Each extends FighterState>({ friends }: Situation<Each>): Choice<Each> | undefined {
    const sleeper = friends.find((each) => !isDown(each) && !isAwake(each));
    return sleeper && { targets: [sleeper] };
  }

  #attack<Each extends FighterState>({ fighter, usable, enemies, gangsUp }: Situation<Each>): Choice<Each> | undefined {
    const attacks = usable.filter(({ isAttack }) => isAttack);
    if (!attacks.length) return undefined;
    const awake = enemies.filter(isAwake);
    const inOrder = gangsUp ? awake.toSorted(weakestFirst) : this.#shuffled(awake);
    const choices = attacks.map((action) => ({ action, targets: inOrder.slice(0, action.targets) }));
    return best(choices, (action, target) => this.#worth(fighter, action, target, awake.length <= action.targets));
  }

  #shuffled<Each>(list: readonly Each[]): Each[] {
    const shuffled: Each[] = [];
    for (const each of list) shuffled.splice(this.#die(shuffled.length + 1) - 1, 0, each);
    return shuffled;
  }

  /** The damage to expect. Putting the last enemies to sleep is worth all their health, since nobody can wake them. */
  #worth(fighter: FighterState, action: FightAction, target: FighterState, isLast: boolean): number {
    const { save, effects } = action;
    const damage = this.#meanDamage(action);
    const fresh = effects.filter((effect) => !bears(target, effect));
    const endsIt = isLast && fresh.some(({ helpless }) => helpless);
    const whole = endsIt ? target.health : Math.min(target.health, damage + EFFECT_WORTH * fresh.length);
    const saved = save ? this.#testOdds(saveModifier(target, save) - save.difficulty) : 0;
    const rest = save ? Math.min(target.health, damageAfterSave(damage, save.onSuccess)) : 0;
    return this.#chanceToLand(fighter, action, target) * ((1 - saved) * whole + saved * rest);
  }

  #chanceToLand(fighter: FighterState, { roll }: FightAction, target: FighterState): number {
    if (!roll) return 1;
    const { opposed, skillRanks } = roll;
    const odds = opposed
      ? this.#testOdds
      : (this.#checkOdds[skillRanks] ??= remembered((modifier) => checkOdds({ skillRanks, modifier, target: 0 })));
    return odds(rollModifier(fighter, roll) - difficultyAgainst(target, roll));
  }
}

/** The choice that is worth most over all its targets, and of equals the first. */
function best<Each extends FighterState>(
  choices: Required<Choice<Each>>[],
  worth: (action: FightAction, target: Each) => number,
): Choice<Each> | undefined {
  const worths = choices.map(({ action, targets }) => sum(targets.map((target) => worth(action, target))));
  return choices[worths.indexOf(Math.max(...worths))];
}

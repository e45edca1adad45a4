// Fighters as they stand at one moment of a simulated fight. They are made once, and begin each fight afresh.
import { isSatisfied } from "../conditions.ts";
import { ACTIONS_PER_ROUND, ATTACKS_PER_ROUND } from "../names.ts";
import { damageAfterTags, isImmuneTo, joinTraits, TRAITS, type Traits } from "../tags.ts";
import type { ChanceTables } from "./chances.ts";
import type { ExtraDamage, FightEffect, Fighter, FightSave, Sides } from "./fighter.ts";
import { Move, nothingAdded } from "./move.ts";

/** An effect on its bearer. */
export interface Borne {
  effect: FightEffect;
  bearer: Combatant;
  giver: Combatant | undefined;
  /** The turn at whose start it has run out, counted from the top of the first round. */
  ends: number;
  /** False while its bearer does not meet its only-if. */
  counts: boolean;
}

export class Combatant {
  declare readonly fighter: Fighter;
  /** Among all the fighters, as they were given. */
  declare readonly index: number;
  declare readonly side: Side;
  /** Itself, as a list of targets. */
  readonly alone: readonly Combatant[] = [this];
  declare readonly moves: Move[];
  /** The hardest attack that it can make all day, or else the hardest. */
  declare readonly usual: Move | undefined;
  /** That attack's mean damage. */
  declare readonly hit: number;
  /** The health that it has taken from others and given back, in all its fights. */
  readonly done = { damage: 0, healing: 0 };
  initiative = 0;
  /** In the order of turns. */
  place = 0;
  health = 0;
  wentDown = false;
  lastStand: FightSave | undefined;
  actionsLeft = 0;
  attacksLeft = 0;

  borne: Borne[] = [];
  /** How far effects have moved its numbers since they were read. */
  added = nothingAdded();
  /** Undefined while its lists are empty. */
  traits: Traits | undefined;
  isAwake = false;
  /** How many of its effects leave it helpless, and how many stop its actions. */
  #helpless = 0;
  #stopped = 0;
  /** In this round. */
  readonly #paid: Move[] = [];
  readonly #ownTraits: Traits | undefined;
  readonly #tables: ChanceTables;

  constructor(fighter: Fighter, index: number, side: Side, everybody: readonly Fighter[], tables: ChanceTables) {
    this.fighter = fighter;
    this.index = index;
    this.side = side;
    this.#tables = tables;
    this.#ownTraits = TRAITS.some((trait) => fighter.traits[trait].length) ? fighter.traits : undefined;
    this.traits = this.#ownTraits;
    this.moves = fighter.actions.map((action) => new Move(action, everybody, tables));
    const attacks = this.moves.filter(({ action }) => action.isAttack).toSorted((a, b) => b.meanDamage - a.meanDamage);
    this.usual = attacks.find(({ action }) => action.uses === Infinity) ?? attacks[0];
    this.hit = this.usual?.meanDamage ?? 0;
  }

  begin(): void {
    const { health, lastStand, effects } = this.fighter;
    this.health = health;
    this.wentDown = health === 0;
    this.lastStand = lastStand;
    for (const move of this.moves) move.used = 0;
    this.traits = this.#ownTraits;
    this.#helpless = this.#stopped = 0;
    this.borne = [];
    for (const effect of effects)
      this.borne.push({ effect, bearer: this, giver: undefined, ends: Infinity, counts: false });
    this.#recount();
    this.added = nothingAdded();
  }

  beginRound(): void {
    this.actionsLeft = ACTIONS_PER_ROUND;
    this.attacksLeft = ATTACKS_PER_ROUND;
    for (let move; (move = this.#paid.pop());) move.usedThisRound = 0;
  }

  get canAct(): boolean {
    return this.isAwake && this.#stopped === 0;
  }

  canPay({ action, used, usedThisRound }: Move, actions: number): boolean {
    return (
      used < action.uses &&
      usedThisRound < action.usesPerRound &&
      action.cost <= actions &&
      (this.attacksLeft > 0 || !action.isAttack)
    );
  }

  pay(move: Move): void {
    this.actionsLeft -= move.action.cost;
    if (move.action.isAttack) this.attacksLeft--;
    move.used++;
    move.usedThisRound++;
    this.#paid.push(move);
  }

  setHealth(health: number): void {
    const wasDown = this.health === 0;
    this.health = Math.max(0, Math.min(this.fighter.maxHealth, health));
    if (wasDown === (this.health === 0)) return;
    this.wentDown = true;
    this.#recount();
  }

  /** What gets through to it. */
  taken(amount: number, tags: readonly string[]): number {
    return this.traits ? damageAfterTags(amount, tags, this.traits) : amount;
  }

  chanceToSave({ attribute, difficulty }: FightSave): number {
    const chances = this.isAwake || attribute === "luck" ? this.#tables.test : this.#tables.helplessTest;
    return chances.at(this.fighter.saves[attribute] + this.added.saves - difficulty);
  }

  has(condition: string): boolean {
    if (condition === "down") return this.health === 0;
    return this.borne.some(({ effect }) => !effect.onlyIf && effect.conditions.includes(condition));
  }

  /** Whether the effect would count on it now. */
  meets({ onlyIf }: FightEffect): boolean {
    return !onlyIf || isSatisfied(onlyIf, (condition) => this.has(condition));
  }

  isOpenTo({ condition }: ExtraDamage): boolean {
    return !condition || this.has(condition);
  }

  isImmuneTo({ conditions }: FightEffect): boolean {
    const { traits } = this;
    return traits !== undefined && conditions.some((condition) => isImmuneTo(condition, traits));
  }

  bearsAny(effects: readonly FightEffect[]): boolean {
    return this.borne.some(({ effect }) => effects.some(({ key }) => key === effect.key));
  }

  /** Of the same effect twice, the one that lasts longer stays. */
  putOn(given: Borne): void {
    const earlier = this.borne.find(({ effect }) => effect.key === given.effect.key);
    if (earlier && earlier.ends > given.ends) return;
    if (earlier) this.end(earlier);
    this.borne.push(given);
    this.#recount();
  }

  /** One that has ended already is left alone. A loop over `borne` is not disturbed. */
  end(ended: Borne): void {
    if (!this.borne.includes(ended)) return;
    this.borne = this.borne.filter((each) => each !== ended);
    if (ended.counts) this.#count(ended, false);
    this.#recount();
  }

  /** Ends the effects that count once, if they add to this roll. */
  spendOnce(roll: Pick<Move, "bonusIn">): void {
    for (const borne of this.borne) {
      if (borne.effect.once && borne.counts && roll.bonusIn(borne.effect.adds)) this.end(borne);
    }
  }

  #recount(): void {
    for (const borne of this.borne) if (borne.counts !== this.meets(borne.effect)) this.#count(borne, !borne.counts);
    if (this.isAwake === (this.health > 0 && this.#helpless === 0)) return;
    this.isAwake = !this.isAwake;
    this.side.recount();
  }

  #count(borne: Borne, counts: boolean): void {
    borne.counts = counts;
    const { adds, helpless, stopsActions, traits } = borne.effect;
    const { added } = this;
    const sign = counts ? 1 : -1;
    // This is a hot path: hence no loop over the names, and no `*`, whose −0 would turn every sum into floating point.
    added.tests += Math.imul(sign, adds.tests);
    added.saves += Math.imul(sign, adds.saves);
    added.checks += Math.imul(sign, adds.checks);
    added.attacks += Math.imul(sign, adds.attacks);
    added.spells += Math.imul(sign, adds.spells);
    added.damage += Math.imul(sign, adds.damage);
    added.defense += Math.imul(sign, adds.defense);
    added.moment += Math.imul(sign, adds.moment);
    if (helpless) this.#helpless += sign;
    if (stopsActions) this.#stopped += sign;
    if (!traits) return;
    const lent = this.borne.flatMap((each) => (each.counts && each.effect.traits) || []);
    this.traits = lent.length ? joinTraits(this.fighter.traits, ...lent) : this.#ownTraits;
  }
}

export class Side {
  declare readonly isParty: boolean;
  readonly members: Combatant[] = [];
  enemies: Side = this;
  /** In the order in which their enemies go for them. */
  awake: Combatant[] = [];
  /** The usual hits of those who are awake, together. */
  hits = 0;
  /** One who has fainted. */
  sleeper: Combatant | undefined;

  private constructor(isParty: boolean) {
    this.isParty = isParty;
  }

  /** The party's side. Its enemies are the foes. */
  static of({ party, foes }: Sides, tables: ChanceTables): Side {
    const [ours, theirs, everybody] = [new Side(true), new Side(false), [...party, ...foes]];
    [ours.enemies, theirs.enemies] = [theirs, ours];
    for (const [index, fighter] of everybody.entries()) {
      const side = index < party.length ? ours : theirs;
      side.members.push(new Combatant(fighter, index, side, everybody, tables));
    }
    return ours;
  }

  /** The damage that is aimed at each in a round, if their enemies spread it evenly. */
  get hitsOnEach(): number {
    return this.enemies.hits / Math.max(1, this.awake.length);
  }

  recount(): void {
    this.awake = [];
    this.hits = 0;
    this.sleeper = undefined;
    for (const member of this.members) {
      if (member.isAwake) {
        this.awake.push(member);
        this.hits += member.hit;
      } else if (member.health > 0) this.sleeper ??= member;
    }
  }
}

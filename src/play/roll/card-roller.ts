// Rolls the dice that a card's facts still lack, and writes their faces into the facts. No die is ever rolled again.
import type { Attempt } from "../../data/card/attempt.ts";
import { damageFormula, rollsDamage, throwsOf, type Throw } from "../../data/card/damage.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { eachUse, isOpposed, isRolled, resultsOf, sharedResistance } from "../../data/card/verdict.ts";
import { characterAt } from "../../data/world.ts";
import { CheckRoll } from "../../dice/check-roll.ts";
import { DamageRoll } from "../../dice/damage-roll.ts";
import { paintAsResistance, termsShowing } from "../../dice/game-roll.ts";
import { TestRoll } from "../../dice/test-roll.ts";
import { formatFormula, sum } from "../../rules/index.ts";
import { instantFor } from "../core/time.ts";
import { collectModifiers } from "./attempts.ts";
import { checkTerms, damageTerms, testTerms } from "./card-rolls.ts";
import { ownPools, rollOwnDice, type OwnDice } from "./own-dice.ts";

function takeOwnDice(attempt: Attempt, [actionDice = [], skillDice = []]: OwnDice): void {
  const left = [...skillDice];
  attempt.actionDice = actionDice;
  for (const skill of attempt.skills) skill.faces = left.splice(0, skill.rank);
}

export class CardRoller {
  /** The dice that are new to the card, each roll with the id of its attempt. Damage has none. */
  readonly throws: { attempt: string; roll: Roll.Any }[] = [];

  /** `interactive` lets the user enter physical dice. */
  constructor(
    readonly facts: CardData,
    readonly interactive = false,
  ) {}

  /** The throws, as a new message holds them. */
  get rolls(): Roll.Any[] {
    return this.throws.map(({ roll }) => roll);
  }

  async #throw<Thrown extends Roll>(roll: Thrown, attempt = ""): Promise<Thrown> {
    await roll.evaluate({ allowInteractive: this.interactive });
    this.throws.push({ attempt, roll });
    return roll;
  }

  async #faces(roll: Roll, attempt: Attempt): Promise<number[]> {
    return (await this.#throw(roll, attempt.id)).dice.flatMap((die) => die.values);
  }

  /** An actor's own roll, whole, as a new card holds it. */
  async rollAttempt(attempt: Attempt): Promise<void> {
    if (isOpposed(attempt)) {
      const roll = await this.#throw(TestRoll.of(testTerms(this.facts, attempt)), attempt.id);
      Object.assign(attempt, { actionDice: roll.actionDice, resistanceDice: roll.resistanceDice, tieDie: roll.tieDie });
    } else {
      const roll = await this.#throw(CheckRoll.of(checkTerms(this.facts, attempt)), attempt.id);
      takeOwnDice(attempt, [roll.actionDice, roll.skillDice]);
    }
  }

  /**
   * Rolls an attempt that has waited on a card, with what its actor brings to it now. The actor's own dice may have
   * been `sent`. A group meets one resistance roll.
   */
  async rollWaiting(attempt: Attempt, sent?: OwnDice): Promise<void> {
    const actor = characterAt(attempt.actor.uuid);
    if (actor) collectModifiers(this.facts, attempt, actor);
    if (actor && attempt.risk) attempt.risk.rolledAt = { place: undefined, ...instantFor(actor) };
    const pools = ownPools(this.facts, attempt);
    const shared = sharedResistance(this.facts, attempt);
    const own = sent ?? (await rollOwnDice(pools, [], this.interactive));
    const roll = Roll.fromTerms(termsShowing(formatFormula({ pools, flat: 0 }), own));
    this.throws.push({ attempt: attempt.id, roll });
    takeOwnDice(attempt, own);
    if (isOpposed(attempt)) attempt.resistanceDice = [...(shared ?? (await this.#rollResistance(attempt)))];
  }

  #rollResistance(attempt: Attempt): Promise<number[]> {
    const roll = new Roll(`${this.facts.rules.testDice}d6`);
    paintAsResistance(roll.dice[0]);
    return this.#faces(roll, attempt);
  }

  /** The dice that a swapped skill, a tie or a hit has come to need. */
  async rollWhatIsMissing(): Promise<void> {
    for (const attempt of this.facts.attempts.filter((each) => isRolled(each) && !each.dropped)) {
      for (const { faces, rank } of attempt.skills) {
        if (faces.length < rank) faces.push(...(await this.#faces(new Roll(`${rank - faces.length}d3`), attempt)));
      }
      if (resultsOf(this.facts, attempt).some(({ outcome }) => outcome === "tie")) {
        attempt.tieDie = sum(await this.#faces(new Roll("1d6"), attempt));
      }
    }
    for (const use of eachUse(this.facts).filter(rollsDamage)) {
      for (const thrown of throwsOf(use)) await this.#rollDamage(use, thrown);
    }
  }

  async #rollDamage(facts: CardData, thrown: Throw): Promise<void> {
    const [{ pools }, stored] = [damageFormula(facts, thrown), thrown.pools];
    const short = stored
      .map(({ faces, rolled }, index) => ({ faces, rolled, count: (pools[index]?.count ?? 0) - rolled.length }))
      .filter(({ count }) => count > 0);
    if (!short.length) return;
    // A hit that has become a critical lacks only its extra dice.
    const { dice } = await this.#throw<Roll>(
      stored.some(({ rolled }) => rolled.length)
        ? new Roll(formatFormula({ pools: short, flat: 0 }))
        : DamageRoll.of(damageTerms(facts, thrown)),
    );
    short.forEach(({ rolled }, index) => rolled.push(...(dice[index]?.values ?? [])));
  }
}

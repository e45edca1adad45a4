// Rolls the dice that a card's facts still lack, and writes their faces into the facts. No die is ever rolled again.
import type { Attempt } from "../../data/card/attempt.ts";
import { damageFormula, needsDamage } from "../../data/card/damage.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isOpposed, isRolled, modifierOf, resultsOf, sharedResistance } from "../../data/card/verdict.ts";
import { CheckRoll, DamageRoll, TestRoll } from "../../dice/rolls.ts";
import { sum } from "../../rules/index.ts";

export class CardRoller {
  /** Each roll, with the id of its attempt. Damage has none. */
  readonly throws: { attempt: string; roll: Roll }[] = [];

  /** `interactive` lets the user enter physical dice. */
  constructor(
    readonly facts: CardData,
    readonly interactive = false,
  ) {}

  async #throw<Thrown extends Roll>(roll: Thrown, attempt = ""): Promise<Thrown> {
    await roll.evaluate({ allowInteractive: this.interactive });
    this.throws.push({ attempt, roll });
    return roll;
  }

  async #faces(count: number, sides: number, attempt: Attempt): Promise<number[]> {
    return (await this.#throw(new Roll(`${count}d${sides}`), attempt.id)).dice.flatMap((die) => die.values);
  }

  async rollAttempt(attempt: Attempt): Promise<void> {
    if (isOpposed(attempt)) {
      const shared = sharedResistance(this.facts, attempt);
      const difficulty = (attempt.difficulty ?? 0) + sum(shared ?? []);
      const roll = TestRoll.of(this.facts.rules.testDice, modifierOf(attempt), difficulty, !shared);
      await this.#throw(roll, attempt.id);
      attempt.actionDice = roll.actionDice;
      attempt.resistanceDice = [...(shared ?? roll.resistanceDice)];
      return;
    }
    const roll = CheckRoll.of(sum(attempt.skills.map(({ rank }) => rank)), modifierOf(attempt));
    await this.#throw(roll, attempt.id);
    attempt.actionDice = roll.actionDice;
    const skillDice = [...roll.skillDice];
    for (const skill of attempt.skills) skill.faces = skillDice.splice(0, skill.rank);
  }

  /** The dice that a swapped skill, a tie or a hit has come to need. */
  async rollWhatIsMissing(): Promise<void> {
    for (const attempt of this.facts.attempts.filter((each) => isRolled(each) && !each.dropped)) {
      for (const { faces, rank } of attempt.skills) {
        if (faces.length < rank) faces.push(...(await this.#faces(rank - faces.length, 3, attempt)));
      }
      if (resultsOf(this.facts, attempt).some(({ outcome }) => outcome === "tie")) {
        attempt.tieDie = sum(await this.#faces(1, 6, attempt));
      }
    }
    if (needsDamage(this.facts)) await this.#rollDamage();
  }

  async #rollDamage(): Promise<void> {
    const { pools, flat } = damageFormula(this.facts);
    const short = (this.facts.use?.damage?.pools ?? [])
      .map(({ faces, rolled }, index) => ({ faces, rolled, count: (pools[index]?.count ?? 0) - rolled.length }))
      .filter(({ count }) => count > 0);
    if (!short.length) return;
    const roll = await this.#throw(DamageRoll.of(short, flat));
    short.forEach(({ rolled }, index) => rolled.push(...roll.facesOf(index)));
  }
}

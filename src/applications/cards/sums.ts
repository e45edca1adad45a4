// The totals on a card, each with its dice and the lines of its sum.
import { wordsOf } from "../../config.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { damageDice, damageFormula, damageTotal, extrasOn, rolledDamage } from "../../data/card/damage.ts";
import type { Who } from "../../data/card/fields.ts";
import type { Extra, Target } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import {
  aimedAt,
  coolOf,
  defenseGained,
  defenseOf,
  difficultyOf,
  hitsOrMisses,
  meetsDefenses,
  priceOf,
  reactionOf,
  resolve,
  type Risk,
} from "../../data/card/verdict.ts";
import { seesNumbers, seesResistance, seesSheet } from "../../data/gate.ts";
import { named, term, total, withoutZeros, type Modifier } from "../../data/modifier.ts";
import { owns } from "../../data/world.ts";
import { numeral, signed, t } from "../../i18n.ts";
import { sum } from "../../rules/index.ts";
import { difficultyLabel, linesOf, type Line } from "../words.ts";

interface Die {
  face: number;
  sides: number;
}

/** Dice as a picture, and the words that stand for it. */
interface Thrown {
  dice: Die[];
  label: string;
}

export interface Sum {
  /** Keeps it open across redraws. */
  key: string;
  label: string;
  total: string;
  thrown?: Thrown;
  lines: Line[];
}

export const diceOf = (faces: number[], sides: number): Die[] => faces.map((face) => ({ face, sides }));

const spoken = ({ face, sides }: Die): string => (sides === 6 ? `${face}` : `${face} (d${sides})`);

export const thrownOf = (dice: Die[]): Thrown | undefined =>
  dice.length ? { dice, label: t("Card.dice", { faces: dice.map(spoken).join(", ") }) } : undefined;

const hidden = (key: string, label: string, thrown?: Thrown): Sum => ({
  key,
  label,
  total: "?",
  thrown,
  lines: [{ label: t("Odds.hidden"), value: "" }],
});

function diceLines(faces: number[], counted: number): Line[] {
  const cool = counted - sum(faces);
  return linesOf([term("dice", sum(faces)), ...(cool ? [term("cool", cool)] : [])]);
}

/** What another actor's number is made of is its owner's business. */
const partsOf = (opposition: Modifier[], uuid: string, label: string, value: number): Line[] =>
  opposition.length && owns(game.user, uuid) ? linesOf(opposition) : [{ label, value: signed(value) }];

/** A creature's pain and effects are not for the table to read, so its modifiers come as one. */
const modifierLines = (modifiers: Modifier[], { uuid }: Who): Line[] =>
  linesOf(seesSheet(uuid) ? modifiers : withoutZeros([term("modifier", total(modifiers))]));

/** A number that the GM has corrected has no parts, and so shows no reaction either. */
function oppositionOf(facts: CardData, target: Target): Modifier[] {
  const reaction = target.opposition.length ? reactionOf(facts, target) : undefined;
  return [
    ...target.opposition,
    ...withoutZeros(reaction ? [named(reaction.use.name, defenseGained(facts, target))] : []),
  ];
}

export function defenseSum(facts: CardData, target: Target): Sum | undefined {
  const [{ id, uuid }, defense, opposition] = [target, defenseOf(facts, target), oppositionOf(facts, target)];
  const label = t("Term.defense");
  if (defense === null) return undefined;
  if (!seesNumbers()) return hidden(id, label);
  return { key: id, label, total: numeral(defense), lines: partsOf(opposition, uuid, label, defense) };
}

/** The two totals that face each other. The second is missing where there is no one number to beat. */
export function sidesOf(facts: CardData, attempt: Attempt): Sum[] {
  const attack = meetsDefenses(facts, attempt);
  const [target, ...others] = attack ? aimedAt(facts, attempt) : [];
  const difficulty = others.length ? null : difficultyOf(facts, attempt);
  const result = resolve(facts, attempt, difficulty ?? 0, coolOf(facts, attempt));
  const skills = attempt.skills
    .filter(({ rank }) => rank)
    .map((skill) => ({ name: wordsOf(skill), faces: skill.faces.slice(0, skill.rank) }));
  const action: Sum = {
    key: `${attempt.id}-action`,
    label: t("Card.action"),
    total: numeral("total" in result ? result.total : result.actionTotal),
    thrown: thrownOf([...diceOf(attempt.actionDice, 6), ...skills.flatMap(({ faces }) => diceOf(faces, 3))]),
    lines: [
      ...diceLines(attempt.actionDice, result.actionSum),
      ...linesOf(skills.map(({ name, faces }) => named(name, sum(faces)))),
      ...modifierLines([...attempt.modifiers, ...attempt.extras], attempt.actor),
      ...linesOf(withoutZeros([term("pushed", priceOf(facts, attempt))])),
    ],
  };
  const key = `${attempt.id}-against`;
  const name = hitsOrMisses(facts, attempt) ? t("Term.defense") : difficultyLabel(attempt);
  const parts =
    difficulty === null
      ? []
      : partsOf(
          target ? oppositionOf(facts, target) : attempt.opposition,
          (target ?? (facts.contest ?? facts.interrogation)?.subject)?.uuid ?? "",
          name,
          difficulty,
        );
  if ("total" in result) {
    if (difficulty === null) return [action];
    return [action, seesNumbers() ? { key, label: name, total: numeral(difficulty), lines: parts } : hidden(key, name)];
  }
  const [label, thrown] = [t("Card.resistance"), thrownOf(diceOf(attempt.resistanceDice, 6))];
  if (!seesNumbers()) return [action, hidden(key, label, seesResistance(attempt) ? thrown : undefined)];
  const lines = [...diceLines(attempt.resistanceDice, result.resistanceSum), ...parts];
  return [action, { key, label, total: numeral(result.resistanceTotal), thrown, lines }];
}

/** The dice of the damage, or of one of its extras. `plain` is what they come to with the flat bonus. */
function damageDiceOf(facts: CardData, extra?: Extra): Pick<Sum, "thrown" | "lines"> & { plain: number } {
  const [{ pools, flat }, rolled] = [damageFormula(facts, extra), damageDice(facts, extra)];
  const dice = pools.map((pool, index) => ({ ...pool, rolled: rolled[index] ?? [] }));
  return {
    plain: sum(rolled.flat()) + flat,
    thrown: thrownOf(dice.flatMap((pool) => diceOf(pool.rolled, pool.faces))),
    lines: dice.map((pool) => ({ label: `${pool.count}d${pool.faces}`, value: signed(sum(pool.rolled)) })),
  };
}

export function damageSum(facts: CardData, key = "damage"): Sum {
  const { plain, thrown, lines } = damageDiceOf(facts);
  const [least, dealt] = [rolledDamage(facts), damageTotal(facts)];
  return {
    key,
    label: t(facts.use?.damage?.heals ? "Card.healing" : "Field.damage"),
    total: numeral(dealt),
    thrown,
    lines: [
      ...lines,
      ...modifierLines(facts.use?.damage?.modifiers ?? [], facts.actor),
      ...linesOf(withoutZeros([term("atLeastOne", least - plain), term("cool", dealt - least)])),
    ],
  };
}

export function extraSums(facts: CardData, target: Target): Sum[] {
  return extrasOn(facts, target).map((extra, index) => {
    const { plain, thrown, lines } = damageDiceOf(facts, extra);
    return {
      key: `${target.id}-extra${index}`,
      label: t("Card.extra", { condition: wordsOf(extra.condition) }),
      total: signed(plain),
      thrown,
      lines: [...lines, ...linesOf(withoutZeros([term("modifier", extra.flat)]))],
    };
  });
}

export function riskSum(attempt: Attempt, { riskLevel, difficulty, margin, amount }: Risk): Sum {
  const [key, label] = [`${attempt.id}-risk`, t("Card.risk")];
  const terms = [term("riskLevel", riskLevel), term("difficulty", difficulty), term("margin", -margin)];
  return seesNumbers() ? { key, label, total: numeral(amount), lines: linesOf(terms) } : hidden(key, label);
}

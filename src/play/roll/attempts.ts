import type { Bonus } from "../../data/actor/character.ts";
import { blankAttempt, type Attempt, type CardData, type Who } from "../../data/card/schema.ts";
import { isOpposed, isSave } from "../../data/card/verdict.ts";
import { nameOf } from "../../data/lookups.ts";
import type { Character } from "../../data/types.ts";
import type { Skill } from "../../rules/index.ts";
import { setting } from "../../settings.ts";

export type Terms = Partial<Attempt> & Pick<Attempt, "kind">;

export const skillsOf = (...keys: (Skill | "")[]): Attempt["skills"] =>
  [...new Set(keys)].flatMap((key) => (key ? [{ key, rank: 0, faces: [] }] : []));

export function standingRisk(): Attempt["risk"] {
  const { level, to } = setting("standingRisk");
  return { level: setting("surpassing") ? level : null, to, note: "", effects: [] };
}

export const who = (actor: Actor.Implementation): Who => ({ uuid: actor.uuid ?? "", name: nameOf(actor) });

function bonusesFor(facts: CardData, attempt: Attempt): Bonus[] {
  if (isSave(attempt)) return ["saves"];
  const bonuses: Bonus[] = [isOpposed(attempt) ? "tests" : "checks"];
  if (facts.use.against) bonuses.push("attacks");
  if (facts.use.type === "spell") bonuses.push("spells");
  return bonuses;
}

/** Reads into an attempt what its actor brings to it right now. */
export function collectModifiers(facts: CardData, attempt: Attempt, { system }: Character): void {
  const bonuses = bonusesFor(facts, attempt);
  attempt.modifiers = attempt.attribute
    ? system.testModifiers(attempt.attribute, ...bonuses)
    : system.checkModifiers(attempt.stat, ...bonuses);
  if (attempt.kind === "soak") attempt.modifiers.push(...system.armorModifiers);
  for (const skill of attempt.skills) skill.rank = system.skills[skill.key].rank;
  attempt.helpless = isSave(attempt) && attempt.attribute !== "luck" && !system.isAwake;
}

/** Adds an attempt to the facts. Its id is its place, so a replay makes the same one. */
export function addAttempt(facts: CardData, actor: Character, terms: Terms): Attempt {
  const attempt = { ...blankAttempt(), ...terms, id: `a${facts.attempts.length}`, actor: who(actor) };
  collectModifiers(facts, attempt, actor);
  facts.attempts.push(attempt);
  return attempt;
}

import { offeredTracks, storedTerm } from "../../config.ts";
import type { Bonus } from "../../data/actor/character.ts";
import { newAttempt, RISK_DESTINATIONS, type Attempt, type Terms } from "../../data/card/attempt.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { attackOf, hitsOrMisses, isOpposed, isRolled, isSave, skillRanksOf } from "../../data/card/verdict.ts";
import { who } from "../../data/gate.ts";
import { term, type Modifier } from "../../data/modifier.ts";
import { characterAt, type Character } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { isOneOf, readChoice } from "../../input.ts";
import { actionPools } from "../../rules/formula.ts";
import type { Pool } from "../../rules/index.ts";
import { CHECK_DICE } from "../../rules/names.ts";
import { setting } from "../../settings.ts";

/** A risk goes to one of the rulebook's three places, or to a track under its key. */
export const riskDestinations = (): string[] => [...RISK_DESTINATIONS, ...offeredTracks()];

export const readRiskDestination = (typed: unknown): string => readChoice(typed, t("Field.riskTo"), riskDestinations());

/** A task or the standing risk may name a track that has since gone. That risk is the GM's to place. */
export const stillOffered = (to: string): string => (riskDestinations().includes(to) ? to : "effect");

/** As a card stores it. */
export function destinationOf(to: string): Pick<NonNullable<Attempt["risk"]>, "to" | "track"> {
  const track = CONFIG.RULE_OF_COOL.tracks[to];
  if (!track) return { to: isOneOf(to, RISK_DESTINATIONS) ? to : "effect", track: undefined };
  return { to: "track", track: { key: to, ...storedTerm(to), drains: Boolean(track.drains) } };
}

export const newSkill = (key: string): Attempt["skills"][number] => ({
  key,
  ...storedTerm(key),
  rank: 0,
  faces: [],
});

export const skillsOf = (...keys: string[]): Attempt["skills"] => [...new Set(keys)].filter(Boolean).map(newSkill);

/** A risk as it is given, before anything is rolled. Without a level there is none. */
export interface RiskTerms {
  level: number | null;
  to: string;
}

export function standingRisk(): RiskTerms {
  const { level, to } = setting("standingRisk");
  return { level: setting("surpassing") ? level : null, to: stillOffered(to) };
}

export const newRisk = ({ level, to }: RiskTerms): Attempt["risk"] =>
  level === null ? undefined : { level, ...destinationOf(to), note: "", effects: [], rolledAt: undefined };

export const poolsOf = (facts: CardData, attempt: Attempt, skillRanks = skillRanksOf(attempt)): Pool[] =>
  actionPools(isOpposed(attempt) ? facts.rules.testDice : CHECK_DICE, skillRanks);

export function bonusesFor(facts: CardData, attempt: Attempt): Bonus[] {
  if (isSave(attempt)) return ["saves"];
  const bonuses: Bonus[] = [isOpposed(attempt) ? "tests" : "checks"];
  const { use } = attackOf(facts, attempt);
  if (hitsOrMisses(facts, attempt)) bonuses.push("attacks");
  if (use?.type === "spell") bonuses.push("spells");
  return bonuses;
}

const isPain = ({ key }: Modifier): boolean => key === "pain";

/** A fainting save is held to the pain that called for it, whatever pain has come or gone since. */
export function holdToPain(attempt: Attempt, pain: number): void {
  attempt.modifiers = [...attempt.modifiers.filter((each) => !isPain(each)), term("pain", -pain)];
}

/** Reads into an attempt what its actor brings to it right now. */
export function collectModifiers(facts: CardData, attempt: Attempt, { system }: Character): void {
  const bonuses = bonusesFor(facts, attempt);
  const pain = attempt.kind === "faint" ? attempt.modifiers.find(isPain) : undefined;
  attempt.modifiers = attempt.attribute
    ? system.testModifiers(attempt.attribute, ...bonuses)
    : system.checkModifiers(attempt.stat, ...bonuses);
  if (pain) holdToPain(attempt, -pain.value);
  if (attempt.kind === "soak") attempt.modifiers.push(...system.armorModifiers);
  for (const skill of attempt.skills) skill.rank = system.rankOf(skill.key);
  attempt.helpless = attempt.attribute !== "luck" && !(isSave(attempt) ? system.isAwake : system.canAct);
}

/** An attempt that is still to be rolled, with what its actor would bring to it now. */
export function asItStands(facts: CardData, attempt: Attempt): Attempt {
  const actor = isRolled(attempt) ? undefined : characterAt(attempt.actor.uuid);
  if (!actor) return attempt;
  const current = { ...attempt, skills: attempt.skills.map((skill) => ({ ...skill })) };
  collectModifiers(facts, current, actor);
  return current;
}

/** Adds an attempt to the facts. Its id is its place, so a replay makes the same one. */
export function addAttempt(facts: CardData, actor: Character, terms: Terms): Attempt {
  const attempt = newAttempt({ ...terms, id: `a${facts.attempts.length}`, actor: who(actor) });
  collectModifiers(facts, attempt, actor);
  facts.attempts.push(attempt);
  return attempt;
}

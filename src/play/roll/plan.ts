// From a roll's configuration to the facts of a card without dice. Sheets and dialogs read the same plan that the roll will use.
import { knownSkills } from "../../config.ts";
import { FORMAT } from "../../constants.ts";
import { SAVES } from "../../data/action.ts";
import type { Attempt, Terms } from "../../data/card/attempt.ts";
import { emptyLedger, type CardData } from "../../data/card/roll-card.ts";
import { isOpposed } from "../../data/card/verdict.ts";
import { nameOf, who } from "../../data/gate.ts";
import { term, total, withoutZeros, type Modifier } from "../../data/modifier.ts";
import { isCharacter, isTrap } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { isBlank, readChoice, readList, readOptionalWhole } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { ATTRIBUTES, DEFAULT_TARGET, STATS } from "../../rules/index.ts";
import { ruleOptions, setting } from "../../settings.ts";
import { features } from "../core/feature.ts";
import { mustBeSwitchedOn } from "../core/preconditions.ts";
import { addAttempt, newRisk, readRiskDestination, skillsOf, standingRisk } from "./attempts.ts";
import type { RollConfig } from "./config.ts";
import { planUse } from "./plan-use.ts";

/** A card with no roll on it yet, under the options in force. */
export function newCard(actor?: Actor.Implementation): CardData {
  const { testDice, criticalTests, ruleOfCool, coolOnHits, fixedAction, fixedResistance, majorActions } = ruleOptions();
  const [pushing, autoApply] = [setting("pushing") && setting("surpassing"), setting("autoApply")];
  return {
    format: FORMAT,
    postedAt: undefined,
    salvaged: [],
    rules: {
      testDice,
      criticalTests,
      ruleOfCool,
      coolOnHits,
      fixedAction,
      fixedResistance,
      majorActions,
      pushing,
      autoApply,
    },
    actor: who(actor),
    attempts: [],
    description: undefined,
    consequence: "",
    overLimit: false,
    unfinished: false,
    seal: "",
    ...emptyLedger(),
  };
}

const planOfFeature = (config: RollConfig) => features.map((feature) => feature.planRoll?.(config)).find(Boolean);

export function chosenSkills({ skills }: RollConfig): Attempt["skills"] {
  const chosen = skillsOf(
    ...readList(skills).map((skill) => readChoice(skill, t("Field.skill"), ["", ...knownSkills()])),
  );
  if (chosen.length > 2) throw new Refusal("tooManySkills");
  return chosen;
}

export const opposedBy = (opposition: Modifier[]): Partial<Attempt> => ({ opposition, difficulty: total(opposition) });

/** The number that the one interrogated, or a trap, sets. */
export function resistanceOf(subject: unknown): Partial<Attempt> {
  if (isTrap(subject)) return { difficulty: subject.system.complexity, opposition: [] };
  return isCharacter(subject) ? opposedBy(subject.system.resistanceModifiers) : {};
}

export const readAttribute = (typed: unknown) => readChoice(typed, t("Field.attribute"), ATTRIBUTES);

function termsOf(config: RollConfig): Terms {
  const { kind, subject } = config;
  if (subject?.uuid === config.actor.uuid) throw new Refusal("againstSelf", { name: nameOf(config.actor) });
  switch (kind) {
    case "check": {
      const stat = readChoice(config.stat, t("Field.stat"), ["", ...STATS]);
      return { kind, stat, skills: chosenSkills(config), difficulty: DEFAULT_TARGET };
    }
    case "faint":
      return { kind, attribute: "str", difficulty: 0 };
    case "save":
      return { kind, attribute: readChoice(config.attribute, t("Field.attribute"), SAVES) };
    default:
      return planOfFeature(config)?.terms ?? { kind: "test", attribute: readAttribute(config.attribute) };
  }
}

function configuredRisk({ kind, riskLevel, riskTo }: RollConfig): Attempt["risk"] {
  const risk = standingRisk();
  const least = risk.level;
  if (riskLevel !== undefined) risk.level = readOptionalWhole(riskLevel, t("Field.riskLevel"));
  if (!isBlank(riskTo)) risk.to = readRiskDestination(riskTo);
  // The referee acts on the standing risk, so a player's link or macro cannot lower it.
  if (!game.user.isGM && least !== null) risk.level = Math.max(least, risk.level ?? least);
  return kind === "faint" || !setting("surpassing") ? undefined : newRisk(risk);
}

/** Adds the roll to the facts, with whatever its configuration says in place of the defaults. */
export function planAttempt(facts: CardData, config: RollConfig, terms = termsOf(config)): Attempt {
  const opposed = isOpposed(terms);
  if (!opposed) mustBeSwitchedOn("majorActions");
  const modifier = readOptionalWhole(config.modifier, t("Field.modifier")) ?? 0;
  const difficulty = readOptionalWhole(config.difficulty, t(opposed ? "Field.difficulty" : "Field.target"));
  Object.assign(facts, planOfFeature(config)?.part);
  return addAttempt(facts, config.actor, {
    ...(opposed && { difficulty: setting("standingDifficulty") }),
    ...terms,
    ...(difficulty !== null && difficulty !== terms.difficulty && { difficulty, opposition: [] }),
    extras: withoutZeros([...(terms.extras ?? []), term("modifier", modifier)]),
    risk: configuredRisk(config),
  });
}

export function plan(config: RollConfig): CardData {
  const facts = newCard(config.actor);
  const terms = config.kind === "use" ? planUse(facts, config) : termsOf(config);
  if (terms) planAttempt(facts, config, terms);
  return facts;
}

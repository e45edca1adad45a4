// From a roll's configuration to the facts of a card without dice. Sheets and dialogs read the same plan that the roll will use.
import { SAVES } from "../../data/action.ts";
import { blankCard, RISK_DESTINATIONS, type Attempt, type CardData } from "../../data/card/schema.ts";
import { isOpposed } from "../../data/card/verdict.ts";
import { isCharacter, isTrap } from "../../data/guards.ts";
import { term, total, withoutZeros, type Modifier } from "../../data/modifier.ts";
import { t } from "../../i18n.ts";
import { isBlank, readChoice, readList, readOptionalWhole } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { ATTRIBUTES, DEFAULT_TARGET, SKILLS, STATS, type Skill } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { mustBeSwitchedOn } from "../preconditions.ts";
import { addAttempt, skillsOf, standingRisk, who, type Terms } from "./attempts.ts";
import type { RollConfig } from "./config.ts";
import { planUse } from "./plan-use.ts";

export function newCard(kind: CardData["kind"]): CardData {
  const facts = { ...blankCard(), kind };
  const rules: Record<string, unknown> = facts.rules;
  for (const name of Object.keys(rules)) rules[name] = setting(name as keyof CardData["rules"]);
  return facts;
}

function chosenSkills({ skills }: RollConfig): Attempt["skills"] {
  const chosen = skillsOf(
    ...readList(skills).map((skill) => readChoice<Skill | "">(skill, t("Field.skill"), ["", ...SKILLS])),
  );
  if (chosen.length > 2) throw new Refusal("tooManySkills");
  return chosen;
}

const opposedBy = (opposition: Modifier[]): Partial<Attempt> => ({ opposition, difficulty: total(opposition) });

/** The number that the one interrogated, or a trap, sets. */
export function resistanceOf(subject: unknown): Partial<Attempt> {
  if (isTrap(subject)) return { difficulty: subject.system.complexity, opposition: [] };
  return isCharacter(subject) ? opposedBy(subject.system.resistanceModifiers) : {};
}

function termsOf(config: RollConfig): Terms {
  const { kind, subject } = config;
  const attribute = (typed: unknown) => readChoice(typed, t("Field.attribute"), ATTRIBUTES);
  switch (kind) {
    case "check": {
      const stat = readChoice(config.stat, t("Field.stat"), ["", ...STATS]);
      return { kind, stat, skills: chosenSkills(config), difficulty: DEFAULT_TARGET };
    }
    case "search":
      return { kind, skills: skillsOf("awareness", "insight"), difficulty: setting("standingFind").concealment };
    case "interrogate": {
      const skills = [...chosenSkills(config), ...skillsOf("charm")].slice(0, 1);
      return { kind, stat: "presence", skills, ...resistanceOf(subject) };
    }
    case "arm":
    case "disarm":
      return {
        kind,
        skills: skillsOf("finesse", "insight"),
        ...resistanceOf(subject),
      };
    case "contest": {
      if (!isCharacter(subject)) throw new Refusal("noOpponent");
      const opposition = subject.system.testModifiers(attribute(config.against || config.attribute), "tests");
      return { kind, attribute: attribute(config.attribute), ...opposedBy(opposition) };
    }
    case "faint":
      return { kind, attribute: "str", difficulty: 0 };
    case "save":
      return { kind, attribute: readChoice(config.attribute, t("Field.attribute"), SAVES) };
    default:
      return { kind: "test", attribute: attribute(config.attribute) };
  }
}

function configuredRisk({ kind, riskLevel, riskTo }: RollConfig): Attempt["risk"] {
  const risk = standingRisk();
  if (riskLevel !== undefined) risk.level = readOptionalWhole(riskLevel, t("Field.riskLevel"));
  if (!isBlank(riskTo)) risk.to = readChoice(riskTo, t("Field.riskTo"), RISK_DESTINATIONS);
  if (kind === "faint" || !setting("surpassing")) risk.level = null;
  return risk;
}

/** Adds the roll to the facts, with whatever its configuration says in place of the defaults. */
export function planAttempt(facts: CardData, config: RollConfig, terms = termsOf(config)): Attempt {
  const opposed = isOpposed(terms);
  if (!opposed) mustBeSwitchedOn("majorActions");
  const modifier = readOptionalWhole(config.modifier, t("Field.modifier")) ?? 0;
  const difficulty = readOptionalWhole(config.difficulty, t(opposed ? "Field.difficulty" : "Field.target"));
  return addAttempt(facts, config.actor, {
    ...(opposed && { difficulty: setting("standingDifficulty") }),
    ...terms,
    ...(difficulty !== null && difficulty !== terms.difficulty && { difficulty, opposition: [] }),
    extras: withoutZeros([...(terms.extras ?? []), term("modifier", modifier)]),
    risk: configuredRisk(config),
  });
}

export function plan(config: RollConfig): CardData {
  const facts = { ...newCard(config.kind === "use" ? "use" : "roll"), actor: who(config.actor) };
  if (config.kind === "use") {
    const terms = planUse(facts, config);
    if (terms) planAttempt(facts, config, terms);
    return facts;
  }
  if (config.subject) facts.subject = who(config.subject);
  if (config.task) Object.assign(facts, { subject: { uuid: config.task.uuid, name: config.task.name }, isTask: true });
  planAttempt(facts, config);
  return facts;
}

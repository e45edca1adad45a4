// From an order to the facts of a card without dice. Sheets and dialogs read the same plan that the roll will use.
import { t } from "../../i18n.ts";
import { isBlank, readChoice, readList, readOptionalWhole } from "../../input.ts";
import { SAVES } from "../../data/action.ts";
import { blankFacts, RISK_DESTINATIONS, type Attempt, type Facts } from "../../data/card/schema.ts";
import { isOpposed } from "../../data/card/verdict.ts";
import { isBeing, isTrap } from "../../data/types.ts";
import { term, total, withoutZeros, type Modifier } from "../../data/modifier.ts";
import { Refusal } from "../../refusal.ts";
import { ATTRIBUTES, DEFAULT_TARGET, SKILLS, STATS, type Skill } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { addAttempt, skillsOf, standingRisk, who, type Terms } from "./attempts.ts";
import { mustBeSwitchedOn } from "../preconditions.ts";
import type { Order } from "./config.ts";
import { planUse } from "./plan-use.ts";

export function newFacts(kind: Facts["kind"]): Facts {
  const facts = { ...blankFacts(), kind };
  const rules: Record<string, unknown> = facts.rules;
  for (const name of Object.keys(rules)) rules[name] = setting(name as keyof Facts["rules"]);
  return facts;
}

function chosenSkills({ skills }: Order): Attempt["skills"] {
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
  return isBeing(subject) ? opposedBy(subject.system.resistanceModifiers) : {};
}

function termsOf(order: Order): Terms {
  const { kind, subject } = order;
  const attribute = (typed: unknown) => readChoice(typed, t("Field.attribute"), ATTRIBUTES);
  switch (kind) {
    case "check": {
      const stat = readChoice(order.stat, t("Field.stat"), ["", ...STATS]);
      return { kind, stat, skills: chosenSkills(order), difficulty: DEFAULT_TARGET };
    }
    case "search":
      return { kind, skills: skillsOf("awareness", "insight"), difficulty: setting("standingFind").concealment };
    case "interrogate": {
      const skills = [...chosenSkills(order), ...skillsOf("charm")].slice(0, 1);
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
      if (!isBeing(subject)) throw new Refusal("noOpponent");
      const opposition = subject.system.testModifiers(attribute(order.against || order.attribute), "tests");
      return { kind, attribute: attribute(order.attribute), ...opposedBy(opposition) };
    }
    case "faint":
      return { kind, attribute: "str", difficulty: 0 };
    case "save":
      return { kind, attribute: readChoice(order.attribute, t("Field.attribute"), SAVES) };
    default:
      return { kind: "test", attribute: attribute(order.attribute) };
  }
}

function orderedRisk({ kind, riskLevel, riskTo }: Order): Attempt["risk"] {
  const risk = standingRisk();
  if (riskLevel !== undefined) risk.level = readOptionalWhole(riskLevel, t("Field.riskLevel"));
  if (!isBlank(riskTo)) risk.to = readChoice(riskTo, t("Field.riskTo"), RISK_DESTINATIONS);
  if (kind === "faint" || !setting("surpassing")) risk.level = null;
  return risk;
}

/** Adds the order's roll to the facts, with whatever the order says in place of the defaults. */
export function planAttempt(facts: Facts, order: Order, terms = termsOf(order)): Attempt {
  const opposed = isOpposed(terms);
  if (!opposed) mustBeSwitchedOn("majorActions");
  const modifier = readOptionalWhole(order.modifier, t("Field.modifier")) ?? 0;
  const difficulty = readOptionalWhole(order.difficulty, t(opposed ? "Field.difficulty" : "Field.target"));
  return addAttempt(facts, order.actor, {
    ...(opposed && { difficulty: setting("standingDifficulty") }),
    ...terms,
    ...(difficulty !== null && difficulty !== terms.difficulty && { difficulty, opposition: [] }),
    extras: withoutZeros([...(terms.extras ?? []), term("modifier", modifier)]),
    risk: orderedRisk(order),
  });
}

export function plan(order: Order): Facts {
  const facts = { ...newFacts(order.kind === "use" ? "use" : "roll"), actor: who(order.actor) };
  if (order.kind === "use") {
    const terms = planUse(facts, order);
    if (terms) planAttempt(facts, order, terms);
    return facts;
  }
  if (order.subject) facts.subject = who(order.subject);
  if (order.task) Object.assign(facts, { subject: { uuid: order.task.uuid, name: order.task.name }, isTask: true });
  planAttempt(facts, order);
  return facts;
}

import { VISIBILITIES } from "../../compat.ts";
import { LIMITS } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { readWhole } from "../../input.ts";
import { RISK_DESTINATIONS, type Attempt, type Facts } from "../../data/card/schema.ts";
import { titleOf } from "../../data/card/title.ts";
import { isOpposed, mainAttempt, meetsDefenses } from "../../data/card/verdict.ts";
import { mayCallCool } from "../../play/card-actions/cool.ts";
import type { Order } from "../../play/roll/config.ts";
import { plan } from "../../play/roll/plan.ts";
import { visibilityOf } from "../../play/post.ts";
import { roll } from "../../play/roll/roll.ts";
import { ATTRIBUTES, SKILLS, STATS } from "../../rules/index.ts";
import { seesNumbers, setting } from "../../settings.ts";
import { difficultyField, field, select, type Answers, type FormField } from "../fields.ts";
import { ask } from "./ask.ts";
import { oddsLines } from "./odds.ts";

export function riskFields({ level, to }: Pick<Attempt["risk"], "level" | "to">): FormField[] {
  if (!setting("surpassing")) return [];
  const destination = game.user.isGM ? [select("riskTo", to, RISK_DESTINATIONS)] : [];
  return [field("number", "riskLevel", level, { placeholder: t("Choice.blank") }), ...destination];
}

export const checkFields = (stat = "", skill = "", secondSkill = ""): FormField[] => [
  select("stat", stat, ["", ...STATS]),
  select("skill", skill, ["", ...SKILLS]),
  select("secondSkill", secondSkill, ["", ...SKILLS]),
];

function termFields({ attribute, stat, skills }: Attempt, order: Order): FormField[] {
  if (order.kind === "contest")
    return [select("against", order.against ?? attribute, ATTRIBUTES, { label: t("Field.theirAttribute") })];
  if (order.kind !== "check") return [];
  return checkFields(stat, skills[0]?.key, skills[1]?.key);
}

function attemptFields(facts: Facts, attempt: Attempt, order: Order): FormField[] {
  // A number that comes from the world, and that the referee acts on, is not the player's to type.
  const given = order.kind === "search" || order.task !== undefined || order.subject !== undefined;
  const open =
    seesNumbers() && !meetsDefenses(facts, attempt) && order.kind !== "contest" && (game.user.isGM || !given);
  const number = isOpposed(attempt)
    ? difficultyField(attempt.difficulty)
    : field("number", "difficulty", attempt.difficulty, { label: t("Field.target") });
  return [
    ...termFields(attempt, order),
    ...(open ? [number] : []),
    field("number", "modifier", order.modifier, { placeholder: "0" }),
    ...riskFields(attempt.risk),
  ];
}

function amended(order: Order, { skill, secondSkill = "", pitch: _pitch, ...answers }: Answers): Order {
  return { ...order, ...answers, ...(skill !== undefined && { skills: [skill, secondSkill] }) };
}

function openRollDialog(order: Order): Promise<void> {
  const facts = plan(order);
  const attempt = mainAttempt(facts);
  const cool = attempt !== undefined && mayCallCool(facts, attempt, game.user);
  const least = game.user.isGM ? null : (attempt?.risk.level ?? null);

  /** A player may push harder than the GM asks, but not less. */
  function read(answers: Answers): Order {
    if (least !== null) readWhole(answers.riskLevel, t("Field.riskLevel"), { ...LIMITS.number, min: least });
    return amended(order, answers);
  }

  return ask({
    title: t("Card.summary", { name: facts.actor.name, title: titleOf(facts) }),
    fields: [
      ...(attempt ? attemptFields(facts, attempt, order) : []),
      select("visibility", visibilityOf(order), VISIBILITIES),
      ...(cool ? [field("text", "pitch", "", { placeholder: t("Cool.pitchPrompt") })] : []),
    ],
    buttons: [
      { value: "roll", label: t("Move.rollAttempt"), icon: "dice" },
      ...(cool ? [{ value: "cool", label: t("Cool.proposeFirst"), icon: "star" }] : []),
    ],
    preview: (answers) => oddsLines(plan(read(answers))),
    submit: (answers, button, typingIn) =>
      roll({
        ...read(answers),
        ...((button === "cool" || (typingIn === "pitch" && answers.pitch)) && { pitch: answers.pitch ?? "" }),
      }),
  });
}

/** One click rolls, and Shift-click opens the dialog, unless the user has swapped the two. */
export async function startRoll(order: Order, event?: { shiftKey?: boolean }): Promise<void> {
  await (Boolean(event?.shiftKey) === setting("dialogFirst") ? roll(order) : openRollDialog(order));
}

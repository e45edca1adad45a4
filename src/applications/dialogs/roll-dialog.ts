import { VISIBILITIES } from "../../compat.ts";
import { LIMITS, SYSTEM_ID } from "../../constants.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { subtitleOf, titleOf } from "../../data/card/kinds/index.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isOpposed, mainAttempt, meetsDefenses } from "../../data/card/verdict.ts";
import { nameOf, seesNumbers } from "../../data/gate.ts";
import { isItem, type Card, type Character } from "../../data/world.ts";
import { configForItem } from "../../documents/item.ts";
import { captioned, t } from "../../i18n.ts";
import { readText, readWhole } from "../../input.ts";
import { mayCallCool } from "../../play/features/cool/cool.ts";
import { rollAwaiting } from "../../play/features/signature-moves/using.ts";
import { standingRisk, type RiskTerms } from "../../play/roll/attempts.ts";
import type { RollConfig } from "../../play/roll/config.ts";
import { attackFor, groupAttack } from "../../play/roll/group-attack.ts";
import { weaponsOf } from "../../play/roll/plan-use.ts";
import { visibilityOf } from "../../play/roll/post.ts";
import { Refusal } from "../../refusal.ts";
import { ATTRIBUTES, STATS } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { difficultyField, field, riskOptions, select, skillOptions, type Answers, type FormField } from "../fields.ts";
import { ask } from "./ask.ts";
import { mapNotes, oddsLines, previewOf } from "./odds.ts";

export function riskFields({ level, to }: RiskTerms): FormField[] {
  if (!setting("surpassing")) return [];
  const destination = game.user.isGM ? [select("riskTo", to, riskOptions())] : [];
  return [field("number", "riskLevel", level, { placeholder: t("Choice.blank") }), ...destination];
}

export const checkFields = (stat = "", skill = "", secondSkill = ""): FormField[] => [
  select("stat", stat, ["", ...STATS]),
  select("skill", skill, ["", ...skillOptions(skill)]),
  select("secondSkill", secondSkill, ["", ...skillOptions(secondSkill)]),
];

function termFields({ attribute, stat, skills }: Attempt, config: RollConfig): FormField[] {
  if (config.move) return [];
  if (config.kind === "contest")
    return [select("against", config.against ?? attribute, ATTRIBUTES, { label: t("Field.theirAttribute") })];
  if (config.kind !== "check") return [];
  return checkFields(stat, skills[0]?.key, skills[1]?.key);
}

function attemptFields(facts: CardData, attempt: Attempt, config: RollConfig): FormField[] {
  // A number that comes from the world, and that the referee acts on, is not the player's to type.
  const given = config.kind === "search" || config.task !== undefined || config.subject !== undefined;
  const open =
    seesNumbers() && !meetsDefenses(facts, attempt) && config.kind !== "contest" && (game.user.isGM || !given);
  const number = isOpposed(attempt)
    ? difficultyField(attempt.difficulty)
    : field("number", "difficulty", attempt.difficulty, { label: t("Field.target") });
  return [
    ...termFields(attempt, config),
    ...(open ? [number] : []),
    field("number", "modifier", config.modifier, { placeholder: "0" }),
    ...riskFields(attempt.risk ? { ...attempt.risk, to: attempt.risk.track?.key ?? attempt.risk.to } : standingRisk()),
  ];
}

/** Whoever carries several weapons picks the one with which an ability is made. */
function weaponFields({ actor, item }: RollConfig, { rules }: CardData): FormField[] {
  const weapons = isItem(item, "ability") && item.system.withWeapon ? weaponsOf(actor, rules) : [];
  const options = weapons.map(({ id, name }) => ({ value: id, label: name }));
  return options.length > 1 ? [select("weapon", options[0]?.value, options)] : [];
}

function amended(
  config: RollConfig,
  { skill, secondSkill = "", pitch: _pitch, weapon, ...answers }: Answers,
): RollConfig {
  const chosen = weapon ? config.actor.items.get(weapon) : undefined;
  if (weapon && !chosen) throw new Refusal("gone");
  return {
    ...config,
    ...answers,
    ...(chosen && { weapon: chosen }),
    ...(skill !== undefined && { skills: [skill, secondSkill] }),
  };
}

/** Rolls by the document's own public method, so that a module which wraps it sees every click. */
function callRollMethod(config: RollConfig): Promise<Card | undefined> {
  const {
    actor,
    kind,
    item,
    move,
    task,
    subject,
    reach,
    difficulty,
    attribute = "",
    stat,
    skills,
    ...options
  } = config;
  const target = difficulty;
  if (task) return task.use({ ...options, actor, difficulty });
  if (move) return move.use({ ...options, difficulty });
  const maneuver = item?.getFlag(SYSTEM_ID, "maneuver");
  if (maneuver) return actor.maneuver(maneuver, options);
  if (item) return item.use({ ...options, difficulty });
  switch (kind) {
    case "use":
      return actor.rollStrike({ ...options, kind: reach, difficulty });
    case "save":
      return actor.rollSave({ ...options, attribute, difficulty });
    case "contest":
      return actor.rollContest({ ...options, attribute, opponent: subject });
    case "check":
      return actor.rollCheck({ ...options, stat, skills, target });
    case "search":
      return actor.rollSearch({ ...options, target });
    case "interrogate":
      return actor.rollInterrogation({ ...options, subject, skill: skills?.[0], target });
    case "arm":
    case "disarm":
      return actor.rollTrap({ ...options, trap: subject, arm: kind === "arm", target });
    default:
      return actor.rollTest({ ...options, attribute, difficulty });
  }
}

let lastPitch: { card: Card; pitch: string } | undefined;

/** What the user wrote in the dialog that rolled this card, for when they propose the rule of cool afterwards. */
export const pitchFor = (card: Card): string => (lastPitch?.card === card ? lastPitch.pitch : "");

function openRollDialog(config: RollConfig): Promise<void> {
  const facts = previewOf(config);
  const attempt = mainAttempt(facts);
  const cool = attempt !== undefined && !config.move && mayCallCool(facts, attempt, game.user);
  const least = game.user.isGM ? null : (attempt?.risk?.level ?? null);

  /** A player may push harder than the GM asks, but not less. */
  function read(answers: Answers): RollConfig {
    if (least !== null) readWhole(answers.riskLevel, t("Field.riskLevel"), { ...LIMITS.number, min: least });
    return amended(config, answers);
  }

  return ask({
    title: captioned(nameOf(facts.actor), config.move?.name ?? titleOf(facts)),
    intro: subtitleOf(facts),
    fields: [
      ...weaponFields(config, facts),
      ...(attempt ? attemptFields(facts, attempt, config) : []),
      select("visibility", visibilityOf(config), VISIBILITIES),
      ...(cool ? [field("text", "pitch", "", { placeholder: t("Cool.pitchPrompt") })] : []),
    ],
    buttons: [
      { value: "roll", label: t("CardAction.rollAttempt"), icon: "dice" },
      ...(cool ? [{ value: "cool", label: t("Cool.proposeFirst"), icon: "star" }] : []),
    ],
    preview: (answers) => oddsLines(previewOf(read(answers))),
    notes: (answers) => mapNotes(previewOf(read(answers))),
    async submit(answers, button, typingIn) {
      const pitch = readText(answers.pitch, t("Field.pitch"));
      // Enter in any field presses the first button, which is no choice against the pitch.
      const proposes = button === "cool" || Boolean(pitch && typingIn);
      const card = await callRollMethod({ ...read(answers), throws: true, ...(proposes && { pitch }) });
      if (card && pitch) lastPitch = { card, pitch };
    },
  });
}

/** One click rolls, and Shift-click opens the dialog, unless the user has swapped the two. A roll that waits has its numbers. */
export async function startRoll(config: RollConfig, event?: { shiftKey?: boolean }): Promise<void> {
  const asks = Boolean(event?.shiftKey) !== setting("dialogFirst") && !(config.move && rollAwaiting(config.move));
  await (asks ? openRollDialog(config) : callRollMethod(config));
}

/** One attacker rolls as from its sheet, on a card of its own. */
export async function attackWith(
  attackers: Character[],
  attack: string | undefined,
  event?: { shiftKey?: boolean },
): Promise<void> {
  const [only, ...others] = attackers;
  await (only && !others.length
    ? startRoll(configForItem(attackFor(only, attack)), event)
    : groupAttack({ attackers, attack }));
}

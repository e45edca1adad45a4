// The small dialogs that the GM screen opens.
import { LIMITS } from "../../constants.ts";
import { TASK_UNITS } from "../../data/item/task.ts";
import { isItem } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readChoice, readName, readOptionalWhole, readWhole } from "../../input.ts";
import { written } from "../../play/core/writes.ts";
import { readFind } from "../../play/features/search.ts";
import { showTask } from "../../play/features/tasks.ts";
import { readRiskDestination } from "../../play/roll/attempts.ts";
import { ATTRIBUTES } from "../../rules/index.ts";
import { saveSetting, setting } from "../../settings.ts";
import { ask } from "../dialogs/ask.ts";
import { riskFields } from "../dialogs/roll-dialog.ts";
import { findFields, withTrapConcealment } from "../dialogs/table-dialogs.ts";
import { difficultyField, field, select, type Answers } from "../fields.ts";

export const askStandingRisk = (): Promise<void> =>
  ask({
    title: t("Gm.standingRisk"),
    intro: t("Hint.standingRisk"),
    fields: riskFields(setting("standingRisk")),
    submit: ({ riskLevel, riskTo }) =>
      saveSetting("standingRisk", {
        level: readOptionalWhole(riskLevel, t("Field.riskLevel")),
        to: readRiskDestination(riskTo ?? "pain"),
      }),
  });

export const askStandingFind = (): Promise<void> =>
  ask({
    title: t("Gm.standingFind"),
    intro: `${t("Hint.standingFind")} ${t("Hint.find")}`,
    fields: findFields(setting("standingFind")),
    submit: (answers) => saveSetting("standingFind", readFind(withTrapConcealment(answers))),
  });

async function createTask(answers: Answers, button: string): Promise<void> {
  const name = readName(answers.name);
  const system = {
    attribute: readChoice(answers.attribute, t("Field.attribute"), ATTRIBUTES),
    difficulty: readWhole(answers.difficulty, t("Field.difficulty")),
    needed: readWhole(answers.needed, t("Field.needed"), LIMITS.task),
    rollLimit: readOptionalWhole(answers.rollLimit, t("Field.rollLimit"), LIMITS.task),
    rollTime: {
      value: readWhole(answers.rollTime, t("Field.rollTime"), LIMITS.count),
      units: readChoice(answers.units, t("Field.units"), TASK_UNITS),
    },
    riskLevel: readOptionalWhole(answers.riskLevel, t("Field.riskLevel")),
    riskTo: readRiskDestination(answers.riskTo ?? "pain"),
  };
  const task: unknown = await written(Item.implementation.create({ name, type: "task", system }));
  if (button === "show" && isItem(task, "task")) await showTask(task);
}

export const askTask = (): Promise<void> =>
  ask({
    title: t("Gm.newTask"),
    fields: [
      field("text", "name", ""),
      select("attribute", "str", ATTRIBUTES),
      difficultyField(setting("standingDifficulty")),
      field("number", "needed", 5),
      field("number", "rollLimit", "", { placeholder: t("Choice.blank") }),
      field("number", "rollTime", 1),
      select("units", "hours", ["minutes", "hours", "days"]),
      ...riskFields({ level: null, to: "pain" }),
    ],
    buttons: [
      { value: "show", label: t("Gm.showTask"), icon: "comment" },
      { value: "keep", label: t("Gm.keepTask"), icon: "eye-slash" },
    ],
    submit: createTask,
  });

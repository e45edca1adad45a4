import { LIMITS } from "../../constants.ts";
import { ATTRIBUTES, taskProgress } from "../../rules/index.ts";
import { OPTIONAL_WHOLE, TEXT, WHOLE } from "../system-data.ts";
import { ItemData, itemSchema } from "./item-data.ts";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const TASK_UNITS = ["hours", "minutes", "days"] as const;

const taskSchema = () => ({
  ...itemSchema(),
  attribute: new StringField({ required: true, choices: ATTRIBUTES, initial: "str" }),
  difficulty: new NumberField({ ...WHOLE, ...LIMITS.number }),
  needed: new NumberField({ ...WHOLE, ...LIMITS.task, initial: 5 }),
  rollLimit: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.task }),
  rollTime: new SchemaField({
    value: new NumberField({ ...WHOLE, ...LIMITS.count, initial: 1 }),
    units: new StringField({ required: true, choices: TASK_UNITS, initial: "hours" }),
  }),
  riskLevel: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.number }),
  /** `pain`, `soak`, `effect` or the key of a track. */
  riskTo: new StringField({ required: true, blank: false, initial: "pain" }),
  /** In the order rolled. `roll` names the card's roll, so that writing one twice changes nothing. */
  contributions: new ArrayField(
    new SchemaField({
      roll: new StringField(TEXT),
      actor: new StringField(TEXT),
      name: new StringField(TEXT),
      points: new NumberField({ ...WHOLE, ...LIMITS.number }),
    }),
  ),
});

type TaskSchema = ReturnType<typeof taskSchema>;

export class TaskData extends ItemData<TaskSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Task"];

  static override readonly isGrantable = false;

  static override get isListed(): boolean {
    return false;
  }

  static override defineSchema(): TaskSchema {
    return taskSchema();
  }

  get progress(): ReturnType<typeof taskProgress> {
    const { needed, rollLimit, contributions } = this;
    return taskProgress({ needed, rollLimit, earned: contributions.map(({ points }) => points) });
  }
}

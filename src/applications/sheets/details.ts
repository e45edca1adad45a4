// The details tab of an item or a trap. Its layout lists only the fields that matter, given the values of the others.
import { isWelcome, type Action } from "../../data/action.ts";
import { seesNumbers } from "../../data/gate.ts";
import { isItem, isUsable, type AnyItem, type Trap } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { conditionOptions, field, riskOptions, select, skillOptions, type FormField, type Option } from "../fields.ts";
import { fieldAt } from "./edits.ts";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

/** Paths under `system`, by the key of their section's heading. */
export type Layout = Record<string, string[]>;

export const onlyIf = (condition: unknown, ...paths: string[]): string[] => (condition ? paths : []);

const rollPaths = ({ roll }: Action): string[] => [
  "roll",
  ...onlyIf(roll !== "none", "bonus"),
  roll === "test" || roll === "save" ? "attribute" : "stat",
  ...onlyIf(roll === "attack" || roll === "check", "skill", "secondSkill"),
  ...onlyIf(roll !== "none", roll === "attack" ? "against" : "difficulty"),
];

export const resultPaths = ({ save }: Action): string[] => [
  "damage",
  "condition",
  "save.attribute",
  ...onlyIf(save.attribute, "save.difficulty", "save.onSuccess"),
];

export const EXTENT_PATHS = ["range", "area", "targets"];

export const actionLayout = (action: Action): Layout => ({
  roll: rollPaths(action),
  result: [...resultPaths(action), "heals", "onSelf"],
  ...(!action.onSelf && { extent: EXTENT_PATHS }),
});

const LONG_TEXTS = ["greaterEffect", "mishap"];

function choicesFor(path: string, chosen: string, choices: unknown): (string | Option)[] | undefined {
  if (path === "condition") return conditionOptions(chosen);
  if (path === "riskTo") return riskOptions(chosen);
  if (path === "skill" || path === "secondSkill") return skillOptions(chosen);
  return Array.isArray(choices) ? choices : undefined;
}

function formFieldFor(document: AnyItem | Trap, path: string): FormField {
  const [name, stored] = [`system.${path}`, fieldAt(document, path)];
  const source = foundry.utils.getProperty(document._source, name);
  const value = typeof source === "string" || typeof source === "number" ? `${source}` : "";
  const action = isUsable(document) ? document.system.action : undefined;
  if (stored instanceof NumberField) {
    const placeholder = t(path === "difficulty" ? "Choice.default" : "Choice.blank");
    const isTarget = path === "difficulty" && action?.roll === "check";
    return field("number", name, value, { placeholder, label: isTarget ? t("Field.target") : stored.label });
  }
  if (stored instanceof BooleanField) return field("checkbox", name, source === true, { label: stored.label });
  if (!(stored instanceof StringField)) throw new Error(`A layout names ${name}, which no control can edit.`);
  const { label } = stored;
  const choices = choicesFor(path, value, stored.choices);
  if (!choices) {
    const placeholder = path === "damage" ? "2d6 + 1" : "";
    return field(LONG_TEXTS.includes(path) ? "textarea" : "text", name, value, { label, placeholder });
  }
  if (path === "roll" && action && isWelcome(action))
    return select(
      name,
      action.roll,
      choices.filter((each) => each !== "attack"),
      { label },
    );
  const isUsual = isItem(document, "weapon") && (path === "stat" || path === "skill");
  const blank = { value: "", label: t(isUsual ? "Choice.byKind" : "Choice.blank") };
  return select(name, value, stored.blank ? [blank, ...choices] : choices, { label });
}

/** The fields that hold a DL or a target. */
const DIFFICULTIES = ["difficulty", "save.difficulty", "concealment", "complexity"];

const isShown = (path: string): boolean => seesNumbers() || !DIFFICULTIES.includes(path);

export const detailsOf = (document: AnyItem | Trap, layout: Layout): object[] =>
  Object.entries(layout).map(([section, paths]) => ({
    legend: t(`Section.${section}`),
    fields: paths.filter(isShown).map((path) => formFieldFor(document, path)),
  }));

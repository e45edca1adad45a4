// The details tab of an item or a trap. Its layout lists only the fields that matter, given the values of the others.
import { isWelcome, type Action } from "../../data/action.ts";
import { isItem, isUsable } from "../../data/guards.ts";
import type { AnyItem, Trap } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { conditionOptions, riskOptions, skillOptions } from "../fields.ts";
import { choiceLabel } from "../words.ts";
import { fieldAt } from "./sheet.ts";

const { NumberField, StringField } = foundry.data.fields;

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

/** A browser's own number box drops `−3` and `+2` without a word. */
function numberAsText(
  _field: unknown,
  config: foundry.applications.fields.FormInputConfig<number | null>,
): HTMLElement {
  const input = foundry.applications.fields.createTextInput({ ...config, value: String(config.value ?? "") });
  input.autocomplete = "off";
  return input;
}

function optionsFor(
  field: foundry.data.fields.StringField,
  path: string,
  value: string,
): { value: string }[] | undefined {
  if (path === "condition") return conditionOptions(value);
  if (path === "riskTo") return riskOptions(value);
  if (path === "skill" || path === "secondSkill") return skillOptions(value);
  const choices: unknown = field.choices;
  return Array.isArray(choices) ? choices.map((value: string) => ({ value, label: choiceLabel(value) })) : undefined;
}

function groupFor(document: AnyItem | Trap, path: string): object {
  const field = fieldAt(document, path);
  const value = foundry.utils.getProperty(document._source, `system.${path}`);
  if (field instanceof NumberField) {
    const isTarget = path === "difficulty" && isUsable(document) && document.system.action.roll === "check";
    const placeholder = t(path === "difficulty" ? "Choice.default" : "Choice.blank");
    return {
      field,
      value,
      isNumber: true,
      input: numberAsText,
      placeholder,
      label: isTarget ? t("Field.target") : field.label,
    };
  }
  if (!(field instanceof StringField)) return { field, value };
  const options = optionsFor(field, path, String(value));
  if (options && path === "roll" && isUsable(document) && isWelcome(document.system.action))
    return { field, value: document.system.action.roll, options: options.filter((each) => each.value !== "attack") };
  const isUsual = isItem(document, "weapon") && (path === "stat" || path === "skill");
  const blank = field.blank ? t(isUsual ? "Choice.byKind" : "Choice.blank") : undefined;
  if (options) return { field, value, options, blank };
  return { field, value, isLong: LONG_TEXTS.includes(path), placeholder: path === "damage" ? "2d6 + 1" : "" };
}

export const detailsOf = (document: AnyItem | Trap, layout: Layout): object[] =>
  Object.entries(layout).map(([section, paths]) => ({
    legend: t(`Section.${section}`),
    groups: paths.map((path) => groupFor(document, path)),
  }));

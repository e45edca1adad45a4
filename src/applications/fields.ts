// The fields of every form, which templates/parts/field.hbs draws with Foundry's `formGroup`.
import { conditionLabel, inflictableConditions, offeredSkills, termLabel } from "../config.ts";
import { t } from "../i18n.ts";
import { riskDestinations } from "../play/roll/attempts.ts";
import { choiceLabel, destinationLabel } from "./words.ts";

const { BooleanField, StringField } = foundry.data.fields;

/** Numbers are typed into a text box too, because a browser's number box drops `−3` and `+2` without a word. */
function textBox(
  _field: unknown,
  config: foundry.applications.fields.FormInputConfig<FormField["value"]>,
): HTMLElement {
  const input = foundry.applications.fields.createTextInput({ ...config, value: `${config.value ?? ""}` });
  input.autocomplete = "off";
  return input;
}

/** `formGroup` picks its input by a DataField. It would add a blank option to a select whose field allowed one. */
const CONTROLS = {
  text: { dataField: new StringField(), input: textBox },
  number: { dataField: new StringField(), input: textBox },
  textarea: { dataField: new StringField() },
  select: { dataField: new StringField({ required: true, blank: false }) },
  checkbox: { dataField: new BooleanField() },
};

export interface Option {
  value: string;
  label: string;
}

export interface FormField {
  name: string;
  label: string;
  control: keyof typeof CONTROLS;
  value: string | number | boolean | null | undefined;
  options?: Option[];
  /** Buttons that fill the field in. */
  steps?: Option[];
  /** Words that can be picked, and join those that the field lists. The first is the picker's name. */
  picks?: string[];
  /** In a dialog, it is hidden while the field of this name is blank. */
  needs?: string;
  placeholder?: string;
  hint?: string;
}

/** Fields that few need, under a heading that opens. It starts open if any of them is in use. */
export interface Fold {
  key: string;
  legend: string;
  fields: FormField[];
  open: boolean;
}

export const fold = (key: string, fields: FormField[], open = fields.some(({ value }) => value)): Fold => ({
  key,
  legend: t(`Section.${key}`),
  fields,
  open,
});

type More = Partial<FormField>;

/** The label is `Field.<name>`, unless `more` gives another. */
export function field(
  control: FormField["control"],
  name: string,
  value: FormField["value"],
  more: More = {},
): FormField {
  return { ...CONTROLS[control], control, name, value, ...more, label: more.label ?? t(`Field.${name}`) };
}

export function select(
  name: string,
  value: string | undefined,
  choices: readonly (string | Option)[],
  more?: More,
): FormField {
  const options = choices.map((each) => (typeof each === "string" ? { value: each, label: choiceLabel(each) } : each));
  return field("select", name, value, { options, ...more });
}

/** A chosen key that is not on offer is listed too, so that saving the form does not lose it. */
const optionsOf = (offered: string[], chosen: string, label: (key: string) => string): Option[] =>
  [...new Set([...offered, chosen])].filter(Boolean).map((value) => ({ value, label: label(value) }));

export const skillOptions = (chosen = ""): Option[] => optionsOf(offeredSkills(), chosen, termLabel);

export const conditionOptions = (chosen = ""): Option[] => optionsOf(inflictableConditions(), chosen, conditionLabel);

export const riskOptions = (chosen = ""): Option[] => optionsOf(riskDestinations(), chosen, destinationLabel);

export const untilOptions = (ends: readonly string[]): Option[] =>
  ends.map((value) => ({ value, label: t(`Until.${value}`) }));

const DIFFICULTY_STEPS = { simple: 0, fair: 3, average: 6, tough: 9, hard: 13 };

export function difficultyField(value: FormField["value"], more?: More): FormField {
  const steps = Object.entries(DIFFICULTY_STEPS).map(([step, dl]) => ({ value: `${dl}`, label: t(`Step.${step}`) }));
  return field("number", "difficulty", value, { steps, ...more });
}

export type Answers = Record<string, string | undefined>;

/** The text in one control. A checkbox holds "true" or "false". */
export const answerOf = ({ type, checked, value }: HTMLInputElement): string =>
  type === "checkbox" ? String(checked) : value;

/**
 * The text in the form that is, or holds, this element. Foundry's `FormDataExtended` casts values to types, which we
 * would have to cast back: input.ts reads each answer from the text as it was typed, and says what is wrong with it.
 */
export function answersOf(element: HTMLElement): Answers {
  const entries = [...new FormData(element.closest("form") ?? undefined)];
  return Object.fromEntries(entries.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])));
}

/** A picker has no value of its own. Its word joins the list beside it, as if it had been typed. */
export function addPickedWord(picker: Element): void {
  const [box, list] = [picker.closest(".roc-field")?.querySelector("input"), picker.closest("select")];
  if (!box || !list?.matches(".roc-picker") || !list.value) return;
  box.value = [box.value.trim(), list.value].filter(Boolean).join(", ");
  list.value = "";
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
}

export function hideUnneeded(form: HTMLElement): void {
  const answers = answersOf(form);
  for (const each of form.querySelectorAll<HTMLElement>("[data-needs]"))
    each.hidden = !answers[each.dataset.needs ?? ""]?.trim();
}

/** The `step` action: a named DL fills in its field. */
export function fillFromStep(button: HTMLElement): void {
  const input = button.closest(".roc-field")?.querySelector("input");
  if (!input) return;
  input.value = button.dataset.value ?? "";
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

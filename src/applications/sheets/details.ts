// The details tab of an item or a trap. Its layout lists only the fields that matter, given the values of the others.
import { asCreateData } from "../../casts.ts";
import { isWelcome, type Action } from "../../data/action.ts";
import { seesNumbers } from "../../data/gate.ts";
import { isCreature, isItem, isUsable, type AnyItem, type Trap, type Usable } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { CATCHES, SHAPES } from "../../rules/map/areas.ts";
import {
  conditionOptions,
  field,
  fold,
  riskOptions,
  select,
  skillOptions,
  untilOptions,
  type FormField,
  type Option,
} from "../fields.ts";
import { wordsText } from "../traits.ts";
import { isWithWeapon } from "./action-words.ts";
import { fieldAt } from "./edits.ts";
import { extentPaths, pacesPlaceholder, sizeLabel } from "./extent-fields.ts";
import { formulasOf } from "./formulas.ts";

const { ArrayField, BooleanField, NumberField, StringField } = foundry.data.fields;

/** Paths under `system`, by the key of their section's heading. The section `more` is folded until it is used. */
export type Layout = Record<string, string[]>;

export const onlyIf = (condition: unknown, ...paths: string[]): string[] => (condition ? paths : []);

function rollPaths({ roll }: Action): string[] {
  if (roll === "contest") return ["roll", "bonus", "attribute", "againstAttribute"];
  return [
    "roll",
    ...onlyIf(roll !== "none", "bonus"),
    roll === "test" || roll === "save" ? "attribute" : "stat",
    ...onlyIf(roll === "attack" || roll === "check", "skill", "secondSkill"),
    ...onlyIf(roll !== "none", roll === "attack" ? "against" : "difficulty"),
  ];
}

export const riderPaths = ({ condition, conditionUntil }: Action): string[] => [
  "condition",
  ...onlyIf(condition, "conditionUntil", ...onlyIf(conditionUntil !== "nextTurn", "conditionRounds")),
];

/** What a creature would deal with and without its role's damage, where the GM has that choice. */
function damageByRole(item: AnyItem | Trap): { alone: string; together: string } | undefined {
  if (!isUsable(item) || !isCreature(item.actor) || !item.actor.system.role) return undefined;
  const { actor } = item;
  const [alone = "", together = ""] = [false, true].map((withRole) => {
    const copy: unknown = item.clone(asCreateData({ system: { withRole } }), { keepId: true });
    return isUsable(copy) ? formulasOf({ actor, kind: "use", item: copy }).damage : "";
  });
  return alone === together ? undefined : { alone: alone || "0", together };
}

export function resultPaths(source: Usable | Trap): string[] {
  const { action } = source.system;
  const hurts = !action.heals && (action.damage || isItem(source, "weapon") || action.roll === "attack");
  return [
    "damage",
    ...onlyIf(hurts || action.withRole, "tags"),
    ...onlyIf(damageByRole(source), "withRole"),
    ...riderPaths(action),
    "save.attribute",
    ...onlyIf(action.save.attribute, "save.difficulty", "save.onSuccess", "save.rising"),
  ];
}

export const EXTRA_PATHS = ["extra.damage", "extra.condition"];

export function actionLayout(item: Usable, kinds: string[] = []): Layout {
  const { action } = item.system;
  return {
    roll: [...(isWithWeapon(item) ? ["bonus", "against"] : rollPaths(action)), ...kinds],
    result: [...resultPaths(item), ...onlyIf(!isWithWeapon(item), "heals", "onSelf")],
    ...(!action.onSelf && { extent: extentPaths(item) }),
    more: onlyIf(!isWelcome(action), ...EXTRA_PATHS),
  };
}

const LONG_TEXTS = ["greaterEffect", "mishap"];

const EXAMPLES: Record<string, string> = { damage: "2d6 + 1", "extra.damage": "2d6" };

function choicesFor(path: string, chosen: string, choices: unknown): (string | Option)[] | undefined {
  if (path === "condition" || path === "extra.condition") return conditionOptions(chosen);
  if (path === "riskTo") return riskOptions(chosen);
  if (path === "skill" || path === "secondSkill") return skillOptions(chosen);
  if (path === "conditionUntil") return untilOptions(["nextTurn", "save"]);
  if (path === "shape.kind") return SHAPES.map((value) => ({ value, label: t(`Map.kind.${value}`) }));
  if (path === "shape.catches") return CATCHES.map((value) => ({ value, label: t(`Map.catches.${value}`) }));
  return Array.isArray(choices) ? choices : undefined;
}

function blankLabel(document: AnyItem | Trap, path: string): string {
  if (path === "conditionUntil") return t("Until.usual");
  if (path === "extra.condition") return t("Effect.anyTarget");
  return t(isItem(document, "weapon") && (path === "stat" || path === "skill") ? "Choice.byKind" : "Choice.blank");
}

function formFieldFor(document: AnyItem | Trap, path: string): FormField {
  const [name, stored] = [`system.${path}`, fieldAt(document, path)];
  const source = foundry.utils.getProperty(document._source, name);
  const value = typeof source === "string" || typeof source === "number" ? `${source}` : "";
  const action = isUsable(document) ? document.system.action : undefined;
  if (stored instanceof NumberField) {
    if (path === "shape.size" && isUsable(document))
      return field("number", name, value, { label: sizeLabel(document) });
    if (path === "paces" && isUsable(document))
      return field("number", name, value, { label: stored.label, placeholder: pacesPlaceholder(document) });
    const placeholder = t(path === "difficulty" ? "Choice.default" : "Choice.blank");
    const isTarget = path === "difficulty" && action?.roll === "check";
    return field("number", name, value, { placeholder, label: isTarget ? t("Field.target") : stored.label });
  }
  if (stored instanceof BooleanField) {
    const damages = path === "withRole" && damageByRole(document);
    return field("checkbox", name, source === true, {
      label: stored.label,
      hint: damages ? t("Hint.withRole", damages) : "",
    });
  }
  if (stored instanceof ArrayField && Array.isArray(source)) {
    const placeholder = t("Sheet.forExample", { words: "blade, fire" });
    return field("text", name, wordsText(source), { label: stored.label, placeholder });
  }
  if (!(stored instanceof StringField)) throw new Error(`A layout names ${name}, which no control can edit.`);
  const { label } = stored;
  const choices = choicesFor(path, value, stored.choices);
  if (!choices)
    return field(LONG_TEXTS.includes(path) ? "textarea" : "text", name, value, { label, placeholder: EXAMPLES[path] });
  if (path === "roll" && action && isWelcome(action)) {
    const unopposed = choices.filter((each) => each !== "attack" && each !== "contest");
    return select(name, action.roll, unopposed, { label });
  }
  const blank = { value: "", label: blankLabel(document, path) };
  return select(name, value, stored.blank ? [blank, ...choices] : choices, { label });
}

/** The fields that hold a DL or a target. */
const DIFFICULTIES = ["difficulty", "save.difficulty", "save.rising", "concealment", "complexity"];

const isShown = (path: string): boolean => seesNumbers() || !DIFFICULTIES.includes(path);

export function detailsOf(document: AnyItem | Trap, { more = [], ...layout }: Layout): object {
  const fieldsAt = (paths: string[]): FormField[] => paths.filter(isShown).map((path) => formFieldFor(document, path));
  const folded = fieldsAt(more);
  const isUsed = folded.some(({ name, value }) => value !== (name === "system.targets" ? "1" : ""));
  return {
    sections: Object.entries(layout).map(([key, paths]) => ({ legend: t(`Section.${key}`), fields: fieldsAt(paths) })),
    folds: folded.length ? [fold("more", folded, isUsed)] : [],
  };
}

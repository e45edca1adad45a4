// The fields on an item's or trap's sheet. Only those that matter, given the others, are shown.
import type { Action } from "../../data/action.ts";
import { isItem, isTrap } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { setting } from "../../settings.ts";
import { conditionOptions, field, select, skillOptions, type FormField } from "../fields.ts";
import { fieldAt } from "./sheet.ts";

type Document = Actor.Implementation | Item.Implementation;
type Layout = Record<string, unknown[]>;

const { BooleanField, NumberField } = foundry.data.fields;

/** Paths whose label is not `Field.<path>`. */
const LABELS: Record<string, string> = {
  "save.attribute": "save",
  "save.difficulty": "difficulty",
  "save.onSuccess": "onSuccess",
  "uses.max": "uses",
  "uses.per": "per",
  "components.words": "spokenWords",
  "components.gestures": "gestures",
  "components.material": "material",
  "components.consumed": "consumed",
  "castingTime.value": "castingTime",
  "castingTime.units": "units",
  "rollTime.value": "rollTime",
  "rollTime.units": "units",
};

const LONG_TEXTS = ["greaterEffect", "mishap"];

function rollPaths({ roll }: Action): unknown[] {
  const major = roll === "attack" || roll === "check";
  const opposed = roll === "test" || roll === "save";
  return [
    "roll",
    roll !== "none" && "bonus",
    opposed ? "attribute" : "stat",
    ...(major ? ["skill", "secondSkill"] : []),
    roll === "attack" ? "against" : roll !== "none" && "difficulty",
  ];
}

const resultPaths = ({ save }: Action): unknown[] => [
  "damage",
  "condition",
  "save.attribute",
  ...(save.attribute ? ["save.difficulty", "save.onSuccess"] : []),
];

const actionLayout = (action: Action): Layout => ({
  roll: rollPaths(action),
  result: [...resultPaths(action), "heals", "onSelf"],
});

function layoutOf(document: Document): Layout {
  if (isTrap(document))
    return { basics: ["concealment", "complexity", "armed"], sprung: resultPaths(document.system.action) };
  if (isItem(document, "weapon")) return { basics: ["kind", "bonus"], result: resultPaths(document.system.action) };
  if (isItem(document, "armor")) return { basics: ["bonus", "worn"] };
  if (isItem(document, "gear")) return { basics: ["quantity", "consumed"], ...actionLayout(document.system) };
  if (isItem(document, "task")) {
    const risk = setting("surpassing") ? ["riskLevel", document.system.riskLevel !== null && "riskTo"] : [];
    return { basics: ["attribute", "difficulty", "needed", "rollLimit", "rollTime.value", "rollTime.units", ...risk] };
  }
  if (!isItem(document, "spell", "ability")) return { basics: ["kind"] };
  const layout = { ...actionLayout(document.system), uses: ["uses.max", document.system.uses.max && "uses.per"] };
  if (!isItem(document, "spell")) return layout;
  const { material } = document.system.components;
  return {
    ...layout,
    casting: [
      "castingTime.value",
      "castingTime.units",
      "components.words",
      "components.gestures",
      "components.material",
      material && "components.consumed",
    ],
    criticals: LONG_TEXTS,
  };
}

function labelOf(document: Document, path: string): string {
  if (path === "difficulty" && foundry.utils.getProperty(document, "system.roll") === "check") return t("Field.target");
  if (path === "damage" && isItem(document, "weapon")) return t("Field.extraDamage");
  return t(`Field.${LABELS[path] ?? path}`);
}

function fieldFor(document: Document, path: string): FormField {
  const name = `system.${path}`;
  const model = fieldAt(document, path) as { choices?: string[]; blank: boolean };
  const value = foundry.utils.getProperty(document._source, name) as FormField["value"];
  const label = labelOf(document, path);
  if (path === "condition") return select(name, String(value), ["", ...conditionOptions(String(value))], { label });
  if (/skill$/i.test(path)) return select(name, String(value), ["", ...skillOptions(String(value))], { label });
  if (model.choices) return select(name, String(value), [...(model.blank ? [""] : []), ...model.choices], { label });
  if (model instanceof BooleanField) return field("checkbox", name, value, { label });
  if (model instanceof NumberField) {
    return field("number", name, value, {
      label,
      placeholder: t(path === "difficulty" ? "Choice.default" : "Choice.blank"),
    });
  }
  return field(LONG_TEXTS.includes(path) ? "textarea" : "text", name, value, {
    label,
    placeholder: path === "damage" ? "2d6 + 1" : "",
  });
}

export function detailsOf(document: Document): object[] {
  return Object.entries(layoutOf(document)).map(([section, paths]) => ({
    legend: t(`Section.${section}`),
    fields: paths.flatMap((path) => (path && typeof path === "string" ? fieldFor(document, path) : [])),
  }));
}

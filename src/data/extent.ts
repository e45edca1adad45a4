// How far an action reaches, and how wide.
import { LIMITS } from "../constants.ts";
import { t } from "../i18n.ts";
import { CATCHES, SHAPES } from "../rules/map/areas.ts";
import { setting } from "../settings.ts";
import { OPTIONAL_WHOLE, TEXT, WHOLE, type ValuesOf } from "./system-data.ts";

const { NumberField, SchemaField, StringField } = foundry.data.fields;

/** The map goes by the numbers, and the words in `range` and `area` are a note. */
export const extentSchema = () => ({
  paces: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.paces }),
  shape: new SchemaField({
    kind: new StringField({ ...TEXT, choices: ["", ...SHAPES] as const }),
    /** A radius or a length, in paces. */
    size: new NumberField({ ...WHOLE, ...LIMITS.paces, min: 1, initial: 2 }),
    catches: new StringField({ required: true, choices: CATCHES, initial: "all" }),
  }),
  range: new StringField(TEXT),
  area: new StringField(TEXT),
  /** How many it usually catches. */
  targets: new NumberField({ ...WHOLE, min: 1, max: LIMITS.targets, initial: 1 }),
});

export type Extent = ValuesOf<ReturnType<typeof extentSchema>>;

/** A melee attack's range, unless it says more. */
export const MELEE_PACES = 1;

export const NO_EXTENT: Extent = {
  paces: null,
  shape: { kind: "", size: 2, catches: "all" },
  range: "",
  area: "",
  targets: 1,
};

/** How far off a target can be. A burst is thrown, and any other shape reaches as far as it is long. */
export const rangeOf = ({ paces, shape }: Extent): number | null =>
  shape.kind && shape.kind !== "burst" ? shape.size : paces;

export const pacesText = (paces: number): string => t(paces === 1 ? "Map.pace" : "Map.paces", { paces });

/**
 * A range of `unsaid` goes without saying. No shape but a burst has a range, and on the map each finds its own number of
 * targets. Without measuring, the numbers stand in only for words that are missing.
 */
export function extentText(
  { paces, shape, range, area, targets }: Extent,
  unsaid: number | null = MELEE_PACES,
): string {
  const isMeasured = setting("measuring");
  const hasShape = (isMeasured || !area.trim()) && shape.kind !== "";
  const hasRange = (isMeasured || !range.trim()) && (!shape.kind || shape.kind === "burst");
  return [
    hasRange && paces !== null && paces !== unsaid && pacesText(paces),
    range.trim(),
    hasShape && t(`Map.shape.${shape.kind}`, { size: shape.size }),
    hasShape && shape.catches !== "all" && t(`Map.only.${shape.catches}`),
    area.trim(),
    !(isMeasured && hasShape) && targets > 1 && t("Action.usualTargets", { targets }),
  ]
    .filter(Boolean)
    .join(" · ");
}

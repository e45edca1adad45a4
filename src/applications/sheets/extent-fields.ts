// The part of an item's form that says how far and how wide it reaches.
import { isItem, isUsable, type Usable } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import type { Shape } from "../../rules/map/areas.ts";
import { setting } from "../../settings.ts";
import { isWithWeapon } from "./action-words.ts";

/** In paces. A cone or a line starts at its user, so it needs more length than a circle needs radius. */
const USUAL_SIZES: Record<Shape | "", number> = { "": 2, burst: 2, aura: 2, cone: 4, line: 6 };

/** The numbers come first, and the words after them. Only a burst is thrown, so no other shape has a range. */
export function extentPaths({ system: { shape } }: Usable): string[] {
  const numbers = [
    ...(shape.kind === "" || shape.kind === "burst" ? ["paces"] : []),
    "shape.kind",
    ...(shape.kind ? ["shape.size", "shape.catches"] : []),
  ];
  return [...(setting("measuring") ? numbers : []), "range", "area", "targets"];
}

export const sizeLabel = ({ system: { shape } }: Usable): string =>
  t(shape.kind === "cone" || shape.kind === "line" ? "Map.length" : "Map.radius");

/** What an empty range means for this item. */
export function pacesPlaceholder(item: Usable): string {
  if (isWithWeapon(item)) return t("Map.asWeapon");
  return `${(isItem(item, "weapon") && item.system.rangeInPaces) || t("Map.unmeasured")}`;
}

/** What comes with picking a shape: its usual size, unless the user has typed another. A first one that heals is for friends. */
export function shapeDefaults(item: unknown, picked: string): object {
  if (!isUsable(item)) return {};
  const { shape, action } = item.system;
  const sizes: Record<string, number> = USUAL_SIZES;
  return {
    ...(shape.size === USUAL_SIZES[shape.kind] && { "system.shape.size": sizes[picked] }),
    ...(!shape.kind && action.heals && { "system.shape.catches": "friends" }),
  };
}

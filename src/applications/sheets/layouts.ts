// The fields on an item's or trap's sheet, by section. Only those that matter, given the others, are shown.
import type { Action } from "../../data/action.ts";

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

import { APPLY_ACTIONS } from "./apply/apply.ts";
import { ATTEMPT_ACTIONS } from "./attempts/attempts.ts";
import { COOL_ACTIONS } from "./cool/cool.ts";
import { RULING_ACTIONS } from "./requests/rulings.ts";

/** Keyed by the `data-action` of each action's button. */
export const CARD_ACTIONS = { ...COOL_ACTIONS, ...ATTEMPT_ACTIONS, ...APPLY_ACTIONS, ...RULING_ACTIONS };

export type CardActionName = keyof typeof CARD_ACTIONS;

export const isCardAction = (name: string): name is CardActionName => Object.hasOwn(CARD_ACTIONS, name);

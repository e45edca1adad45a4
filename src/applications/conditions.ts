// What each condition does, in words, for wherever it is shown.
import type { Addition } from "../compat.ts";
import { conditionLabel, offeredConditions } from "../config.ts";
import { eachTurnTexts } from "../data/each-turn.ts";
import { captioned, signed } from "../i18n.ts";
import { isOneOf } from "../input.ts";
import { pathLabel } from "./words.ts";

export const additionText = ({ key, value }: Addition): string => `${pathLabel(key)} ${signed(value)}`;

export function hintOf(key: string): string {
  const hint = CONFIG.RULE_OF_COOL.conditions[key]?.hint;
  return hint ? game.i18n.localize(hint) : "";
}

export function conditionText(key: string): string {
  const { additions = [], damage, save } = CONFIG.RULE_OF_COOL.conditions[key] ?? {};
  return [...additions.map(additionText), ...eachTurnTexts({ damage, save }), hintOf(key)].filter(Boolean).join(" · ");
}

/** Its name, and what it does. */
export function conditionLine(key: string): string {
  const [name, title] = [conditionLabel(key), conditionText(key)];
  return title ? captioned(name, title) : name;
}

/** For templates/parts/conditions.hbs. The dead need no other. */
export function conditionsOn({ statuses }: Actor.Implementation): { id: string; label: string; text: string }[] {
  const borne = statuses.has("dead") ? ["dead"] : offeredConditions().filter((id) => statuses.has(id));
  return borne.map((id) => ({ id, label: conditionLabel(id), text: conditionText(id) }));
}

/** Foundry's token HUD gives only a name. */
export function explainStatuses(hud: HTMLElement): void {
  for (const { dataset } of hud.querySelectorAll<HTMLElement>("[data-status-id]")) {
    if (isOneOf(dataset.statusId, offeredConditions())) dataset.tooltipText = conditionLine(dataset.statusId);
  }
}

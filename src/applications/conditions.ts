// What each condition does, in words, for wherever it is shown.
import type { Addition } from "../compat.ts";
import { conditionLabel, offeredConditions } from "../config.ts";
import { eachTurnOn, eachTurnTexts } from "../data/each-turn.ts";
import type { Character } from "../data/world.ts";
import { captioned, signed, t } from "../i18n.ts";
import { isOneOf } from "../input.ts";
import type { OnlyIf, Save } from "../rules/conditions.ts";
import { pathLabel } from "./words.ts";

export const additionText = ({ key, value }: Addition): string => `${pathLabel(key)} ${signed(value)}`;

export const onlyIfText = ({ condition, has }: OnlyIf): string =>
  t(has ? "Effect.whileHas" : "Effect.whileLacks", { name: conditionLabel(condition) });

export function hintOf(key: string): string {
  const hint = CONFIG.RULE_OF_COOL.conditions[key]?.hint;
  return hint ? game.i18n.localize(hint) : "";
}

/** `save` is the one that ends it here, where that is known better than by the condition's own. */
export function conditionText(key: string, save = CONFIG.RULE_OF_COOL.conditions[key]?.save): string {
  const { additions = [], damage, tags } = CONFIG.RULE_OF_COOL.conditions[key] ?? {};
  return [...additions.map(additionText), ...eachTurnTexts({ damage, tags, save }), hintOf(key)]
    .filter(Boolean)
    .join(" · ");
}

/** Its name, and what it does. */
export function conditionLine(key: string, save?: Save): string {
  const [name, title] = [conditionLabel(key), conditionText(key, save)];
  return title ? captioned(name, title) : name;
}

/** For templates/parts/conditions.hbs. The dead need no other. */
export function conditionsOn(actor: Character): { id: string; label: string; text: string }[] {
  const [{ statuses }, lingering] = [actor, eachTurnOn(actor)];
  const saveOf = (id: string): Save | undefined => lingering.find(({ key }) => key === id)?.save ?? undefined;
  const borne = statuses.has("dead") ? ["dead"] : offeredConditions().filter((id) => statuses.has(id));
  return borne.map((id) => ({ id, label: conditionLabel(id), text: conditionText(id, saveOf(id)) }));
}

/** Foundry's token HUD gives only a name. */
export function explainStatuses(hud: HTMLElement): void {
  for (const { dataset } of hud.querySelectorAll<HTMLElement>("[data-status-id]")) {
    if (isOneOf(dataset.statusId, offeredConditions())) dataset.tooltipText = conditionLine(dataset.statusId);
  }
}

// The game's numbers and names, as sheets, dialogs and cards put them.
import { offeredSkills, offeredTracks, ownName, termLabel, wordsOf } from "../config.ts";
import { additionPaths, SPEED_PATH } from "../data/actor/paths.ts";
import { RISK_DESTINATIONS, type Attempt } from "../data/card/attempt.ts";
import { damageFormula } from "../data/card/damage.ts";
import type { CardData } from "../data/card/roll-card.ts";
import { isOpposed, modifierOf } from "../data/card/verdict.ts";
import { total, type Modifier } from "../data/modifier.ts";
import { typeOf, type Character } from "../data/world.ts";
import { numeral, signed, t } from "../i18n.ts";
import { isOneOf } from "../input.ts";
import { hasSessionUse, playerFor } from "../play/features/cool/session-use.ts";
import { poolsOf, type destinationOf } from "../play/roll/attempts.ts";
import { formatFormula, hitDamage, type Formula } from "../rules/index.ts";
import { setting } from "../settings.ts";

export interface Line {
  label: string;
  value: string;
}

/** A number that can show its sum. */
export interface Explained {
  value: string;
  lines: Line[];
}

export const linesOf = (modifiers: Modifier[]): Line[] =>
  modifiers.map(({ key, name, value }) => ({ label: name || (key && t(`Term.${key}`)), value: signed(value) }));

export const explained = (modifiers: Modifier[], write = numeral): Explained => ({
  value: write(total(modifiers)),
  lines: linesOf(modifiers),
});

export function choiceLabel(value: string): string {
  const section = ["Choice", "Condition", "Term"].find((each) => game.i18n.has(`ROC.${each}.${value}`));
  return ownName(value) || t(section && value ? `${section}.${value}` : "Choice.blank");
}

export const roleChoices = (roles: readonly string[], chosen: string): object[] =>
  roles.map((value) => ({
    value,
    label: value ? choiceLabel(value) : t("Creature.noRole"),
    selected: value === chosen,
  }));

export const destinationLabel = (to: string): string =>
  isOneOf(to, RISK_DESTINATIONS) ? choiceLabel(to) : termLabel(to);

/** The words on a button that sends a risk there. */
export const riskButtonLabel = ({ to, track }: ReturnType<typeof destinationOf>): string =>
  t(`Risk.${to}`, { name: track ? wordsOf(track) : "" });

const written = (formula: Formula): string => formatFormula(formula).replaceAll("-", "−");

export const rollText = (facts: CardData, attempt: Attempt): string =>
  written({ pools: poolsOf(facts, attempt), flat: modifierOf(attempt) });

export function damageText(facts: CardData): string {
  if (!facts.use?.damage) return "";
  const formula = damageFormula(facts);
  return formula.pools.length ? written(formula) : numeral(hitDamage(formula.flat));
}

export const difficultyLabel = (attempt: Pick<Attempt, "kind">): string =>
  t(isOpposed(attempt) ? "Field.difficulty" : "Field.target");

/** Each path that an effect can add to, with its label. */
export function pathLabels(): Map<string, string> {
  const paths = [...additionPaths(offeredSkills(), offeredTracks())];
  const labels = new Map(paths.map(([key, path]) => [path, termLabel(key)]));
  return setting("measuring") ? labels.set(SPEED_PATH, t("Term.speed")) : labels;
}

/** A skill or a track that this table does not offer still has a name, or at least its key. */
export function pathLabel(path: string): string {
  if (path === SPEED_PATH) return t("Term.speed");
  const [, key] = /^system\.(?:skills|tracks)\.([^.]+)\./.exec(path) ?? [];
  return pathLabels().get(path) ?? (key ? termLabel(key) : path);
}

/** The once-a-session use is the player's, so a player sees their own. */
export function sessionUse(actor: Character): object | undefined {
  if (!setting("ruleOfCool") || typeOf(actor) !== "character") return undefined;
  const left = hasSessionUse(playerFor(actor, game.user));
  return { left, text: t(left ? "Cool.useLeft" : "Cool.useSpent") };
}

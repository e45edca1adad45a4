import { changesOf, durationOf, type Addition } from "../../compat.ts";
import { conditionLabel } from "../../config.ts";
import { iconPath, SECONDS, SYSTEM_ID } from "../../constants.ts";
import { pacesText } from "../../data/extent.ts";
import { SPEED_PATH } from "../../data/actor/paths.ts";
import { eachTurnOf, eachTurnTexts } from "../../data/each-turn.ts";
import { extraOf, lightOf, onlyIfOf, traitsOf, type ExtraDamage } from "../../data/effect.ts";
import { damageDataOf } from "../../data/roll-data.ts";
import { isCharacter, isTrap, isUsable } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readFormula } from "../../input.ts";
import { bearerOf, countsRounds, timeLeft } from "../../play/core/time.ts";
import { hasEnded } from "../../play/history/gifts.ts";
import { orProblem } from "../../refusal.ts";
import { formatFormula } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { additionText, hintOf, onlyIfText } from "../conditions.ts";
import { traitLines } from "../traits.ts";

type Parent = Actor.Implementation | Item.Implementation;

const isInPlay = ({ key }: Addition): boolean => key !== SPEED_PATH || setting("measuring");

const isOver = (effect: ActiveEffect.Implementation): boolean => effect.disabled && hasEnded(effect);

/** What an item lent, and has run out, is left only on the item's own sheet. */
export const effectsOf = (document: Parent): ActiveEffect.Implementation[] =>
  isCharacter(document)
    ? [...document.allApplicableEffects()].filter((effect) => effect.parent === document || !isOver(effect))
    : document.effects.contents;

function timeOf(effect: ActiveEffect.Implementation): string {
  const duration = durationOf(effect);
  if (!duration) return "";
  if (isOver(effect)) return t("Effect.ended");
  const until = effect.getFlag(SYSTEM_ID, "until");
  if (until) return t(until === "nextTurn" ? "Effect.untilNextTurn" : "Effect.untilUsersTurn");
  const bearer = bearerOf(effect.parent, effect.transfer);
  const left = bearer && effect.active ? Math.max(timeLeft(effect, bearer), 0) : Infinity;
  if (left === Infinity) return t(`Effect.${duration.units}`, { value: duration.value });
  if (countsRounds(effect)) return t("Effect.roundsLeft", { value: Math.ceil(left / SECONDS.round) });
  if (left > 2 * SECONDS.hour) return t("Effect.hoursLeft", { value: Math.ceil(left / SECONDS.hour) });
  return t("Effect.minutesLeft", { value: Math.ceil(left / SECONDS.minute) });
}

/** With its owner's numbers in place of references such as `@level`, where it has an owner. */
function filledIn(formula: string, source: Parent | null): string {
  const owner = source instanceof Item ? source.actor : source;
  if (!formula.includes("@") || !isCharacter(owner)) return formula;
  return (
    orProblem(() => ({ text: formatFormula(readFormula(formula, undefined, damageDataOf(owner))) })).text ?? formula
  );
}

export const extraText = ({ damage, condition }: ExtraDamage, source: Parent | null): string =>
  t(condition ? "Effect.extraIf" : "Effect.extra", {
    damage: filledIn(damage, source),
    name: conditionLabel(condition),
  });

/** One that waits for its condition is not active, but nobody has switched it off. */
export const isSwitchedOn = (effect: ActiveEffect.Implementation): boolean =>
  onlyIfOf(effect) ? !effect.disabled : effect.active;

/** What it does, and for how long. */
export function effectNotes(effect: ActiveEffect.Implementation): string[] {
  const [extra, onlyIf] = [extraOf(effect), onlyIfOf(effect)];
  return [
    ...changesOf(effect).additions.filter(isInPlay).map(additionText),
    ...traitLines(traitsOf(effect)).map(({ label, value }) => `${label} ${value}`),
    extra ? extraText(extra, effect.parent) : "",
    setting("measuring") && lightOf(effect) ? t("Effect.light", { paces: pacesText(lightOf(effect)) }) : "",
    ...eachTurnOf(effect).flatMap((each) => eachTurnTexts({ ...each, damage: filledIn(each.damage, effect.parent) })),
    ...[...effect.statuses].map(hintOf),
    onlyIf ? onlyIfText(onlyIf) : "",
    effect.getFlag(SYSTEM_ID, "once") ? t("Effect.once") : "",
    timeOf(effect),
  ].filter(Boolean);
}

export function effectRows(document: Parent): object[] {
  return effectsOf(document).map((effect) => {
    const onTargets = isTrap(document) || (isUsable(document) && !effect.transfer);
    const notes = [
      ...effectNotes(effect),
      onTargets ? t("Effect.onTargets") : "",
      effect.parent === document ? "" : t("Effect.from", { name: effect.parent?.name ?? "" }),
    ];
    const { id, uuid, name, img } = effect;
    const [own, summary] = [effect.parent === document, notes.filter(Boolean).join(" · ")];
    return { id, uuid, name, img: img || iconPath("effect"), own, summary, isOn: isSwitchedOn(effect) };
  });
}

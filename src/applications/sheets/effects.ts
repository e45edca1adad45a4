import { changesOf, durationOf } from "../../compat.ts";
import { SECONDS, SYSTEM_ID } from "../../constants.ts";
import { eachTurnOf, eachTurnTexts } from "../../data/each-turn.ts";
import { isCharacter, isTrap, isUsable } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { bearerOf, countsRounds, timeLeft } from "../../play/core/time.ts";
import { additionText, hintOf } from "../conditions.ts";

type Parent = Actor.Implementation | Item.Implementation;

const hasEnded = (effect: ActiveEffect.Implementation): boolean =>
  effect.disabled && Boolean(effect.getFlag(SYSTEM_ID, "ended"));

/** What an item lent, and has run out, is left only on the item's own sheet. */
export const effectsOf = (document: Parent): ActiveEffect.Implementation[] =>
  isCharacter(document)
    ? [...document.allApplicableEffects()].filter((effect) => effect.parent === document || !hasEnded(effect))
    : document.effects.contents;

function timeOf(effect: ActiveEffect.Implementation): string {
  const duration = durationOf(effect);
  if (!duration) return "";
  if (hasEnded(effect)) return t("Effect.ended");
  if (effect.getFlag(SYSTEM_ID, "until") === "nextTurn") return t("Effect.untilNextTurn");
  const bearer = bearerOf(effect.parent, effect.transfer);
  const left = bearer && effect.active ? Math.max(timeLeft(effect, bearer), 0) : Infinity;
  if (left === Infinity) return t(`Effect.${duration.units}`, { value: duration.value });
  if (countsRounds(effect)) return t("Effect.roundsLeft", { value: Math.ceil(left / SECONDS.round) });
  if (left > 2 * SECONDS.hour) return t("Effect.hoursLeft", { value: Math.ceil(left / SECONDS.hour) });
  return t("Effect.minutesLeft", { value: Math.ceil(left / SECONDS.minute) });
}

export function effectRows(document: Parent): object[] {
  return effectsOf(document).map((effect) => {
    const onTargets = isTrap(document) || (isUsable(document) && !effect.transfer);
    const notes = [
      ...changesOf(effect).additions.map(additionText),
      ...eachTurnOf(effect).flatMap(eachTurnTexts),
      ...[...effect.statuses].map(hintOf),
      timeOf(effect),
      onTargets ? t("Effect.onTargets") : "",
      effect.parent === document ? "" : t("Effect.from", { name: effect.parent?.name ?? "" }),
    ];
    const { id, uuid, name, img, active } = effect;
    return { id, uuid, name, img, active, own: effect.parent === document, summary: notes.filter(Boolean).join(" · ") };
  });
}

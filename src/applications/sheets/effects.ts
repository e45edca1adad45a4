import { changesOf, durationOf } from "../../compat.ts";
import { isCharacter, isTrap, isUsable } from "../../data/guards.ts";
import { signed, t } from "../../i18n.ts";
import { bearerOf } from "../../play/effects/effects.ts";
import { pathLabel } from "../dialogs/effect-dialog.ts";

type Parent = Actor.Implementation | Item.Implementation;

export const effectsOf = (document: Parent): ActiveEffect.Implementation[] =>
  isCharacter(document) ? [...document.allApplicableEffects()] : document.effects.contents;

function timeOf(effect: ActiveEffect.Implementation): string {
  const duration = durationOf(effect);
  if (!duration) return "";
  if (!bearerOf(effect.parent, effect.transfer)) return t(`Effect.${duration.units}`, { value: duration.value });
  return effect.active ? String(foundry.utils.getProperty(effect, "duration.label")) : t("Effect.ended");
}

export function effectRows(document: Parent): object[] {
  return effectsOf(document).map((effect) => {
    const onTargets = isTrap(document) || (isUsable(document) && !effect.transfer);
    const notes = [
      ...changesOf(effect).additions.map(({ key, value }) => `${pathLabel(key)} ${signed(value)}`),
      timeOf(effect),
      onTargets ? t("Effect.onTargets") : "",
      effect.parent === document ? "" : t("Effect.from", { name: effect.parent?.name ?? "" }),
    ];
    const { id, uuid, name, img, active } = effect;
    return { id, uuid, name, img, active, own: effect.parent === document, summary: notes.filter(Boolean).join(" · ") };
  });
}

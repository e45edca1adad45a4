// The folded part of an effect's form: its lists, what it depends on, its extra damage, its light, and what ends it early.
import { offeredConditions } from "../../config.ts";
import { LIMITS, SYSTEM_ID } from "../../constants.ts";
import {
  EFFECT_ENDS,
  extraOf,
  lightOf,
  onlyIfOf,
  traitsOf,
  type EffectEnd,
  type ExtraDamage,
} from "../../data/effect.ts";
import type { Effect } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readChoice, readOptionalWhole, tidyFormula } from "../../input.ts";
import type { OnlyIf } from "../../rules/conditions.ts";
import { NO_TRAITS } from "../../rules/tags.ts";
import { setting } from "../../settings.ts";
import { onlyIfText } from "../conditions.ts";
import {
  conditionOptions,
  field,
  fold,
  select,
  untilOptions,
  type Answers,
  type Fold,
  type FormField,
} from "../fields.ts";
import { traitFields } from "../traits.ts";

/** One list holds both halves of the choice, as `has burning` or `lacks burning`. */
const onlyIfValue = ({ condition, has }: OnlyIf): string => `${has ? "has" : "lacks"} ${condition}`;

function onlyIfField(chosen?: OnlyIf): FormField {
  const conditions = [...new Set([...offeredConditions(), chosen?.condition ?? []].flat())];
  const options = [true, false].flatMap((has) =>
    conditions.map((condition) => ({ value: onlyIfValue({ condition, has }), label: onlyIfText({ condition, has }) })),
  );
  return select("onlyIf", chosen ? onlyIfValue(chosen) : "", [{ value: "", label: t("Effect.always") }, ...options]);
}

export function trickFolds(effect?: Effect): Fold[] {
  const { damage, condition = "" } = (effect && extraOf(effect)) ?? {};
  const ends = untilOptions(EFFECT_ENDS);
  const anyTarget = { value: "", label: t("Effect.anyTarget") };
  return [
    fold("traits", traitFields(effect ? traitsOf(effect) : NO_TRAITS)),
    fold("more", [
      onlyIfField(effect && onlyIfOf(effect)),
      field("text", "extraDamage", damage, { placeholder: "2d6" }),
      select("extraCondition", condition, [anyTarget, ...conditionOptions(condition)], { needs: "extraDamage" }),
      ...(setting("measuring") ? [field("number", "light", (effect && lightOf(effect)) || null)] : []),
      select("until", effect?.getFlag(SYSTEM_ID, "until") ?? "", [{ value: "", label: t("Until.usual") }, ...ends]),
      field("checkbox", "once", Boolean(effect?.getFlag(SYSTEM_ID, "once"))),
    ]),
  ];
}

interface Tricks {
  onlyIf: OnlyIf | null;
  extra: ExtraDamage | null;
  until: EffectEnd | "";
  once: boolean;
  /** Without measuring it is not asked for, and stays as it is. */
  light?: number | null;
}

export function readTricks(answers: Answers, rollData: object): Tricks {
  const [, half, condition] = /^(has|lacks) (.+)/.exec(answers.onlyIf ?? "") ?? [];
  const damage = tidyFormula(answers.extraDamage, t("Field.extraDamage"), rollData);
  return {
    onlyIf: condition ? { condition, has: half === "has" } : null,
    extra: damage ? { damage, condition: answers.extraCondition ?? "" } : null,
    until: readChoice(answers.until, t("Field.until"), ["", ...EFFECT_ENDS]),
    once: Boolean(answers.once),
    ...("light" in answers && { light: readOptionalWhole(answers.light, t("Field.light"), LIMITS.paces) || null }),
  };
}

// An effect in the game's words: what it adds to, what it does each turn, and for how long.
import { changesData, changesOf, DURATION_UNITS, durationData, durationOf, type Addition } from "../../compat.ts";
import { iconPath, LIMITS, SYSTEM_ID } from "../../constants.ts";
import { SAVES } from "../../data/action.ts";
import { ownEachTurn, type EachTurn } from "../../data/each-turn.ts";
import { seesNumbers } from "../../data/gate.ts";
import { damageDataOf } from "../../data/roll-data.ts";
import { isCharacter, isItem, isTrap, isUsable, type Usable } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readChoice, readOptionalWhole, readText, readWhole, tidyFormula } from "../../input.ts";
import { bearerOf, startFor } from "../../play/core/time.ts";
import { saveChanges, written } from "../../play/core/writes.ts";
import { isReaction } from "../../play/features/reactions.ts";
import { Refusal } from "../../refusal.ts";
import { field, select, type Answers, type FormField } from "../fields.ts";
import { readTraits, readWords, wordsText } from "../traits.ts";
import { pathLabel, pathLabels } from "../words.ts";
import { ask } from "./ask.ts";
import { readTricks, trickFolds } from "./effect-tricks.ts";

const SPARE_ROWS = 2;

function readAdditions(answers: Answers, rows: number): Addition[] {
  return Array.from({ length: rows }, (_, row): Addition[] => {
    const [key, value] = [answers[`key${row}`], answers[`value${row}`]];
    if (key) return [{ key, value: readWhole(value, pathLabel(key)) }];
    if (value?.trim()) throw new Refusal("nothingToAddTo", { row: row + 1 });
    return [];
  }).flat();
}

function eachTurnFields(
  { damage = "", heals = false, tags = [], save }: Partial<EachTurn>,
  startsRising: boolean,
): FormField[] {
  const saveFields = [
    select("endingSave", save?.attribute ?? "", ["", ...SAVES]),
    field("number", "endingDifficulty", save?.difficulty, { placeholder: "0" }),
    field("checkbox", "rising", save ? Boolean(save.rising) : startsRising, { needs: "endingSave" }),
  ];
  return [
    field("text", "eachTurn", damage, { placeholder: "1d3" }),
    field("text", "eachTurnTags", wordsText(tags), {
      needs: "eachTurn",
      placeholder: t("Sheet.forExample", { words: "fire" }),
    }),
    field("checkbox", "heals", heals),
    ...(seesNumbers() ? saveFields : []),
  ];
}

function readSave(answers: Answers): EachTurn["save"] {
  const attribute = readChoice(answers.endingSave, t("Field.endingSave"), ["", ...SAVES]);
  const difficulty = readOptionalWhole(answers.endingDifficulty, t("Field.endingDifficulty"));
  if (!attribute && difficulty) throw new Refusal("noEndingSave");
  return attribute ? { attribute, difficulty: difficulty ?? 0, rising: Boolean(answers.rising) } : null;
}

/** A save that the form did not show stays as it is. */
const readEachTurn = (answers: Answers, data: object, effect?: ActiveEffect.Implementation): EachTurn => ({
  damage: tidyFormula(answers.eachTurn, t("Field.eachTurn"), data),
  heals: Boolean(answers.heals),
  tags: readWords(answers.eachTurnTags, t("Field.eachTurnTags")),
  save: "endingSave" in answers ? readSave(answers) : ((effect && ownEachTurn(effect).save) ?? null),
});

/** An effect that neither hurts nor ends is a quality of its item. Any other is what using the item does. */
const isQuality = (lasts: boolean, { damage, heals, save }: EachTurn): boolean => lasts && !save && (!damage || heals);

/** What is cast or used up has no qualities to lend. Elsewhere the rest of the form decides, until the user does. */
function bearerField(item: Usable, effect?: ActiveEffect.Implementation): FormField {
  const choices = ["bearer", "targets"];
  const isSpent = isItem(item, "spell") || isReaction(item) || (isItem(item, "gear") && item.system.consumed);
  const isOpen = effect ? effect.transfer && isQuality(!durationOf(effect), ownEachTurn(effect)) : !isSpent;
  if (!isOpen) return select("bearer", effect?.transfer ? "bearer" : "targets", choices);
  const label = t(isItem(item, "weapon") ? "Effect.byDuration" : "Effect.onUse");
  return select("bearer", "byDuration", [{ value: "byDuration", label }, ...choices]);
}

/** Edits the effect, or without one creates a new one on the parent. */
export function askEffect(
  parent: Actor.Implementation | Item.Implementation,
  effect?: ActiveEffect.Implementation,
): Promise<void> {
  const { additions = [], others } = effect ? changesOf(effect) : {};
  const rows = [...additions, ...Array.from({ length: SPARE_ROWS }, () => ({ key: "", value: null }))];
  const paths = [...new Set([...pathLabels().keys(), ...additions.map(({ key }) => key)])];
  const choices = ["", ...paths.map((value) => ({ value, label: pathLabel(value) }))];
  const duration = effect ? durationOf(effect) : null;
  const transfer = effect?.transfer ?? !isItem(parent, "spell");
  const unnamed = isCharacter(parent) ? t("Effect.new") : parent.name;

  async function submit(answers: Answers): Promise<void> {
    const tricks = readTricks(answers, damageDataOf(parent));
    const typed = readOptionalWhole(answers.duration, t("Field.duration"), LIMITS.positive);
    // Outside a fight there are no turns, so what ends with one lasts a round.
    const value = typed ?? (tricks.until ? 1 : null);
    const units = typed === null ? "rounds" : readChoice(answers.units, t("Field.units"), DURATION_UNITS);
    const retimed = value !== (duration?.value ?? null) || (value !== null && units !== duration?.units);
    const eachTurn = readEachTurn(answers, damageDataOf(parent), effect);
    const lent =
      answers.bearer === "byDuration"
        ? isQuality(value === null && !tricks.once, eachTurn)
        : answers.bearer !== "targets";
    const name = readText(answers.name, t("Field.name")) || unnamed;
    const data: object = {
      name,
      flags: { [SYSTEM_ID]: { eachTurn, ...tricks } },
      ...(isUsable(parent) && { transfer: lent }),
      ...changesData({ additions: readAdditions(answers, rows.length), words: readTraits(answers), others }),
      ...(retimed && durationData(value === null ? null : { value, units })),
    };
    if (retimed || (isUsable(parent) && lent !== transfer))
      foundry.utils.mergeObject(data, startFor(bearerOf(parent, lent)));
    if (effect) await saveChanges(effect, data);
    else await written(ActiveEffect.implementation.create({ name, img: iconPath("effect"), ...data }, { parent }));
  }

  return ask({
    title: effect?.name ?? t("Effect.new"),
    fields: [
      field("text", "name", effect?.name, { placeholder: unnamed }),
      ...(isUsable(parent) ? [bearerField(parent, effect)] : []),
      ...rows.flatMap(({ key, value }, row) => [
        select(`key${row}`, key, choices, { label: t("Field.addsTo", { row: row + 1 }) }),
        field("number", `value${row}`, value, { label: t("Field.amount", { row: row + 1 }) }),
      ]),
      ...eachTurnFields(effect ? ownEachTurn(effect) : {}, !isTrap(parent)),
      field("number", "duration", duration?.value, { placeholder: t("Effect.lasting") }),
      select("units", duration?.units ?? "rounds", DURATION_UNITS),
    ],
    folds: trickFolds(effect),
    submit,
  });
}

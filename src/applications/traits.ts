// Tags, and the lists of what an actor resists, is weak to or is immune to: as they are typed, and as they are shown.
import type { AddedWord } from "../compat.ts";
import { conditionLabel, conditionNamed, inflictableConditions } from "../config.ts";
import { t } from "../i18n.ts";
import { readText } from "../input.ts";
import { tagsOf, TRAITS, type Trait, type Traits } from "../rules/tags.ts";
import { field, type Answers, type FormField } from "./fields.ts";
import type { Line } from "./words.ts";

/** The usual tags are English in every language, as the compendia have them. */
const EXAMPLES = { resists: "blade, pierce", weakTo: "holy", immuneTo: "poison" };

const conditionCalled = (word: string): string | undefined => conditionNamed(word, inflictableConditions());

/** `list` is the name of the list. Only `immuneTo` holds conditions, which it stores by key. */
export function readWords(typed: unknown, label: string, list = ""): string[] {
  const words = tagsOf(readText(typed, label).split(/[,;]/));
  return [...new Set(words.map((word) => (list === "immuneTo" && conditionCalled(word)) || word))];
}

export function wordsText(words: readonly string[], list = ""): string {
  const shown = (word: string): string => {
    const condition = list === "immuneTo" && conditionCalled(word);
    return condition ? conditionLabel(condition) : word;
  };
  return words.map(shown).join(", ");
}

const labelOf = (list: Trait): string => t(`Field.${list}`);

export const readTraits = (answers: Answers): AddedWord[] =>
  TRAITS.flatMap((list) =>
    readWords(answers[list], labelOf(list), list).map((word) => ({ key: `system.${list}`, word })),
  );

export const traitFields = (traits: Traits, prefix = ""): FormField[] =>
  TRAITS.map((list) =>
    field("text", prefix + list, wordsText(traits[list], list), {
      label: labelOf(list),
      placeholder: t("Sheet.forExample", { words: EXAMPLES[list] }),
      picks:
        list === "immuneTo" ? [t("Sheet.addCondition"), ...inflictableConditions().map(conditionLabel)] : undefined,
    }),
  );

/** The lists that hold anything. */
export const traitLines = (traits: Traits): Line[] =>
  TRAITS.filter((list) => traits[list].length).map((list) => ({
    label: labelOf(list),
    value: wordsText(traits[list], list),
  }));

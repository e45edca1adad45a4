// Small questions that several windows ask.
import { isTrap, type Character } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readWhole } from "../../input.ts";
import { trapTokens } from "../../play/features/traps.ts";
import { saveSetting, setting, type Find } from "../../settings.ts";
import { difficultyField, field, select, type Answers, type FormField } from "../fields.ts";
import { ask } from "./ask.ts";

export const askStandingDifficulty = (): Promise<void> =>
  ask({
    title: t("Field.standingDifficulty"),
    intro: t("Hint.standingDifficulty"),
    fields: [difficultyField(setting("standingDifficulty"))],
    submit: ({ difficulty }) => saveSetting("standingDifficulty", readWhole(difficulty, t("Field.standingDifficulty"))),
  });

export const askDeclaration = (actor: Character): Promise<void> =>
  ask({
    title: t("Action.declare"),
    fields: [field("text", "declaration", "")],
    buttons: [{ value: "", label: t("Action.declare"), icon: "comment" }],
    submit: ({ declaration = "" }) => actor.declare(declaration, { throws: true }),
  });

export function findFields({ concealment, find, hint, trap }: Find): FormField[] {
  const traps = trapTokens()
    .filter(({ hidden, uuid }) => hidden || uuid === trap)
    .map(({ uuid, name }) => ({ value: uuid ?? "", label: name }));
  return [
    field("number", "concealment", concealment, traps.length ? { hint: t("Hint.concealment") } : {}),
    ...(traps.length ? [select("trap", trap, ["", ...traps])] : []),
    field("textarea", "find", find),
    field("textarea", "hint", hint),
  ];
}

/** A chosen trap says how well it is hidden, unless the GM has typed a number. */
export function withTrapConcealment(answers: Answers): Answers {
  const trap = trapTokens().find(({ uuid }) => uuid === answers.trap)?.actor;
  return isTrap(trap) && !answers.concealment?.trim()
    ? { ...answers, concealment: `${trap.system.concealment}` }
    : answers;
}

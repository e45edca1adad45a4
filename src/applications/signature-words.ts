// What a signature move does, and where it comes from.
import { conditionLabel } from "../config.ts";
import { attemptTitle } from "../data/card/words.ts";
import type { Signature } from "../data/item/signature.ts";
import { captioned, listed, t } from "../i18n.ts";
import { skillsOf } from "../play/roll/attempts.ts";

type Doing = Pick<Signature, "deed" | "option" | "stunt">;

export function optionText({ option, stunt }: Doing): string {
  const name = t(`Cool.option.${option}`);
  return stunt ? captioned(name, conditionLabel(stunt)) : name;
}

export const deedText = ({ deed }: Doing): string =>
  deed.kind === "use" ? deed.used.name : attemptTitle({ ...deed, skills: skillsOf(...deed.skills) });

export const moveSentence = (doing: Doing): string =>
  t("Signature.sentence", { roll: deedText(doing), option: optionText(doing) });

export const birthText = ({ session, witnesses }: Signature): string =>
  t("Signature.born", { session, names: listed(witnesses) });

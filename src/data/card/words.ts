// What a roll is called.
import { ownName, wordsOf } from "../../config.ts";
import { t } from "../../i18n.ts";
import { nameOf } from "../gate.ts";
import type { Attempt } from "./attempt.ts";
import type { Who } from "./fields.ts";
import type { CardData } from "./roll-card.ts";
import { mainAttempt } from "./verdict.ts";

/** As much of an attempt as names it. A link or a macro has this before anybody rolls. */
interface RollName extends Pick<Attempt, "skills"> {
  kind: string;
  attribute?: string;
  stat?: string;
  scoreName?: string;
}

export function attemptTitle({ kind, attribute, stat, scoreName, skills }: RollName): string {
  const score = attribute || stat;
  const terms = [...(score ? [(scoreName ?? ownName(score)) || t(`Term.${score}`)] : []), ...skills.map(wordsOf)];
  return t(`Kind.${kind === "check" && !terms.length ? "plainCheck" : kind}`, { terms: terms.join(" + ") });
}

export function rollTitle(facts: CardData): string {
  const attempt = mainAttempt(facts);
  return attempt ? attemptTitle(attempt) : "";
}

export const againstSubject = ({ subject }: { subject: Who }): string =>
  subject.name && t("Card.against", { name: nameOf(subject) });

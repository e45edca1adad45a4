import { t } from "../../i18n.ts";
import type { Attempt, CardData } from "./schema.ts";
import { mainAttempt } from "./verdict.ts";

export function attemptTitle({ kind, attribute, stat, skills }: Attempt): string {
  const terms = [attribute, stat, ...skills.map(({ key }) => key)].filter(Boolean).map((key) => t(`Term.${key}`));
  return t(`Kind.${kind === "check" && !terms.length ? "plainCheck" : kind}`, { terms: terms.join(" + ") });
}

export function titleOf(facts: CardData): string {
  const attempt = mainAttempt(facts);
  if (facts.kind === "use") return facts.use.name;
  if (facts.kind === "declaration" || !attempt) return t("Card.declaration");
  if (facts.kind === "roll") return attemptTitle(attempt);
  return t(facts.groupMode ? "Card.groupAction" : "Card.request", { title: attemptTitle(attempt) });
}

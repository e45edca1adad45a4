// A format-1 roll card stored the fields of every kind, told apart by `kind`, `isTask` and its first attempt's kind.
import type { Who } from "../card/fields.ts";
import type { KindName } from "../card/kinds/index.ts";

type Source = Record<string, unknown>;

interface OldAttempt {
  kind?: string;
  skills?: { key: string; label?: string }[];
  risk?: { level: number | null };
}

interface OldUse extends Source {
  save?: { attribute: string };
  condition?: string;
}

/** Every format-1 card has `kind`. The rest may be missing from one that a module wrote. */
interface OldCard extends Source {
  attempts?: OldAttempt[];
  subject?: Who;
  use?: OldUse;
  told?: Source;
}

function migrateAttempt(attempt: OldAttempt): void {
  if (attempt.risk?.level === null) delete attempt.risk;
  for (const skill of attempt.skills ?? []) skill.label = `ROC.Term.${skill.key}`;
}

function usePart({ use = {}, targets, costs }: OldCard): Source {
  const { hasDamage, heals, pools, modifiers, save, condition, greaterEffect, mishap, ...rest } = use;
  return {
    ...rest,
    ...(hasDamage === true && { damage: { heals, pools, modifiers } }),
    ...(save?.attribute && { save }),
    ...(condition && { condition: { key: condition, label: `ROC.Condition.${condition}` } }),
    ...(use.type === "spell" && { spell: { greaterEffect, mishap } }),
    targets,
    costs,
  };
}

function partsOf(card: OldCard): Partial<Record<KindName, Source>> {
  const { kind, words, ruling, audience, groupMode, subject, isTask, told = {} } = card;
  const roll = card.attempts?.[0]?.kind;
  const search = roll === "search" && { search: { find: told.find, trap: told.trap, hint: told.hint } };
  if (kind === "use") return { use: usePart(card) };
  if (kind === "declaration") return { declaration: { words, ruling } };
  if (kind === "request") return { request: { words, audience, groupMode }, ...search };
  if (isTask) return { task: { subject } };
  if (roll === "interrogate") return { interrogation: { subject, secret: told.secret } };
  if (roll === "arm" || roll === "disarm") return { trap: { subject, sprung: told.sprung } };
  return search || (subject?.uuid ? { contest: { subject } } : {});
}

/**
 * Leaves `format` at 1, because the server still holds the old shape: the referee's next write replaces it whole. The
 * old fields are no longer in the schema, so Foundry drops them.
 */
export function migrateFormat1Card(card: OldCard): void {
  if (!("kind" in card)) return;
  const parts = partsOf(card);
  card.attempts?.forEach(migrateAttempt);
  delete card.kind;
  delete card.use;
  // A contribution that no referee has written is still waiting for one.
  const unfinished = Boolean(card.isTask) && !card.seal;
  Object.assign(card, parts, { format: 1, consequence: card.told?.consequence, unfinished });
}

// What the GM has prepared for a search stays in a world setting until the card may tell it.
import { isBlind } from "../../../data/card/audience.ts";
import type { CardParts } from "../../../data/card/kinds/index.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { leadAttempts, mainAttempt, outcomeOf } from "../../../data/card/verdict.ts";
import { inWorld } from "../../../data/lookups.ts";
import type { Card } from "../../../data/types.ts";
import { t } from "../../../i18n.ts";
import { readOptionalWhole, readText } from "../../../input.ts";
import { NO_FIND, setting, type Find } from "../../../settings.ts";
import { changeSetting } from "../../core/writes.ts";

export const findOf = (card: { id: string }): Find => setting("finds").find((find) => find.card === card.id) ?? NO_FIND;

export function readFind(typed: Record<string, unknown>): Find {
  return {
    concealment: readOptionalWhole(typed.concealment, t("Field.concealment")),
    find: readText(typed.find, t("Field.find")),
    hint: readText(typed.hint, t("Field.hint")),
    trap: readText(typed.trap, t("Field.trap")),
  };
}

/** An older search keeps what it has told, and forgets the rest. */
const KEPT_FINDS = 50;

export function prepareFind(card: string, find: Find): Promise<void> {
  return changeSetting("finds", (finds) =>
    [...finds.filter((each) => each.card !== card), { ...find, card }].slice(-KEPT_FINDS),
  );
}

/** A player's own search takes up what the GM has ready, if it was rolled against that number. */
export function meetsStandingFind(facts: CardData): boolean {
  const { concealment, find, hint, trap } = setting("standingFind");
  const isOwnSearch = facts.search !== undefined && !facts.request;
  return isOwnSearch && Boolean(find || hint || trap) && mainAttempt(facts)?.difficulty === concealment;
}

export async function adoptStandingFind(card: Card): Promise<void> {
  if (meetsStandingFind(card.system) && findOf(card) === NO_FIND) await prepareFind(card.id, setting("standingFind"));
}

export const isFound = (facts: CardData): boolean =>
  leadAttempts(facts).some((each) => outcomeOf(facts, each) === "success");

/** What the card should tell of the find, where that differs from what it tells now. */
export function withFind(card: Card, facts: CardData): Pick<CardParts["search"], "find" | "trap"> | undefined {
  if (!facts.search || findOf(card) === NO_FIND) return undefined;
  const { find, trap } = isFound(facts) && !isBlind(card, facts) ? findOf(card) : NO_FIND;
  if (find === facts.search.find && trap === facts.search.trap.uuid) return undefined;
  const token = inWorld(trap);
  return { find, trap: { uuid: trap, name: token instanceof TokenDocument ? token.name : "", hidden: false } };
}

export function tellFind(card: Card, facts: CardData): void {
  if (facts.search) Object.assign(facts.search, withFind(card, facts));
}

import { CARD_KINDS, mapParts } from "./kinds/index.ts";
import type { CardData } from "./roll-card.ts";
import { rollTitle } from "./words.ts";

export const titleOf = (facts: CardData): string =>
  mapParts(facts, (name, part) => CARD_KINDS[name].title?.(part, facts)).find(Boolean) ?? rollTitle(facts);

export const subtitleOf = (facts: CardData): string =>
  mapParts(facts, (name, part) => CARD_KINDS[name].subtitle?.(part)).find(Boolean) ?? "";

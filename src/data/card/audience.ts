import type { Card } from "../types.ts";
import type { CardParts } from "./kinds/index.ts";
import type { CardData } from "./roll-card.ts";

/** Who sees each result, of those who can open the card. */
export const audienceOf = (facts: CardData): CardParts["request"]["audience"] => facts.request?.audience ?? "all";

/** No player may learn the result until the GM reveals it. */
export const isBlind = (card: Card, facts: CardData = card.system): boolean => card.blind || audienceOf(facts) === "gm";

/** Some GM can open the card. */
export const reachesGM = ({ whisper }: Card): boolean =>
  !whisper.length || game.users.some(({ id, isGM }) => isGM && whisper.includes(id));

/** Not every player can open the card. */
export const isPrivate = (card: Card): boolean => card.whisper.length > 0;

import { owns } from "../permissions.ts";
import type { Card } from "../types.ts";
import type { Attempt } from "./attempt.ts";
import type { CardParts } from "./kinds/index.ts";
import type { CardData } from "./roll-card.ts";

/** Who sees each result, of those who can open the card. */
export const audienceOf = (facts: CardData): CardParts["request"]["audience"] => facts.request?.audience ?? "all";

/** No player may learn the result until the GM reveals it. */
export const isBlind = (card: Card): boolean => card.blind || audienceOf(card.system) === "gm";

/** Not every player can open the card. */
export const isPrivate = (card: Card): boolean => card.whisper.length > 0;

/** Whether this client's user may see dice and verdicts: an attempt's, or else the card's own. */
export function seesResult(card: Card, attempt?: Attempt): boolean {
  if (!card.isContentVisible) return false;
  if (game.user.isGM) return true;
  if (isBlind(card)) return false;
  return audienceOf(card.system) === "all" || (attempt !== undefined && owns(game.user, attempt.actor.uuid));
}

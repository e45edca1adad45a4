// What a GM or the table has said on a card counts only where the referee wrote it. `gmOnlyFields` cannot guard it, as
// Foundry 14 then refuses a player's new card (foundryvtt/foundryvtt#14252), so the server's own stamps do.
import { setting } from "../../settings.ts";

/** An author cannot know the creation time beforehand, so a card is never born with its seal. */
export const sealOf = (card: ChatMessage.Implementation): string => String(card._stats.createdTime);

/** Until a referee has recorded who the GMs are, today's roles are all that is known. */
function wasGM(user: User.Implementation, time: number): boolean {
  const terms = setting("gmTerms");
  if (!terms.length) return user.isGM;
  return terms.some((term) => term.user === user.id && term.from <= time && time <= (term.until ?? Infinity));
}

/** Only a GM can edit another's message. An author's own edit counts if they were a GM when they made it. */
export function isRefereed(card: ChatMessage.Implementation, seal: string): boolean {
  const { author, _stats } = card;
  if (seal !== sealOf(card)) return false;
  return !author || _stats.lastModifiedBy !== author.id || wasGM(author, _stats.modifiedTime ?? 0);
}

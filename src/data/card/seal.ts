// What a GM or the table has said on a card counts only where the referee wrote it. `gmOnlyFields` cannot guard it, as
// Foundry 14 then refuses a player's new card (foundryvtt/foundryvtt#14252), so the server's own stamps do.

/** An author cannot know the creation time beforehand, so a card is never born with its seal. */
export const sealOf = (card: ChatMessage.Implementation): string => String(card._stats.createdTime);

/** Only a GM can edit another's message. An author's own edit counts while they are a GM (see `keepSeals`). */
export function isRefereed(card: ChatMessage.Implementation, seal: string): boolean {
  const { author, _stats } = card;
  if (seal !== sealOf(card)) return false;
  return !author || _stats.lastModifiedBy !== author.id || author.isGM;
}

// What the referee may do for a card without anybody asking. It has a GM's rights, and a card is only its author's word.
import { isBlind } from "../../data/card/audience.ts";
import { appliedTo, idIn, slotOf, type Change, type PendingChange } from "../../data/card/change.ts";
import { isOwed, pendingChangesOf } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { leadAttempts } from "../../data/card/verdict.ts";
import { inWorld } from "../../data/lookups.ts";
import { owns } from "../../data/permissions.ts";
import type { Card } from "../../data/types.ts";
import { setting } from "../../settings.ts";

/** A whisper that leaves the referee out is none of its business, unless a GM wrote it. */
export const isShownToGM = ({ author, whisper }: Card): boolean =>
  !whisper.length || whisper.includes(game.user.id) || author?.isGM === true;

function isHidden({ uuid }: Change): boolean {
  const document = inWorld(uuid);
  return document instanceof Actor && document.token?.hidden === true;
}

function isAllowed(card: Card, facts: CardData, { slot, ownerUuid, changes, follows }: PendingChange): boolean {
  const { author } = card;
  // A blind roll changes nothing by itself, or the change would give it away.
  if (!author || isBlind(card, facts)) return false;
  // Fainting follows from the author's own roll, or from pain that somebody with the right has taken.
  if (follows && ownerUuid)
    return owns(author, ownerUuid) || appliedTo(facts, slotOf("risk", idIn(slot, "faint") ?? "")) !== undefined;
  const actors = [...(facts.groupAttack?.attacks ?? [facts]), ...leadAttempts(facts)].map(({ actor }) => actor);
  return (
    isShownToGM(card) &&
    actors.every(({ uuid }) => owns(author, uuid)) &&
    (follows || setting("autoApply")) &&
    (author.isGM || !changes.some(isHidden))
  );
}

/** What is applied already follows its verdict, whoever wrote the card. */
export const owedChanges = (card: Card, facts: CardData): PendingChange[] =>
  pendingChangesOf(facts).filter(
    (pending) => isOwed(facts, pending) && (appliedTo(facts, pending.slot) || isAllowed(card, facts, pending)),
  );

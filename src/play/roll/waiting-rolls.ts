// Who may roll the attempts that wait on a card.
import type { Attempt } from "../../data/card/attempt.ts";
import { isRolled } from "../../data/card/verdict.ts";
import { isBlind, isPrivate } from "../../data/gate.ts";
import { characterAt, owns, type Card } from "../../data/world.ts";
import type { ActionContext } from "../core/card-action.ts";
import { features } from "../core/feature.ts";
import { playersPresent } from "../core/party.ts";

type Asker = Pick<ActionContext, "card" | "facts" | "user">;

/** A save that has waited is made only while what called for it lasts, such as pain or an effect. */
export function hasLapsed(card: Card, attempt: Attempt): boolean {
  const actor = isRolled(attempt) ? undefined : characterAt(attempt.actor.uuid);
  return actor !== undefined && features.some((feature) => feature.hasLapsed?.(card, attempt, actor));
}

export const mayRoll = ({ card, facts, user }: Asker, attempt: Attempt): boolean =>
  !isRolled(attempt) &&
  !attempt.dropped &&
  !hasLapsed(card, attempt) &&
  !features.some((feature) => feature.holdsDice?.(facts, attempt)) &&
  owns(user, attempt.actor.uuid);

/** A save is hidden with the result that called for it. */
function isShownTo(player: User.Implementation, card: Card, attempt: Attempt): boolean {
  if (attempt.cause && isBlind(card)) return false;
  return !isPrivate(card) || card.author === player || card.whisper.includes(player.id ?? "");
}

/** A GM may roll for anybody, but is awaited only where no player can. */
function isTheirsToRoll(asker: Asker, attempt: Attempt): boolean {
  const actor = mayRoll(asker, attempt) ? characterAt(attempt.actor.uuid) : undefined;
  if (!actor) return false;
  const isShown = (player: User.Implementation): boolean => isShownTo(player, asker.card, attempt);
  return asker.user.isGM ? !playersPresent(actor).some(isShown) : isShown(asker.user);
}

/** What Roll all answers. */
export const rollsFor = (asker: Asker): Attempt[] => asker.facts.attempts.filter((each) => isTheirsToRoll(asker, each));

export const ownRolls = (card: Card): Attempt[] => rollsFor({ card, facts: card.system, user: game.user });

import type { Attempt } from "../../data/card/attempt.ts";
import type { Card } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import type { CardAction } from "../../play/core/card-action.ts";
import { cardActionNamed } from "../../play/core/feature.ts";
import type { CardActionName } from "../../play/features/index.ts";
import { ownRolls } from "../../play/roll/waiting-rolls.ts";

export interface Button {
  action: string;
  label: string;
  icon: string;
  /** A portrait, in place of the icon. */
  img?: string;
  look: NonNullable<CardAction["look"]> | "spent";
  detail?: string;
  /** A sentence or two about what the button picks. */
  about?: string;
  data: Record<string, string>;
}

interface Place extends Partial<Button> {
  attempt?: Attempt;
  slot?: string;
}

/** The action's button, if this viewer may use it. Its `data` goes into the intent. */
export function offer(card: Card, action: CardActionName, { attempt, slot = "", ...more }: Place = {}): Button[] {
  const found = cardActionNamed(action);
  if (!found?.canUse({ card, facts: card.system, user: game.user, attempt, slot })) return [];
  const { icon = "", look = "plain" } = found;
  const data = { card: card.id, ...(attempt && { attempt: attempt.id }), ...(slot && { slot }), ...more.data };
  return [{ action, icon, look, ...more, label: more.label ?? t(`CardAction.${action}`), data }];
}

/** A single roll has a button of its own. */
export const offerRollAll = (card: Card): Button[] => (ownRolls(card).length > 1 ? offer(card, "rollAll") : []);

/** A consequence that starts from one of the GM's tables. */
export const offerDraw = (card: Card, draw: "mishap" | "complication"): Button[] =>
  offer(card, "writeConsequence", { label: t(`Card.${draw}`), icon: "bolt", look: "plain", data: { draw } });

import type { Attempt } from "../../data/card/attempt.ts";
import type { CardParts, KindName } from "../../data/card/kinds/index.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import type { Card } from "../../data/world.ts";
import type { Refusal } from "../../refusal.ts";
import type { CardRoller } from "../roll/card-roller.ts";
import type { SentIntent } from "./intents.ts";
import type { OnFailure } from "./writes.ts";

/** Who clicks, and where on which card. */
export interface ActionContext {
  card: Card;
  facts: CardData;
  user: User.Implementation;
  attempt: Attempt | undefined;
  slot: string;
}

export interface RunContext extends ActionContext {
  intent: SentIntent;
  roller: CardRoller;
  /** For a write to anything but the card, which must not stand if the card's own write fails. */
  onFailure: OnFailure;
}

/**
 * One thing that can be done on a card. The same `canUse` decides who sees the button and whom the referee obeys.
 * `More` is what the action needs besides the card, such as one of its attempts.
 */
export interface CardAction<More = unknown> {
  /** A Font Awesome name. */
  icon?: string;
  /** `aside` is faint and has no border, and `quiet` shows the icon alone. */
  look?: "plain" | "primary" | "cool" | "aside" | "quiet";
  /** Its user's own dice go with the intent: those of the attempt that it names, or of all that wait on that user. */
  ownDice?: "attempt" | "all";
  canUse(context: ActionContext & More): boolean;
  /** Changes `facts`, which the referee then writes. A refusal that it returns is for a part of its work, and is told after. */
  run(context: RunContext & More): void | Promise<Refusal | void>;
}

/** Where `find` comes back with nothing, the action cannot be used. */
export function needing<More>(
  find: (context: ActionContext) => More | undefined,
  action: CardAction<More>,
): CardAction {
  return {
    ...action,
    canUse(context) {
      const more = find(context);
      return more !== undefined && action.canUse({ ...context, ...more });
    },
    run(context) {
      const more = find(context);
      if (more !== undefined) return action.run({ ...context, ...more });
    },
  };
}

export const onAttempt = (action: CardAction<{ attempt: Attempt }>): CardAction =>
  needing(({ attempt }) => attempt && { attempt }, action);

/** An action for one kind of card, on that kind's part. */
export function onKind<Name extends KindName>(name: Name, action: CardAction<{ part: CardParts[Name] }>): CardAction {
  return needing(({ facts }) => {
    const parts: Partial<CardParts> = facts;
    const part = parts[name];
    return part && { part };
  }, action);
}

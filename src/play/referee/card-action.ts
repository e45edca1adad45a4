import type { Attempt } from "../../data/card/attempt.ts";
import type { CardParts, KindName } from "../../data/card/kinds/index.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import type { Card } from "../../data/types.ts";
import type { Refusal } from "../../refusal.ts";
import type { SentIntent } from "../core/intents.ts";
import type { OnFailure } from "../core/writes.ts";
import type { CardRoller } from "../roll/card-roller.ts";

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

/** One thing that can be done on a card. The same `canUse` decides who sees the button and whom the referee obeys. */
export interface CardAction {
  canUse(context: ActionContext): boolean;
  /** Changes `facts`, which the referee then writes. A refusal that it returns is for a part of its work, and is told after. */
  run(context: RunContext): void | Promise<Refusal | void>;
}

/** An action that needs more than the card, such as one of its attempts. Where that is missing, it cannot be used. */
interface ActionWith<More> {
  canUse(context: ActionContext & More): boolean;
  run(context: RunContext & More): void | Promise<Refusal | void>;
}

function needing<More>(find: (context: ActionContext) => More | undefined, action: ActionWith<More>): CardAction {
  return {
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

export const onAttempt = (action: ActionWith<{ attempt: Attempt }>): CardAction =>
  needing(({ attempt }) => attempt && { attempt }, action);

/** An action for one kind of card, on that kind's part. */
export function onKind<Name extends KindName>(name: Name, action: ActionWith<{ part: CardParts[Name] }>): CardAction {
  return needing(({ facts }) => {
    const parts: Partial<CardParts> = facts;
    const part = parts[name];
    return part && { part };
  }, action);
}

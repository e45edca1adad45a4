import type { Attempt, CardData } from "../../data/card/schema.ts";
import type { Card } from "../../data/types.ts";
import type { SentIntent } from "../referee/intents.ts";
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
}

/** One thing that can be done on a card. The same `canUse` decides who sees the button and whom the referee obeys. */
export interface CardAction {
  canUse(context: ActionContext): boolean;
  /** Changes `facts`, which the referee then writes. */
  run(context: RunContext): void | Promise<void>;
}

type On<Base> = Base & { attempt: Attempt };

/** An action on one attempt of a card. */
export function onAttempt(action: {
  canUse(context: On<ActionContext>): boolean;
  run(context: On<RunContext>): void | Promise<void>;
}): CardAction {
  return {
    canUse: (context) => context.attempt !== undefined && action.canUse(context as On<ActionContext>),
    run: (context) => action.run(context as On<RunContext>),
  };
}

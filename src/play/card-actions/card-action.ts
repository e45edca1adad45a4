import type { Attempt, Facts } from "../../data/card/schema.ts";
import type { Card } from "../../data/types.ts";
import type { Intent } from "../referee/intents.ts";
import type { Cup } from "../roll/card-roller.ts";

/** Who clicks, and where on which card. */
export interface Click {
  card: Card;
  facts: Facts;
  user: User.Implementation;
  attempt: Attempt | undefined;
  slot: string;
}

export interface Turn extends Click {
  intent: Intent;
  cup: Cup;
}

/** One thing that can be done on a card. The same `may` decides who sees the button and whom the referee obeys. */
export interface Move {
  may(click: Click): boolean;
  /** Changes `facts`, which the referee then writes. */
  run(turn: Turn): void | Promise<void>;
}

type On<Base> = Base & { attempt: Attempt };

/** A move on one attempt of a card. */
export function onAttempt(move: { may(click: On<Click>): boolean; run(turn: On<Turn>): void | Promise<void> }): Move {
  return {
    may: (click) => click.attempt !== undefined && move.may(click as On<Click>),
    run: (turn) => move.run(turn as On<Turn>),
  };
}

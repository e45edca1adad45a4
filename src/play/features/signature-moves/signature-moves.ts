// Signature moves: a deed that the table has cheered gets a name, and can be done again with no vote.
import { mainAttempt } from "../../../data/card/verdict.ts";
import { characterAt, charactersAmong } from "../../../data/world.ts";
import { notifyOnRefusal } from "../../../refusal.ts";
import type { Feature } from "../../core/feature.ts";
import { worldActors } from "../../core/roster.ts";
import { coinMove, takeAwayMoves } from "./coining.ts";
import { mustBeReady, sendMove, useMove } from "./using.ts";

export const SIGNATURE_MOVES = {
  cardActions: { coinMove, useMove },

  beforeRoll: mustBeReady,
  holdsDice: (_facts, _attempt, config) => config?.move !== undefined,

  /** If the referee turns the move down, the roll waits on its card. */
  async afterRoll({ move }, card) {
    if (move) await notifyOnRefusal(() => sendMove(card, mainAttempt(card.system), move));
  },

  async afterCommit({ system: { votes, attempts } }) {
    if (votes.some(({ state }) => state === "takenBack"))
      await takeAwayMoves(charactersAmong(attempts.map(({ actor }) => characterAt(actor.uuid))));
  },

  recover: () => notifyOnRefusal(() => takeAwayMoves(worldActors("character"))),
} satisfies Feature;

// Plays seeded random moves, and after each holds the table to an independent model of the rules.
import { inject } from "vitest";
import { secretsAt } from "../browser/steps/secrets.ts";
import { Game } from "./model/game.ts";
import { MOVES } from "./model/moves.ts";
import { expect, test } from "./support/index.ts";

const { MODEL_SEED, MODEL_STEPS } = process.env;
const games = inject("modelGames");
const length = Number(MODEL_STEPS ?? games.steps);

/** A move that has not been made yet is the likelier, and comes first when time runs short, so a game has them all. */
function nextMove(play: Game, made: Set<string>, stepsLeft: number): string {
  const allowed = Object.entries(MOVES).filter(([, { when }]) => !when || when(play));
  const unmade = allowed.filter(([name]) => !made.has(name));
  const fresh = unmade.length ? unmade : allowed.filter(([, { leadsTo }]) => leadsTo && !made.has(leadsTo));
  const isShort = stepsLeft < 1.5 * (Object.keys(MOVES).length - made.size);
  const possible = isShort && fresh.length ? fresh : allowed;
  const weights = possible.map(
    ([name, { weight }]) => (weight.call?.(null, play) ?? weight) + (made.has(name) ? 0 : 2),
  );
  let place = play.random() * weights.reduce((sum, weight) => sum + weight);
  return possible[weights.findIndex((weight) => (place -= weight) < 0)][0];
}

async function expectAgreement(play: Game) {
  const { table, actors, holders } = play;
  await table.settled();
  const expected = actors.map(({ name, state }) => ({ name, ...state }));
  const held = holders.map(({ name, state }) => ({ name, money: state.money, stacks: [state.potions] }));
  for (const seat of table.seats) {
    expect(await play.stateAt(seat), `what ${seat.name} holds`).toEqual(expected);
    expect(await play.holdingsAt(seat), `the money and potions at ${seat.name}'s seat`).toEqual(held);
  }
  expect(await secretsAt(table.player1), "what the player is shown").toEqual({});
}

for (const seed of MODEL_SEED ? [Number(MODEL_SEED)] : games.seeds) {
  test(
    `${length} random moves keep to the model and tell no secret, with seed ${seed}`,
    { timeout: length * 15_000 },
    async ({ open }) => {
      const play = new Game(await open({ players: 1, gms: 2 }), seed);
      const [steps, made] = [[], new Set()];
      await play.start();
      // A game that lacks a move plays on until it has had it. At three times its length it stops, and fails.
      const lacksMoves = () => !MODEL_STEPS && made.size < Object.keys(MOVES).length;
      try {
        for (let step = 1; step <= length * (lacksMoves() ? 3 : 1); step++) {
          const name = nextMove(play, made, length - step);
          made.add(name);
          await MOVES[name].run(play, (...words) =>
            steps.push(`${step}. ${name}: ${words.filter((word) => word || word === 0).join(", ")}`),
          );
          for (const change of [...play.actors, ...play.holders].flatMap(({ log }) => log).concat(play.transfers))
            change.step ??= step;
          await expectAgreement(play);
          await play.trimChat();
        }
      } catch (error) {
        error.message = [`With MODEL_SEED=${seed}:`, ...steps, error.message].join("\n");
        throw error;
      }
      if (!MODEL_STEPS) expect([...made].toSorted(), "the moves that were made").toEqual(Object.keys(MOVES).toSorted());
    },
  );
}

// How a fight is likely to go, from playing it many times.
import type { RuleOptions } from "../options.ts";
import { SimulatedFight } from "./fight.ts";
import type { Sides } from "./fighter.ts";
import { SeededDice } from "./random.ts";

/** Enough for each chance to be within about two points, 19 times in 20. */
export const FORECAST_FIGHTS = 2000;
/** A fight that lasts longer is not won. */
export const MAX_ROUNDS = 30;
/** Its caller looks at the clock at each yield, which costs a good part of a small fight's round. */
const ROUNDS_AT_ONCE = 10;

export interface Forecast {
  /** The chance that the party wins. */
  win: number;
  /** The mean number of rounds. */
  rounds: number;
  /** The chance that somebody in the party goes Down, or is already. */
  down: number;
  /** The same for each member, in the order given. */
  downByMember: number[];
  /** The health that each member takes from foes in a fight, on average. */
  damageByMember: number[];
  /** The health that each gives back. */
  healingByMember: number[];
  /** The chance that it ends in each round. The round is the index. */
  endsInRound: number[];
  fights: number;
}

/** Yields after each fight, and within a long one, so that its caller can let a page breathe. */
export function* simulate(
  { seed = 1, fights = FORECAST_FIGHTS, ...sides }: Sides & { seed?: number; fights?: number },
  options?: Partial<RuleOptions>,
): Generator<void, Forecast> {
  const fight = new SimulatedFight(sides, new SeededDice(seed), options);
  const { members } = fight.party;
  const counts = { win: 0, rounds: 0, down: 0 };
  let byMember = members.map(() => 0);
  const byRound = Array.from({ length: MAX_ROUNDS + 1 }, () => 0);
  for (let played = 0; played < fights; played++) {
    fight.begin();
    while (!fight.isOver && fight.rounds < MAX_ROUNDS) {
      fight.playRound();
      if (fight.rounds % ROUNDS_AT_ONCE === 0) yield;
    }
    yield;
    counts.win += Number(fight.isWon);
    counts.rounds += fight.rounds;
    counts.down += Number(members.some(({ wentDown }) => wentDown));
    byMember = byMember.map((count, member) => count + Number(members[member]?.wentDown));
    byRound[fight.rounds] = (byRound[fight.rounds] ?? 0) + 1;
  }
  const share = (count: number): number => count / fights;
  return {
    win: share(counts.win),
    rounds: share(counts.rounds),
    down: share(counts.down),
    downByMember: byMember.map(share),
    damageByMember: members.map(({ done }) => share(done.damage)),
    healingByMember: members.map(({ done }) => share(done.healing)),
    endsInRound: byRound.map(share),
    fights,
  };
}

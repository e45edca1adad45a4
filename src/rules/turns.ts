// Which turns have started and ended since a tracker was last looked at. A combatant has one turn in a round.
import { instantIn, turnOf, type Fight, type Place } from "./durations.ts";

interface Turn {
  round: number;
  combatant: string;
}

export interface TurnEvent extends Turn {
  edge: "start" | "end";
  /** The tracker went past this turn without stopping. */
  skipped: boolean;
}

export interface TurnLog {
  /** Where the tracker last stood. */
  seen: Place | null;
  /** Started, and not yet ended. */
  open: Turn[];
  /** Started, in the latest rounds. */
  taken: Turn[];
  /** The rounds that were played before those. Every turn in them counts as taken. */
  played?: number[];
  /** What could not be seen to when it happened, and is tried again. */
  owed?: TurnEvent[];
}

export const NO_TURNS: TurnLog = { seen: null, open: [], taken: [] };

/** How many rounds the log holds turn by turn. It is written at every move of the tracker. */
const KEPT_ROUNDS = 10;

const isAmong = (turns: Turn[], { round, combatant }: Turn): boolean =>
  turns.some((each) => each.round === round && each.combatant === combatant);

export const isTaken = ({ taken, played = [] }: TurnLog, turn: Turn): boolean =>
  played.includes(turn.round) || isAmong(taken, turn);

/** The turns between two places. Rounds that were jumped whole are not played. */
function turnsPassed(seen: Place | null, fight: Fight): Turn[] {
  if (!seen || seen.round > fight.round) return [];
  const between = (round: number, from: number, to?: number): Turn[] =>
    fight.order.slice(from, to).flatMap(({ combatants }) => combatants.map((combatant) => ({ round, combatant })));
  const from = turnOf(seen, fight);
  if (seen.round === fight.round) return between(fight.round, from, fight.turn);
  return [...between(seen.round, from), ...between(fight.round, 0, fight.turn)];
}

export function followTurns(log: TurnLog, fight: Fight): { events: TurnEvent[]; log: TurnLog } {
  const { round } = fight;
  const isNew = (turn: Turn): boolean => !isTaken(log, turn);
  const current = (fight.order[fight.turn]?.combatants ?? []).map((combatant) => ({ round, combatant }));
  const passed = turnsPassed(log.seen, fight);
  const [skipped, started] = [passed.filter(isNew), current.filter(isNew)];
  // A step back ends no turn: the tracker will come to it again.
  const isOver = (turn: Turn): boolean => started.length > 0 || turn.round < round || isAmong(passed, turn);
  const ended = log.open.filter((turn) => !isAmong(current, turn) && isOver(turn));
  const taken = [...log.taken, ...skipped, ...started];
  const rounds = [...new Set(taken.map((turn) => turn.round))];
  const older = rounds.slice(0, -KEPT_ROUNDS);
  return {
    events: [
      ...ended.map((turn): TurnEvent => ({ ...turn, edge: "end", skipped: false })),
      ...skipped.flatMap((turn): TurnEvent[] => [
        { ...turn, edge: "start", skipped: true },
        { ...turn, edge: "end", skipped: true },
      ]),
      ...started.map((turn): TurnEvent => ({ ...turn, edge: "start", skipped: false })),
    ],
    log: {
      seen: instantIn(fight, 0).place ?? null,
      open: [...log.open.filter((turn) => !ended.includes(turn)), ...started],
      taken: taken.filter((turn) => !older.includes(turn.round)),
      played: [...(log.played ?? []), ...older],
    },
  };
}

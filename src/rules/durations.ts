// When a duration runs out. Rounds are counted in a fight's tracker where there is one, and otherwise in world time.

export const ROUND_SECONDS = 6;

/** A turn in a fight. Its initiative and number keep its place in the order if its combatant leaves. */
export interface Place {
  fight: string;
  round: number;
  turn: number;
  combatant: string;
  initiative: number | null;
}

export interface Instant {
  /** World time, in seconds. */
  time: number;
  place?: Place;
  /** That turn had yet to start. */
  isEarly?: boolean;
}

/** A tracker as it stands. Combatants may share a turn. */
export interface Fight {
  id: string;
  round: number;
  turn: number;
  order: { combatants: string[]; initiative: number | null }[];
  /** What happens at the start of this turn has yet to happen. */
  isStarting?: boolean;
  /** The table has gone elsewhere and left it open. */
  isLeft?: boolean;
}

export type Span = ({ seconds: number } | { rounds: number; turns: number }) & {
  /** In a fight, it ends with its bearer's next turn instead. */
  untilNextTurn?: boolean;
  /** In a fight, it ends instead as the next turn of the actor with this UUID starts. */
  untilTurnOf?: string;
  /** The combatants whose turn that is. */
  waitsFor?: string[];
  /** It deals damage or healing at the start of each of its bearer's turns. */
  acts?: boolean;
};

export interface Now {
  time: number;
  fights: Fight[];
}

export function instantIn(fight: Fight | undefined, time: number): Instant {
  if (!fight) return { time };
  const { id, round, turn, order } = fight;
  const { combatants: [combatant = ""] = [], initiative = null } = order[turn] ?? {};
  return { time, place: { fight: id, round, turn, combatant, initiative } };
}

/** Where that turn comes in today's order. If its combatant has left, it is the turn that would have followed. */
export function turnOf({ combatant, initiative, turn }: Place, { order }: Fight): number {
  const own = order.findIndex(({ combatants }) => combatants.includes(combatant));
  if (own >= 0) return own;
  const rank = (value: number | null): number => value ?? -Infinity;
  const above = order.filter((each) => rank(each.initiative) > rank(initiative)).length;
  const level = order.filter((each) => rank(each.initiative) === rank(initiative)).length;
  // A start that names no combatant has only its number to go by.
  return combatant ? Math.min(Math.max(turn, above), above + level) : Math.min(turn, order.length);
}

const fightAt = ({ place }: Instant, { fights }: Now): Fight | undefined =>
  fights.find(({ id }) => id === place?.fight);

/** The seconds from now until so many rounds and turns after a place in the fight. */
function secondsUntil(place: Place, fight: Fight, length: { rounds: number; turns: number }): number {
  const rounds = place.round + length.rounds - fight.round;
  const turns = turnOf(place, fight) + length.turns - fight.turn;
  return (rounds + turns / Math.max(fight.order.length, 1)) * ROUND_SECONDS;
}

/**
 * The world's time moves a round at once, and so knows no turns. While it keeps within a round of the tracker, the
 * tracker tells the time. Once it has run ahead, as in a rest, it does so itself.
 */
function secondsPassed(start: Instant, now: Now): number {
  const [passed, fight] = [now.time - start.time, fightAt(start, now)];
  if (!start.place || !fight?.round || fight.isLeft) return passed;
  const keepsPace = passed <= (fight.round - start.place.round + 1) * ROUND_SECONDS;
  return keepsPace ? -secondsUntil(start.place, fight, { rounds: 0, turns: 0 }) : passed;
}

/** Zero or less once it has run out, which a span in rounds also does with its fight. */
export function secondsLeft(span: Span, start: Instant, now: Now): number {
  if ("seconds" in span) {
    const waitsForTurn = span.waitsFor?.length && fightAt(start, now);
    if (!waitsForTurn) return span.seconds - secondsPassed(start, now);
    const { untilNextTurn, waitsFor } = span;
    return secondsLeft({ rounds: 1, turns: 0, untilNextTurn, waitsFor }, start, now);
  }
  const passed = now.time - start.time;
  if (!start.place) return Math.max(span.rounds, 1) * ROUND_SECONDS - passed;
  const fight = fightAt(start, now);
  if (!fight) return 0;
  const began = turnOf(start.place, fight);
  const next = fight.order.findIndex(({ combatants }) => combatants.some((id) => span.waitsFor?.includes(id)));
  const length = next < 0 ? span : { rounds: next > began ? 0 : 1, turns: next - began + (span.untilNextTurn ? 1 : 0) };
  const left = secondsUntil(start.place, fight, length);
  // In a fight that is left open, the world's time ends it, once the round of its last turn would be over.
  return fight.isLeft ? Math.min(left, (length.rounds + 1) * ROUND_SECONDS - passed) : left;
}

/**
 * What you give yourself for 3 rounds runs out just as your third turn from now starts. It stays for that start, and so
 * acts 3 times, as it does when somebody else gives it.
 */
export function isRunning(span: Span, start: Instant, now: Now): boolean {
  const left = secondsLeft(span, start, now);
  return left > 0 || (left === 0 && span.acts === true && !start.isEarly && fightAt(start, now)?.isStarting === true);
}

/** The same start, told in the rounds of a fight that its bearer has since joined. */
export function carriedInto(fight: Fight, start: Instant, now: Now): Instant {
  const left = fightAt(start, now);
  const rounds =
    left && start.place ? left.round - start.place.round : Math.floor((now.time - start.time) / ROUND_SECONDS);
  const carried = instantIn({ ...fight, round: fight.round - Math.max(rounds, 0) }, start.time);
  return { ...carried, isEarly: fight.isStarting };
}

/** This instant, in the fight that `start` was in. */
export const instantOf = (start: Instant | undefined, now: Now): Instant =>
  instantIn(start && fightAt(start, now), now.time);

/** A fight that has been put back to round 0 is at no turn at all. */
export function isBefore(now: Now, instant: Instant): boolean {
  const current = instantOf(instant, now);
  return current.place?.round !== 0 && byTime(current, instant) < 0;
}

/** Sorts the earlier first. */
export function byTime({ time, place }: Instant, other: Instant): number {
  if (!place || place.fight !== other.place?.fight) return time - other.time;
  return place.round - other.place.round || place.turn - other.place.turn;
}

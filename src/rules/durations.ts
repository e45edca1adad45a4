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
}

/** A tracker as it stands. Combatants may share a turn. */
export interface Fight {
  id: string;
  round: number;
  turn: number;
  order: { combatants: string[]; initiative: number | null }[];
}

/** In a fight that has one of the combatants `untilTurnOf`, a span ends with their next turn instead. */
export type Span = { seconds: number } | { rounds: number; turns: number; untilTurnOf?: string[] };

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

/** Zero or less once it has run out, which a span in rounds also does with its fight. */
export function secondsLeft(span: Span, start: Instant, now: Now): number {
  const passed = now.time - start.time;
  if ("seconds" in span) return span.seconds - passed;
  if (!start.place) return Math.max(span.rounds, 1) * ROUND_SECONDS - passed;
  const fight = fightAt(start, now);
  if (!fight) return 0;
  const began = turnOf(start.place, fight);
  const last = fight.order.findIndex(({ combatants }) => combatants.some((id) => span.untilTurnOf?.includes(id)));
  const length = last < 0 ? span : { rounds: last > began ? 0 : 1, turns: last + 1 - began };
  const rounds = start.place.round + length.rounds - fight.round;
  const turns = began + length.turns - fight.turn;
  return (rounds + turns / Math.max(fight.order.length, 1)) * ROUND_SECONDS;
}

/** The same start, told in the rounds of a fight that its bearer has since joined. */
export function carriedInto(fight: Fight, start: Instant, now: Now): Instant {
  const left = fightAt(start, now);
  const rounds =
    left && start.place ? left.round - start.place.round : Math.floor((now.time - start.time) / ROUND_SECONDS);
  return instantIn({ ...fight, round: fight.round - Math.max(rounds, 0) }, start.time);
}

/** Sorts the earlier first. */
export function byTime({ time, place }: Instant, other: Instant): number {
  if (!place || place.fight !== other.place?.fight) return time - other.time;
  return place.round - other.place.round || place.turn - other.place.turn;
}

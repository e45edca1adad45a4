// The world's time and trackers, as the rules of durations read them.
import { startData, startOf } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { spanFor } from "../../data/history/kinds/effects.ts";
import { idsOf, isCharacter, type Character } from "../../data/world.ts";
import { instantIn, secondsLeft, type Fight, type Instant, type Now, type Span } from "../../rules/durations.ts";
import { isTaken, NO_TURNS } from "../../rules/turns.ts";
import { fightOf, isLeft, turnsOf } from "./fight.ts";

export function fightFrom(combat: Combat.Implementation): Fight {
  const order = turnsOf(combat).map((members) => ({
    combatants: idsOf(members),
    initiative: members[0]?.initiative ?? null,
  }));
  const turn = order.findIndex(({ combatants }) => combatants.includes(combat.combatant?.id ?? ""));
  const { round } = combat;
  const log = combat.getFlag(SYSTEM_ID, "turns") ?? NO_TURNS;
  return {
    id: combat.id ?? "",
    round,
    turn: turn < 0 ? (combat.turn ?? 0) : turn,
    order,
    isStarting: !isTaken(log, { round, combatant: combat.combatant?.id ?? "" }),
    isLeft: isLeft(combat),
  };
}

export const now = (): Now => ({ time: game.time.worldTime, fights: game.combats.contents.map(fightFrom) });

/** This instant, in the fight of the first of these who is in one. */
export function instantFor(...actors: Character[]): Instant {
  const combat = actors.map(fightOf).find(Boolean);
  return instantIn(combat && fightFrom(combat), game.time.worldTime);
}

/** Whom an effect acts on: its actor, or whoever carries the item that lends it. */
export function bearerOf(parent: unknown, transfer: boolean): Character | undefined {
  const actor = parent instanceof Item && transfer ? parent.actor : parent;
  return isCharacter(actor) ? actor : undefined;
}

/** Foundry's own fields cannot hold all of a start. They are kept too, for modules. */
export const startingAt = ({ time, place, isEarly = false }: Instant): object => ({
  ...startData({ time, place }),
  flags: { [SYSTEM_ID]: { start: { time, place: place ?? null, isEarly }, ended: false } },
});

/** An effect's time runs only while somebody bears it. */
export const startFor = (bearer: Character | undefined): object => (bearer ? startingAt(instantFor(bearer)) : {});

export function startedAt(effect: ActiveEffect.Implementation, bearer: Character): Instant | undefined {
  const start = effect.getFlag(SYSTEM_ID, "start");
  if (!start) return startOf(effect, fightOf(bearer));
  return { time: start.time, place: start.place ?? undefined, isEarly: start.isEarly || undefined };
}

export function spanOn(span: Span, bearer: Character): Span {
  const uuid = span.untilNextTurn ? bearer.uuid : span.untilTurnOf;
  const combatants = uuid ? fightOf(bearer)?.combatants.filter(({ actor }) => actor?.uuid === uuid) : [];
  return { ...span, waitsFor: idsOf(combatants ?? []) };
}

/** In seconds, and Infinity if it lasts. */
export function timeLeft(effect: ActiveEffect.Implementation, bearer: Character, at = now()): number {
  const span = spanFor(effect);
  const start = span && startedAt(effect, bearer);
  return span && start ? secondsLeft(spanOn(span, bearer), start, at) : Infinity;
}

export const countsRounds = (effect: ActiveEffect.Implementation): boolean => "rounds" in (spanFor(effect) ?? {});

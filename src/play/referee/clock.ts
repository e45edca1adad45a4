// The one clock. Whatever has happened to the world's time or to a tracker, the referee looks at both afresh: turns
// end, effects run out, and turns start, in that order.
import { SYSTEM_ID } from "../../constants.ts";
import { eachTurnOn } from "../../data/each-turn.ts";
import { isCharacter, type Character } from "../../data/world.ts";
import { goesThrough, notifyOnRefusal } from "../../refusal.ts";
import { followTurns, NO_TURNS, type TurnEvent } from "../../rules/turns.ts";
import { features } from "../core/feature.ts";
import { announce, type ActorTurn } from "../core/hooks.ts";
import { actorsOnStage } from "../core/party.ts";
import { isNewerWorld } from "../core/preconditions.ts";
import { fightFrom, timeLeft } from "../core/time.ts";
import { written } from "../core/writes.ts";
import { keepTime } from "../history/align.ts";
import { mayBeTimed, timedActors } from "../history/timed.ts";
import { leaveToReferee } from "./referee.ts";

const CLOCK = Symbol("clock");

function turnAt(combat: Combat.Implementation, { edge, round, combatant, skipped }: TurnEvent): ActorTurn | undefined {
  const actor = combat.combatants.get(combatant)?.actor;
  const key = [combat.id, round, combatant, edge].join("-");
  return isCharacter(actor) ? { actor, combat, round, skipped, key } : undefined;
}

/** Resolves to the events for which a write was refused. */
async function tellFeatures(combat: Combat.Implementation, events: TurnEvent[]): Promise<TurnEvent[]> {
  const [first] = events;
  if (!first) return [];
  const { edge, round, skipped } = first;
  const together = events.filter((each) => each.edge === edge && each.round === round && each.skipped === skipped);
  const turns = together.flatMap((event) => turnAt(combat, event) ?? []);
  const phase = edge === "start" ? "onTurnsStart" : "onTurnsEnd";
  let isRefused = false;
  for (const feature of features) if (!(await goesThrough(() => feature[phase]?.(turns, combat)))) isRefused = true;
  const later = events.filter((each) => !together.includes(each));
  return [...(isRefused ? together : []), ...(await tellFeatures(combat, later))];
}

async function tell(combat: Combat.Implementation, events: TurnEvent[]): Promise<TurnEvent[]> {
  const refused = await tellFeatures(combat, events);
  for (const event of events) {
    const turn = turnAt(combat, event);
    if (turn) announce(event.edge === "start" ? "startTurn" : "endTurn", turn);
  }
  return refused;
}

/** What is new in a fight: first the turns that are over, and later those that begin. */
function readTracker(combat: Combat.Implementation): Record<"finish" | "begin", () => Promise<void>> {
  const before = combat.getFlag(SYSTEM_ID, "turns") ?? NO_TURNS;
  const { events, log } = followTurns(before, fightFrom(combat));
  const begins = events.filter(({ edge, skipped }) => edge === "start" && !skipped);
  const owed: TurnEvent[] = [];
  return {
    async finish() {
      owed.push(...(await tellFeatures(combat, before.owed ?? [])));
      owed.push(...(await tell(combat, events.slice(0, events.length - begins.length))));
    },
    async begin() {
      owed.push(...(await tell(combat, begins)));
      if ((!events.length && owed.length === (before.owed ?? []).length) || !game.combats.has(combat.id ?? "")) return;
      await notifyOnRefusal(() => written(combat.update({ flags: { [SYSTEM_ID]: { turns: { ...log, owed } } } })));
    },
  };
}

async function tick(actors: Character[]): Promise<void> {
  const trackers = game.combats.filter(({ started }) => started).map(readTracker);
  await Promise.all(trackers.map(({ finish }) => finish()));
  await keepTime(actors);
  await Promise.all(trackers.map(({ begin }) => begin()));
  // What had stayed for the start of this turn goes now.
  await keepTime(actors.filter((actor) => eachTurnOn(actor).some(({ effect }) => timeLeft(effect, actor) <= 0)));
}

const isFirstOwnerPresent = (actor: Character): boolean =>
  game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER")) === game.user;

/** `others` are actors that may just have left play. With no GM, players end their own effects, and turns wait. */
export async function runClock(others: unknown[] = []): Promise<void> {
  if (!game.ready || isNewerWorld()) return;
  const actors = (): Character[] => [...new Set([...timedActors(), ...actorsOnStage(), ...others])].filter(isCharacter);
  if (game.users.activeGM) await leaveToReferee(() => tick(actors()), CLOCK);
  else await keepTime(actors().filter(isFirstOwnerPresent));
}

export function registerClock(): void {
  Hooks.once("ready", () => game.actors.contents.forEach(mayBeTimed));
  for (const hook of ["updateWorldTime", "createCombatant", "deleteCombatant", "canvasReady", "userConnected"] as const)
    Hooks.on(hook, () => void runClock());
  Hooks.on("updateCombat", (_combat, changed) => {
    if ("round" in changed || "turn" in changed) void runClock();
  });
  Hooks.on("deleteCombat", ({ combatants }) => void runClock(combatants.map(({ actor }) => actor)));
}

// The forecast, run in slices so that it never stalls the page.
import { LIMITS } from "../../../constants.ts";
import { charactersAmong, type Character } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { readList, readOptionalWhole } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import type { Sides } from "../../../rules/forecast/fighter.ts";
import { simulate, type Forecast } from "../../../rules/forecast/forecast.ts";
import { threatOf, type Threat } from "../../../rules/forecast/threat.ts";
import { ruleOptions } from "../../../settings.ts";
import { nextTask } from "../../../waits.ts";
import { isFriend, party, withScene } from "../../core/party.ts";
import type { Typed } from "../../roll/config.ts";
import { readLineup, type Lineup, type Reading } from "./fighters.ts";

export interface ForecastRequest {
  party: Actor.Implementation[];
  foes: Actor.Implementation[];
  seed?: Typed;
}

export type NamedForecast = Forecast & { threat: Threat; leftOut: string[]; sides: Sides };

/** In milliseconds. A browser calls a task long from 50. */
const SLICE = 8;
const SEEDS = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

/** Resolves to undefined if the work is called off. */
export async function inSlices<Result>(
  work: Generator<void, Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  for (;;) {
    await nextTask();
    if (signal?.aborted) return undefined;
    const end = performance.now() + SLICE;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}

function readSide(given: unknown[]): Character[] {
  return given.map((each) => {
    const [actor] = charactersAmong([each]);
    if (!actor) throw new Refusal("notAFighter");
    return actor;
  });
}

/** An actor that is given twice fights twice. */
export function checkedLineup(given: Partial<ForecastRequest>, { needsFoes = true } = {}): Lineup {
  const [party, foes] = [readList(given.party), readList(given.foes)];
  if (party.length + foes.length > LIMITS.combatants)
    throw new Refusal("tooManyCombatants", { max: LIMITS.combatants });
  if (!party.length) throw new Refusal("noPartyToForecast");
  if (needsFoes && !foes.length) throw new Refusal("noFoesToForecast");
  return { party: readSide(party), foes: readSide(foes) };
}

export function* forecastOf({ leftOut, ...sides }: Reading, seed?: number): Generator<void, NamedForecast> {
  const result = yield* simulate({ ...sides, seed }, ruleOptions());
  return { ...result, threat: threatOf(result), leftOut, sides };
}

export const readSeed = (seed: unknown): number | undefined =>
  readOptionalWhole(seed, t("Field.seed"), SEEDS) ?? undefined;

export async function forecast(given: Partial<ForecastRequest>): Promise<NamedForecast | undefined> {
  const lineup = checkedLineup(given);
  const seed = readSeed(given.seed);
  const reading = await inSlices(readLineup(lineup));
  return reading && inSlices(forecastOf(reading, seed));
}

/** Those in the tracker. For a side that it lacks, the party, or the scene's creatures that are still standing. */
export function currentLineup(): Lineup {
  const tracked = charactersAmong(game.combat?.combatants.contents);
  const friends = tracked.filter(isFriend);
  const foes = tracked.filter((actor) => !isFriend(actor));
  return {
    party: friends.length ? friends : party(),
    foes: foes.length ? foes : withScene([]).filter((actor) => !isFriend(actor) && !actor.system.isDown),
  };
}

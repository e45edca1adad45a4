// A point of a fight's curve, from the fight as it stands.
import { LIMITS } from "../../../constants.ts";
import { characterAt, type Character } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import { simulate } from "../../../rules/forecast/forecast.ts";
import { ruleOptions } from "../../../settings.ts";
import { isFriend } from "../../core/party.ts";
import { readLineup } from "../forecast/fighters.ts";
import { inSlices } from "../forecast/forecast.ts";
import { creditsSince, latestStamp } from "./credit.ts";
import { curveOf } from "./curve.ts";
import type { CurvePoint, Snapshot } from "./points.ts";

/** Enough for a chance to be within about five points, 19 times in 20. The seed is always the same. */
const FIGHTS = 400;

type Entrant = Snapshot["entrants"][number] & { actor: Character };

const isUp = ({ system }: Character): boolean => system.isAwake && !system.isDead;

const hasFoe = (entrants: Entrant[]): boolean => entrants.some(({ actor }) => !isFriend(actor));

function* chanceOf(entrants: Entrant[]): Generator<void, number> {
  const actors = [...new Set(entrants.filter(({ isOut }) => !isOut).map(({ actor }) => actor))];
  const [party, foes] = [actors.filter(isFriend), actors.filter((actor) => !isFriend(actor))];
  if (!party.some(isUp)) return 0;
  if (!foes.some(isUp)) return 100;
  const { win } = yield* simulate({ ...(yield* readLineup({ party, foes })), fights: FIGHTS }, ruleOptions());
  return Math.clamp(Math.round(100 * win), 1, 99);
}

/** Undefined if somebody bears what no forecast can read. The GM screen's forecast says what. */
const forecastFor = (entrants: Entrant[]): Promise<number | undefined> =>
  inSlices(chanceOf(entrants)).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });

interface NextPoint {
  point: CurvePoint;
  /** The ids of the combatants whom the players have met since the last point. */
  newcomers: string[];
}

/**
 * Undefined for a fight without heroes, or one that has never had a foe. Foes who have been cleared away are beaten,
 * but a deleted scene says nothing of how they fared.
 */
export async function nextPoint({ round, story, entrants }: Snapshot): Promise<NextPoint | undefined> {
  if (entrants.some(({ scene }) => scene && !game.scenes.has(scene))) return undefined;
  const all = entrants.flatMap((entrant) => {
    const actor = characterAt(entrant.uuid);
    return actor ? [{ ...entrant, actor }] : [];
  });
  const curve = curveOf(story, round);
  const last = curve.at(-1);
  if (!all.some(({ actor }) => actor.hasPlayerOwner) || !(last || hasFoe(all))) return undefined;
  if (all.length > LIMITS.combatants) return undefined;

  const met = all.filter(({ id, actor, isInView }) => isInView || actor.hasPlayerOwner || story.met?.[id]);
  const newcomers = met.map(({ id }) => id).filter((id) => !story.met?.[id]);
  const counts = (uuid: string): boolean => !characterAt(uuid) || met.some((each) => each.uuid === uuid);
  // The cards are read with the fighters, before play can go on. Where somebody has joined, no roll moved the chance.
  const credits = last && !newcomers.length ? creditsSince(curve, counts) : undefined;
  const stamp = latestStamp();

  const before = last?.known ?? null;
  const chance = await forecastFor(all);
  const known = before === null && !hasFoe(met) ? null : met.length < all.length ? await forecastFor(met) : chance;
  if (chance === undefined || known === undefined) return undefined;
  const mover = before === null || known === null ? null : (credits?.[known < before ? "down" : "up"] ?? null);
  const order = Math.max(0, ...Object.values(story.points ?? {}).map((each) => each.order)) + 1;
  return { point: { order, round, chance, known, stamp, mover }, newcomers };
}

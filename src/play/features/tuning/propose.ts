// Proposes a fight of a given threat. It reads actors for the search in rules/forecast, and writes nothing.
import { asCreateData } from "../../../casts.ts";
import { LIMITS } from "../../../constants.ts";
import { roleOf, type Character } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { readChoice } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import type { Fighter } from "../../../rules/forecast/fighter.ts";
import { gapTo, THREATS, type Mix } from "../../../rules/forecast/mixes.ts";
import { threatOf, type Threat } from "../../../rules/forecast/threat.ts";
import { tune, type Search } from "../../../rules/forecast/tune.ts";
import { ruleOptions } from "../../../settings.ts";
import { readLineup, type Lineup } from "../forecast/fighters.ts";
import { checkedLineup, inSlices, readSeed, type ForecastRequest, type NamedForecast } from "../forecast/forecast.ts";
import { groupsAgainst } from "./bestiary.ts";
import { isStanding, kindOf, partsOf, troopsOf, worldCopyOf, type Part, type Troop } from "./troops.ts";

export type TuningRequest = ForecastRequest & { threat: string };

export interface Proposal {
  /** The foes that it started from, but for the Dead. */
  given: Character[];
  troops: Troop[];
  mix: Mix;
  forecast: NamedForecast;
  reached: boolean;
}

export interface TunedFight {
  foes: { actor: Character; count: number; level: number }[];
  forecast: NamedForecast;
  reached: boolean;
  /** If no foes were given: the groups that it offers, of which this is the first. */
  groups?: TunedFight[];
}

type Asked = Pick<Search, "threat" | "seed" | "effort" | "onProgress">;

/** What makes a token of the troop's actor one of the troop. Nothing, for one that is just its actor. */
export function overridesOf({ base, model }: Troop, level: number): object {
  const role = roleOf(model);
  return { ...(level !== base.system._source.level && { level }), ...(role !== roleOf(base) && { role }) };
}

const OFFERS = 3;

/** After all who have rolled their initiative. */
const NEWCOMER: Fighter["turn"] = { initiative: -LIMITS.combatants * 10, taken: false };

function* proposalFor({ party, foes }: Lineup, asked: Asked): Generator<void, Proposal> {
  const given = foes.filter(({ system }) => !system.isDead);
  const troops = troopsOf(given);
  const reading = yield* readLineup({ party, foes });
  const asTheyAre = new Map(given.map((foe, place) => [foe, reading.foes[place]]));
  const others = new Map<string, Fighter | undefined>();

  function* atLevel(actor: Character, system: object): Generator<void, Fighter | undefined> {
    const key = JSON.stringify([actor.uuid, system]);
    if (!others.has(key)) {
      const copy = actor.clone(asCreateData({ system }), { keepId: true });
      others.set(key, (yield* readLineup({ party: [], foes: [copy] })).foes[0]);
    }
    return others.get(key);
  }

  function* fighterOf({ foe, troop, level, name }: Part): Generator<void, Fighter | undefined> {
    const now = foe && asTheyAre.get(foe);
    if (!troop || (now && level === troop.level)) return now && { ...now, name };
    const fighter = yield* foe ? atLevel(foe, { level }) : atLevel(troop.base, overridesOf(troop, level));
    // A new minion acts with its group.
    const fellow = fighter?.group && reading.foes.findLast(({ group }) => group === fighter.group);
    const turn = (now ?? (fellow || undefined))?.turn ?? (reading.party[0]?.turn && NEWCOMER);
    return fighter && { ...fighter, name, turn };
  }

  function* foesOf(mix: Mix): Generator<void, Fighter[]> {
    const fighters: (Fighter | undefined)[] = [];
    for (const part of partsOf(given, troops, mix)) fighters.push(yield* fighterOf(part));
    return fighters.filter((each) => each !== undefined);
  }

  const maxFoes = LIMITS.combatants - party.length - foes.filter((foe) => !isStanding(foe)).length;
  const search = { ...asked, party: reading.party, kinds: troops.map(kindOf), foesOf, maxFoes };
  const { mix, forecast, reached } = yield* tune(search, ruleOptions());
  const sides = { party: reading.party, foes: yield* foesOf(mix) };
  return {
    given,
    troops,
    mix,
    reached,
    forecast: { ...forecast, threat: threatOf(forecast), leftOut: reading.leftOut, sides },
  };
}

/** A group that cannot be brought to the threat makes way for the next. */
function* proposalsFor(party: Character[], groups: Character[][], asked: Asked): Generator<void, Proposal[]> {
  const proposals: Proposal[] = [];
  const wanted = Math.min(OFFERS, groups.length);
  for (const foes of groups) {
    const found = proposals.filter(({ reached }) => reached).length;
    if (found === wanted) break;
    const onProgress = (done: number): void => asked.onProgress?.((found + done) / wanted);
    proposals.push(yield* proposalFor({ party, foes }, { ...asked, effort: 1 / wanted, onProgress }));
  }
  const missOf = ({ forecast }: Proposal): number => Math.max(0, gapTo(asked.threat, forecast));
  return proposals.toSorted((a, b) => Number(b.reached) - Number(a.reached) || missOf(a) - missOf(b)).slice(0, wanted);
}

/** One proposal for the foes, or with none standing, one for each group on offer. Undefined if it is called off. */
export async function propose(lineup: Lineup, asked: Asked, signal?: AbortSignal): Promise<Proposal[] | undefined> {
  const { party } = lineup;
  if (!party.some(isStanding)) throw new Refusal("nobodyStands");
  const foes = lineup.foes.map((foe) => (foe.pack && worldCopyOf(foe.uuid)) || foe);
  const groups = foes.some(isStanding) ? [foes] : await groupsAgainst(party, asked);
  return inSlices(proposalsFor(party, groups, asked), signal);
}

export const readThreat = (threat: unknown): Threat => readChoice(threat, t("Tuning.threat"), THREATS);

const tunedFightOf = ({ troops, mix, forecast, reached }: Proposal): TunedFight => ({
  foes: troops.flatMap(({ base }, kind) => (mix[kind]?.count ? { actor: base, ...mix[kind] } : [])),
  forecast,
  reached,
});

export async function tuneFight(given: Partial<TuningRequest>): Promise<TunedFight | undefined> {
  const lineup = checkedLineup(given, { needsFoes: false });
  const asked = { threat: readThreat(given.threat), seed: readSeed(given.seed) };
  const groups = (await propose(lineup, asked))?.map(tunedFightOf) ?? [];
  return groups[0] && { ...groups[0], ...(!lineup.foes.some(isStanding) && { groups }) };
}

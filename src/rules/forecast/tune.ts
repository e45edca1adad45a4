/*
 * Searches for the least change to the foes that gives a fight a threat.
 *
 * More foes, or foes of a higher level, make a fight harder. So from a mix that misses, the search follows lines towards
 * the threat, and halves each until it has the first mix that gets there. A line may jump over the threat. The mixes on
 * both sides of the jump then start lines of their own, those nearest to the foes as they are first.
 *
 * A mix is screened with few fights, and only the best gets a full forecast. If that disagrees, the search goes on from
 * what it now knows. It is bounded by fights and never by the clock, so a seed gives one answer on any machine.
 */
import { sum } from "../dice.ts";
import type { RuleOptions } from "../options.ts";
import type { Fighter } from "./fighter.ts";
import { FORECAST_FIGHTS, simulate, type Forecast } from "./forecast.ts";
import { changesBetween, gapTo, headsIn, keyOf, turned, wayTo, type Dial, type Kind, type Mix } from "./mixes.ts";
import { FAIR, type Threat } from "./threat.ts";

export interface Search {
  party: readonly Fighter[];
  kinds: readonly Kind[];
  /** It may yield, since reading a creature at another level takes a while. */
  foesOf(mix: Mix): Generator<void, readonly Fighter[]>;
  threat: Threat;
  maxFoes: number;
  seed?: number;
  /** The share of the usual screening that it may spend. */
  effort?: number;
  /** From 0 to 1. A search may end early. */
  onProgress?(done: number): void;
}

export interface Tuned {
  mix: Mix;
  /** The full forecast of that mix, with the search's seed. */
  forecast: Forecast;
  /** If not, the mix is the nearest that was found. */
  reached: boolean;
}

interface Tried {
  mix: Mix;
  forecast: Forecast;
}

/** A mix goes on to the next number of fights while it is within this much of an edge of the threat. */
const SCREENS = [
  { fights: 30, within: 0.25 },
  { fights: 150, within: 0.04 },
];
const LAST_SCREEN = 500;
const SCREENING_FIGHTS = 12_000;
/** A fight of more counts as several. */
const USUAL_HEADS = 10;
const FULL_FORECASTS = 4;
/** No screen is off by this much, so a mix that misses by more needs no full forecast to tell. */
const SURE_MISS = 0.4;
/** Two misses that differ by less are as near as each other. */
const AS_NEAR = 0.02;
/** A screen that is this far within a threat is hardly ever wrong. */
const WELL_WITHIN = 0.05;
const NUMBERS = ["count", "level"] as const;

class Tuner {
  readonly #search: Search;
  readonly #options: Partial<RuleOptions> | undefined;
  readonly #start: Mix;
  readonly #tried = new Map<string, Tried>();
  readonly #budget: number;
  #spent = 0;

  constructor(search: Search, options?: Partial<RuleOptions>) {
    this.#search = search;
    this.#options = options;
    this.#start = search.kinds.map(({ count, level }) => ({ count, level }));
    this.#budget = SCREENING_FIGHTS * (search.effort ?? 1);
  }

  *tune(): Generator<void, Tuned> {
    let best = yield* this.#screen(this.#start);
    if (this.#gapOf(best) < SURE_MISS) best = yield* this.#confirm(this.#start);
    for (let left = FULL_FORECASTS; left > 0 && !(isConfirmed(best) && this.#reaches(best)); left--) {
      yield* this.#exploreKinds();
      // If nothing reaches the threat, the nearest is looked for with every kind.
      if (this.#changesToBeat === Infinity) yield* this.#explore(this.#start);
      // Once two full forecasts have disagreed with their screens, a mix on the threat's edge is not worth a third.
      best = this.#bestOf([...this.#tried.values()], left <= 2) ?? best;
      if (isConfirmed(best)) break;
      best = yield* this.#confirm(best.mix);
    }
    best = this.#bestOf([...this.#tried.values()].filter(isConfirmed)) ?? best;
    return { ...best, reached: this.#reaches(best) };
  }

  /** With every kind, and then without the worst, one after another, for as long as nothing reaches the threat. */
  *#exploreKinds(): Generator<void, void> {
    let origin = this.#start;
    for (;;) {
      const weakest = yield* this.#screen(this.#weakest(origin));
      const fewer = origin.flatMap(({ count }, kind) => (count ? [turned(origin, [kind, "count"], -count)] : []));
      if (this.#wayFrom(weakest) >= 0 || fewer.length < 2) yield* this.#explore(origin);
      if (this.#changesToBeat < Infinity || fewer.length < 2) return;
      const rests: (Tried & { origin: Mix })[] = [];
      for (const rest of fewer)
        if (!this.#isSpent) rests.push({ ...(yield* this.#screen(this.#weakest(rest))), origin: rest });
      const [easiest] = rests.toSorted((a, b) => dangerOf(a.forecast) - dangerOf(b.forecast));
      if (!easiest) return;
      origin = easiest.origin;
    }
  }

  #weakest(mix: Mix): Mix {
    return mix.map((band, kind) => (band.count ? (this.#search.kinds[kind]?.least ?? band) : band));
  }

  *#explore(origin: Mix): Generator<void, void> {
    const [open, seen] = [[origin], new Set<string>()];
    for (let mix; (mix = open.shift());) {
      if (seen.has(keyOf(mix)) || this.#changesOf(mix) > this.#changesToBeat + 1 || this.#isSpent) continue;
      seen.add(keyOf(mix));
      // Mixes that are all known already play no fight, which would let the page breathe.
      yield;
      const way = this.#wayFrom(yield* this.#screen(mix));
      if (way) for (const dials of linesFrom(mix)) open.push(...(yield* this.#follow(mix, dials, way)));
      else open.push(...this.#stepsBack(mix));
      open.sort((a, b) => this.#changesOf(a) - this.#changesOf(b));
    }
  }

  /** Gives the last mix on the line that falls short of the threat, and the first that does not. */
  *#follow(from: Mix, dials: Dial[], way: number): Generator<void, Mix[]> {
    const line = this.#line(from, dials, way);
    let [short, far] = [0, line.length];
    while (far - short > 1 && !this.#isSpent) {
      // The steps double until one is too far, since a crowd is slow to play and the answer is usually near.
      const step = far < line.length ? Math.floor((short + far) / 2) : Math.min(2 * short + 1, far - 1);
      if (this.#wayFrom(yield* this.#screen(line[step] ?? from)) === way) short = step;
      else far = step;
    }
    return line.slice(short, short + 2);
  }

  /** Turns these dials a step each, in turn, for as long as they can go and could still beat the best. */
  #line(from: Mix, dials: Dial[], way: number): Mix[] {
    const [line, toBeat] = [[from], this.#changesToBeat];
    for (let mix = from, length = 0; line.length > length;) {
      length = line.length;
      for (const dial of dials) {
        const next = turned(mix, dial, way);
        if (this.#allows(next, dial)) line.push((mix = next));
      }
    }
    return line.slice(0, 1 + line.findLastIndex((mix, step) => !step || this.#changesOf(mix) < toBeat));
  }

  #allows(mix: Mix, [kind, number]: Dial): boolean {
    const [{ kinds, maxFoes }, value = 0] = [this.#search, mix[kind]?.[number]];
    return (
      value >= (kinds[kind]?.least[number] ?? 0) && value <= (kinds[kind]?.most[number] ?? 0) && headsIn(mix) <= maxFoes
    );
  }

  /** The mixes that have one of this one's changes less. */
  #stepsBack(mix: Mix): Mix[] {
    return dialsOf(mix).flatMap((dial) => {
      const [kind, number] = dial;
      const way = Math.sign((this.#start[kind]?.[number] ?? 0) - (mix[kind]?.[number] ?? 0));
      return way && this.#allows(turned(mix, dial, way), dial) ? [turned(mix, dial, way)] : [];
    });
  }

  *#screen(mix: Mix): Generator<void, Tried> {
    const known = this.#tried.get(keyOf(mix));
    if (known) return known;
    for (const { fights, within } of SCREENS) {
      const tried = yield* this.#spend(mix, fights);
      if (Math.abs(this.#gapOf(tried)) > within) return tried;
    }
    return yield* this.#spend(mix, LAST_SCREEN);
  }

  #spend(mix: Mix, fights: number): Generator<void, Tried> {
    this.#spent += fights * Math.max(1, (this.#search.party.length + headsIn(mix)) / USUAL_HEADS);
    this.#search.onProgress?.(Math.min(1, this.#spent / this.#budget));
    return this.#play(mix, fights);
  }

  #confirm(mix: Mix): Generator<void, Tried> {
    return this.#play(mix, FORECAST_FIGHTS);
  }

  *#play(mix: Mix, fights: number): Generator<void, Tried> {
    const { party, seed } = this.#search;
    const foes = yield* this.#search.foesOf(mix);
    const tried = { mix, forecast: yield* simulate({ party, foes, seed, fights }, this.#options) };
    this.#tried.set(keyOf(mix), tried);
    return tried;
  }

  /**
   * Of those that reach the threat, the least change. Of several, that which is clear of its edge and not far past it.
   * To play safe, only those that are well within it count. If none reaches it, the nearest.
   */
  #bestOf(all: Tried[], playsSafe = false): Tried | undefined {
    const reaching = all.filter((each) => this.#reaches(each));
    const nearest = Math.min(...all.map((each) => this.#gapOf(each)));
    const near = all.filter((each) => this.#gapOf(each) <= Math.max(nearest + AS_NEAR, -WELL_WITHIN));
    const fitting = reaching.length ? reaching.filter((each) => !playsSafe || near.includes(each)) : near;
    // Among walkovers or massacres the chances tell nothing, and the nearest miss is the one that went furthest. A miss
    // that comes only of somebody's being Down already is no nearer for that.
    const isAllItCanBe = ({ forecast }: Tried): boolean =>
      this.#search.threat !== "deadly" && forecast.win >= FAIR.win && forecast.down === 1;
    const rank = (each: Tried): number =>
      reaching.length || fitting.some(isAllItCanBe)
        ? this.#changesOf(each.mix)
        : -this.#wayFrom(each) * bulkOf(each.mix);
    const offAim = (each: Tried): number => Math.abs(this.#gapOf(each) + 2 * WELL_WITHIN);
    return fitting.toSorted((a, b) => kindsIn(b.mix) - kindsIn(a.mix) || rank(a) - rank(b) || offAim(a) - offAim(b))[0];
  }

  get #changesToBeat(): number {
    const reaching = [...this.#tried.values()].filter((each) => this.#reaches(each));
    return Math.min(...reaching.map(({ mix }) => this.#changesOf(mix)));
  }

  get #isSpent(): boolean {
    return this.#spent >= this.#budget;
  }

  #changesOf(mix: Mix): number {
    return changesBetween(this.#start, mix);
  }

  #gapOf({ forecast }: Tried): number {
    return gapTo(this.#search.threat, forecast);
  }

  #wayFrom({ forecast }: Tried): number {
    return wayTo(this.#search.threat, forecast);
  }

  #reaches(tried: Tried): boolean {
    return this.#wayFrom(tried) === 0;
  }
}

const isConfirmed = ({ forecast }: Tried): boolean => forecast.fights === FORECAST_FIGHTS;

/** Of two hopeless fights, the shorter is the worse. */
const dangerOf = ({ win, down, rounds }: Forecast): number => down - win + (win ? 0 : 1 / (1 + rounds));

const kindsIn = (mix: Mix): number => mix.filter(({ count }) => count).length;

const bulkOf = (mix: Mix): number => sum(mix.map(({ count, level }) => count * (1 + level)));

const dialsOf = (mix: Mix): Dial[] =>
  NUMBERS.flatMap((number) => mix.flatMap(({ count }, kind): Dial[] => (count ? [[kind, number]] : [])));

/** Every dial at once comes first, since that line is sure to get there, and its result cuts the others short. */
function linesFrom(mix: Mix): Dial[][] {
  const dials = dialsOf(mix);
  const alike = NUMBERS.map((number) => dials.filter((dial) => dial[1] === number));
  return [dials, ...dials.map((dial) => [dial]), ...alike];
}

export const tune = (search: Search, options?: Partial<RuleOptions>): Generator<void, Tuned> =>
  new Tuner(search, options).tune();

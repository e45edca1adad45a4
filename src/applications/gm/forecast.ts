// The GM screen's forecast: whom it is for, and keeping it up with the table.
import { targetOf } from "../../casts.ts";
import { among, characterAt, idsOf, isCharacter, isCreature, type Character } from "../../data/world.ts";
import { decimal, listed, t } from "../../i18n.ts";
import { selectedCharacters } from "../../play/core/party.ts";
import { readLineup, type Lineup } from "../../play/features/forecast/fighters.ts";
import {
  checkedLineup,
  currentLineup,
  forecastOf,
  inSlices,
  type NamedForecast,
} from "../../play/features/forecast/forecast.ts";
import { isStanding } from "../../play/features/tuning/troops.ts";
import { notifyOnRefusal, orProblem, Refusal } from "../../refusal.ts";
import type { Forecast } from "../../rules/forecast/forecast.ts";
import { ruleOptions, setting } from "../../settings.ts";
import { ask } from "../dialogs/ask.ts";
import { select } from "../fields.ts";
import { dragDataOf, type Handler } from "../window.ts";
import { askCreature } from "./new-creature.ts";
import { roughly, TUNING_BUTTONS, TuningPart } from "./tuning.ts";

const BARS = 7;

/** The rounds around the mean. */
function barsOf({ rounds, endsInRound }: Forecast): object[] {
  const first = Math.clamp(Math.round(rounds - BARS / 2), 1, endsInRound.length - BARS);
  const most = Math.max(...endsInRound);
  return endsInRound.slice(first, first + BARS).map((chance, index) => ({
    round: first + index,
    percent: roughly(chance),
    height: Math.round((100 * chance) / most),
  }));
}

export function resultView(forecast: NamedForecast, names: string[]): object {
  const { threat, win, rounds, down, downByMember, leftOut, fights } = forecast;
  const danger = Math.max(...downByMember);
  const endangered = `${names[downByMember.indexOf(danger)]}, ${roughly(danger)}`;
  return {
    threat,
    word: t(`Forecast.${threat}`),
    lines: [
      { label: t("Forecast.win"), value: roughly(win) },
      { label: t("Forecast.rounds"), value: decimal(rounds) },
      { label: t("Forecast.down"), value: roughly(down) },
      ...(danger > 0 ? [{ label: t("Forecast.danger"), value: endangered }] : []),
    ],
    bars: barsOf(forecast),
    method: t("Forecast.method", { fights: decimal(fights) }),
    noRisk: setting("surpassing") && t("Forecast.noRisk"),
    leftOut: leftOut.length > 0 && t("Forecast.unused", { names: listed(leftOut) }),
  };
}

/** The tokens of one actor share its id, and one line. It counts those who stand, and one more is a fresh one. */
function foesView(foes: Character[]): object {
  const groups = [...Map.groupBy(foes, ({ id }) => id).values()];
  return {
    foes: groups.map((group) => {
      const actor = group[0]?.token?.baseActor ?? group[0];
      return { id: group[0]?.id, name: actor?.name, uuid: actor?.uuid, count: group.filter(isStanding).length };
    }),
  };
}

/** Tells one fight from another, and from itself once somebody has joined or left it. */
const whoIsTracked = (): string => idsOf(game.combat?.combatants.contents ?? []).join();

/** A creature that was picked from the sidebar is, from when it has a token at the table, that token as it stands. */
function withTokens(picked: Character[], atTable: Character[]): Character[] {
  const free = new Set(atTable.filter((foe) => !picked.includes(foe)));
  return picked.map((foe) => {
    const token = foe.isToken ? undefined : [...free].find(({ id }) => id === foe.id);
    if (token) free.delete(token);
    return token ?? foe;
  });
}

const isAllOf = (some: Character[], all: Character[]): boolean =>
  !some.length || (some.length === all.length && some.every((each) => all.includes(each)));

/** In milliseconds. A hit on nine is one forecast. */
const SETTLING = 250;

export class ForecastPart {
  /** The UUIDs of the foes that the GM has picked, one for each head. They hold until the tracker has other combatants. */
  #picked?: { foes: string[]; tracked: string };
  #known?: { input: string; forecast: NamedForecast; names: string[] };
  #running?: AbortController;
  #isShown = false;
  /** Foes from a compendium, which only their first look-up has to wait for. */
  readonly #loaded = new Map<string, Character>();
  readonly #redraw: () => unknown;
  readonly #updateSoon = foundry.utils.debounce(() => void this.#update(), SETTLING);
  readonly tuning = new TuningPart({
    lineup: () => this.#lineup,
    replace: (foes) => this.pick(isAllOf(foes, currentLineup().foes) ? undefined : foes),
    redraw: () => this.#redraw(),
  });

  constructor(redraw: () => unknown) {
    this.#redraw = redraw;
  }

  get #lineup(): Lineup {
    const { party, foes } = currentLineup();
    if (this.#picked?.tracked !== whoIsTracked()) this.#picked = undefined;
    const picked = this.#picked?.foes.flatMap((uuid) => characterAt(uuid) ?? this.#loaded.get(uuid) ?? []);
    return { party, foes: picked ? withTokens(picked, foes) : foes };
  }

  /** Without foes, it follows the table again. */
  pick(foes?: Character[]): unknown {
    this.#picked = foes && { foes: foes.map(({ uuid }) => uuid), tracked: whoIsTracked() };
    return this.#redraw();
  }

  async add(uuid: unknown): Promise<void> {
    const actor: unknown = typeof uuid === "string" && (await fromUuid(uuid));
    if (!isCharacter(actor)) throw new Refusal("notAFighter");
    if (actor.pack) this.#loaded.set(actor.uuid, actor);
    await this.pick([...this.#lineup.foes, actor]);
  }

  /** The last one of the actor's who stands. With none standing, its line goes. */
  remove(id: string | undefined): unknown {
    const { foes } = this.#lineup;
    const place = foes.findLastIndex((foe) => foe.id === id && isStanding(foe));
    return this.pick(foes.filter((foe, index) => (place < 0 ? foe.id !== id : index !== place)));
  }

  stop(): void {
    this.#isShown = false;
    this.#running?.abort();
    this.tuning.stop();
  }

  /** The last result stays up until the next is ready, so that the screen does not jump. */
  view(): object {
    this.#isShown = true;
    this.#updateSoon();
    const lineup = this.#lineup;
    const result = (): object => ({
      result: checkedLineup(lineup) && this.#known && resultView(this.#known.forecast, this.#known.names),
    });
    const tuning = this.tuning.view();
    return { ...foesView(lineup.foes), picked: this.#picked !== undefined, tuning, ...orProblem(result) };
  }

  async #update(): Promise<void> {
    if (!this.#isShown) return;
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const { lineup } = orProblem(() => ({ lineup: checkedLineup(this.#lineup) }));
    if (!lineup) this.#known = undefined;
    const reading = lineup && (await inSlices(readLineup(lineup), signal));
    const input = JSON.stringify([reading, ruleOptions()]);
    if (!reading || input === this.#known?.input) return;
    const forecast = await inSlices(forecastOf(reading), signal);
    if (!forecast) return;
    this.#known = { input, forecast, names: reading.party.map(({ name }) => name) };
    this.#redraw();
  }
}

export const FORECAST_BUTTONS: Record<string, Handler<{ forecast: ForecastPart }>> = {
  ...TUNING_BUTTONS,
  moreFoes: ({ forecast }, { dataset }) => forecast.add(dataset.foe),
  fewerFoes: ({ forecast }, { dataset }) => forecast.remove(dataset.foe),
  forecastTable: ({ forecast }) => forecast.pick(),
  forecastSelected({ forecast }) {
    if (!selectedCharacters().length) throw new Refusal("noneSelected");
    return forecast.pick(selectedCharacters());
  },
  addFoe: ({ forecast }) => askFoe((uuid) => forecast.add(uuid)),
  newCreature: ({ forecast }) => askCreature((creature) => forecast.add(creature.uuid)),
};

function askFoe(add: (uuid: unknown) => Promise<void>): Promise<void> {
  const creatures = among(game.actors, isCreature).map(({ uuid, name }) => ({ value: uuid, label: name }));
  const choices = creatures.toSorted((one, other) => one.label.localeCompare(other.label, game.i18n.lang));
  if (!choices.length) throw new Refusal("noCreatures");
  return ask({
    title: t("Forecast.addFoe"),
    fields: [select("foe", choices[0]?.value, choices, { hint: t("Forecast.dropHint") })],
    buttons: [{ value: "", label: t("Forecast.addFoe"), icon: "plus" }],
    submit: ({ foe }) => add(foe),
  });
}

export function listenForFoes(screen: HTMLElement, forecast: ForecastPart): void {
  const isOverIt = (event: Event): boolean => targetOf(event).closest(".roc-gm-forecast") !== null;
  screen.addEventListener("dragover", (event) => {
    if (isOverIt(event)) event.preventDefault();
  });
  screen.addEventListener("drop", (event) => {
    if (isOverIt(event)) void notifyOnRefusal(() => forecast.add(dragDataOf(event).uuid));
  });
}

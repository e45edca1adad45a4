// Every difference between Foundry 13 and 14. The typings know only 13, so 14's shapes are declared here.
import { SECONDS } from "./constants.ts";
import type { Instant, Span } from "./rules/durations.ts";
import { TRAITS } from "./rules/tags.ts";
import { settingsStore } from "./settings.ts";

const isV13 = (): boolean => game.release.generation < 14;

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export function chosenVisibility(): Visibility {
  const mode = settingsStore().get("core", isV13() ? "rollMode" : "messageMode");
  // 14's "in character" mode is public too.
  return VISIBILITIES.find((each) => mode === each || mode === `${each}roll`) ?? "public";
}

export function applyVisibility(message: ChatMessage.CreateData, visibility: Visibility): void {
  if (isV13()) ChatMessage.applyRollMode(message, `${visibility}roll`);
  else (ChatMessage as unknown as { applyMode(data: object, mode: string): void }).applyMode(message, visibility);
}

export interface Addition {
  key: string;
  value: number;
}

/** A word that an effect adds to one of its bearer's lists. */
export interface AddedWord {
  key: string;
  word: string;
}

/** An effect's changes: the numbers and the words that it adds, which our editor handles, and all others. */
interface Changes {
  additions: Addition[];
  words: AddedWord[];
  others: object[];
}

export const DURATION_UNITS = ["rounds", "minutes", "hours"] as const;

interface Duration {
  value: number;
  units: (typeof DURATION_UNITS)[number];
}

interface EffectChange {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
}

type Start = Partial<
  Record<"time" | "round" | "turn" | "initiative", number | null> & Record<"combat" | "combatant", string | null>
>;

/** An effect's stored data, in either generation's shape. */
interface EffectSource {
  changes?: EffectChange[];
  system?: { changes?: EffectChange[] };
  start?: Start | null;
  duration: {
    combat?: string | null;
    rounds?: number | null;
    turns?: number | null;
    seconds?: number | null;
    startTime?: number | null;
    startRound?: number | null;
    startTurn?: number | null;
    value?: number | null;
    units?: string;
    expired?: boolean;
  };
}

const V13_ADD = 2;

const sourceOf = (effect: ActiveEffect.Implementation): EffectSource => effect._source;

const LISTS = new Set(TRAITS.map((trait) => `system.${trait}`));

export function changesOf(effect: ActiveEffect.Implementation): Changes {
  const source = sourceOf(effect);
  const changes = (isV13() ? source.changes : source.system?.changes) ?? [];
  const added = changes.filter((change) => (isV13() ? change.mode === V13_ADD : change.type === "add"));
  const words = added.filter(({ key }) => LISTS.has(key));
  const numbers = added.filter(({ key, value }) => !LISTS.has(key) && Number.isInteger(Number(value)));
  return {
    additions: numbers.map(({ key, value }) => ({ key, value: Number(value) })),
    words: words.map(({ key, value }) => ({ key, word: String(value) })),
    others: changes.filter((change) => !numbers.includes(change) && !words.includes(change)),
  };
}

export function changesData({ additions = [], words = [], others = [] }: Partial<Changes>): object {
  const added = [...additions, ...words.map(({ key, word }) => ({ key, value: word }))];
  if (isV13()) {
    return { changes: [...added.map(({ key, value }) => ({ key, mode: V13_ADD, value: `${value}` })), ...others] };
  }
  return { system: { changes: [...added.map((each) => ({ ...each, type: "add", phase: "initial" })), ...others] } };
}

/** The other units of time that 14 knows. A calendar may differ on the last two. */
const UNIT_SECONDS: Record<string, number> = {
  minutes: SECONDS.minute,
  hours: SECONDS.hour,
  days: 24 * SECONDS.hour,
  months: 30 * 24 * SECONDS.hour,
  years: 365 * 24 * SECONDS.hour,
};

/** How long an effect lasts, whoever wrote it. */
export function spanOf(effect: ActiveEffect.Implementation): Span | null {
  const { seconds, rounds, turns, value, units = "" } = sourceOf(effect).duration;
  if (isV13()) return seconds ? { seconds } : rounds || turns ? { rounds: rounds ?? 0, turns: turns ?? 0 } : null;
  if (!value) return null;
  if (units === "rounds" || units === "turns") return { rounds: 0, turns: 0, [units]: value };
  return { seconds: value * (UNIT_SECONDS[units] ?? 1) };
}

/** The same, in the units that our editor offers. */
export function durationOf(effect: ActiveEffect.Implementation): Duration | null {
  const span = spanOf(effect);
  if (!span) return null;
  if ("rounds" in span) return { value: Math.max(span.rounds, 1), units: "rounds" };
  const hours = span.seconds / SECONDS.hour;
  if (Number.isInteger(hours)) return { value: hours, units: "hours" };
  return { value: Math.ceil(span.seconds / SECONDS.minute), units: "minutes" };
}

export function durationData(duration: Duration | null): object {
  if (!isV13()) return { duration: { value: null, ...duration, expiry: null } };
  const inRounds = duration?.units === "rounds";
  const seconds = duration && !inRounds ? duration.value * (UNIT_SECONDS[duration.units] ?? 1) : null;
  return { duration: { rounds: inRounds ? duration.value : null, turns: null, seconds } };
}

export function startData({ time, place }: Instant): object {
  const { fight: combat = null, turn = null, combatant, initiative = null } = place ?? {};
  // An effect may be older than its fight, and Foundry has no round before 0.
  const round = place ? Math.max(place.round, 0) : null;
  if (isV13()) return { duration: { startTime: time, combat, startRound: round, startTurn: turn } };
  return {
    start: { time, combat, combatant: combatant || null, initiative, round, turn },
    duration: { expired: false },
  };
}

/** The start in Foundry's own fields. 13 may give a round without its fight, which is then the bearer's. */
export function startOf(
  effect: ActiveEffect.Implementation,
  bearersFight?: Combat.Implementation,
): Instant | undefined {
  const { duration, start } = sourceOf(effect);
  const { startTime, startRound, startTurn } = duration;
  const stored: Start = isV13()
    ? { time: startTime, combat: duration.combat, round: startRound, turn: startTurn }
    : (start ?? {});
  const { time, round, turn, combatant, initiative = null } = stored;
  if (typeof time !== "number") return undefined;
  const fight = stored.combat ?? bearersFight?.id;
  if (!fight || !round) return { time };
  return { time, place: { fight, round, turn: turn ?? 0, combatant: combatant ?? "", initiative } };
}

/** Whether 14 has stored it as expired, as it did with the effects of format 1. */
export const hasExpired = (effect: ActiveEffect.Implementation): boolean => Boolean(sourceOf(effect).duration.expired);

export function configureEffects(): void {
  // The system's clock ends effects, so 14's must write nothing.
  Object.assign(CONFIG.ActiveEffect, isV13() ? { legacyTransferral: false } : { expiryAction: null });
}

/** Render options that open a window in the same browser window as the opener. Only 14 can detach one. */
export function besideOptions(opener: object | undefined): object {
  const windowId = !isV13() && (opener as { window: { windowId?: string } } | undefined)?.window.windowId;
  return windowId ? { window: { detached: true, windowId } } : {};
}

/** The same, for `DialogV2.confirm`. */
export const confirmOptions = (opener: object | undefined): object =>
  isV13() ? {} : { renderOptions: besideOptions(opener) };

/** 14 shows a token's icon only for an effect with a duration, unless it is told to. 13 shows every condition's. */
export function showLastingIcon(effect: ActiveEffect.Implementation): void {
  const [CONDITIONAL, ALWAYS] = [1, 2];
  const shown = effect as { showIcon?: number };
  if (!isV13() && shown.showIcon === CONDITIONAL) shown.showIcon = ALWAYS;
}

declare const _del: unknown;
declare const _replace: (value: object) => object;

/** The part of an update that replaces a field whole. 14 would turn `recursive: false` into a diff (foundryvtt/pf2e#22715). */
export const replacement = (key: string, value: object): object =>
  isV13() ? { [`==${key}`]: value } : { [key]: _replace(value) };

/** The part of an update that deletes these keys from an object. */
export const deletions = (keys: string[]): object =>
  Object.fromEntries(keys.map((key) => (isV13() ? [`-=${key}`, null] : [key, _del])));

interface Backed {
  background: { src?: string | null };
}

const firstLevelOf = (scene: Scene.Implementation): (Backed & { _id: string }) | undefined =>
  (scene as unknown as { levels: { contents: (Backed & { _id: string })[] } }).levels.contents[0];

/** 14 keeps a scene's map on a level. */
export const mapOf = (scene: Scene.Implementation): string | null | undefined =>
  (isV13() ? scene : firstLevelOf(scene))?.background.src;

/** The part of a token's data that stands it on that map. */
export const onFirstLevel = (scene: Scene.Implementation): object =>
  isV13() ? {} : { level: firstLevelOf(scene)?._id };

const levelOf = (token: TokenDocument.Implementation): string | undefined =>
  (token._source as { level?: string }).level;

/** The part of a token's data that stands it on this one's level. */
export const onLevelOf = (token: TokenDocument.Implementation): object => (isV13() ? {} : { level: levelOf(token) });

/** 13 has no levels. */
export const areOnOneLevel = (one: TokenDocument.Implementation, other: TokenDocument.Implementation): boolean =>
  levelOf(one) === levelOf(other);

/** A wall that names no level is on all of them. */
export function standsOnLevelOf(wall: WallDocument.Implementation, token: TokenDocument.Implementation): boolean {
  const { levels = [] } = wall._source as { levels?: string[] };
  return !levels.length || levels.includes(levelOf(token) ?? "");
}

/** The levels of a region that lies where the token stands. */
export const levelsOf = (token: TokenDocument.Implementation): string[] => [levelOf(token) ?? []].flat();

/** In pixels and degrees. */
export type RegionShape = { type: string; x: number; y: number; rotation?: number } & Record<string, unknown>;

interface RegionLayer {
  /** It is internal, so only the self-check calls it. */
  _cancelPlacement(): void;
  placeRegion(
    data: object,
    options: {
      create: false;
      allowRotation: boolean;
      /** False keeps Foundry from moving the shape. */
      onMove(move: { shape: { updateSource(changes: object): unknown }; position: Canvas.Point }): false | undefined;
    },
  ): Promise<{ shapes: RegionShape[] } | null | undefined>;
}

/** 13 has no way to let a user place a shape. */
export const regionLayerOf = (layers: Canvas): RegionLayer | undefined =>
  isV13() ? undefined : (layers.regions as unknown as RegionLayer);

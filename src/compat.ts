// Every difference between Foundry 13 and 14. The typings know only 13, so 14's shapes are declared here.
import { SECONDS } from "./constants.ts";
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

/** An effect's stored data, in either generation's shape. */
interface EffectSource {
  changes?: EffectChange[];
  system?: { changes?: EffectChange[] };
  duration: {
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

/** An effect's changes, split into the plain additions that our editor handles and all others. */
export function changesOf(effect: ActiveEffect.Implementation): { additions: Addition[]; others: object[] } {
  const source = sourceOf(effect);
  const changes = (isV13() ? source.changes : source.system?.changes) ?? [];
  const adds = (change: EffectChange): boolean =>
    (isV13() ? change.mode === V13_ADD : change.type === "add") && Number.isInteger(Number(change.value));
  return {
    additions: changes.filter(adds).map(({ key, value }) => ({ key, value: Number(value) })),
    others: changes.filter((change) => !adds(change)),
  };
}

export function changesData(additions: Addition[], others: object[] = []): object {
  if (isV13()) {
    return { changes: [...additions.map(({ key, value }) => ({ key, mode: V13_ADD, value: `${value}` })), ...others] };
  }
  return { system: { changes: [...additions.map((each) => ({ ...each, type: "add", phase: "initial" })), ...others] } };
}

export function durationOf(effect: ActiveEffect.Implementation): Duration | null {
  const { rounds, seconds, value, units } = sourceOf(effect).duration;
  if (isV13() && !seconds) return rounds ? { value: rounds, units: "rounds" } : null;
  const inSeconds = isV13() ? seconds : units === "seconds" ? value : null;
  if (inSeconds) return { value: Math.ceil(inSeconds / SECONDS.minute), units: "minutes" };
  const known = DURATION_UNITS.find((each) => each === units);
  return value && known ? { value, units: known } : null;
}

export function durationData(duration: Duration | null): object {
  const inRounds = duration?.units === "rounds";
  // In a fight, time alone would end nothing that waits for an event.
  if (!isV13()) return { duration: { value: null, ...duration, expiry: inRounds ? "turnStart" : null } };
  const seconds =
    duration && !inRounds ? duration.value * SECONDS[duration.units === "hours" ? "hour" : "minute"] : null;
  return { duration: { rounds: inRounds ? duration.value : null, turns: null, seconds } };
}

/** Starts an effect's clock, in its bearer's fight if there is one. */
export function startData(combat: Combat.Implementation | undefined, time = game.time.worldTime): object {
  const [id, round, turn] = [combat?.id ?? null, combat?.round ?? null, combat?.turn ?? null];
  if (isV13()) return { duration: { startTime: time, combat: id, startRound: round, startTurn: turn } };
  const { id: combatant = null, initiative = null } = combat?.combatant ?? {};
  return { start: { time, combat: id, combatant, initiative, round, turn }, duration: { expired: false } };
}

/** 14 marks an effect as expired by itself. 13 leaves that to the system. */
export function isOverdue(effect: ActiveEffect.Implementation, combat: Combat.Implementation | undefined): boolean {
  if (!isV13()) return false;
  const { seconds, rounds, turns, startTime, startRound, startTurn } = sourceOf(effect).duration;
  if (!seconds && (rounds || turns) && startRound && combat) {
    const elapsed = (combat.round - startRound) * combat.turns.length + (combat.turn ?? 0) - (startTurn ?? 0);
    return elapsed >= (rounds ?? 0) * combat.turns.length + (turns ?? 0);
  }
  const lasts = seconds || (rounds ?? 0) * SECONDS.round;
  return lasts > 0 && typeof startTime === "number" && game.time.worldTime >= startTime + lasts;
}

export function configureEffects(): void {
  if (isV13()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** Render options that open a window in the same browser window as the opener. Only 14 can detach one. */
export function besideOptions(opener: object | undefined): object {
  const windowId = !isV13() && (opener as { window: { windowId?: string } } | undefined)?.window.windowId;
  return windowId ? { window: { detached: true, windowId } } : {};
}

/** The same, for `DialogV2.confirm`. */
export const confirmOptions = (opener: object | undefined): object =>
  isV13() ? {} : { renderOptions: besideOptions(opener) };

declare const _del: unknown;

/** The part of an update that deletes these keys from an object. */
export const deletions = (keys: string[]): object =>
  Object.fromEntries(keys.map((key) => (isV13() ? [`-=${key}`, null] : [key, _del])));

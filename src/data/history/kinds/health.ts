// Health, pain and rests, with the conditions that they bring and end.
import { t } from "../../../i18n.ts";
import { healthOf, hurtAt, moveHealth, type Hurt } from "../../../rules/history.ts";
import { BREATHER_RELIEF, faintingAt, RANGES } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { isCharacter } from "../../world.ts";
import type { ChangeKind, Gist, Keeper } from "../entry.ts";
import { amountText, counter } from "./counters.ts";
import { conditionGift } from "./effects.ts";

const maxHealthOf = (actor: Keeper): number => (isCharacter(actor) ? actor.system.health.max : 0);

const ending = (condition: string): Gist => ({ kind: "ended", subject: condition, amount: 1 });

/** The subject of the healing that a last stand brings. Any other change to health has none. */
export const lastStandIn = (fight: string): string => `last stand in ${fight}`;

/** `lastStand` is the subject of the latest one that was won. */
export const health: ChangeKind<Hurt & { lastStand?: string }> = {
  account: () => "health",
  read(actor) {
    const max = maxHealthOf(actor);
    return isCharacter(actor) ? hurtAt(actor._source.system.health.value ?? max, max) : undefined;
  },
  details(actor, { subject: lastStand, amount }, { cause }) {
    if (cause.type !== "card" || amount <= 0 || !isCharacter(actor)) return {};
    // The dead have no health to regain.
    if (actor.system.isDead) return { max: 0 };
    return lastStand && actor.system.isDown && actor.system.health.value > 0 ? { isMarked: true } : {};
  },
  step(state, { subject: lastStand, amount: due, max, isMarked }) {
    const amount = lastStand && !state.isDown ? 0 : due;
    const { hurt, ...moved } = moveHealth(state, amount, max);
    const heals = (isMarked ? due : amount) > 0 && max > 0;
    return {
      ...moved,
      state: { ...state, ...hurt, ...(heals && lastStand && { lastStand }) },
      brings: heals ? [ending("down")] : [],
    };
  },
  write: (actor, _subject, hurt) => ({
    // Null means unhurt.
    "system.health.value": hurt.wounds ? healthOf(hurt, maxHealthOf(actor)) : null,
  }),
  text: ({ actual }) => (actual ? amountText("health", actual) : t("Change.none")),
  field: {
    subjects: (actor) => (isCharacter(actor) ? [""] : []),
    path: () => "system.health.value",
    max: maxHealthOf,
    shown: healthOf,
    isDerived: true,
  },
  leaves: ({ before, actual }) => before > 0 && before + actual === 0 && "down",
  isPrivate: true,
  isScaled: true,
};

const painCounter = counter("pain", {
  path: () => "system.pain.value",
  max: () => RANGES.pain.max,
  read: (actor) => (isCharacter(actor) ? actor._source.system.pain.value : undefined),
  text: ({ actual }) => amountText("pain", actual),
  details(actor, { amount }, { cause, save }) {
    const faints = setting("surpassing") && amount > 0;
    const maySave = faints && isCharacter(actor) && actor.system.isAwake;
    return { faints, ...(maySave && { save, unasked: cause.type !== "card" }) };
  },
  isHidden: () => !setting("surpassing"),
  leaves: (moved) => faintingAt(moved) === "outright" && "fainted",
  isPrivate: true,
});

/** At the limit, pain brings the faint itself. Below it, the faint of a failed save needs this entry. */
export const pain: ChangeKind<number> = {
  ...painCounter,
  step(before, entry) {
    const stepped = painCounter.step(before, entry);
    const fainting = entry.faints ? faintingAt(stepped) : null;
    // A faint that is not due is brought with an amount of 0, so that the history still knows its effect.
    const gifts = [conditionGift("fainted", entry.key)];
    const faint = { kind: "condition", subject: "fainted", amount: Number(fainting === "outright"), gifts };
    return { ...stepped, calls: fainting === "save", brings: entry.faints ? [faint] : [] };
  },
};

export type Rest = "breather" | "night";

/** The subject is the kind of rest. A night's amount is its number, which names the period of uses that it starts. */
export const rest: ChangeKind<{ nights: number; breathed: boolean }> = {
  account: () => "rest",
  read: (actor) => (isCharacter(actor) ? { ...actor._source.system.rest } : undefined),
  step(state, { subject, amount, max, ends = [] }) {
    if (!amount) return { before: 0, actual: 0, state };
    const isNight = subject === "night";
    const relief = isNight ? RANGES.pain.max : state.breathed ? 0 : BREATHER_RELIEF;
    return {
      before: 0,
      actual: 1,
      state: isNight ? { nights: amount, breathed: false } : { ...state, breathed: true },
      brings: [
        // A night counts as "to full", whatever is undone before it.
        ...(isNight ? [{ kind: "health", subject: "", amount: max, max }] : []),
        { kind: "pain", subject: "", amount: -relief, max: RANGES.pain.max },
        ending("fainted"),
        { kind: "ended", subject: "", amount: 1, ends },
      ],
    };
  },
  write: (_actor, _subject, state) => ({ "system.rest": state }),
  text: () => "",
};

// Giving and ending conditions and effects. All share one account: the gifts that stand, oldest first. The effects
// themselves are documents, which `alignEffects` brings into line after the entry is written.
import { asCreateData, recordOf } from "../../../casts.ts";
import { spanOf, startData } from "../../../compat.ts";
import { conditionLabel, offeredConditions } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { t } from "../../../i18n.ts";
import type { Span } from "../../../rules/durations.ts";
import { eachTurnOf } from "../../each-turn.ts";
import { RULE_FLAGS } from "../../effect.ts";
import { isCharacter, type Effect } from "../../world.ts";
import { entryKey, type ChangeKind, type Gift, type Occasion, type Rider } from "../entry.ts";

/** Reads data that either generation has stored. */
export const unsavedEffect = (data: object): Effect => new ActiveEffect.implementation(asCreateData(data));

export const conditionGift = (condition: string, key: string): Gift => ({
  key,
  identity: `condition/${condition}`,
  condition,
});

/** Outside a fight, anybody's next turn is a round away. */
const ONE_ROUND = { rounds: 1, turns: 0 };

/** How long an effect lasts, with what the rules of durations need to know of it. */
export function spanFor(effect: Effect): Span | undefined {
  const [until, giver] = [effect.getFlag(SYSTEM_ID, "until"), effect.getFlag(SYSTEM_ID, "giver")];
  const span = spanOf(effect) ?? (until ? ONE_ROUND : undefined);
  if (!span) return undefined;
  const acts = eachTurnOf(effect).some(({ damage }) => damage);
  return {
    ...span,
    ...(until === "nextTurn" && { untilNextTurn: true }),
    ...(until === "usersTurn" && giver && { untilTurnOf: giver }),
    ...(acts && { acts }),
  };
}

/** What an effect does and how long it lasts, without its start and its bookkeeping. */
export function essenceOf(effect: Effect): Pick<Gift, "condition" | "data" | "span"> {
  const { _id, _stats, flags, ...own } = effect.toObject();
  const kept = recordOf([...RULE_FLAGS, "giver", "level", "endingSave"], (flag) => flags[SYSTEM_ID]?.[flag]);
  const data = { ...own, transfer: false, flags: { ...flags, [SYSTEM_ID]: kept } };
  return {
    condition: effect.statuses.size === 1 ? [...effect.statuses].join() : undefined,
    data: JSON.stringify(foundry.utils.mergeObject(data, startData({ time: 0 }))),
    span: spanFor(effect),
  };
}

const trueNameOf = (effect: Effect): string => effect.getFlag(SYSTEM_ID, "trueName") ?? effect.name;

function giftsFor({ cause, effects = [], source, start }: Occasion): Gift[] {
  return effects.map(unsavedEffect).map((effect, index, all) => {
    const [key, essence] = [`${entryKey(cause, "effects")}-${index}`, essenceOf(effect)];
    if (essence.condition && effect.getFlag(SYSTEM_ID, "plain")) return conditionGift(essence.condition, key);
    // Two effects of one name on one item are told apart by their order.
    const place = all.filter((each) => trueNameOf(each) === trueNameOf(effect)).indexOf(effect);
    const identity = [effect.getFlag(SYSTEM_ID, "source") ?? source, trueNameOf(effect), place].join("/").toLowerCase();
    return { key, identity, ...essence, start: essence.span && start };
  });
}

const onGifts = {
  account: () => "effects",
  read: (actor: unknown): Gift[] | undefined => (isCharacter(actor) ? [] : undefined),
  // No step back goes this far, so an effect that has run out takes its earlier gifts with it.
  folded: (gifts: Gift[]): Gift[] =>
    gifts.filter(({ identity }) => !gifts.findLast((each) => each.identity === identity)?.ranOut),
};

const giving: ChangeKind<Gift[]> = {
  ...onGifts,
  step: (state, { amount, gifts = [] }) => ({
    before: 0,
    actual: gifts.length && gifts.every(({ ranOut }) => ranOut) ? 0 : amount,
    state: amount ? [...state, ...gifts] : state,
  }),
  text: ({ subject, actual }, name = conditionLabel(subject)) => (actual ? name : ""),
};

/** What had run out by the time that it was applied did nothing. */
const timedText = (name: string, actual: number): string => (actual ? name : t("Change.ranOut", { name }));

/** Its subject is the effects' names. */
export const effects: ChangeKind<Gift[]> = {
  ...giving,
  details: (_actor, _deed, occasion) => ({ gifts: giftsFor(occasion) }),
  text: ({ subject, actual }) => subject && timedText(subject, actual),
};

function spanOfRider({ key, rounds, untilNextTurn }: Rider): Span | undefined {
  const acts = CONFIG.RULE_OF_COOL.conditions[key]?.damage ? { acts: true } : {};
  if (untilNextTurn) return { ...ONE_ROUND, untilNextTurn, ...acts };
  return rounds ? { rounds, turns: 0, ...acts } : undefined;
}

/** A condition with terms of its own runs beside a lasting one, and beside one from another kind of source. */
function riderGift(terms: Rider, key: string, { source, start, level }: Occasion): Gift {
  const [plain, span, { endingSave }] = [conditionGift(terms.key, key), spanOfRider(terms), terms];
  if (!span && !endingSave) return { ...plain, level };
  return { ...plain, identity: `${source}/${terms.key}`.toLowerCase(), level, endingSave, span, start: span && start };
}

export const condition: ChangeKind<Gift[]> = {
  ...giving,
  details(_actor, { kind, subject }, occasion) {
    const terms = occasion.riders?.find(({ key }) => key === subject);
    const key = entryKey(occasion.cause, kind);
    return { gifts: [terms ? riderGift(terms, key, occasion) : conditionGift(subject, key)] };
  },
  isOffered: (key) => offeredConditions().includes(key),
  leaves: ({ subject, actual }) => actual > 0 && subject,
};

/** A condition that may have run out by the time that it is applied. */
export const rider: ChangeKind<Gift[]> = {
  ...condition,
  text: ({ subject, actual }, name = conditionLabel(subject)) => timedText(name, actual),
};

/** A stunt's condition lasts until the end of its bearer's next turn. */
export const stunt: ChangeKind<Gift[]> = {
  ...rider,
  details(_actor, { subject }, { cause, start }) {
    const terms = { key: subject, rounds: null, untilNextTurn: true };
    return { gifts: [riderGift(terms, entryKey(cause, "stunt"), { cause, start, source: "stunt" })] };
  },
};

/**
 * Ends the gifts that came before it: those that it lists, or else those of the condition that is its subject. A save
 * that fails is such an entry too, with an amount of 0. If it is won later, it so ends nothing that was given since.
 */
export const ended: ChangeKind<Gift[]> = {
  ...onGifts,
  details: (_actor, _deed, { ends }) => ({ ends }),
  step(state, { subject, amount, ends }) {
    const left = amount
      ? state.filter((gift) => (ends ? !ends.includes(gift.identity) : gift.condition !== subject))
      : state;
    return { before: 0, actual: Number(left.length < state.length), state: left };
  },
  text: ({ subject, actual }, name = conditionLabel(subject)) => (actual && subject ? t("Change.ended", { name }) : ""),
};

/** An effect as a hand or the clock has changed it since it was given. It comes back like that. */
export const edited: ChangeKind<Gift[]> = {
  ...onGifts,
  step: (state, { gifts = [] }) => ({
    before: 0,
    actual: 0,
    state: state.map((gift) => gifts.find(({ key }) => key === gift.key) ?? gift),
  }),
  text: () => "",
};

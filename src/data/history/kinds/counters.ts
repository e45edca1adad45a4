// The plain numbers: each runs from 0 to a maximum, and is stored at one path.
import { currencyName, offeredTracks, termLabel } from "../../../config.ts";
import { LIMITS } from "../../../constants.ts";
import { signed, t } from "../../../i18n.ts";
import { move } from "../../../rules/history.ts";
import { isCharacter, isGoods, isHolder, isItem, isLimited, isLinkedTo, isTrap } from "../../world.ts";
import type { ChangeKind, Field, Keeper } from "../entry.ts";

type Counter = Pick<Field<number>, "path" | "max"> &
  Omit<ChangeKind<number>, "account" | "step"> & {
    subjects?: Field<number>["subjects"];
    /** The value as its path holds it. */
    stored?(value: number): unknown;
  };

export function counter(name: string, { path, max, subjects, stored, ...kind }: Counter): ChangeKind<number> {
  return {
    account: (subject) => (subjects ? `${name}:${subject}` : name),
    step(value, entry) {
      const moved = move(Math.min(value, entry.max), entry.amount, entry.max);
      // A value above a lowered maximum stays stored until something moves it.
      return { ...moved, state: moved.actual ? moved.before + moved.actual : value };
    },
    write: (_document, subject, value) => ({ [path(subject)]: stored ? stored(value) : value }),
    field: {
      path,
      max,
      shown: Math.min,
      subjects: subjects ?? ((document) => (kind.read(document, "") === undefined ? [] : [""])),
    },
    ...kind,
  };
}

export const amountText = (key: string, actual: number, name = ""): string =>
  t(`Change.${key}`, { amount: actual ? signed(actual) : "0", name });

export const track = counter("track", {
  subjects: (document) => (isCharacter(document) ? offeredTracks() : []),
  path: (key) => `system.tracks.${key}.value`,
  max: (_actor, key) => CONFIG.RULE_OF_COOL.tracks[key]?.max ?? 0,
  read: (actor, key) => (isCharacter(actor) ? actor.system.ownTrack(key).value : undefined),
  text: ({ subject, actual }, name = termLabel(subject)) => amountText("track", actual, name),
  isOffered: (key) => offeredTracks().includes(key),
  isPrivate: true,
});

export const money = counter("money", {
  path: () => "system.money",
  max: () => LIMITS.money.max,
  read: (actor) => (isHolder(actor) ? actor._source.system.money : undefined),
  text: ({ actual }) => t("Loot.money", { amount: signed(actual), currency: currencyName(actual) }),
});

/** Its subject is the item's name, for the card. */
export const quantity = counter("quantity", {
  path: () => "system.quantity",
  max: () => LIMITS.count.max,
  read: (item) => (isGoods(item) ? item._source.system.quantity : undefined),
  text: ({ subject, actual }) => amountText("quantity", actual, subject),
  costText: (name) => t("Card.spentGear", { name }),
});

export const armed = counter("armed", {
  path: () => "system.armed",
  max: () => 1,
  read: (trap) => (isTrap(trap) ? Number(trap._source.system.armed) : undefined),
  stored: Boolean,
  details: (_trap, _deed, { contributor }) => ({ contributor }),
  text: ({ amount }) => t(amount > 0 ? "Change.armed" : "Change.disarmed"),
});

function tokenOf(named: unknown): TokenDocument.Implementation | undefined {
  if (named instanceof TokenDocument) return named;
  if (!isCharacter(named)) return undefined;
  return named.token ?? game.scenes.current?.tokens.find((token) => isLinkedTo(named, token));
}

export const revealed = counter("revealed", {
  keeper: tokenOf,
  path: () => "hidden",
  max: () => 1,
  read: (token) => (token instanceof TokenDocument ? Number(!token.hidden) : undefined),
  stored: (shown) => !shown,
  text: () => t("Change.revealed"),
});

const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;

/** Counted in steps from friendly, so that the way back leads to the disposition that the token had. */
const hostilityOf = (token: Keeper): number | undefined =>
  token instanceof TokenDocument ? FRIENDLY - token.disposition : undefined;

export const hostile = counter("hostile", {
  keeper: tokenOf,
  path: () => "disposition",
  max: (token) => Math.max(hostilityOf(token) ?? 0, FRIENDLY - HOSTILE),
  read: hostilityOf,
  stored: (steps) => FRIENDLY - steps,
  text: ({ actual }) => t(actual ? "Change.hostile" : "Change.wasHostile"),
});

const usesOf = (item: Keeper) => (isLimited(item) ? item._source.system.uses : undefined);

/** Null where there is no limit. Each wand of a stack has its own charges. */
export function maxUsesOf(item: Keeper): number | null {
  const max = usesOf(item)?.max ?? null;
  return max && isItem(item, "gear") && !item.system.consumed ? max * Math.max(1, item.system.quantity) : max;
}

/** Each period has its own count. The state is the uses spent, which a new maximum keeps, and an amount counts those left. */
export const uses: ChangeKind<number> = {
  account: (period) => `uses:${period}`,
  read(item, period) {
    const stored = usesOf(item);
    return stored && (stored.period === period ? stored.spent : 0);
  },
  step(spent, { amount, max }) {
    const moved = move(Math.max(0, max - spent), amount, max);
    return { ...moved, state: spent - moved.actual };
  },
  write: (_item, _period, spent) => ({ "system.uses.spent": spent }),
  text: ({ actual }) => amountText("uses", actual),
  field: {
    subjects: (item) => [usesOf(item)].flatMap((stored) => stored?.period ?? []),
    path: () => "system.uses.spent",
    max: (item) => maxUsesOf(item) ?? 0,
    shown: (spent, max) => Math.max(0, max - spent),
  },
  costText: () => t("Card.spentUse"),
  isFleeting: true,
};

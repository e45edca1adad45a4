// An item's limited uses, and the stretch of play in which they are counted.
import { accountOf, hasOwnHistory, stateOf, storedHistoryOf } from "../../data/history/history.ts";
import { maxUsesOf, uses } from "../../data/history/kinds/counters.ts";
import { characterAt, isCharacter, isLimited, type Character, type Holder, type Limited } from "../../data/world.ts";
import { sum } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { fightOf, isLeft } from "../core/fight.ts";
import { written } from "../core/writes.ts";

/** The holder's fight, or else the one in which the item was last used, while that goes on. */
function fightFor({ actor, system }: Limited): Combat.Implementation | undefined {
  const last = game.combats.get(system.uses.period.split(".")[0] ?? "");
  return (isCharacter(actor) ? fightOf(actor) : undefined) ?? (last?.started && !isLeft(last) ? last : undefined);
}

const sinceNightOf = (actor: Character): string => `rest.${actor.system.rest.nights}`;

/** A stash takes no rest, so the period of its gear names the character whose next night brings the uses back. */
function sinceNightInStash({
  system: {
    uses: { period },
  },
}: Limited): string {
  const [, night, uuid = ""] = /^rest\.(\d+) (.+)$/.exec(period) ?? [];
  return uuid && (characterAt(uuid)?.system.rest.nights ?? 0) <= Number(night) ? period : "";
}

/** Names the stretch of play in which the item's uses are counted. Empty where nothing is counted. */
export function periodOf(item: Limited): string {
  const { per } = item.system.uses;
  if (per === "never") return per;
  if (per === "session") return `${per}.${setting("session").number}`;
  if (per === "rest") return isCharacter(item.actor) ? sinceNightOf(item.actor) : sinceNightInStash(item);
  const fight = fightFor(item);
  return fight && per === "round" ? `${fight.id}.${fight.round}` : (fight?.id ?? "");
}

/** The numbers of the nights after which the item has been used, by its history and by the count that it came with. */
export function nightsUsedAfter(item: Item.Implementation): number[] {
  const kept = hasOwnHistory(item) ? Object.keys(storedHistoryOf(item).bases ?? {}) : [];
  const stored = isLimited(item) && item.system.uses.spent ? [accountOf(uses, item.system.uses.period)] : [];
  return [...new Set([...kept, ...stored])].flatMap(
    (account) => /^uses:rest_(\d+)$/.exec(account)?.slice(1).map(Number) ?? [],
  );
}

/** What was spent after a night that has since been undone counts as spent before it. */
function spentOn(item: Limited): number {
  const period = periodOf(item);
  const nights = item.system.uses.per === "rest" && isCharacter(item.actor) ? item.actor.system.rest.nights : Infinity;
  const undone = nightsUsedAfter(item).flatMap((night) => (night > nights ? `rest.${night}` : []));
  return period ? sum([period, ...undone].map((each) => stateOf(item, uses, each) ?? 0)) : 0;
}

/** The count with which the item leaves for another holder. Each character numbers their own nights. */
export function usesHandedTo(to: Holder, item: Limited): { spent: number; period: string } {
  const [{ actor, system }, spent, period] = [item, spentOn(item), periodOf(item)];
  if (system.uses.per !== "rest" || !spent) return { spent, period };
  if (isCharacter(to)) return { spent, period: sinceNightOf(to) };
  return { spent, period: isCharacter(actor) ? `${period} ${actor.uuid}` : period };
}

export const isUsedThisSession = (item: Item.Implementation): boolean =>
  isLimited(item) && item.system.uses.per === "session" && spentOn(item) > 0;

/** Null for an item without limited uses. */
export function usesLeft(item: Item.Implementation): number | null {
  const max = maxUsesOf(item);
  return max === null || !isLimited(item) ? null : Math.max(0, max - spentOn(item));
}

/** Charges come back only by hand. */
export const mayRecharge = (item: Item.Implementation): boolean =>
  isLimited(item) && item.system.uses.per === "never" && spentOn(item) > 0;

export async function recharge(item: Item.Implementation): Promise<void> {
  const system: object = { uses: { spent: 0, period: "never" } };
  if (mayRecharge(item)) await written(item.update({ system }));
}

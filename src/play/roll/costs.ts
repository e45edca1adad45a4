// What a roll costs its actor: actions, a limited use, a material, the time of a casting.
import { isAttack } from "../../data/action.ts";
import { change, when, type Change } from "../../data/card/change.ts";
import { accountOf, hasOwnHistory, stateOf, storedHistoryOf } from "../../data/history/history.ts";
import { maxUsesOf, uses } from "../../data/history/kinds/counters.ts";
import {
  characterAt,
  inWorld,
  isCharacter,
  isGoods,
  isItem,
  isLimited,
  type Character,
  type Holder,
  type ItemOf,
  type Limited,
  type Usable,
} from "../../data/world.ts";
import { folded } from "../../input.ts";
import { untranslatedName } from "../../integrations/babele.ts";
import { Refusal } from "../../refusal.ts";
import { ACTIONS_PER_ROUND, sum } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import {
  actionsSpent,
  checkActions,
  fightOf,
  isLeft,
  NO_ACTION,
  roundOf,
  spendActions,
  type Actions,
} from "../core/fight.ts";
import { causedBy, enqueue, queueFor, withoutOverdraft, written, type OnFailure } from "../core/writes.ts";
import type { RollConfig } from "./config.ts";
import { actionOf } from "./plan-use.ts";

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
function periodOf(item: Limited): string {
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

/** The gear that using this item uses up, if any. */
export function consumedBy(actor: Character, item: Usable): ItemOf<"gear"> | undefined {
  if (isGoods(item) && item.system.quantity === 0) throw new Refusal("noneLeft", { name: item.name });
  if (isItem(item, "gear")) return item.system.consumed ? item : undefined;
  if (!isItem(item, "spell") || !item.system.components.material) return undefined;
  const { material, consumed } = item.system.components;
  const stock = actor.items.contents
    .filter((each) => isItem(each, "gear"))
    .find(
      (gear) => [gear.name, untranslatedName(gear)].map(folded).includes(folded(material)) && gear.system.quantity > 0,
    );
  if (!stock) throw new Refusal("noMaterial", { name: item.name, material });
  return consumed ? stock : undefined;
}

export interface Casting {
  progress: number;
  needed: number;
}

/** The spell that the actor is in the middle of. It is lost with its fight, or once a whole round has gone without it. */
export function castingOf(actor: Character): Character["system"]["casting"] | undefined {
  const { casting } = actor.system;
  const [fight, round] = casting.round.split(".");
  const combat = casting.item ? fightOf(actor) : undefined;
  return combat && combat.id === fight && combat.round <= Number(round) + 1 ? casting : undefined;
}

/** How far one more click takes a spell that needs several actions or rounds. */
function castingStep({ actor, item, castsOn }: RollConfig): (Casting & { actions: number }) | undefined {
  const round = roundOf(actor);
  if (!round || !isItem(item, "spell")) return undefined;
  const { value: needed, units } = item.system.castingTime;
  if (units === "minutes" || units === "hours") throw new Refusal("tooSlow", { name: item.name });
  const casting = castingOf(actor);
  const continues = casting?.item === item.id;
  if (units === "rounds" && continues && casting.round === round)
    throw new Refusal("castingRound", { name: item.name });
  const before = continues ? casting.progress : 0;
  if (units === "rounds") return { progress: before + 1, needed, actions: ACTIONS_PER_ROUND };
  const left = ACTIONS_PER_ROUND - (actionsSpent(actor)?.actions ?? 0);
  const actions = castsOn ? Math.max(1, Math.min(left, needed - before)) : 1;
  return { progress: before + actions, needed, actions };
}

/** Whether using it now would only go on with a casting, and roll nothing yet. */
export function takesLonger(config: RollConfig): boolean {
  const step = castingStep(config);
  return step !== undefined && step.progress < step.needed;
}

const NO_CASTING = { item: "", progress: 0, round: "" };

const setCasting = (actor: Character, casting: typeof NO_CASTING): Promise<unknown> =>
  written(actor.update({ system: { casting } }, { diff: false }));

export const abandonCasting = (actor: Character): Promise<unknown> => setCasting(actor, NO_CASTING);

function actionsFor(config: RollConfig): Actions {
  const action = config.kind === "use" ? actionOf(config) : undefined;
  if (["save", "faint"].includes(action?.roll ?? config.kind)) return NO_ACTION;
  const { item } = config;
  const once = item?.system.isOnceARound ? { id: item.id, name: item.name } : undefined;
  return { actions: 1, attacks: action && isAttack(action) ? 1 : 0, once };
}

/** The use and the material that using the item would spend now. It is refused if either is lacking. */
export function costsOfUsing(actor: Character, item: Usable): Change[] {
  if (usesLeft(item) === 0) throw new Refusal("noUsesLeft", { name: item.name });
  const period = isLimited(item) && usesLeft(item) !== null ? periodOf(item) : "";
  const gear = consumedBy(actor, item);
  return [
    ...when(period, change(item.uuid, "uses", -1, period)),
    ...(gear ? [change(gear.uuid, "quantity", -1, gear.name)] : []),
  ];
}

async function useUp(costs: Change[], onFailure: OnFailure): Promise<void> {
  for (const { uuid, kind, subject: period } of costs) {
    const item = inWorld(uuid);
    if (!isLimited(item)) throw new Refusal("gone");
    const spend = (more: number, id?: string): Promise<unknown> => {
      const spent = { uses: { spent: (stateOf(item, uses, period) ?? 0) + more, period } };
      const system: object = kind === "quantity" && isGoods(item) ? { quantity: item.system.quantity - more } : spent;
      return written(item.update({ system }, causedBy("cost", { amounts: { [kind]: -more } }, id)));
    };
    const id = foundry.utils.randomID();
    await withoutOverdraft(
      item,
      () => spend(1, id),
      () => spend(0, id),
    );
    onFailure(() => spend(-1));
  }
}

interface Payment {
  costs: Change[];
  overLimit: Refusal | undefined;
  /** Set while the spell needs more time, and so is not rolled yet. */
  unfinished?: Casting;
}

/** Payments wait in line, or a double click would spend the last use twice. */
export const pay = (config: RollConfig, onFailure: OnFailure): Promise<Payment> =>
  enqueue(queueFor(config.actor, "costs"), () => payNow(config, onFailure));

interface Bill extends Omit<Payment, "costs"> {
  due: Change[];
  cost: Actions;
}

function billFor(config: RollConfig): Bill {
  const { actor, item } = config;
  const due = item ? costsOfUsing(actor, item) : [];
  const step = castingStep(config);
  const unfinished = step && step.progress < step.needed ? step : undefined;
  const usual = actionsFor(config);
  const cost = { ...usual, actions: step?.actions ?? usual.actions, attacks: unfinished ? 0 : usual.attacks };
  return { due, cost, unfinished, overLimit: checkActions(actor, cost) };
}

/** Throws what paying would throw, and pays nothing. Gives the warning for a roll that is over the round's limit. */
export const checkCosts = (config: RollConfig): Refusal | undefined => billFor(config).overLimit;

/** Every check comes before the first write, so a refusal costs nothing. */
async function payNow(config: RollConfig, onFailure: OnFailure): Promise<Payment> {
  const { actor, item } = config;
  const { due, cost, unfinished, overLimit } = billFor(config);
  if (cost.actions) await spendActions(actor, cost, onFailure);
  const before = { ...actor.system.casting };
  if (item && (unfinished || before.item === item.id)) {
    const casting = unfinished && { item: item.id, progress: unfinished.progress, round: roundOf(actor) };
    await setCasting(actor, casting ?? NO_CASTING);
    onFailure(() => setCasting(actor, before));
  }
  const costs = unfinished ? [] : due;
  await useUp(costs, onFailure);
  return { costs, overLimit, unfinished };
}

// What a roll costs its actor: actions, a limited use, a material, the time of a casting.
import { isAttack } from "../../data/action.ts";
import { change, when, type Change } from "../../data/card/change.ts";
import { stateOf } from "../../data/history/history.ts";
import { uses } from "../../data/history/kinds/counters.ts";
import { inWorld, isGoods, isItem, isLimited, type Character, type ItemOf, type Usable } from "../../data/world.ts";
import { folded } from "../../input.ts";
import { untranslatedName } from "../../integrations/babele.ts";
import { Refusal } from "../../refusal.ts";
import { roundOf } from "../core/fight.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { checkActions, NO_ACTION, spendActions, type Actions } from "../core/round-actions.ts";
import { causedBy } from "../core/update-options.ts";
import { withoutOverdraft, written, type OnFailure } from "../core/writes.ts";
import { castingStep, NO_CASTING, setCasting, type Casting } from "./casting.ts";
import type { RollConfig } from "./config.ts";
import { actionOf } from "./plan-use.ts";
import { periodOf, usesLeft } from "./uses.ts";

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

// What arrives on an actor: like items stack, and one armor is worn in each slot.
import { changesOf, spanOf } from "../../../compat.ts";
import { LIMITS, SYSTEM_ID } from "../../../constants.ts";
import { eachTurnOf } from "../../../data/each-turn.ts";
import { among, isGoods, type Goods, type Holder, type ItemOf } from "../../../data/world.ts";
import { folded } from "../../../input.ts";
import { notifyOnRefusal, Refusal } from "../../../refusal.ts";
import { enqueue, queueFor, written } from "../../core/writes.ts";

/** What an item is, apart from how many there are, what they cost here and whether one is worn. */
function likeness(item: Goods): string {
  const system = { ...item.toObject().system, quantity: 0, price: 0, worn: false, format: 0, salvaged: [] };
  const effects = item.effects.map((effect) => [
    effect.name,
    effect.transfer,
    [...effect.statuses],
    changesOf(effect),
    spanOf(effect),
    eachTurnOf(effect).map(({ damage, heals, save }) => [damage, heals, save?.attribute, save?.difficulty]),
  ]);
  return JSON.stringify([item.type, folded(item.name), system, effects]);
}

/** The stack that this item would join. What an origin has granted leaves with it, so nothing joins that. */
export const stackFor = (actor: Holder, item: Goods): Goods | undefined =>
  among(actor.items, isGoods).find(
    (each) => !each.getFlag(SYSTEM_ID, "grantedBy") && likeness(each) === likeness(item),
  );

export function mustFit(stack: Goods, added: number): void {
  const { max } = LIMITS.count;
  if (stack.system.quantity + added > max) throw new Refusal("loot.tooMany", { what: stack.name, max });
}

/** For a copy from the sidebar or a compendium. `add` is Foundry's own handling of the drop. */
export const addCopy = (actor: Holder, item: Goods, add: () => Promise<unknown>): Promise<unknown> =>
  // A second drop must find what the first has added.
  enqueue(queueFor(actor, "items"), () => {
    const stack = stackFor(actor, item);
    if (!stack) return add();
    mustFit(stack, item.system.quantity);
    const quantity = stack.system.quantity + item.system.quantity;
    return written(stack.update({ system: { quantity } }, { diff: false }));
  });

/** Putting on a second armor in a slot takes off the first. */
export const takeOffOthers = (armor: ItemOf<"armor">): Promise<void> =>
  enqueue(queueFor(armor.actor ?? armor, "items"), () =>
    notifyOnRefusal(async () => {
      if (!armor.system.wornInSlot.includes(armor)) return;
      for (const other of armor.system.wornInSlot.filter((each) => each !== armor))
        await written(other.update({ system: { worn: false } }, { diff: false }));
    }),
  );

// What arrives on an actor: like items stack, and one armor is worn in each slot.
import { LIMITS, SYSTEM_ID } from "../../../constants.ts";
import { maxUsesOf } from "../../../data/history/kinds/counters.ts";
import { likenessOf } from "../../../data/item/identity.ts";
import { among, isGoods, isItem, type Goods, type Holder, type ItemOf } from "../../../data/world.ts";
import { folded } from "../../../input.ts";
import { notifyOnRefusal, Refusal } from "../../../refusal.ts";
import { enqueue, queueFor } from "../../core/queues.ts";
import { saveChanges, written } from "../../core/writes.ts";
import { usesHandedTo } from "../../roll/uses.ts";
import { promisedGoods } from "./promised.ts";

/** The stacks of these goods, but for those that an origin has granted: they leave with it. */
export const stacksOf = (actor: Holder, name: string, likeness?: string): Goods[] =>
  among(actor.items, isGoods).filter(
    (each) =>
      folded(each.name) === folded(name) && !each.getFlag(SYSTEM_ID, "grantedBy") && likenessOf(each) === likeness,
  );

/** The stacks that these goods can join on arriving. Each wand counts its own charges, so it joins none. */
export const stacksToJoin = (actor: Holder, item: Goods): Goods[] =>
  maxUsesOf(item) === null ? stacksOf(actor, item.name, likenessOf(item)) : [];

/**
 * The count of uses with which so many leave the stack. Its fullest wands leave first, so no charge is lost or gained,
 * and those that open transfers have promised have left already.
 */
export function usesOfPart(stack: Goods, quantity: number, to: Holder): ReturnType<typeof usesHandedTo> | undefined {
  if (!isItem(stack, "gear")) return undefined;
  const { spent, period } = usesHandedTo(to, stack);
  const staying = stack.system.consumed ? 0 : stack.system.quantity - promisedGoods(stack) - quantity;
  return { spent: Math.max(0, spent - (stack.system.uses.max ?? 0) * staying), period };
}

export function mustFit(stack: Goods, added: number): void {
  const { max } = LIMITS.count;
  if (stack.system.quantity + added > max) throw new Refusal("loot.tooMany", { what: stack.name, max });
}

/** For a copy from the sidebar or a compendium. `add` is Foundry's own handling of the drop. */
export const addCopy = (actor: Holder, item: Goods, add: () => Promise<unknown>): Promise<unknown> =>
  // A second drop must find what the first has added.
  enqueue(queueFor(actor, "items"), () => {
    const [stack] = stacksToJoin(actor, item);
    if (!stack) return add();
    mustFit(stack, item.system.quantity);
    const quantity = stack.system.quantity + item.system.quantity;
    return saveChanges(stack, { system: { quantity } }, { amounts: { quantity: item.system.quantity } });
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

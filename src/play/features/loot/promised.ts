// What nobody may spend yet: what open transfers are still to take, and what they have brought but may take back.
import { goodsAt, hasRecord, type Transfer } from "../../../data/transfer.ts";
import type { Goods, Holder } from "../../../data/world.ts";
import { sum } from "../../../rules/index.ts";
import { halfDoneTransfers, hasMoved, openTransfers } from "./transfer.ts";

const moneyOf = ({ uuid }: Holder, { sides }: Transfer): number => sides.find((side) => side.uuid === uuid)?.money ?? 0;

export function promisedMoney(actor: Holder): number {
  const toPay = openTransfers().filter(({ id }) => !hasRecord(actor, id));
  const brought = halfDoneTransfers().filter(({ transfer }) => hasRecord(actor, transfer.id));
  return sum([
    ...toPay.map((transfer) => Math.max(0, -moneyOf(actor, transfer))),
    ...brought.map(({ transfer }) => Math.max(0, moneyOf(actor, transfer))),
  ]);
}

const takersOf = (stack: Goods): Transfer[] =>
  openTransfers().filter(({ goods }) => goods && goodsAt(goods.from) === stack);

const toBeTaken = (stack: Goods): number =>
  sum(takersOf(stack).map(({ id, goods }) => (hasMoved(stack, id) ? 0 : (goods?.quantity ?? 0))));

export function promisedGoods(stack: Goods): number {
  const brought = halfDoneTransfers().map(({ transfer: { id, goods }, newStack }) =>
    goods && goodsAt(goods.to) === stack && (newStack || hasMoved(stack, id)) ? goods.quantity : 0,
  );
  return toBeTaken(stack) + sum(brought);
}

/** A stack that a transfer empties is about to be deleted. */
export const isStaying = (stack: Goods): boolean => !takersOf(stack).length || stack.system.quantity > toBeTaken(stack);

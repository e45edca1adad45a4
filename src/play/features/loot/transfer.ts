// Carries a transfer out. Each write changes one document and leaves its record there, so it is safe to repeat.
import { asCreateData } from "../../../casts.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { publicName } from "../../../data/gate.ts";
import { hasOlderTransfer } from "../../../data/migrations/older-transfers.ts";
import {
  goodsAt,
  hasRecord,
  holderAt,
  recordsUpdate,
  transfersOf,
  type MovedGoods,
  type OpenTransfer,
  type Side,
  type Transfer,
} from "../../../data/transfer.ts";
import type { Goods } from "../../../data/world.ts";
import { notify, t } from "../../../i18n.ts";
import { Refusal } from "../../../refusal.ts";
import { allOrRefusal, causedBy, enqueue, queueFor, written } from "../../core/writes.ts";
import { record } from "../../history/align.ts";
import { stepsOf } from "../../history/read.ts";
import { amending } from "../../history/write.ts";
import { openPlans } from "../../referee/jobs.ts";
import { forgetLines } from "../chronicle/lines.ts";
import { recordLoot } from "../chronicle/loot.ts";
import { mustAfford, mustHold } from "./rights.ts";

/** Writes one side's money with its record of the transfer, or takes both back. */
const setSide = (transfer: Transfer, side: Side, isWanted: boolean): Promise<void> =>
  enqueue(queueFor(side, "system"), async () => {
    const actor = holderAt(side.uuid);
    if (!actor && isWanted) throw new Refusal("actorGone", { name: publicName(side) });
    if (!actor || hasRecord(actor, transfer.id) === isWanted) return;
    if (isWanted) mustAfford(actor, side);
    const money = Math.max(0, actor.system.money + (isWanted ? side.money : -side.money));
    const others = transfersOf(actor).filter(({ id }) => id !== transfer.id);
    const flags = { [SYSTEM_ID]: recordsUpdate(actor, isWanted ? [...others, transfer] : others) };
    await written(actor.update({ system: { money }, flags }, causedBy("transfer", { transfer: isWanted })));
  });

/** Whether the transfer has changed this stack's quantity. */
export const hasMoved = (stack: Goods, id: string): boolean =>
  stepsOf(stack).some(({ cause, undone }) => cause.id === id && !undone) || hasOlderTransfer(stack, id);

const addTo = (stack: Goods, id: string, added: number): Promise<void> =>
  enqueue(queueFor(stack, "system"), async () => {
    if (hasMoved(stack, id)) return;
    if (added < 0) mustHold(stack, -added);
    const cause = { type: "transfer", id, slot: "" } as const;
    await written(stack.update({ system: { quantity: stack.system.quantity + added } }, { ruleOfCool: { cause } }));
  });

async function receive(id: string, { to, quantity }: MovedGoods, newStack?: object): Promise<void> {
  const [parent, stack] = [holderAt(to.actor), goodsAt(to)];
  if (stack) return newStack ? undefined : addTo(stack, id, quantity);
  if (!parent || !newStack) throw new Refusal("gone");
  const data = foundry.utils.mergeObject(newStack, { _id: to.item, system: { quantity } }, { inplace: false });
  await written(Item.implementation.create(asCreateData(data), { parent, keepId: true }));
}

/** While there was no referee, the goods or the money may have been used up. Then they cannot be given. */
function mustStillHave({ transfer: { id, sides, goods }, newStack }: OpenTransfer): void {
  for (const side of sides) {
    const actor = holderAt(side.uuid);
    if (actor && !hasRecord(actor, id)) mustAfford(actor, side);
  }
  if (!goods) return;
  const [from, to] = [goodsAt(goods.from), goodsAt(goods.to)];
  if (!from && !(to && (newStack || hasMoved(to, id)))) throw new Refusal("loot.taken");
  if (from && !hasMoved(from, id)) mustHold(from, goods.quantity);
}

function moveGoods({ transfer: { id, goods }, newStack }: OpenTransfer): Promise<void>[] {
  const from = goods && goodsAt(goods.from);
  return goods ? [receive(id, goods, newStack), ...(from ? [addTo(from, id, -goods.quantity)] : [])] : [];
}

/** A Refund needs its stack, and so may another transfer. The goods have moved anyway, so a refusal is only told. */
async function deleteIfEmpty(stack: Goods | undefined, id: string): Promise<void> {
  if (stack?.system.quantity !== 0 || stepsOf(stack).some(({ cause }) => cause.type === "cost")) return;
  const isNeeded = openTransfers().some(({ id: other, goods }) => other !== id && goods && goodsAt(goods.to) === stack);
  const isLast = openTransfers().findLast(({ goods }) => goods && goodsAt(goods.from) === stack)?.id === id;
  if (!isNeeded && isLast && !(await stack.delete())) notify("warn", t("Loot.emptyStays", { name: stack.name }));
}

/** A new stack is sent first. So once all the rest is written, one that is missing has been used up, and must not come again. */
function isMade({ transfer: { id, sides, goods }, newStack }: OpenTransfer): boolean {
  const stacks = goods ? [goods.from, ...(newStack ? [] : [goods.to])].flatMap((each) => goodsAt(each) ?? []) : [];
  return sides.every(({ uuid }) => hasRecord(holderAt(uuid), id)) && stacks.every((stack) => hasMoved(stack, id));
}

/** The writes go side by side, so they take one round trip together. */
async function carryOut(open: OpenTransfer): Promise<void> {
  const { transfer } = open;
  const isDue = !isMade(open);
  if (isDue) mustStillHave(open);
  await allOrRefusal([
    ...(isDue ? moveGoods(open) : []),
    ...transfer.sides.map((side) => setSide(transfer, side, true)),
    ...(transfer.undoes ? [] : [recordLoot(transfer)]),
  ]);
  if (transfer.undoes) await forgetLines(transfer.undoes);
  // An emptied stack goes last: a module that refuses new items would also refuse to put it back.
  await deleteIfEmpty(transfer.goods && goodsAt(transfer.goods.from), transfer.id);
}

/** What was given goes before what was taken comes back, so nothing is in two places if this is refused too. */
async function takeBack({ transfer, newStack }: OpenTransfer): Promise<void> {
  const { id, sides, goods } = transfer;
  const undo = amending(({ cause, undone }) => cause.id === id && !undone, { undone: true });
  const [from, to] = [goods && goodsAt(goods.from), goods && goodsAt(goods.to)];
  if (to) await (newStack ? written(to.delete()) : record(to, undo));
  if (from) await record(from, undo);
  for (const side of sides.toReversed()) await setSide(transfer, side, false);
  await forgetLines(id);
}

export const openTransfers = (): Transfer[] => openPlans(carryOut).map(({ transfer }) => transfer);

export const TRANSFERRING = { carryOut, takeBack, runsBesideOthers: true };

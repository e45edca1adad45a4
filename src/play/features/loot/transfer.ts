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
  type Stack,
  type Transfer,
} from "../../../data/transfer.ts";
import { idsOf, type Goods, type Holder } from "../../../data/world.ts";
import { notify, t } from "../../../i18n.ts";
import { Refusal } from "../../../refusal.ts";
import { enqueue, queueFor } from "../../core/queues.ts";
import { causedBy } from "../../core/update-options.ts";
import { allOrRefusal, saveChanges, withoutOverdraft, written } from "../../core/writes.ts";
import { record } from "../../history/align.ts";
import { stepsOf } from "../../history/read.ts";
import { amending } from "../../history/write.ts";
import { openPlans } from "../../referee/jobs.ts";
import { forgetLines } from "../chronicle/lines.ts";
import { recordLoot } from "../chronicle/loot.ts";
import { mustAfford, mustHold } from "./rights.ts";

declare module "../../core/update-options.ts" {
  interface UpdateOptions {
    /** It deletes a new stack as if that had never come. */
    takesBack?: boolean;
  }
}

/** Writes one side's money with its record of the transfer, or takes both back. */
const setSide = (transfer: Transfer, side: Side, isWanted: boolean): Promise<void> =>
  enqueue(queueFor(side, "system"), async () => {
    const actor = holderAt(side.uuid);
    if (!actor && isWanted) throw new Refusal("actorGone", { name: publicName(side) });
    if (!actor || hasRecord(actor, transfer.id) === isWanted) return;
    if (isWanted) mustAfford(actor, side);
    const added = isWanted ? side.money : -side.money;
    const money = Math.max(0, actor.system.money + added);
    const others = transfersOf(actor).filter(({ id }) => id !== transfer.id);
    const flags = { [SYSTEM_ID]: recordsUpdate(actor, isWanted ? [...others, transfer] : others) };
    const operation = causedBy("transfer", { transfer: isWanted, amounts: { money: added } });
    await written(actor.update({ system: { money }, flags }, operation));
  });

/** Whether the transfer has changed this stack's quantity. */
export const hasMoved = (stack: Goods, id: string): boolean =>
  stepsOf(stack).some(({ cause, undone }) => cause.id === id && !undone) || hasOlderTransfer(stack, id);

const addTo = (stack: Goods, id: string, added: number): Promise<void> =>
  enqueue(queueFor(stack, "system"), async () => {
    if (hasMoved(stack, id)) return;
    if (added < 0) mustHold(stack, -added);
    const operation = causedBy("transfer", { amounts: { quantity: added } }, id);
    const quantity = stack.system.quantity + added;
    await withoutOverdraft(stack, () => written(stack.update({ system: { quantity } }, operation)));
  });

/** Whether the transfer has been written at this end. A stack that has gone since must not come again. */
function isDoneAt({ transfer: { id, goods }, newStack }: OpenTransfer, place: Stack): boolean {
  const stack = goodsAt(place);
  if (!stack) return holderAt(place.actor)?.getFlag(SYSTEM_ID, "stacksGone")?.includes(id) === true;
  return (newStack !== undefined && place === goods?.to) || hasMoved(stack, id);
}

/** The ends that have been written, and whose stack is the only sign of that. Once the goods have arrived, their source is not. */
function endsToRemember(open: OpenTransfer): (Stack & { id: string })[] {
  const { id, goods } = open.transfer;
  const end = goods && [goods.to, goods.from].find((place) => isDoneAt(open, place));
  return end ? [{ ...end, id }] : [];
}

/** Written before these items are deleted. Nothing else would tell a stack that is used up from one that never came. */
export async function noteStacksGone(actor: Holder, items: Item.Implementation[]): Promise<void> {
  const ends = openPlans(carryOut)
    .flatMap(endsToRemember)
    .filter((end) => end.actor === actor.uuid);
  const isGoing = ({ item }: Stack): boolean => idsOf(items).includes(item);
  const stacksGone = ends.filter((end) => isGoing(end) || !goodsAt(end)).map(({ id }) => id);
  if (ends.some(isGoing)) await saveChanges(actor, { flags: { [SYSTEM_ID]: { stacksGone } } });
}

async function receive(id: string, { to, quantity }: MovedGoods, newStack?: object): Promise<void> {
  const [parent, stack] = [holderAt(to.actor), goodsAt(to)];
  if (stack) return addTo(stack, id, quantity);
  if (!parent || !newStack) throw new Refusal("gone");
  const data = foundry.utils.mergeObject(newStack, { _id: to.item, system: { quantity } }, { inplace: false });
  await written(Item.implementation.create(asCreateData(data), { parent, keepId: true }));
}

/** While there was no referee, the goods or the money may have been used up. Then they cannot be given. */
function mustStillHave(open: OpenTransfer): void {
  const { id, sides, goods } = open.transfer;
  for (const side of sides) {
    const actor = holderAt(side.uuid);
    if (actor && !hasRecord(actor, id)) mustAfford(actor, side);
  }
  if (!goods || isDoneAt(open, goods.from)) return;
  const from = goodsAt(goods.from);
  if (from) mustHold(from, goods.quantity);
  else if (!isDoneAt(open, goods.to)) throw new Refusal("loot.taken");
}

function moveGoods(open: OpenTransfer): Promise<void>[] {
  const { id, goods } = open.transfer;
  if (!goods) return [];
  const from = goodsAt(goods.from);
  return [
    ...(isDoneAt(open, goods.to) ? [] : [receive(id, goods, open.newStack)]),
    ...(from ? [addTo(from, id, -goods.quantity)] : []),
  ];
}

/** A Refund needs its stack, and so may another transfer. The goods have moved anyway, so a refusal is only told. */
async function deleteIfEmpty(stack: Goods | undefined, id: string): Promise<void> {
  if (stack?.system.quantity !== 0 || stepsOf(stack).some(({ cause }) => cause.type === "cost")) return;
  const isNeeded = openTransfers().some(({ id: other, goods }) => other !== id && goods && goodsAt(goods.to) === stack);
  const isLast = openTransfers().findLast(({ goods }) => goods && goodsAt(goods.from) === stack)?.id === id;
  if (!isNeeded && isLast && !(await stack.delete())) notify("warn", t("Loot.emptyStays", { name: stack.name }));
}

/** The writes go side by side, so they take one round trip together. */
async function carryOut(open: OpenTransfer): Promise<void> {
  const { transfer } = open;
  mustStillHave(open);
  await allOrRefusal([...moveGoods(open), ...transfer.sides.map((side) => setSide(transfer, side, true))]);
  // An emptied stack goes last: a module that refuses new items would also refuse to put it back.
  await deleteIfEmpty(transfer.goods && goodsAt(transfer.goods.from), transfer.id);
}

/** What was given goes before what was taken comes back, so nothing is in two places if this is refused too. */
async function takeBack({ transfer, newStack }: OpenTransfer): Promise<void> {
  const { id, sides, goods } = transfer;
  const undo = amending(({ cause, undone }) => cause.id === id && !undone, { undone: true });
  const [from, to] = [goods && goodsAt(goods.from), goods && goodsAt(goods.to)];
  const takingBack: object = { ruleOfCool: { takesBack: true } };
  if (to) await (newStack ? written(to.delete(takingBack)) : record(to, undo));
  if (from) await record(from, undo);
  for (const side of sides.toReversed()) await setSide(transfer, side, false);
}

/** A page may be written at any moment, so a transfer that could still be taken back has no line. */
const afterwards = ({ transfer }: OpenTransfer): Promise<void> =>
  transfer.undoes ? forgetLines(transfer.undoes) : recordLoot(transfer);

export const openTransfers = (): Transfer[] => openPlans(carryOut).map(({ transfer }) => transfer);

function isWritten(open: OpenTransfer): boolean {
  const { id, sides, goods } = open.transfer;
  const hasArrived = !goods || (isDoneAt(open, goods.to) && (!goodsAt(goods.from) || isDoneAt(open, goods.from)));
  return hasArrived && sides.every(({ uuid }) => hasRecord(holderAt(uuid), id));
}

/** The open transfers that can still fail, since one of their writes is missing. */
export const halfDoneTransfers = (): OpenTransfer[] => openPlans(carryOut).filter((open) => !isWritten(open));

export const TRANSFERRING = { carryOut, afterwards, takeBack, runsBesideOthers: true };

// Carries a transfer out. Each write changes one document and leaves its record there, so it is safe to repeat.
import { asCreateData } from "../../../casts.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { publicName } from "../../../data/gate.ts";
import {
  goodsAt,
  holderAt,
  receiversOf,
  transfersOf,
  transferText,
  type MovedGoods,
  type OpenTransfer,
  type Side,
  type Transfer,
} from "../../../data/transfer.ts";
import { isCharacter, type Goods } from "../../../data/world.ts";
import { notify, t } from "../../../i18n.ts";
import { notifyOnRefusal, Refusal } from "../../../refusal.ts";
import { saveSetting, setting } from "../../../settings.ts";
import { causedBy, enqueue, queueFor, written } from "../../core/writes.ts";
import { forgetLines, recordLines } from "../chronicle/lines.ts";
import { mustAfford, mustHold } from "./rights.ts";

/** Loot is what comes to a player's character from outside the party. Stocking a chest is not, nor is a gift among friends. */
async function chronicleTransfer(transfer: Transfer): Promise<void> {
  if (transfer.undoes) return forgetLines(transfer.undoes);
  const receivers = receiversOf(transfer);
  const isLoot = transfer.sides.every((side) => {
    const actor = holderAt(side.uuid);
    return receivers.includes(side) ? isCharacter(actor) && actor.hasPlayerOwner : !actor?.hasPlayerOwner;
  });
  if (isLoot) await recordLines({ id: transfer.id, kind: "loot", text: transferText(transfer, publicName) });
}

const KEPT_TRANSFERS = 40;

interface Write {
  make(): Promise<unknown>;
  takeBack(): Promise<unknown>;
}

function sideWrite(transfer: Transfer, side: Side): Write {
  const set = (wanted: boolean): Promise<unknown> =>
    enqueue(queueFor(side, "system"), async () => {
      const actor = holderAt(side.uuid);
      if (!actor && wanted) throw new Refusal("actorGone", { name: publicName(side) });
      const records = actor ? transfersOf(actor) : [];
      if (!actor || records.some(({ id }) => id === transfer.id) === wanted) return;
      if (wanted) mustAfford(actor, side);
      const money = Math.max(0, actor.system.money + (wanted ? side.money : -side.money));
      const transfers = wanted ? [...records, transfer] : records.filter(({ id }) => id !== transfer.id);
      const flags = { [SYSTEM_ID]: { transfers: transfers.slice(-KEPT_TRANSFERS) } };
      await written(actor.update({ system: { money }, flags }, causedBy("transfer", { transfer: wanted })));
    });
  return { make: () => set(true), takeBack: () => set(false) };
}

/** Adds to a stack, or takes from it, or takes that back. */
function count(stack: Goods, id: string, added: number, wanted: boolean): Promise<unknown> {
  return enqueue(queueFor(stack, "system"), async () => {
    const ids = stack.getFlag(SYSTEM_ID, "transfers") ?? [];
    if (ids.includes(id) === wanted) return;
    if (wanted && added < 0) mustHold(stack, -added);
    const quantity = Math.max(0, stack.system.quantity + (wanted ? added : -added));
    const transfers = wanted ? [...ids, id].slice(-KEPT_TRANSFERS) : ids.filter((each) => each !== id);
    await written(stack.update({ system: { quantity }, flags: { [SYSTEM_ID]: { transfers } } }, causedBy("transfer")));
  });
}

function giverWrite(id: string, { from, quantity }: MovedGoods): Write {
  const set = async (wanted: boolean): Promise<unknown> => {
    const stack = goodsAt(from);
    return stack && count(stack, id, -quantity, wanted);
  };
  return { make: () => set(true), takeBack: () => set(false) };
}

function receiverWrite(id: string, { to, quantity }: MovedGoods, newStack?: object): Write {
  return {
    async make() {
      const [parent, stack] = [holderAt(to.actor), goodsAt(to)];
      if (stack) return count(stack, id, quantity, true);
      if (!parent || !newStack) throw new Refusal("gone");
      const marks = { _id: to.item, system: { quantity }, flags: { [SYSTEM_ID]: { transfers: [id] } } };
      const data = foundry.utils.mergeObject(newStack, marks, { inplace: false });
      return written(Item.implementation.create(asCreateData(data), { parent, keepId: true }));
    },
    async takeBack() {
      const stack = goodsAt(to);
      return stack && (newStack ? written(stack.delete()) : count(stack, id, quantity, false));
    },
  };
}

/** All that is taken comes before all that is given, so nothing is ever in two places. */
function writesOf({ transfer, newStack }: OpenTransfer): Write[] {
  const { id, sides, goods } = transfer;
  const [first, ...others] = sides.map((side) => sideWrite(transfer, side));
  const ofGoods = goods ? [giverWrite(id, goods), receiverWrite(id, goods, newStack)] : [];
  return [...(first ? [first] : []), ...ofGoods, ...others];
}

/** The last write is a side's record. After it, a stack that is missing has been used up, and must not come again. */
const isMade = ({ id, sides }: Transfer): boolean =>
  sides.every(({ uuid }) => {
    const actor = holderAt(uuid);
    return actor !== undefined && transfersOf(actor).some((record) => record.id === id);
  });

/** The goods have moved whether or not it goes, so a refusal is only told. */
async function deleteIfEmpty(stack: Goods | undefined): Promise<void> {
  if (stack?.system.quantity === 0 && !(await stack.delete()))
    notify("warn", t("Loot.emptyStays", { name: stack.name }));
}

/** A refused write takes back those before it. If that is refused too, the transfer stays open, to be finished later. */
async function finish(open: OpenTransfer): Promise<void> {
  const writes = isMade(open.transfer) ? [] : writesOf(open);
  try {
    for (const write of writes) await write.make();
  } catch (error) {
    for (const write of writes.toReversed()) await write.takeBack();
    await saveSetting("openTransfers", []);
    throw error;
  }
  // An emptied stack goes last: a module that refuses new items would also refuse to put it back.
  await deleteIfEmpty(open.transfer.goods && goodsAt(open.transfer.goods.from));
  await chronicleTransfer(open.transfer);
  await saveSetting("openTransfers", []);
}

/** What a referee left half done. Going on, unlike going back, cannot double what has been used up since. */
export async function finishOpenTransfer(): Promise<void> {
  for (const open of setting("openTransfers")) await notifyOnRefusal(() => finish(open));
}

/** The plan goes into a world setting first, which only a GM can write. */
export async function makeTransfer(open: OpenTransfer): Promise<void> {
  if (setting("openTransfers").length) throw new Refusal("notSaved");
  await saveSetting("openTransfers", [open]);
  await finish(open);
}

// What a card does to an item, a trap, a token or a task. Each keeps receipts for its last changes, in the same write.
import { SYSTEM_ID } from "../../constants.ts";
import { causeOf, recordKey, stampOf, type Change, type Receipt } from "../../data/card/change.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { mainAttempt } from "../../data/card/verdict.ts";
import { isItem } from "../../data/guards.ts";
import { inWorld } from "../../data/lookups.ts";
import type { ItemOf } from "../../data/types.ts";
import { recount, type Moved } from "../../rules/history.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { written } from "../core/writes.ts";
import type { ChangeWrite, SlotOfCard } from "./apply-change.ts";
import { counterFor, type Counter, type ReceiptFlags, type RecordingDocument } from "./counters.ts";

const KEPT_RECEIPTS = 20;

export const receiptsOf = (document: RecordingDocument): Receipt[] => document.flags[SYSTEM_ID]?.receipts ?? [];

/** A copy comes with receipts that are not its own, and each track and each period of uses has its own count. */
const isAlike = (receipt: Receipt, { uuid, what, detail }: Change): boolean =>
  receipt.uuid === uuid && receipt.what === what && (!["uses", "track"].includes(what) || receipt.detail === detail);

export function lacksReceipt(change: Change, key: string): boolean {
  const counter = counterFor(change);
  return (
    counter !== undefined && !receiptsOf(counter.document).some((each) => each.key === key && isAlike(each, change))
  );
}

const asFlags = (receipts: Receipt[]): ReceiptFlags => ({ [SYSTEM_ID]: { receipts: receipts.slice(-KEPT_RECEIPTS) } });

async function count(counter: Counter, receipt: Receipt, { inPlace }: SlotOfCard): Promise<Moved> {
  const all = receiptsOf(counter.document);
  const alike = all.filter((each) => isAlike(each, receipt));
  const old = alike.find(({ key }) => key === receipt.key);
  if ((old?.amount ?? 0) === receipt.amount) return old ?? receipt;
  // A correction or an undo keeps its receipt's place. What is applied again has happened now.
  const amended =
    old && (old.amount || inPlace)
      ? alike.map((each) => (each === old ? { ...old, amount: receipt.amount, stamp: receipt.stamp } : each))
      : [...alike.filter((each) => each !== old), { ...receipt, before: counter.value }];
  const { value, steps } = recount(amended, counter);
  await written(counter.set(value, asFlags([...all.filter((each) => !alike.includes(each)), ...steps])));
  return steps.find(({ key }) => key === receipt.key) ?? receipt;
}

/** A task lists every contribution, so these are never too old to undo. */
async function contribute(
  task: ItemOf<"task">,
  receipt: Receipt,
  { undone }: ChangeWrite,
  facts: CardData,
): Promise<Moved> {
  const { key: roll, amount: points } = receipt;
  const { uuid: actor, name } = mainAttempt(facts)?.actor ?? facts.actor;
  const contributions = [...task.system.contributions];
  const place = contributions.findIndex((each) => each.roll === roll);
  contributions.splice(place < 0 ? contributions.length : place, 1, ...(undone ? [] : [{ roll, actor, name, points }]));
  const flags = asFlags([...receiptsOf(task).filter(({ key }) => key !== roll), receipt]);
  await written(task.update({ system: { contributions }, flags }, { diff: false }));
  return { before: 0, actual: points };
}

/** Resolves to nothing where the thing is gone. */
export function changeCounter(origin: SlotOfCard, write: ChangeWrite): Promise<(ChangeWrite & Moved)[]> {
  const { uuid, what, detail, undone } = write;
  const key = recordKey(causeOf(origin.card, origin.slot), what);
  const amount = undone ? 0 : write.amount;
  const receipt = { key, uuid, what, detail, amount, undone, before: 0, actual: 0, stamp: stampOf(origin.card) };
  return enqueue(queueFor({ uuid }, "system"), async () => {
    const [task, counter] = [inWorld(uuid), counterFor(write)];
    const moved =
      what === "points" && isItem(task, "task")
        ? await contribute(task, receipt, write, origin.facts)
        : counter && (await count(counter, receipt, origin));
    return moved ? [{ ...write, before: moved.before, actual: moved.actual }] : [];
  });
}

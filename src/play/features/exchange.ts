// Some of an actor's items take the place of others, as when the builder finishes. It needs no GM, and so is no job. Its
// plan is stored on the actor with the first write, and any owner who loads and finds it open finishes it.
import { asCreateData, recordOf } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { idsOf, isGoods, type Character, type Goods } from "../../data/world.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import type { Feature } from "../core/feature.ts";
import { allOrNothing, saveChanges, writeAll } from "../core/writes.ts";
import { deleteItems, enqueueOnAdvances } from "./grants.ts";
import { followOrigins } from "./origins.ts";

type ItemData = { _id: string | null };

/** What a stack is to be, in quantity and in whether any of it is the builder's. */
type StackState = { id: string; quantity: number; startingGear: boolean };

export interface Exchange {
  added: ItemData[];
  stacks: StackState[];
  /** By id. An origin's grants follow it by themselves. */
  dropped: string[];
}

/** For the moment, an origin that an exchange brings may stand beside another of its kind. */
export const isBroughtIn = ({ actor, id }: Item.Implementation): boolean =>
  actor?.getFlag(SYSTEM_ID, "exchange")?.added.some(({ _id }) => _id === id) === true;

/** What a refused exchange puts back is not new. */
export const isPutBack = ({ actor, id }: Item.Implementation): boolean =>
  actor?.getFlag(SYSTEM_ID, "exchange")?.dropped.includes(id ?? "") === true;

/** Nothing is taken away until all that replaces it is there. It is safe to repeat. */
async function carryOut(actor: Character, { added, stacks, dropped }: Exchange): Promise<void> {
  const missing = added.filter(({ _id }) => !actor.items.has(_id ?? "")).map(asCreateData);
  await writeAll(missing, (all) => actor.createEmbeddedDocuments("Item", all, { keepId: true }));
  for (const { id, quantity, startingGear } of stacks) {
    const stack = actor.items.get(id);
    if (isGoods(stack) && stack.getFlag(SYSTEM_ID, "startingGear") !== startingGear)
      await saveChanges(stack, { system: { quantity }, flags: { [SYSTEM_ID]: { startingGear } } });
  }
  await deleteItems(actor, dropped);
}

async function finishOpen(actor: Character): Promise<void> {
  const exchange = actor.getFlag(SYSTEM_ID, "exchange");
  if (!exchange) return;
  await carryOut(actor, exchange);
  await saveChanges(actor, { flags: { [SYSTEM_ID]: { exchange: null } } });
}

/** A rank that is not stored is 0. */
const storedAt = (actor: Character, paths: string[]): object =>
  recordOf(paths, (path) => foundry.utils.getProperty(actor.toObject(), path) ?? (path.endsWith(".rank") ? 0 : null));

interface Wanted {
  added: object[];
  dropped: Item.Implementation[];
  /** The builder's part of stacks that hold loot too. */
  sold?: { stack: Goods; quantity: number }[];
  /** An update of the actor, by path. */
  changes?: Record<string, unknown>;
}

/** If a write is refused, all is put back. */
export async function exchangeItems(actor: Character, { sold = [], changes = {}, ...items }: Wanted): Promise<void> {
  const added = items.added.map((data) => ({ ...data, _id: foundry.utils.randomID() }));
  const stacks = (isSold: boolean): StackState[] =>
    sold.map(({ stack: { id, system }, quantity }) => ({
      id,
      quantity: system.quantity - (isSold ? quantity : 0),
      startingGear: !isSold,
    }));
  const exchange: Exchange = { added, stacks: stacks(true), dropped: idsOf(items.dropped) };
  const back = { added: items.dropped.map((item) => item.toObject()), stacks: stacks(false) };
  const isDue = [added, sold, items.dropped].some(({ length }) => length);
  const update = { ...changes, ...(isDue && { [`flags.${SYSTEM_ID}.exchange`]: exchange }) };
  if (!Object.keys(update).length) return;
  await enqueueOnAdvances(actor, () =>
    allOrNothing(async (onFailure) => {
      await finishOpen(actor);
      const before = storedAt(actor, Object.keys(update));
      await saveChanges(actor, update);
      onFailure(async () => {
        await carryOut(actor, { ...back, dropped: added.map(({ _id }) => _id) });
        await saveChanges(actor, before);
      });
      await finishOpen(actor);
    }),
  );
  await notifyOnRefusal(() => followOrigins(actor));
}

export const EXCHANGES = {
  async afterAlign(actor, why) {
    if (why === "load") await notifyOnRefusal(() => enqueueOnAdvances(actor, () => finishOpen(actor)));
  },
} satisfies Feature;

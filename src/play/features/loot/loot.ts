// Giving, taking, buying and splitting: what a user asks for, and what the referee does about it.
import { nameOf } from "../../../data/gate.ts";
import {
  hasRecord,
  holderAt,
  receiversOf,
  transfersOf,
  transferText,
  type OpenTransfer,
} from "../../../data/transfer.ts";
import { isCharacter, isGoods, isHolder, type Holder } from "../../../data/world.ts";
import { notify } from "../../../i18n.ts";
import { loaded, notifyOnRefusal, Refusal } from "../../../refusal.ts";
import type { Feature, Job } from "../../core/feature.ts";
import { send } from "../../core/intents.ts";
import { mustBeInWorld } from "../../core/preconditions.ts";
import { updateOptionsOf } from "../../core/update-options.ts";
import { consumedBy } from "../../roll/costs.ts";
import { usesLeft } from "../../roll/uses.ts";
import { readAmount, readQuantity, TRANSFER_PLANS } from "./plans.ts";
import { promisedGoods } from "./promised.ts";
import { TRANSFERRING } from "./transfer.ts";

declare module "../../core/update-options.ts" {
  interface UpdateOptions {
    /** The update adds a transfer to the actor's record. */
    transfer?: boolean;
  }
}

function inThisWorld(given: unknown): Holder {
  if (!isHolder(given)) throw new Refusal("loot.noHolder");
  mustBeInWorld(given);
  return given;
}

/** Left out, the quantity is the whole stack. */
export async function giveItem(item: Item.Implementation, to: unknown, quantity?: unknown): Promise<void> {
  if (!isGoods(item) || !isHolder(item.actor)) throw new Refusal("loot.cannotGive", { name: item.name });
  mustBeInWorld(item);
  const count = readQuantity(quantity ?? Math.max(1, item.system.quantity));
  await send({ action: "give", item: item.uuid, to: inThisWorld(to).uuid, quantity: count });
}

export const giveMoney = (from: Holder, to: unknown, amount: unknown): Promise<void> =>
  send({ action: "pay", from: inThisWorld(from).uuid, to: inThisWorld(to).uuid, amount: readAmount(amount) });

export const splitMoney = (from: Holder, amount: unknown): Promise<void> =>
  send({ action: "split", from: inThisWorld(from).uuid, amount: readAmount(amount) });

export const undoTransfer = (actor: Holder, transfer: string): Promise<void> =>
  send({ action: "undoTransfer", actor: actor.uuid, transfer });

/** A retry finds its transfer on record. */
const transferBy = (action: keyof typeof TRANSFER_PLANS): Job<OpenTransfer> => ({
  ...TRANSFERRING,
  plan(intent, user) {
    const isRetry = [intent.to, intent.from, intent.actor].some((uuid) => hasRecord(holderAt(uuid), intent.id));
    return isRetry ? undefined : TRANSFER_PLANS[action](intent, user);
  },
});

export const LOOT = {
  jobs: {
    give: transferBy("give"),
    pay: transferBy("pay"),
    split: transferBy("split"),
    undoTransfer: transferBy("undoTransfer"),
  },

  beforeRoll({ actor, item }) {
    const stack = item && consumedBy(actor, item);
    if (stack && stack.system.quantity <= promisedGoods(stack))
      throw new Refusal("loot.changingHands", { name: stack.name });
    // Its new holder's count of uses is planned already.
    if (isGoods(item) && usesLeft(item) !== null && promisedGoods(item))
      throw new Refusal("loot.changingHands", { name: item.name });
  },

  /** Tells a player of what somebody else has handed to their character. */
  hooks() {
    Hooks.once("item-piles-ready", () => {
      void notifyOnRefusal(async () => (await loaded(import("./piles.ts"))).watchPiles());
    });
    Hooks.on("updateActor", (actor, _changed, operation) => {
      if (game.user.isGM || !isCharacter(actor) || !actor.isOwner || !updateOptionsOf(operation).transfer) return;
      const transfer = transfersOf(actor).at(-1);
      if (transfer && transfer.user !== game.user.id && receiversOf(transfer).some(({ uuid }) => uuid === actor.uuid))
        notify("info", transferText(transfer, nameOf));
    });
  },
} satisfies Feature;

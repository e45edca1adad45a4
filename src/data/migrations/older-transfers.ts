// Format 2 kept an actor's transfers in one list, and on a stack the ids of those that had changed it.
import { SYSTEM_ID } from "../../constants.ts";
import type { Transfer } from "../transfer.ts";
import type { Goods, Holder } from "../world.ts";

export const olderTransfersOf = (actor: Holder): Transfer[] => actor.getFlag(SYSTEM_ID, "transfers") ?? [];

/** For the system's flags, in the update that stores them in their new form. */
export const withoutOlderTransfers = (actor: Holder): object =>
  olderTransfersOf(actor).length ? { transfers: [] } : {};

export const hasOlderTransfer = (stack: Goods, id: string): boolean =>
  stack.getFlag(SYSTEM_ID, "transfers")?.includes(id) === true;

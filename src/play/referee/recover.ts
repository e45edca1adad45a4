// What a new referee finishes: only what the last one left half done.
import { recoverCards } from "../changes/unfinished.ts";
import { settleEveryone } from "../health/health.ts";
import { finishOpenTransfer } from "../loot/transfer.ts";

export async function recover(): Promise<void> {
  await settleEveryone();
  await recoverCards();
  await finishOpenTransfer();
}

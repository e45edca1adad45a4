// What a new referee finishes: only what the last one left half done.
import { recoverCards } from "../changes/unfinished.ts";
import { syncEveryone } from "../health/health.ts";
import { finishOpenTransfer } from "../loot/transfer.ts";

export async function recover(): Promise<void> {
  await syncEveryone();
  await recoverCards();
  await finishOpenTransfer();
}

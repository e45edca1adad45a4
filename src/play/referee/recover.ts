// What a new referee finishes: only what the last one left half done.
import { finishOpenTransfer } from "../features/loot/transfer.ts";
import { syncEveryone } from "../history/health.ts";
import { recoverCards } from "../history/unfinished.ts";

export async function recover(): Promise<void> {
  await syncEveryone();
  await recoverCards();
  await finishOpenTransfer();
}

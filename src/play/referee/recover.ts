// What a new referee finishes: only what the last one left half done.
import { syncEveryone } from "../history/health.ts";
import { recoverCards } from "../history/unfinished.ts";

export async function recoverHistory(): Promise<void> {
  await syncEveryone();
  await recoverCards();
}

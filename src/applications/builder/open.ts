import type { Character } from "../../data/world.ts";
import { loaded } from "../../refusal.ts";

/** Most users open the builder once or never, so its script is loaded only then. */
export async function openBuilder(actor: Character): Promise<void> {
  const { showBuilder } = await loaded(import("./builder.ts"));
  await showBuilder(actor);
}

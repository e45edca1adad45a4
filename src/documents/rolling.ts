import type { Card } from "../data/world.ts";
import type { RollOptions } from "../play/roll/config.ts";
import { notifyOnRefusal } from "../refusal.ts";
import { editsSaved } from "../waits.ts";

export type Rolled = Promise<Card | undefined>;

/** How each public method rolls: with what the user has just typed, and telling them of a refusal. */
export async function rollWhenSaved({ throws }: RollOptions, roll: () => Rolled | undefined): Rolled {
  await editsSaved();
  return throws ? roll() : notifyOnRefusal(roll);
}

// A draft is kept in a flag of its actor, so it outlives a reload and follows the player to another computer.
import { SYSTEM_ID } from "../../../constants.ts";
import type { Character } from "../../../data/types.ts";
import { notifyOnRefusal } from "../../../refusal.ts";
import { enqueue, queueFor } from "../../core/queues.ts";
import { saveChanges } from "../../core/writes.ts";
import { noPicks, type Draft, type Picks } from "./draft.ts";

/** The builder's writes go one at a time: Foundry would compare a second with what the first has not yet changed. */
export const enqueueOnDraft = <Result>(actor: Character, job: () => Result | Promise<Result>): Promise<Result> =>
  enqueue(queueFor(actor, "flags"), job);

/** Nobody waits for this, so it tells the user of a refusal itself. */
export const savePicks = (draft: Draft): Promise<unknown> =>
  enqueueOnDraft(draft.actor, () =>
    notifyOnRefusal(() => saveChanges(draft.actor, { flags: { [SYSTEM_ID]: { draft: draft.picks } } })),
  );

export const savedPicks = (actor: Character): Promise<Picks> =>
  enqueueOnDraft(actor, () => ({ ...noPicks(), ...foundry.utils.deepClone(actor.getFlag(SYSTEM_ID, "draft")) }));

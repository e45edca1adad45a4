import type { ItemOf } from "../../../data/types.ts";
import { notifyOnRefusal } from "../../../refusal.ts";
import { enqueue, queueFor } from "../../core/queues.ts";
import { written } from "../../core/writes.ts";

/** Putting on a second armor in a slot takes off the first. */
export const takeOffOthers = (armor: ItemOf<"armor">): Promise<void> =>
  enqueue(queueFor(armor.actor ?? armor, "items"), () =>
    notifyOnRefusal(async () => {
      if (!armor.system.wornInSlot.includes(armor)) return;
      for (const other of armor.system.wornInSlot.filter((each) => each !== armor))
        await written(other.update({ system: { worn: false } }, { diff: false }));
    }),
  );

import type { Character, ItemOf } from "../../data/types.ts";
import { listed, t } from "../../i18n.ts";
import { enqueue, queueFor } from "../../play/core/queues.ts";
import { allOrNothing } from "../../play/core/writes.ts";
import { deleteItems, deleteUnlessFailed, originsHeld, withGrants } from "../../play/features/origins.ts";
import { confirm } from "../dialogs/confirm.ts";

/** An origin takes the place of the one of its kind, if the user agrees. `add` is Foundry's own handling of the drop. */
export const dropOrigin = (actor: Character, origin: ItemOf<"origin">, add: () => Promise<unknown>): Promise<unknown> =>
  // A second drop must find what the first has added.
  enqueue(queueFor(actor, "origins"), () => {
    const held = originsHeld(actor, origin.system.kind);
    if (!held.length) return add();
    const items = listed(withGrants(held).map(({ name }) => name));
    return confirm(t("Button.replace"), "right-left", t("Sheet.confirmOrigin", { name: origin.name, items }), () =>
      allOrNothing(async (onFailure) => {
        await add();
        const added = originsHeld(actor, origin.system.kind).filter((each) => !held.includes(each));
        onFailure(() => deleteItems(actor, added));
        if (added.length) await deleteUnlessFailed(actor, held, onFailure);
      }),
    );
  });

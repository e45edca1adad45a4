// A token that bears its actor's name follows a rename. One with a name of its own keeps it: it may be a disguise.
import { everyTokenOf } from "../../data/world.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { trackEdit } from "../../waits.ts";
import type { Feature } from "../core/feature.ts";
import { TAB, updateOptionsOf } from "../core/update-options.ts";
import { written } from "../core/writes.ts";

declare module "../core/update-options.ts" {
  interface UpdateOptions {
    /** The old name of each actor that is being renamed, by id. */
    names?: Record<string, string>;
  }
}

export const RENAMING = {
  hooks() {
    Hooks.on("preUpdateActor", (actor, changed, options) => {
      if (!changed.name || changed.name === actor.name) return;
      if (
        !actor.isToken &&
        actor.prototypeToken.name === actor.name &&
        !foundry.utils.hasProperty(changed, "prototypeToken.name")
      )
        foundry.utils.setProperty(changed, "prototypeToken.name", changed.name);
      const own = updateOptionsOf(options);
      Object.assign(own, { tab: TAB, names: { ...own.names, [actor.id ?? ""]: actor.name } });
    });
    Hooks.on("updateActor", (actor, _changed, options) => {
      const { tab, names } = updateOptionsOf(options);
      const old = tab === TAB && !actor.pack && names?.[actor.id ?? ""];
      if (!old) return;
      // A card goes by the token's name, so a roll waits for it.
      for (const token of everyTokenOf(actor).filter(({ name }) => name === old))
        void trackEdit(notifyOnRefusal(() => written(token.update({ name: actor.name }, { diff: false }))));
    });
  },
} satisfies Feature;

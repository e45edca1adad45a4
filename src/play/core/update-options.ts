import type { Cause } from "../../data/history/entry.ts";
import type { LateDice } from "../../integrations/dice-so-nice.ts";

export const TAB = foundry.utils.randomID();

/** What rides along with an update, to every client. A feature declares its own options into this interface. */
export interface UpdateOptions {
  dice?: LateDice;
  /** The update writes the history itself, and its writer sees to what follows. */
  recorded?: boolean;
  /** What to put down in the history for the numbers that it writes. Without it, that is a hand. */
  cause?: Cause;
  /** It undoes or corrects an entry, so later entries may now count for more or less. */
  amends?: boolean;
  /** The tab that wrote. A user's id would not do: both of their tabs would see to what follows. */
  tab?: string;
}

/** Foundry passes an operation's unknown options on untouched. */
export interface SystemOperation {
  ruleOfCool?: UpdateOptions;
}

export const updateOptionsOf = (operation: object & SystemOperation): UpdateOptions => (operation.ruleOfCool ??= {});

export const causedBy = (type: Cause["type"], more?: UpdateOptions): SystemOperation => ({
  ruleOfCool: { ...more, cause: { type, id: foundry.utils.randomID(), slot: "" } },
});

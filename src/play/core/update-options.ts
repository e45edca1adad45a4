// The options that ride along with a write, to every client.
import type { Cause } from "../../data/history/entry.ts";
import type { LateDice } from "../../integrations/dice-so-nice.ts";

export const TAB = foundry.utils.randomID();

/** What rides along with an update, to every client. A feature declares its own options into this interface. */
export interface UpdateOptions {
  dice?: LateDice;
  /** The keys of the hits, healings and misses that it brings to a card. */
  floats?: string[];
  /** The update writes the history itself, and its writer sees to what follows. */
  recorded?: boolean;
  /** What to put down in the history for the numbers that it writes. Without it, that is a hand. */
  cause?: Cause;
  /**
   * By kind of change, what it adds to a number that it writes. Another write may land before `_preUpdate`, so a value
   * that was worked out by adding does not tell how much was added.
   */
  amounts?: Record<string, number>;
  /** The keys of the entries that it makes or changes. Those that it only converts from an older format are not among them. */
  entries?: string[];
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

/** A second write with the same `id` replaces the entry of the first. */
export const causedBy = (
  type: Cause["type"],
  more?: UpdateOptions,
  id = foundry.utils.randomID(),
): SystemOperation => ({
  ruleOfCool: { ...more, cause: { type, id, slot: "" } },
});

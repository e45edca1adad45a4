import type { LateDice } from "../integrations/dice-so-nice.ts";

export const TAB = foundry.utils.randomID();

/** What rides along with an update, to every client. */
export interface UpdateOptions {
  dice?: LateDice;
  /** The card that caused this pain sees to the fainting save itself. */
  fromCard?: boolean;
  /** Health and pain as they stood, by actor, as one update may cover several. */
  before?: Record<string, { health: number; pain: number }>;
  /** The tab that wrote. A user's id would not do: both of their tabs would see to what follows. */
  tab?: string;
}

/** Foundry passes an operation's unknown options on untouched. */
export interface SystemOperation {
  ruleOfCool?: UpdateOptions;
}

export const updateOptionsOf = (operation: object & SystemOperation): UpdateOptions => (operation.ruleOfCool ??= {});

import { SYSTEM_ID } from "../constants.ts";
import type { LateDice } from "../integrations/dice-so-nice.ts";

export const TAB = foundry.utils.randomID();

/** What rides along with an update, to every client. */
interface UpdateOptions {
  dice?: LateDice;
  /** The card that caused this pain sees to the fainting save itself. */
  fromCard?: boolean;
  /** Health and pain as they stood, by actor, as one update may cover several. */
  before?: Record<string, { health: number; pain: number }>;
  /** The tab that wrote. A user's id would not do: both of their tabs would see to what follows. */
  tab?: string;
}

interface Updatable {
  update(data: object, options: object): Promise<unknown>;
}

/** Steps around the typings, which know nothing of our subtypes or of dotted paths. */
export async function save(document: object, data: object, options: UpdateOptions = {}): Promise<void> {
  await (document as Updatable).update(data, { ruleOfCool: options });
}

export const updateOptionsOf = (options: object): UpdateOptions =>
  ((options as { ruleOfCool?: UpdateOptions }).ruleOfCool ??= {});

export function flagOf<Value = string>(document: { flags: object }, name: string): Value | undefined {
  return (document.flags as Record<string, Record<string, Value> | undefined>)[SYSTEM_ID]?.[name];
}

import type { LateDice } from "./dice-so-nice.ts";

/** What rides along with an update, to every client. */
export interface Rider {
  dice?: LateDice;
  /** The card that caused this pain sees to the fainting save itself. */
  fromCard?: boolean;
  /** By actor, as one update may cover several. */
  painBefore?: Record<string, number>;
}

interface Updatable {
  update(data: object, options: object): Promise<unknown>;
}

/** The one place that steps around the typings, which know nothing of our subtypes or of dotted paths. */
export async function save(document: object, data: object, rider: Rider = {}): Promise<void> {
  await (document as Updatable).update(data, { ruleOfCool: rider });
}

export const riderOf = (options: object): Rider => ((options as { ruleOfCool?: Rider }).ruleOfCool ??= {});

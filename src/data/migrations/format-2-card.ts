// Up to format 2, a card's changes had `what` and `detail`, and a faint at the limit of pain was a change of its own.
import { SYSTEM_ID } from "../../constants.ts";

interface OldChange {
  what?: string;
  detail?: string;
  amount?: number;
}

interface OldCard {
  applied?: { slot?: string; changes?: OldChange[] }[];
  use?: { costs?: OldChange[] };
  groupAttack?: { attacks?: OldCard[] };
  attempts?: { cause?: string; kind?: string; dropped?: boolean; risk?: { effects?: object[] } }[];
}

/** The amount of such a faint. Its pain now brings it, without the card. */
export const isOutrightFaint = ({ what, amount }: OldChange): boolean => what === "condition" && amount === 2;

const renamed = (changes: OldChange[]): object[] =>
  changes
    .filter((change) => !isOutrightFaint(change))
    .map(({ what, detail = "", ...rest }) => (what ? { ...rest, kind: what, subject: detail } : rest));

export function migrateFormat2Card(card: OldCard): void {
  for (const applied of card.applied ?? []) {
    const save = card.attempts?.find(({ kind, cause }) => kind === "faint" && applied.slot === `risk-${cause}`);
    const callsForSave = save !== undefined && !save.dropped;
    // An `actual` of 0 now says that what was given had run out.
    const added: Record<string, object> = { pain: { callsForSave }, effects: { actual: 1 }, stunt: { actual: 1 } };
    applied.changes &&= renamed(applied.changes.map((each) => ({ ...each, ...added[each.what ?? ""] })));
  }
  for (const { use } of [card, ...(card.groupAttack?.attacks ?? [])]) if (use?.costs) use.costs = renamed(use.costs);
  // A plain condition that the GM chose for a risk was known by its list of reasons.
  for (const effect of card.attempts?.flatMap(({ risk }) => risk?.effects ?? []) ?? [])
    if (foundry.utils.hasProperty(effect, `flags.${SYSTEM_ID}.reasons`))
      foundry.utils.setProperty(effect, `flags.${SYSTEM_ID}`, { plain: true });
}

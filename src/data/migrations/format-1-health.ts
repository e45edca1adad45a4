// Format 1 stored health as a number, with receipts for the last changes that cards had made to it and to pain.
import type { Hurt } from "../../rules/history.ts";
import { leadingTo, newEntry, nextOrder, type History } from "../actor/history.ts";
import { cardIdIn, faintKey, slotIn, type Receipt } from "../card/change.ts";

/** Wounds need the prepared maximum, so this cannot be part of `migrateData`. */
export function historyFromReceipts(receipts: Receipt[], now: Hurt, max: number): History {
  const [health, pain] = ["health", "pain"].map((name) => receipts.find(({ what, amount }) => what === name && amount));
  const wounds = health ? Math.max(0, max - health.before) : now.wounds;
  let history: History = { base: { wounds, pain: pain?.before ?? now.pain, folded: 0 }, entries: [] };
  for (const { key, what, amount, before } of receipts.filter((receipt) => receipt.amount)) {
    const order = nextOrder(history.entries);
    history = leadingTo(history, { [what]: before }, { cause: `format1-${order}`, source: "unknown", order, max });
    const cause = key.slice(0, key.lastIndexOf("-"));
    // The receipt does not say who saw its card.
    const faint = faintKey(cardIdIn(key), slotIn(key).replace("risk-", ""));
    history.entries.push(newEntry({ cause, source: "card", what, amount, max, order: order + 1, secret: true, faint }));
  }
  return history;
}

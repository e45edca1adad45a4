// The numbers besides health and pain that a card can move, each with its range and its place in its document.
import { offeredTracks } from "../../config.ts";
import { LIMITS, SYSTEM_ID } from "../../constants.ts";
import type { Change, Receipt } from "../../data/card/change.ts";
import { isCharacter, isItem, isTrap } from "../../data/guards.ts";
import { inWorld, isLinkedTo } from "../../data/lookups.ts";

export type RecordingDocument = Actor.Implementation | Item.Implementation | TokenDocument.Implementation;

export interface ReceiptFlags {
  [SYSTEM_ID]: { receipts: Receipt[] };
}

export interface Counter {
  document: RecordingDocument;
  value: number;
  max: number;
  /** Writes the value and its receipts together. */
  set(value: number, flags: ReceiptFlags): Promise<unknown>;
}

function tokenOf(document: unknown): TokenDocument.Implementation | undefined {
  if (document instanceof TokenDocument) return document;
  if (!isCharacter(document)) return undefined;
  return document.token ?? game.scenes.current?.tokens.find((token) => isLinkedTo(document, token));
}

/** Undefined where the thing is gone, and so there is nothing to change. */
export function counterFor({ uuid, what, detail }: Change): Counter | undefined {
  const document = inWorld(uuid);
  const token = tokenOf(document);
  if (what === "uses" && isItem(document, "spell", "ability") && document.system.uses.period === detail) {
    const max = document.system.uses.max ?? 0;
    return {
      document,
      value: max - document.system.uses.spent,
      max,
      set: (left, flags) => document.update({ system: { uses: { spent: max - left } }, flags }),
    };
  }
  if (what === "quantity" && isItem(document, "gear")) {
    return {
      document,
      value: document.system.quantity,
      max: LIMITS.count.max,
      set: (quantity, flags) => document.update({ system: { quantity }, flags }),
    };
  }
  if (what === "track" && isCharacter(document) && offeredTracks().includes(detail)) {
    return {
      document,
      ...document.system.ownTrack(detail),
      set: (value, flags) => document.update({ system: { tracks: { [detail]: { value } } }, flags }),
    };
  }
  if (what === "armed" && isTrap(document)) {
    return {
      document,
      value: Number(document.system.armed),
      max: 1,
      set: (armed, flags) => document.update({ system: { armed: armed > 0 }, flags }),
    };
  }
  if (what === "revealed" && token) {
    return {
      document: token,
      value: Number(!token.hidden),
      max: 1,
      set: (shown, flags) => token.update({ hidden: shown === 0, flags }),
    };
  }
  if (what === "hostile" && token) {
    // Counted from friendly, so that the way back leads to the disposition that it had.
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const value = FRIENDLY - token.disposition;
    return {
      document: token,
      value,
      max: Math.max(value, FRIENDLY - HOSTILE),
      set: (steps, flags) =>
        token.update({
          disposition: Object.values(CONST.TOKEN_DISPOSITIONS).find((each) => each === FRIENDLY - steps),
          flags,
        }),
    };
  }
  return undefined;
}

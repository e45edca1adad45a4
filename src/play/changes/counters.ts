// The numbers in the world that a card can move, each with its range and its place in its document.
import { LIMITS } from "../../constants.ts";
import type { Change } from "../../data/card/change.ts";
import { isCharacter, isItem, isTrap } from "../../data/guards.ts";
import { inWorld } from "../../data/lookups.ts";

interface Counter {
  document: { flags: object };
  value: number;
  max: number;
  /** The update that sets it. */
  at(value: number): object;
}

function tokenOf(document: unknown): TokenDocument.Implementation | undefined {
  if (document instanceof TokenDocument) return document;
  if (!isCharacter(document)) return undefined;
  const linked = (token: TokenDocument.Implementation): boolean => token.actorLink && token.actorId === document.id;
  return document.token ?? game.scenes.current?.tokens.find(linked);
}

/** Undefined where the thing is gone, and so there is nothing to change. */
export function counterFor({ uuid, what, detail }: Change): Counter | undefined {
  const document = inWorld(uuid);
  const token = tokenOf(document);
  if (what === "health" && isCharacter(document)) {
    const { value, max } = document.system.health;
    return { document, value, max, at: (next) => ({ system: { health: { value: next < max ? next : null } } }) };
  }
  if (what === "pain" && isCharacter(document)) {
    return { document, ...document.system.pain, at: (value) => ({ system: { pain: { value } } }) };
  }
  if (what === "uses" && isItem(document, "spell", "ability") && document.system.uses.period === detail) {
    const max = document.system.uses.max ?? 0;
    return {
      document,
      value: max - document.system.uses.spent,
      max,
      at: (left) => ({ system: { uses: { spent: max - left } } }),
    };
  }
  if (what === "quantity" && isItem(document, "gear")) {
    return {
      document,
      value: document.system.quantity,
      max: LIMITS.count.max,
      at: (quantity) => ({ system: { quantity } }),
    };
  }
  if (what === "armed" && isTrap(document)) {
    return {
      document,
      value: Number(document.system.armed),
      max: 1,
      at: (armed) => ({ system: { armed: armed > 0 } }),
    };
  }
  if (what === "revealed" && token) {
    return { document: token, value: Number(!token.hidden), max: 1, at: (shown) => ({ hidden: shown === 0 }) };
  }
  if (what === "hostile" && token) {
    // Counted from friendly, so that the way back leads to the disposition that it had.
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const value = FRIENDLY - token.disposition;
    return {
      document: token,
      value,
      max: Math.max(value, FRIENDLY - HOSTILE),
      at: (steps) => ({ disposition: FRIENDLY - steps }),
    };
  }
  return undefined;
}

// Format 2 knew one effect that ends with its bearer's next turn, a stunt's, and flagged it as that.
import { SYSTEM_ID } from "../../constants.ts";

export function migrateFormat2Effect(source: { flags?: Record<string, { stunt?: boolean; until?: string }> }): void {
  const own = source.flags?.[SYSTEM_ID];
  if (own?.stunt) own.until ??= "nextTurn";
}

import type { TokenDocument } from "../../core/index.ts";

export interface Bar {
  slot: string;
  attribute: string;
  value: number;
  max: number;
  editable: boolean;
}

/** A token's bars. They are shown to its owners only. */
export function barsOf(token: TokenDocument): Bar[] {
  if (!token.isOwner) return [];
  return (["bar1", "bar2"] as const).flatMap((slot) => {
    const bar = token.getBarAttribute(slot);
    return bar?.type === "bar" ? [{ ...(bar as unknown as Bar), slot }] : [];
  });
}

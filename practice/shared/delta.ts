import { applyChanges, deepClone } from "./objects.ts";
import type { Data, Source } from "./protocol.ts";

export function listOf(source: Data, key: string): Source[] {
  return (source[key] ??= []) as Source[];
}

/** An unlinked token's actor: its base, overlaid with the token's own changes. */
export function applyDelta(base: Source, delta: Data): Source {
  const { _id, items, effects, ...changes } = delta;
  const actor = deepClone(base);
  applyChanges(actor, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== null)));
  for (const [key, own] of Object.entries({ items, effects })) {
    const byId = new Map(listOf(actor, key).map((child) => [child._id, child]));
    for (const child of (own ?? []) as Source[]) {
      if (child._tombstone) byId.delete(child._id);
      else byId.set(child._id, deepClone(child));
    }
    actor[key] = [...byId.values()];
  }
  return actor;
}

/** A delta takes over a whole item or effect once it is touched, and marks a deleted one. */
export function adoptChild(delta: Data, actor: Source, key: string, id: string): void {
  const own = listOf(delta, key);
  const index = own.findIndex((child) => child._id === id);
  own[index < 0 ? own.length : index] = listOf(actor, key).find((child) => child._id === id) ?? {
    _id: id,
    _tombstone: true,
  };
}

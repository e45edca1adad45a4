// The casts that TypeScript's own library or Foundry's typings force on us. Those that 14 forces are in compat.ts.

/** `Object.fromEntries` forgets which keys it was given. */
export const recordOf = <Key extends string, Value>(
  keys: readonly Key[],
  make: (key: Key) => Value,
): Record<Key, Value> => Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;

/** `Object.keys` forgets them too. Use this only on an object that has no keys beyond its type's. */
export const keysOf = <Key extends string>(object: Record<Key, unknown>): Key[] => Object.keys(object) as Key[];

import type { Data } from "./protocol.ts";

const OPERATOR = "__operator";

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  toJSON(): Data {
    return { [OPERATOR]: "replace", value: this.value };
  }
}

export class ForcedDeletion {
  toJSON(): Data {
    return { [OPERATOR]: "delete" };
  }
}

export function parseWire<T>(json: string): T {
  if (!json.includes(OPERATOR)) return JSON.parse(json) as T;
  return JSON.parse(json, (_key, value: unknown) => {
    if (!isPlain(value) || !(OPERATOR in value)) return value;
    return value[OPERATOR] === "delete" ? new ForcedDeletion() : new ForcedReplacement(value.value);
  }) as T;
}

/** Reads one entry of an update, in the notation of either generation. */
export function readChange(key: string, value: unknown): { name: string; how: string; value: unknown } {
  if (key.startsWith("-=")) {
    if (value !== null) throw new Error(`Deleting with "${key}" needs the value null.`);
    return { name: key.slice(2), how: "delete", value };
  }
  if (key.startsWith("==")) return { name: key.slice(2), how: "replace", value };
  if (value instanceof ForcedDeletion) return { name: key, how: "delete", value };
  if (value instanceof ForcedReplacement) return { name: key, how: "replace", value: value.value };
  return { name: key, how: "merge", value };
}

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // Objects typed into the outer page have that window's Object.prototype.
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

/** Objects merge key by key. Everything else, arrays included, is replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, raw] of Object.entries(changes)) {
    const { name, how, value } = readChange(key, raw);
    if (value === undefined || name === "__proto__") continue;
    const old = target[name];
    if (how === "delete") delete target[name];
    else if (isPlain(value)) target[name] = applyChanges(how === "merge" && isPlain(old) ? old : {}, value);
    else target[name] = deepClone(value);
  }
  return target;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path) return undefined;
  if (isPlain(object) && path in object) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop() ?? "";
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters[n % letters.length]).join("");
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);
}

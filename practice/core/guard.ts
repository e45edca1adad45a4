import { isPlain } from "../shared/objects.ts";
import type { Generation } from "../shared/protocol.ts";
import { touch } from "./audit.ts";
import { seat } from "./state.ts";

// The language and test tools probe any object for these.
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "__esModule"]);
const proxies = new WeakMap<object, object>();
const openTables = new WeakSet<object>();
const services = new WeakSet<object>();

export function unavailable(name: string): never {
  throw new Error(`${name} is deprecated or missing in generation ${seat.generation} of the practice table.`);
}

export function only(generation: Generation, name: string): void {
  if (seat.generation !== generation) unavailable(name);
}

/** An option that the host does not imitate throws, where it would otherwise be ignored. */
export function onlyOptions(owner: string, options: object, known: string[]): void {
  for (const key of Object.keys(options)) if (!known.includes(key)) unavailable(`The ${key} option of ${owner}`);
}

/** A property that the host does not imitate throws, where it would otherwise read as undefined. */
export function lacks({ name, prototype }: { name: string; prototype: object }, ...keys: string[]): void {
  for (const key of keys) Object.defineProperty(prototype, key, { get: () => unavailable(`${name}#${key}`) });
}

/** Marks a lookup table, in which a missing key is no mistake. */
export function open<T extends object>(table: T): T {
  openTables.add(table);
  return table;
}

/** Marks a class instance that is guarded like a namespace. */
export function service<T extends object>(instance: T): T {
  services.add(instance);
  return instance;
}

export function guard<T extends object>(name: string, target: T, optional: string[] = []): T {
  const assigned = new Set<string | symbol>();
  const proxy = new Proxy(target, {
    get(_, key) {
      const value: unknown = Reflect.get(target, key);
      if (key === Symbol.iterator && typeof value === "function") return value.bind(target) as unknown;
      if (typeof key === "symbol" || PROBES.has(key) || key in Object.prototype) return value;
      const path = `${name}.${key}`;
      if (!(key in target) && !optional.includes(key)) unavailable(path);
      touch(path);
      if (assigned.has(key) || Object.isFrozen(target)) return value;
      if (typeof value === "function") return Object.hasOwn(target, key) ? value : (value.bind(target) as unknown);
      if (typeof value !== "object" || value === null || openTables.has(value)) return value;
      return isPlain(value) || services.has(value) ? (proxies.get(value) ?? guard(path, value)) : value;
    },
    set(_, key, value) {
      const path = `${name}.${String(key)}`;
      const isConfig = name.startsWith("CONFIG.");
      if (isConfig && !(key in target)) unavailable(path);
      touch(path);
      assigned.add(key);
      return Reflect.set(target, key, value);
    },
  });
  proxies.set(target, proxy).set(proxy, proxy);
  return proxy;
}

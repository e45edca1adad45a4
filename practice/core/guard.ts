import { isPlain } from "../server/objects.ts";
import type { Data, Generation } from "../server/protocol.ts";
import { seat } from "./state.ts";

export const touched = new Set<string>();

// The language and test tools probe any object for these.
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "__esModule"]);
const proxies = new WeakMap<object, object>();
const openTables = new WeakSet<object>();
const services = new WeakSet<object>();
const watched = new WeakSet<object>();

export function touch(name: string): void {
  touched.add(name);
}

export function unavailable(name: string): never {
  throw new Error(`${name} is deprecated or missing in generation ${seat.generation} of the practice table.`);
}

export function only(generation: Generation, name: string): void {
  if (seat.generation !== generation) unavailable(name);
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

/** Three frames: this function, the wrapper that asks, and its caller. */
function calledBySystem(): boolean {
  const limit: unknown = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", 3);
  const { stack = "" } = new Error();
  Reflect.set(Error, "stackTraceLimit", limit);
  return stack.includes("/systems/");
}

function recordCalls(holder: object, prefix: string): void {
  for (const [key, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(holder) as Record<string, Data>)) {
    const slot = descriptor.get ? "get" : "value";
    const original = descriptor[slot];
    if (typeof original !== "function" || Object.hasOwn(original, "prototype") || !descriptor.configurable) continue;
    const name = prefix + key;
    function recorded(this: unknown, ...args: unknown[]): unknown {
      if (!touched.has(name) && calledBySystem()) touch(name);
      return Reflect.apply(original as () => unknown, this, args);
    }
    Object.defineProperty(holder, key, { ...descriptor, [slot]: recorded });
  }
}

const isAudited = () => new URLSearchParams(parent.location.search).has("audit");

/** Records the selectors that the system looks for, as some of them are Foundry's. */
export function watchSelectors(): void {
  if (!isAudited()) return;
  for (const method of ["querySelector", "querySelectorAll", "closest", "matches"]) {
    const original = Reflect.get(Element.prototype, method) as (selector: string) => unknown;
    Reflect.set(Element.prototype, method, function (this: Element, selector: string) {
      if (calledBySystem()) touch(`selector:${selector}`);
      return original.call(this, selector);
    });
  }
}

/** Records the system's calls. Reading a stack is slow, so classes are watched only under `?audit`. */
export function watchClass(name: string, cls: { prototype: unknown }): void {
  if (watched.has(cls)) return;
  watched.add(cls);
  if (!isAudited()) return;
  recordCalls(cls, `${name}.`);
  // Fields call one another for every value that is cleaned.
  if (!name.endsWith("Field")) recordCalls(cls.prototype as object, `${name}#`);
  const base = Object.getPrototypeOf(cls) as { name: string; prototype: unknown };
  if (isClass(base)) watchClass(base.name, base);
}

export function watchClasses(namespace: object): void {
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(namespace))) {
    const value: unknown = descriptor.value;
    if (isClass(value)) watchClass(name, value);
    else if (isPlain(value) && !watched.has(value)) {
      watched.add(value);
      watchClasses(value);
    }
  }
}

function isClass(value: unknown): value is { prototype: unknown } {
  return typeof value === "function" && Function.prototype.toString.call(value).startsWith("class");
}

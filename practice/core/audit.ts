// The record of what the system touches, which a test holds against test/table/foundry-api.md.
import { isPlain } from "../shared/objects.ts";
import type { Data } from "../shared/protocol.ts";

export const touched = new Set<string>();
const watched = new WeakSet<object>();

export function touch(name: string): void {
  touched.add(name);
}

/** Three frames: `calledBySystem`, the wrapper that asks, and its caller. Only the file matters, so no map is read. */
const CALLERS_FILE = {
  stackTraceLimit: 3,
  prepareStackTrace: (_error: Error, frames: { getFileName(): string | null }[]) => frames[2]?.getFileName() ?? "",
};

function calledBySystem(): boolean {
  const before = Object.keys(CALLERS_FILE).map((key) => [key, Reflect.get(Error, key)]);
  Object.assign(Error, CALLERS_FILE);
  const { stack = "" } = new Error();
  Object.assign(Error, Object.fromEntries(before));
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
      const name = `selector:${selector}`;
      if (!touched.has(name) && calledBySystem()) touch(name);
      return original.call(this, selector);
    });
  }
}

/** Records the system's calls. Reading a stack is slow, so classes are watched only under `?audit`. */
function watchClass(name: string, cls: { prototype: unknown }): void {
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

import { deepClone, getProperty, isPlain, randomID, setProperty } from "../shared/objects.ts";
import type { Data } from "../shared/protocol.ts";
import { Collection } from "./collection.ts";
import { onlyOptions } from "./guard.ts";

export { deepClone, getProperty, randomID, setProperty };

export function hasProperty(object: unknown, path: string): boolean {
  if (isPlain(object) && path in object) return true;
  const dot = path.lastIndexOf(".");
  const holder = dot < 0 ? object : getProperty(object, path.slice(0, dot));
  return typeof holder === "object" && holder !== null && path.slice(dot + 1) in holder;
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

export const flattenObject = (value: Data): Data =>
  Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]): [string, unknown][] =>
      isPlain(inner) && !isEmpty(inner)
        ? Object.entries(flattenObject(inner)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, inner]],
    ),
  );

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((kind) => value instanceof kind)?.name ?? "Unknown";
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map || value instanceof Collection) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: { inplace?: boolean } = {}): T {
  onlyOptions("mergeObject", options, ["inplace"]);
  const { inplace = true } = options;
  const merge = (target: Data, source: Data): Data => {
    for (const [key, value] of Object.entries(source)) {
      const old = target[key];
      target[key] = isPlain(old) && isPlain(value) ? merge(old, value) : value;
    }
    return target;
  };
  const target = (inplace ? original : deepClone(original)) as Data;
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  return merge(target, expandObject({ ...other })) as T;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout>;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

export class Semaphore {
  #active = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(readonly max = 1) {}

  async add<A extends unknown[], R>(task: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    if (this.#active < this.max) this.#active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#active--;
    }
  }
}

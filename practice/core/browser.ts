import { seat } from "./state.ts";

/** Frames of one page share their storage, so each seat gets its own corner of it. */
function seatStorage(shared: Storage): Storage {
  const prefix = `seat/${seat.seat}/`;
  const keys = () => Object.keys(shared).filter((key) => key.startsWith(prefix));
  return {
    get length() {
      return keys().length;
    },
    key: (index) => keys()[index]?.slice(prefix.length) ?? null,
    getItem: (key) => shared.getItem(prefix + key),
    setItem: (key, value) => shared.setItem(prefix + key, value),
    removeItem: (key) => shared.removeItem(prefix + key),
    clear: () => keys().forEach((key) => shared.removeItem(key)),
  };
}

/** Makes this frame like a browser of its own that has reached Foundry over plain HTTP. */
export function isolateBrowser(): void {
  for (const name of ["localStorage", "sessionStorage"] as const) {
    Object.defineProperty(window, name, { value: seatStorage(window[name]) });
  }
  for (const key of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, key);
  for (const key of ["locks", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, key);
}

import { touch } from "./audit.ts";
import { unavailable } from "./guard.ts";
import { attempt } from "./state.ts";

type Listener = (...args: never[]) => unknown;

const DEPRECATED = new Set(["renderChatMessage", "getChatLogEntryContext", "getActorDirectoryEntryContext"]);
const listeners = new Map<string, { id: number; listener: Listener; once: boolean }[]>();
let lastId = 0;

function* results(hook: string, args: unknown[]): Generator {
  for (const { id, listener, once } of listeners.get(hook) ?? []) {
    if (once) Hooks.off(hook, id);
    yield attempt(() => listener(...(args as never[])));
  }
}

export const Hooks = {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    if (DEPRECATED.has(hook)) unavailable(`The ${hook} hook`);
    listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, listener, once }]);
    return lastId;
  },
  once(hook: string, listener: Listener): number {
    return Hooks.on(hook, listener, { once: true });
  },
  off(hook: string, which: number | Listener): void {
    const kept = listeners.get(hook)?.filter(({ id, listener }) => id !== which && listener !== which);
    listeners.set(hook, kept ?? []);
  },
  call(hook: string, ...args: unknown[]): boolean {
    for (const result of results(hook, args)) if (result === false) return false;
    return true;
  },
  callAll(hook: string, ...args: unknown[]): true {
    Array.from(results(hook, args));
    return true;
  },
};

/** What the system sees: the same hooks, with each subscription recorded. */
export const RecordedHooks: typeof Hooks = {
  ...Hooks,
  on(hook, listener, options) {
    touch(`hook:${hook}`);
    return Hooks.on(hook, listener, options);
  },
  once: (hook, listener) => RecordedHooks.on(hook, listener, { once: true }),
};

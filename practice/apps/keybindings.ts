import { game, Hooks, onlyOptions } from "../core/index.ts";

type Modifier = "Alt" | "Control" | "Shift";

export interface KeyContext {
  event: KeyboardEvent;
  key: string;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
}

interface KeyAction {
  name: string;
  hint?: string;
  editable?: { key: string; modifiers?: Modifier[] }[];
  /** Modifiers that may be held as well. */
  reservedModifiers?: Modifier[];
  restricted?: boolean;
  /** Answers `true` to keep the key from later actions and from the browser. */
  onDown?(context: KeyContext): unknown;
}

const MODIFIERS: Modifier[] = ["Alt", "Control", "Shift"];

const actions = new Map<string, KeyAction>();
let registering = true;
Hooks.once("i18nInit", () => (registering = false));

export const keybindings = {
  actions,
  register(namespace: string, action: string, config: KeyAction): void {
    if (!registering) throw new Error("A keybinding cannot be registered after the init hook.");
    onlyOptions("a keybinding", config, ["name", "hint", "editable", "reservedModifiers", "restricted", "onDown"]);
    for (const { key, modifiers = [] } of config.editable ?? []) {
      if (!/^[A-Z]\w+$/.test(key)) throw new Error(`"${key}" is not a key's code, such as "KeyG".`);
      const unknown = modifiers.find((modifier) => !MODIFIERS.includes(modifier));
      if (unknown) throw new Error(`"${unknown}" is not one of ${MODIFIERS.join(", ")}.`);
    }
    actions.set(`${namespace}.${action}`, config);
  },
};

function matches({ editable = [], reservedModifiers = [], restricted }: KeyAction, context: KeyContext): boolean {
  const fits = (wanted: Modifier[]) =>
    MODIFIERS.every((name) => reservedModifiers.includes(name) || wanted.includes(name) === context[`is${name}`]);
  const bound = editable.some(({ key, modifiers = [] }) => key === context.key && fits(modifiers));
  return bound && (!restricted || game.user.isGM);
}

/** Runs the key's actions in the order of their registration, until one takes it. */
export function runKeybindings(event: KeyboardEvent): void {
  const { code: key, shiftKey: isShift, altKey: isAlt } = event;
  const context = { event, key, isShift, isAlt, isControl: event.ctrlKey || event.metaKey };
  const taken = [...actions.values()].some((action) => matches(action, context) && action.onDown?.(context));
  if (taken) event.preventDefault();
}

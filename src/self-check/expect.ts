// In a failure, `what` is a property's path or a selector: the reader of a report is a developer.
import { t } from "../i18n.ts";
import { pause } from "../pause.ts";
import { setting } from "../settings.ts";

/** Longer than a second tab's takeover as referee, or a throw of 3D dice. */
const PATIENCE = 6000;
export const POLL = 25;

/** Ends a check that this world gives no way to make. */
export class Skip extends Error {}

export function needs(rule: "majorActions" | "surpassing" | "tasks" | "groupActions" | "ruleOfCool"): void {
  if (!setting(rule)) throw new Skip(t("SelfCheck.switchedOff", { rule: t(`Option.${rule}.name`) }));
}

const written = (value: unknown): string => JSON.stringify(value) ?? "undefined";

export function same(what: string, found: unknown, expected: unknown): void {
  if (written(found) === written(expected)) return;
  throw new Error(t("SelfCheck.differs", { what, expected: written(expected), found: written(found) }));
}

export function present<Value>(what: string, value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error(t("SelfCheck.missing", { what }));
  return value;
}

export const find = <Found extends HTMLElement = HTMLElement>(root: Element, selector: string): Found =>
  present(selector, root.querySelector<Found>(selector));

/** Tries until the attempt stops throwing, for what Foundry or the referee does in its own time. */
export async function soon<Value>(attempt: () => Value | Promise<Value>): Promise<Value> {
  for (const end = Date.now() + PATIENCE; ; await pause(POLL)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const becomes = (what: string, read: () => unknown, expected: unknown): Promise<void> =>
  soon(() => same(what, read(), expected));

export function isTranslated(element: HTMLElement): void {
  same("game.i18n", element.outerHTML.match(/\b(ROC|TYPES)\.\w[\w.]*/g), null);
}

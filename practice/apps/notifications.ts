import { game, onlyOptions, utils } from "../core/index.ts";
import { h, iconButton } from "../shared/dom.ts";
import type { Notice } from "../shared/seat-status.ts";
import { t } from "./text.ts";
import { sanitize } from "../shared/sanitize.ts";

const LIFETIME_MS = 5000;
const MAX_ACTIVE = 5;

interface Options {
  format?: Record<string, unknown>;
  permanent?: boolean;
}

/** Everything that this seat has been told, oldest first. */
export const notices: Notice[] = [];
const queued: HTMLElement[] = [];

/** A message is HTML. Only the values under `format` are escaped, so a name joined in by hand is markup. */
function markup(message: string, options: Options): string {
  onlyOptions("a notification", options, ["format", "permanent"]);
  if (!options.format) return sanitize(message);
  const values = Object.entries(options.format).map(([key, value]) => [key, utils.escapeHTML(value)]);
  return game.i18n.format(message, Object.fromEntries(values));
}

function notify(message: string | Error, type: string, options: Options = {}): void {
  if (message instanceof Error) console.error(message);
  const text = h("p");
  text.innerHTML = markup(message instanceof Error ? message.message : message, options);
  notices.push({ type, text: text.textContent });

  const element = h("div", { class: `notification ${type}` }, text);
  element.append(iconButton("xmark", t("Dismiss"), { onclick: () => remove(element) }));
  element.classList.toggle("permanent", options.permanent === true);
  queued.push(element);
  showNext();
}

/** Past the first few, a notification waits for its turn. */
function showNext(): void {
  const list = document.getElementById("notifications")!;
  const element = list.childElementCount < MAX_ACTIVE && queued.shift();
  if (!element) return;
  list.append(element);
  if (!element.matches(".permanent")) setTimeout(() => remove(element), LIFETIME_MS);
}

function remove(element: HTMLElement): void {
  element.remove();
  showNext();
}

const level = (type: string) => (message: string | Error, options?: Options) => notify(message, type, options);

export const notifications = {
  info: level("info"),
  warn: level("warning"),
  error: level("error"),
};

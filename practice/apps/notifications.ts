import { game } from "../core/index.ts";
import { escapeHTML, h, iconButton } from "../shared/dom.ts";
import type { Notice } from "../shared/seat-status.ts";
import { t } from "./text.ts";
import { sanitize } from "../shared/sanitize.ts";

const LIFETIME_MS = 5000;
const MAX_ACTIVE = 5;

interface Options {
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
}

/** Everything that this seat has been told, oldest first. */
export const notices: Notice[] = [];

/** A message is HTML. Only the values under `format` are escaped, so a name joined in by hand is markup. */
function markup(message: string, { localize, format, escape = true, clean = true }: Options): string {
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(String(value)) : value]);
    const html = game.i18n.format(message, Object.fromEntries(values));
    return escape || !clean ? html : sanitize(html);
  }
  if (localize && game.i18n.has(message)) return game.i18n.localize(message);
  return clean ? sanitize(message) : message;
}

function notify(message: string | Error, type = "info", options: Options = {}): { remove(): void } {
  if (message instanceof Error) console.error(message);
  const text = h("p");
  text.innerHTML = markup(message instanceof Error ? message.message : message, options);
  notices.push({ type, text: text.textContent });

  const remove = (): void => element.remove();
  const element = h(
    "div",
    { class: `notification ${type}` },
    text,
    iconButton("xmark", t("Dismiss"), { onclick: remove }),
  );
  const list = document.getElementById("notifications")!;
  list.append(element);
  if (list.childElementCount > MAX_ACTIVE) list.firstElementChild!.remove();
  if (!options.permanent) setTimeout(remove, LIFETIME_MS);
  return { remove };
}

const level = (type: string) => (message: string | Error, options?: Options) => notify(message, type, options);

export const notifications = {
  notify,
  info: level("info"),
  warn: level("warning"),
  error: level("error"),
  success: level("success"),
};

import DOMPurify from "dompurify";
import { readChange } from "./objects.ts";
import type { Data } from "./protocol.ts";

const ALLOWED_TAGS =
  `a abbr article aside b blockquote br button caption code col colgroup dd del details div dl dt em fieldset figcaption
  figure footer h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li mark meter nav ol optgroup option p pre progress s
  section select small span strong sub summary sup table tbody td textarea tfoot th thead time tr u ul`.split(/\s+/);
const ALLOWED_ATTR =
  `alt checked class colspan disabled draggable for height href id label lang max min multiple name open placeholder
  readonly required role rowspan selected src step style title type value width`.split(/\s+/);

export function sanitize(html: string): string {
  if (!/[<>&]/.test(html)) return html;
  // A dialog may well hold an input called "name", which SANITIZE_DOM would strip.
  return DOMPurify.sanitize(html, { ALLOWED_TAGS, ALLOWED_ATTR, SANITIZE_DOM: false });
}

/** Sanitises the strings at a path, in which `*` is any key, of a source or an update. */
export function sanitizePath(data: unknown, [head, ...rest]: string[]): void {
  if (typeof data !== "object" || data === null) return;
  for (const [key, raw] of Object.entries(data)) {
    const { name, value } = readChange(key, raw);
    if (head !== "*" && head !== name) continue;
    if (rest.length > 0) sanitizePath(value, rest);
    else if (typeof value === "string") (data as Data)[key] = sanitize(value);
  }
}

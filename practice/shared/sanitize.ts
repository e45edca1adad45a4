import { readChange } from "./objects.ts";
import type { Data } from "./protocol.ts";

const TAGS = new Set(
  `a abbr article aside b blockquote br button caption code col colgroup dd del details div dl dt em fieldset figcaption
  figure footer h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li mark meter nav ol optgroup option p pre progress s
  section select small span strong sub summary sup table tbody td textarea tfoot th thead time tr u ul`.split(/\s+/),
);
const ATTRIBUTES = new Set(
  `alt checked class colspan disabled draggable for height href id label lang max min multiple name open placeholder
  readonly required role rowspan selected src step style title type value width`.split(/\s+/),
);
const DROPPED_WHOLE = new Set(["script", "style", "svg", "math", "template", "iframe", "noscript"]);

function allowed({ name, value }: Attr): boolean {
  if (name === "href" || name === "src") {
    const protocol = URL.parse(value, "http://localhost/")?.protocol ?? "";
    return ["http:", "https:", "mailto:"].includes(protocol) || (name === "src" && protocol === "data:");
  }
  return ATTRIBUTES.has(name) || /^(data|aria)-/.test(name);
}

export function sanitize(html: string): string {
  if (!/[<>&]/.test(html)) return html;
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (DROPPED_WHOLE.has(element.localName)) element.remove();
    else if (!TAGS.has(element.localName)) element.replaceWith(...element.childNodes);
    for (const attribute of Array.from(element.attributes)) {
      if (!allowed(attribute)) element.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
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

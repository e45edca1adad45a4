import { button, h } from "../shared/dom.ts";
import type { Manifest } from "../shared/protocol.ts";
import { languageOf, MAX_GMS, MAX_PLAYERS, type TableOptions } from "./options.ts";
import { TEXT } from "./text.ts";
import { upTo } from "./world.ts";

type Choice = [value: string | number, label: string | number];

function choose(label: string, name: string, current: string | number, choices: Choice[]): HTMLElement {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === current }, String(text)));
  return h("label", {}, label, h("select", { name }, ...options));
}

const counts = (max: number) => upTo(max).map((count): Choice => [count, count]);

/** Each of the two worlds is saved apart, so going from one to the other loses nothing. */
function otherWorld({ adventure }: TableOptions): HTMLElement {
  const query = new URLSearchParams(location.search);
  if (adventure) query.delete("adventure");
  else query.set("adventure", "");
  return button({ onclick: () => location.assign(`?${query}`) }, adventure ? TEXT.Sandbox : TEXT.Adventure);
}

/** A plain GET form: its fields are the page's query string. */
export function controls(options: TableOptions, manifest: Manifest): HTMLElement[] {
  const theme = new URLSearchParams(location.search).get("theme") ?? "";
  const languages = manifest.languages?.map(({ lang, name }): Choice => [lang, name]) ?? [];
  const onclick = (event: MouseEvent) => confirm(TEXT.StartOver) || event.preventDefault();
  const form = h(
    "form",
    { id: "options", popover: "auto", "aria-label": TEXT.Options },
    choose(TEXT.Generation, "generation", options.generation, [
      [13, "v13"],
      [14, "v14"],
    ]),
    choose(TEXT.Players, "players", options.players, counts(MAX_PLAYERS)),
    choose(TEXT.Gms, "gms", options.gms, counts(MAX_GMS)),
    choose(TEXT.Theme, "theme", theme, [
      ["", TEXT.Automatic],
      ["light", TEXT.Light],
      ["dark", TEXT.Dark],
    ]),
    choose(TEXT.Language, "lang", languageOf(options, manifest), languages),
    h("label", {}, TEXT.NoCanvas, h("input", { type: "checkbox", name: "nocanvas", checked: options.nocanvas })),
    h("label", {}, TEXT.Closed, h("input", { type: "checkbox", name: "closed", checked: options.closed })),
    options.adventure && h("input", { type: "hidden", name: "adventure" }),
    h("button", {}, TEXT.Apply),
    h("button", { name: "fresh", onclick }, options.adventure ? TEXT.FreshAdventure : TEXT.Fresh),
    h("button", { name: "empty", onclick }, TEXT.Empty),
  );
  const hasAdventure = manifest.packs?.some(({ type }) => type === "Adventure");
  return [...(hasAdventure ? [otherWorld(options)] : []), button({ popovertarget: form.id }, TEXT.Options), form];
}

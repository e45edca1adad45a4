import { templatePath } from "../constants.ts";

const PARTIALS = [
  "attempt",
  "buttons",
  "card-link",
  "command",
  "cool",
  "dice",
  "explained",
  "field",
  "formulas",
  "ledger",
  "lines",
  "pips",
  "portrait",
  "stored",
  "sum",
  "task",
  "tool",
  "verdict",
  "waiting",
  "warning",
];

let loading: Promise<unknown> | undefined;

/** Makes each file in templates/parts available as `{{> roc-<name>}}`. */
export function loadPartials(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`roc-${name}`, templatePath(`parts/${name}`)])),
  ));
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}

export function enrich(html: string, document?: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = document ? { secrets: document.isOwner, relativeTo: document } : {};
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

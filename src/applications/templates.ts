/// <reference types="vite/types/importMeta.d.ts" />
import { templatePath } from "../constants.ts";

/** The build lists the folder, and only the names reach the script. */
const PARTIALS = Object.keys(import.meta.glob("./*.hbs", { base: "../../templates/parts" })).map((file) =>
  file.slice("./".length, -".hbs".length),
);

let loading: Promise<unknown> | undefined;

/** Makes each file in templates/parts available as `{{> roc-<name>}}`, and the roll card for an export. */
export function loadPartials(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates({
    ...Object.fromEntries(PARTIALS.map((name) => [`roc-${name}`, templatePath(`parts/${name}`)])),
    "roc-roll-card": templatePath("cards/roll"),
  }));
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}

/** Renders a partial for a caller that cannot wait. The partials are loaded long before a user can ask for anything. */
export const renderPartial = (name: string, view: object): string => Handlebars.compile(`{{> ${name}}}`)(view);

/** Builds a button without a template, for the hooks and enrichers that want an element at once. */
export function iconButton(className: string, icon: string, text: string, tag = "button"): HTMLElement {
  const button = Object.assign(document.createElement(tag), { className, type: "button" });
  const picture = Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" });
  // Without this attribute, Foundry takes Tab and Space on the button for its own keybindings.
  button.dataset.keyboardFocus = "true";
  button.append(picture, ` ${text}`);
  return button;
}

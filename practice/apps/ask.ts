import type { Data } from "../core/index.ts";
import { DialogV2 } from "./api/dialog.ts";
import { h } from "../shared/dom.ts";

let fields = 0;

export function field(label: string, control: HTMLElement, hint = ""): HTMLElement {
  control.id = `practice-field-${++fields}`;
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: control.id }, label),
    h("div", { class: "form-fields" }, control),
    hint && h("p", { class: "hint" }, hint),
  );
}

/** Resolves to the fields' values by name, or to null when the user closes the dialog. */
export const ask = (title: string, ...rows: HTMLElement[]): Promise<Data | null> =>
  DialogV2.input({ window: { title }, content: h("div", {}, ...rows) }) as Promise<Data | null>;

export const confirmed = async (title: string, question: string): Promise<boolean> =>
  (await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) })) === true;

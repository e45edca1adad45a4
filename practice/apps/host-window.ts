import type { Data } from "../core/index.ts";
import { type Child, h, redraw } from "../shared/dom.ts";
import type { ApplicationV2 } from "./api/application.ts";

/** A window of the host's own, whose `_renderHTML` returns DOM nodes. */
export function hostWindow<Base extends typeof ApplicationV2>(Application: Base): Base {
  return class HostWindow extends (Application as typeof ApplicationV2) {
    static override DEFAULT_OPTIONS: Data = {
      classes: ["practice-window"],
      window: { contentClasses: ["standard-form"] },
    };

    override _replaceHTML(result: unknown, content: HTMLElement): void {
      redraw(content, ...(result as Child[]));
    }
  } as unknown as Base;
}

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

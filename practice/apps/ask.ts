import type { Data } from "../core/index.ts";
import { h } from "../shared/dom.ts";
import { ApplicationV2 } from "./api/application.ts";
import { closeOnEscape } from "./api/dialog.ts";
import type { FormOptions } from "./api/options.ts";
import { hostWindow } from "./host-window.ts";
import { t } from "./text.ts";

class Question extends hostWindow(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = { tag: "form", position: { width: 400 } };

  override async _renderHTML(): Promise<Node[]> {
    const footer = h("footer", { class: "form-footer" }, h("button", {}, t("Confirm")));
    return [...(this.options.rows as Node[]), footer];
  }

  override async _onFirstRender(): Promise<void> {
    closeOnEscape(this);
    this.element.querySelector<HTMLElement>(".window-content :is(input, button)")?.focus();
  }
}

/** Calls `act` with the fields' values by name, unless the user closes the window. If it throws, the window stays. */
export function ask(title: string, rows: HTMLElement[], act: (answer: Data) => unknown): void {
  const form: FormOptions = { handler: (_event, _form, { object }) => act(object), closeOnSubmit: true };
  void new Question({ window: { title }, rows, form }).render({ force: true });
}

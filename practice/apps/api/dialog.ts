import { only } from "../../core/guard.ts";
import { type Data, game, onlyOptions } from "../../core/index.ts";
import { h } from "../../shared/dom.ts";
import { sanitize } from "../../shared/sanitize.ts";
import { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

interface Button {
  label: string;
  icon?: string;
  default?: boolean;
}

interface Confirmation extends Data {
  content?: string;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  renderOptions?: RenderOptions;
}

function dialogButton([action, config]: [string, Button], isDefault: boolean): HTMLElement {
  onlyOptions("a dialog's button", config, ["label", "icon", "default"]);
  const icon = config.icon && h("i", { class: config.icon, "aria-hidden": true });
  return h("button", { "data-action": action, autofocus: isDefault }, icon, game.i18n.localize(config.label));
}

/** Only `confirm` is imitated. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  #answer: boolean | null = null;
  readonly #closed = Promise.withResolvers<boolean | null>();

  /** Resolves to null when it is dismissed. "No" has the focus, unless "Yes" is made the default. */
  static async confirm(config: Confirmation = {}): Promise<boolean | null> {
    onlyOptions("a confirmation", config, ["window", "position", "classes", "content", "yes", "no", "renderOptions"]);
    const { yes, no, renderOptions, ...options } = config;
    if (renderOptions) only(14, "The renderOptions option of a dialog");
    const buttons = { yes: { label: "PRACTICE.Yes", ...yes }, no: { label: "PRACTICE.No", ...no } };
    const dialog = await new this({ ...options, buttons }).render({ ...renderOptions, force: true });
    return dialog.#closed.promise;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const buttons = this.options.buttons as Record<"yes" | "no", Button>;
    const usual = buttons.yes.default ? "yes" : "no";
    const content = h("div", { class: "dialog-content standard-form" });
    content.innerHTML = sanitize((this.options.content as string | undefined) ?? "");
    const onsubmit = (event: SubmitEvent) => {
      event.preventDefault();
      this.#answer = event.submitter?.dataset.action === "yes";
      void this.close();
    };
    const footer = Object.entries(buttons).map((entry) => dialogButton(entry, entry[0] === usual));
    return h(
      "form",
      { class: "dialog-form standard-form", onsubmit },
      content,
      h("footer", { class: "form-footer" }, ...footer),
    );
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(result as HTMLElement);
  }

  override async _onFirstRender(): Promise<void> {
    this.element.toggleAttribute("open", true);
    closeOnEscape(this);
  }

  override _onClose(): void {
    this.#closed.resolve(this.#answer);
  }
}

/** A dialog listens for Escape itself, since no keybinding fires from its form. */
export function closeOnEscape(dialog: ApplicationV2): void {
  dialog.element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    void dialog.close();
  });
}

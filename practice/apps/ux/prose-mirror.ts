import { h, iconButton } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { sanitize } from "../../shared/sanitize.ts";
import { dropDowns, EditorView } from "./editor-menu.ts";

/** A plain stand-in for Foundry's editor. Text that was not saved is lost with the element. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  readonly #content = h("div", { class: "editor-content" });
  #value = "";
  #enriched = "";
  #open = false;
  #view?: EditorView;

  connectedCallback(): void {
    if (this.contains(this.#content)) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.#content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    this.#show(!this.hasAttribute("toggled") || this.hasAttribute("open"));
  }

  disconnectedCallback(): void {
    // A window that is only being moved, as into a browser window of its own, is back by then.
    queueMicrotask(() => this.isConnected || this.#view?.destroy());
  }

  formDisabledCallback(): void {
    if (this.contains(this.#content)) this.#show(this.#open);
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get value(): string {
    return this.#open ? sanitize(this.#content.innerHTML) : this.#value;
  }
  set value(html: string) {
    this.#value = html;
    this.#show(this.#open);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #edit(): void {
    this.#show(true);
    this.#content.focus();
    this.dispatchEvent(new Event("open"));
  }

  #save(): void {
    const changed = this.value !== this.#value;
    this.#value = this.value;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (this.hasAttribute("toggled")) {
      this.#show(false);
      this.querySelector<HTMLElement>(":scope > button")?.focus();
      this.dispatchEvent(new Event("close"));
    }
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #show(wanted: boolean): void {
    const open = (this.#open = wanted && !this.matches(":disabled"));
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.toggleAttribute("open", open);
    this.#content.classList.toggle("ProseMirror", open);
    this.#content.contentEditable = String(open);
    this.#content.role = open ? "textbox" : null;
    this.#content.ariaLabel = open ? t("Editor.Text") : null;
    this.#content.innerHTML = open ? sanitize(this.#value) : this.#enriched;
    const control = open
      ? iconButton("floppy-disk", t("Editor.Save"), { "data-action": "save", onclick: () => this.#save() })
      : iconButton("pen-to-square", t("Editor.Edit"), {
          class: "practice-icon toggle",
          disabled: this.matches(":disabled"),
          onclick: () => this.#edit(),
        });
    this.replaceChildren(control, this.#content);
    this.#view?.destroy();
    this.#view = open ? new EditorView(this.#content) : undefined;
    if (this.#view) this.prepend(...dropDowns(this.#view));
  }
}

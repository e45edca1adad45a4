import { button, parseHTML } from "../../shared/dom.ts";
import { t } from "../text.ts";

/** Wraps a secret in enriched text. Its button only reports a change: saving it is the sheet's job. */
export class SecretBlock extends HTMLElement {
  get #secret(): Element {
    return this.querySelector(":scope > .secret")!;
  }

  connectedCallback(): void {
    if (this.querySelector("button.reveal")) return;
    const onclick = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    const label = t(this.#secret.matches(".revealed") ? "Editor.Hide" : "Editor.Reveal");
    this.#secret.prepend(button({ class: "reveal", onclick }, label));
  }

  /** The stored text, with this secret's state reversed. The secret is found by its id. */
  toggleRevealed(content: string): string {
    const stored = parseHTML(`<div>${content}</div>`);
    stored.getElementById(this.#secret.id)?.classList.toggle("revealed", !this.#secret.matches(".revealed"));
    return stored.firstElementChild!.innerHTML;
  }
}

// The drop-downs that a system adds to the editor's menu, and as much of ProseMirror's view as inserts text.
import { game, Hooks, onlyOptions } from "../../core/index.ts";
import { button, h } from "../../shared/dom.ts";

interface Transaction {
  version: number;
  text: string;
}

export class EditorView {
  readonly dom: HTMLElement;
  isDestroyed = false;
  #version = 0;
  #caret?: Range;
  readonly #listening = new AbortController();

  constructor(dom: HTMLElement) {
    this.dom = dom;
    const { signal } = this.#listening;
    dom.addEventListener("input", () => this.#version++, { signal });
    // ProseMirror keeps its selection while the focus is elsewhere.
    dom.addEventListener("blur", () => this.#noteCaret(), { signal });
    dom.addEventListener("focus", () => this.#showCaret(), { signal });
  }

  focus(): void {
    this.dom.focus();
  }

  #showCaret(): void {
    if (!this.#caret) return;
    const { startContainer, startOffset, endContainer, endOffset } = this.#caret;
    this.dom.ownerDocument.getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
  }

  get state(): { tr: { insertText(text: string): Transaction } } {
    const version = this.#version;
    return { tr: { insertText: (text) => ({ version, text }) } };
  }

  #noteCaret(): void {
    const selection = this.dom.ownerDocument.getSelection();
    if (selection?.rangeCount && this.dom.contains(selection.anchorNode))
      this.#caret = selection.getRangeAt(0).cloneRange();
  }

  /** ProseMirror refuses a transaction that was made from an earlier state. */
  dispatch({ version, text }: Transaction): void {
    if (this.isDestroyed) throw new Error("This editor has been closed.");
    if (version !== this.#version++) throw new RangeError("Applying a mismatched transaction");
    const node = document.createTextNode(text);
    if (!this.#caret) {
      this.#caret = document.createRange();
      this.#caret.selectNodeContents(this.dom.lastElementChild ?? this.dom.appendChild(h("p")));
      this.#caret.collapse();
    }
    this.#caret.deleteContents();
    this.#caret.insertNode(node);
    this.#caret.collapse();
  }

  destroy(): void {
    this.isDestroyed = true;
    this.#listening.abort();
  }
}

interface DropDown {
  title: string;
  cssClass: string;
  entries: { action: string; title: string; cmd(state: unknown, dispatch: unknown, view: EditorView): unknown }[];
}

function dropDown(config: DropDown, view: EditorView): HTMLElement {
  onlyOptions("an editor's drop-down", config, ["title", "cssClass", "entries"]);
  if (!config.cssClass) throw new Error("A drop-down needs a cssClass, by which Foundry finds its button.");
  const items = config.entries.map((entry) => {
    onlyOptions("a drop-down's entry", entry, ["action", "title", "cmd"]);
    const onclick = () => {
      show(false);
      entry.cmd(view.state, view.dispatch.bind(view), view);
    };
    return h("li", {}, button({ "data-action": entry.action, onclick }, game.i18n.localize(entry.title)));
  });
  const list = h("ul", { hidden: true }, ...items);
  const opener = button(
    { class: `pm-dropdown ${config.cssClass}`, "aria-expanded": false, onclick: () => show(Boolean(list.hidden)) },
    game.i18n.localize(config.title),
  );
  function show(isOpen: boolean): void {
    list.hidden = !isOpen;
    opener.ariaExpanded = String(isOpen);
  }
  return h("li", {}, opener, list);
}

/** Foundry's own drop-downs are not here, so a system may count on none of them. */
export function dropDowns(view: EditorView): HTMLElement[] {
  const config: Record<string, DropDown> = {};
  Hooks.callAll("getProseMirrorMenuDropDowns", { view }, config);
  const items = Object.values(config).map((each) => dropDown(each, view));
  return items.length ? [h("menu", { class: "editor-menu" }, ...items)] : [];
}

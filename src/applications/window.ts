// What every window of the system shares.
import { asWindow, focusedIn, targetOf, withHandlebars } from "../casts.ts";
import { besideOptions } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { editsSaved } from "../waits.ts";
import { isRepeatClick, press, pressedWindow, showBusy, whileBusy } from "./busy.ts";
import { addPickedWord } from "./fields.ts";
import { isTextBox, keepKeys, refocus, releaseFocus, selectNumber } from "./focus.ts";
import { loadPartials } from "./templates.ts";

export type Parts = Record<string, { template: string; scrollable?: string[] }>;

/** The members of a Handlebars ApplicationV2 that we use. The typings' own mixin overflows the type checker. */
export declare class FoundryWindow {
  static DEFAULT_OPTIONS: object;
  static PARTS: Parts;
  static TABS: object;
  constructor(options?: object);
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  readonly position: Record<"left" | "top" | "width" | "height", number | "auto">;
  tabGroups: Record<string, string | null>;
  render(options?: { force?: boolean }): Promise<this>;
  close(options?: object): Promise<this>;
  setPosition(position: object): unknown;
  protected _prepareContext(options: object): Promise<object>;
  protected _configureRenderParts(options: object): Parts;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _onFirstRender(context: object, options: object): Promise<void>;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _preClose(options: object): Promise<void>;
  protected _onClose(options: object): void;
}

const open = new Set<FoundryWindow>();

/** Redraws every window after a change that no document reports, such as a setting or a new round. */
export function refreshWindows(): void {
  for (const each of open) void each.render();
}

/** A dialog's odds follow the actors that they come from. */
export function refreshDialogs(): void {
  for (const each of open) if (each.element.matches(".roc-dialog")) void each.render();
}

const hasRows = (part: Element): boolean => part.matches("[data-rows]") && part.childElementCount > 0;

/** Gives a list the rows of a fresh one. An unchanged row stays on the page, because laying it out again is slow. */
function replaceChangedRows(list: Element, fresh: Element): void {
  const shown = [...list.children];
  const rows = [...fresh.children].map((row) => shown.find((each) => each.isEqualNode(row)) ?? row);
  for (const row of shown) if (!rows.includes(row)) row.remove();
  for (const [index, row] of rows.entries()) {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  }
}

/** A fold stays as the user left it when its part is drawn again, but opens as it comes to have `data-needed`. */
function keepFolds(old: Element, fresh: Element): void {
  for (const each of fresh.querySelectorAll<HTMLElement>("[data-fold]")) {
    const shown = old.querySelector(`[data-fold="${each.dataset.fold}"]`);
    const isNewlyNeeded = each.hasAttribute("data-needed") && !shown?.hasAttribute("data-needed");
    if (shown && !isNewlyNeeded) each.toggleAttribute("open", shown.hasAttribute("open"));
  }
}

/**
 * A window that can be redrawn under the user's hands. A part is replaced only when its HTML has changed, and never
 * in the middle of a word or a click or under an open editor, so unsaved notes, carets and clicks all survive.
 * A part with a `data-shape` holds what the user has typed, and is replaced only when that attribute changes.
 *
 * A morphing library such as idiomorph adds 9 kB, and still needs the rules for typing and editors. It also reuses
 * elements by position unless each has an id: when a row goes, the focused button becomes the next item's.
 */
export function steadyWindow(Application: unknown): typeof FoundryWindow {
  return class SteadyWindow extends withHandlebars<typeof FoundryWindow>(Application) {
    static override DEFAULT_OPTIONS = { classes: [SYSTEM_ID] };

    readonly #drawn = new Map<string, string>();
    #pressed: Element | null = null;
    #behind = false;

    protected override async _prepareContext(options: object): Promise<object> {
      await loadPartials();
      return { ...(await super._prepareContext(options)), uid: this.id };
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const focused = focusedIn(content.ownerDocument);
      const inUse = this.#pressed ?? (isTextBox(focused) && focused.value !== focused.defaultValue ? focused : null);
      const changed: Record<string, HTMLElement> = {};
      for (const [id, part] of Object.entries(parts)) {
        const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        // Redrawing for a typed value alone would close an open list, or swallow the click that ended the typing.
        if (part.dataset.shape && old?.dataset.shape === part.dataset.shape) continue;
        // Foundry disables a sheet's controls in place, and relies on the redraw to enable them again.
        const html = part.outerHTML + String("isEditable" in this && this.isEditable);
        if (old && this.#drawn.get(id) === html) continue;
        if (old?.contains(inUse) || old?.querySelector("prose-mirror.active")) {
          this.#behind = true;
          continue;
        }
        this.#drawn.set(id, html);
        if (old) keepFolds(old, part);
        // A screen reader hears a live region only if the region itself stays.
        if (old && id === "preview") old.replaceChildren(...part.childNodes);
        else if (old && hasRows(old) && hasRows(part)) replaceChangedRows(old, part);
        else changed[id] = this.#withActiveTab(part);
      }
      super._replaceHTML(changed, content, options);
      // Foundry leaves behind a part that is no longer drawn, as when a viewer's rights shrink.
      for (const id of [...this.#drawn.keys()].filter((each) => !(each in this._configureRenderParts(options)))) {
        content.querySelector(`[data-application-part="${id}"]`)?.remove();
      }
      if (focused && !focused.isConnected && !refocus(content, focused)) {
        content.querySelector<HTMLElement>(".tabs .active")?.focus({ preventScroll: true });
      }
      showBusy(content);
    }

    /** Marks the active tab. If the templates did it, changing tabs would count as a change of HTML. */
    #withActiveTab(part: HTMLElement): HTMLElement {
      for (const element of [part, ...part.querySelectorAll<HTMLElement>("[data-tab]")]) {
        const { tab, group } = element.dataset;
        if (!tab || !group) continue;
        element.classList.toggle("active", this.tabGroups[group] === tab);
        if (element.matches("button")) element.ariaPressed = String(this.tabGroups[group] === tab);
      }
      return part;
    }

    #catchUp = (): void => {
      if (!this.#behind) return;
      this.#behind = false;
      // The redraw waits for the click or the change of focus that is under way, and for whatever that saves.
      setTimeout(() => void editsSaved().then(() => this.render()));
    };

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      open.add(this);
      keepKeys(this.element);
      // In a dialog the next key is its own Enter or Escape.
      if (!this.element.matches(".roc-dialog")) releaseFocus(this.element);
      this.element.addEventListener("click", (event) => {
        if (isRepeatClick(event) && targetOf(event).closest("[type=submit]")) event.preventDefault();
      });
      const on = (type: string, listener: (target: Element) => void): void =>
        this.element.addEventListener(type, (event) => listener(targetOf(event)));
      on("pointerdown", (target) => (this.#pressed = target.closest("button")));
      for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
        on(type, () => {
          this.#pressed = null;
          this.#catchUp();
        });
      }
      on("click", selectNumber);
      on("change", addPickedWord);
      on("focusout", this.#catchUp);
      // An editor's `close` does not bubble.
      this.element.addEventListener("close", this.#catchUp, { capture: true });
      // What the user has changed no longer matches the HTML that it was drawn from.
      on("change", (target) =>
        this.#drawn.set(target.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart ?? "", ""),
      );
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      open.delete(this);
      this.#pressed = null;
    }
  };
}

/** A window that is no document's sheet. */
export class SystemWindow extends steadyWindow(foundry.applications.api.ApplicationV2) {
  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // Foundry's own Escape does nothing while a field has the focus, and otherwise closes every window.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      // Leaving a field is what saves it.
      targetOf(event).blur();
      void this.close();
    });
  }
}

/** Opens a window where the user has just pressed a button, which may be in a detached one. */
export async function openBeside(window: object | null | undefined): Promise<void> {
  if (window) await asWindow<FoundryWindow>(window).render({ force: true, ...besideOptions(pressedWindow()) });
}

export type Handler<Window> = (window: Window, button: HTMLElement, event: MouseEvent) => unknown;

/** Foundry's `actions` option. Each button is busy while it works, and a refusal is told to the user. */
export function actionsOf<Window>(handlers: Record<string, Handler<Window>>, { repeatable = false } = {}): object {
  const wrap = (handler: Handler<Window>) =>
    function (this: Window, event: MouseEvent, button: HTMLElement): Promise<unknown> {
      const work = (): unknown => handler(this, button, event);
      return repeatable ? whileBusy(button, work) : press(button, event, work);
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, wrap(handler)]));
}

/** Foundry's `form` option. The submit button is busy while it works, and a refusal is told to the user. */
export function formOf<Window>(submit: (window: Window, button: HTMLElement) => unknown): object {
  return {
    handler(this: Window, { submitter }: SubmitEvent, form: HTMLFormElement): Promise<unknown> {
      const button = submitter ?? form.querySelector<HTMLElement>("[type=submit]") ?? form;
      return whileBusy(button, () => submit(this, button));
    },
  };
}

/** The data of a drop. It may come from any module, so nothing in it is certain. */
export function dragDataOf(event: DragEvent): { type?: unknown; uuid?: unknown } {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return typeof data === "object" && data ? data : {};
}

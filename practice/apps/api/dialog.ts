import { type Data, game } from "../../core/index.ts";
import { h } from "../../shared/dom.ts";
import { sanitize } from "../../shared/sanitize.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2, replaceContent } from "./application.ts";
import { type AppOptions, mergeOptions, type RenderOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  buttons?: DialogButton[];
  content?: string | HTMLElement;
  modal?: boolean;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

type Overrides<Name extends string> = DialogOptions & Partial<Record<Name, Partial<DialogButton>>>;

const NARROW = { position: { width: 400 } };

/** An element is trusted, but only its markup is kept: its listeners are lost. */
function markupOf(content: string | HTMLElement): string {
  if (typeof content === "string") return sanitize(content);
  if (content.tagName !== "DIV" || content.attributes.length) {
    throw new Error("A dialog's content element must be a <div> without attributes.");
  }
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  declare readonly options: Readonly<AppOptions & DialogOptions>;
  #watchers: Pick<DialogOptions, "render" | "close"> = {};

  override _initializeApplicationOptions(options: DialogOptions): AppOptions {
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    return super._initializeApplicationOptions({ ...options, content: markupOf(options.content ?? "") });
  }

  override get form(): HTMLFormElement | null {
    return this.element?.querySelector("form") ?? null;
  }

  override async _renderHTML(): Promise<Node[]> {
    const buttons = this.options.buttons!;
    const content = h("div", { class: "dialog-content standard-form" });
    content.innerHTML = this.options.content as string;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = buttons.map((button) =>
      h(
        "button",
        {
          type: button.type ?? "submit",
          "data-action": button.action,
          class: button.class,
          autofocus: button === preferred,
          disabled: button.disabled,
        },
        button.icon && h("i", { class: button.icon, "aria-hidden": true }),
        h("span", {}, game.i18n.localize(button.label)),
      ),
    );
    const onsubmit = (event: SubmitEvent) => this._onSubmit(event.submitter as HTMLButtonElement, event);
    return [
      h(
        "form",
        { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
        content,
        h("footer", { class: "form-footer" }, ...footer),
      ),
    ];
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(result, content);
  }

  override _attachFrameListeners(): void {
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A click on a button submits at once, so the browser does not check `required`, `min` or `max`. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const isOurs = this.options.buttons!.some(({ action }) => action === target.dataset.action);
    if (isOurs && event.button === 0) void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons!.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    (this.element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
  }

  override async _postRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.#watchers.render?.(new Event("render"), this);
  }

  override _tearDown(_options: Data): void {
    this.#watchers.close?.(new Event("close"), this);
  }

  static wait({ rejectClose = false, render, close, ...options }: DialogOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.#watchers = {
        render,
        close(event) {
          const result = close?.(event, dialog);
          if (rejectClose) reject(new Error("The dialog was dismissed."));
          else resolve(result ?? null);
        },
      };
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, ...options }: Overrides<"ok"> = {}): Promise<unknown> {
    const buttons = [{ action: "ok", label: "PRACTICE.Confirm", icon: "fa-solid fa-check", default: true, ...ok }];
    return this.wait([NARROW, { buttons }, options].reduce<Data>(mergeOptions, {}));
  }

  static input({ ok, ...options }: Overrides<"ok"> = {}): Promise<unknown> {
    const callback: DialogButton["callback"] = (_event, button) => new FormDataExtended(button.form!).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  static confirm({ yes, no, ...options }: Overrides<"yes" | "no"> = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "PRACTICE.Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "PRACTICE.No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait([NARROW, { buttons }, options].reduce<Data>(mergeOptions, {}));
  }
}

import { type Data, game, Hooks } from "../../core/index.ts";
import { countRender, queue } from "../activity.ts";
import { notifications } from "../notifications.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { buildFrame, desk, dragByHeader, type Frame, place } from "./frame.ts";
import {
  type AppOptions,
  type FormOptions,
  type HeaderControl,
  mergeOptions,
  type Position,
  type RenderOptions,
  type TabGroup,
} from "./options.ts";
import { describeTabs, showTab } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let made = 0;
let topmost = 0;

export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Readonly<AppOptions>;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};

  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame | null = null;
  #opener: Element | null = null;
  #listening = new AbortController();
  readonly #inTurn = queue();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].toReversed();
    const defaults = chain.filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS")).map((link) => link.DEFAULT_OPTIONS);
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++made) }) as AppOptions;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }
  /** Null while the window is closed. */
  get element(): HTMLElement {
    return this.#element!;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  get state(): number {
    return this.#state;
  }
  /** False during a re-render too, as in Foundry. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get form(): HTMLFormElement | null {
    if (this.#element instanceof HTMLFormElement) return this.#element;
    return this.#frame?.content instanceof HTMLFormElement ? this.#frame.content : null;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const own = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#inTurn(() => this.#render(own));
  }

  async #render(options: RenderOptions): Promise<this> {
    options.isFirstRender = !this.#element;
    if (!this.#mayRender(options) || (options.isFirstRender && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    const result = await this._renderHTML(context, options);
    const element = this.#element ?? this.#buildElement();
    this._replaceHTML(result, this.#frame?.content ?? element, options);
    if (options.isFirstRender) this.#open(element);
    if (this.#frame && options.window?.title !== undefined) this.#frame.title.textContent = options.window.title;
    this.#state = STATES.RENDERED;
    countRender(this.id);

    if (options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", element, context, options);
    await this._postRender(context, options);
    return this;
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (refusal) {
      notifications.warn((refusal as Error).message);
      return false;
    }
  }

  #buildElement(): HTMLElement {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    this.#element = element;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    if (this.hasFrame) {
      const shown = ({ visible = true }: HeaderControl) =>
        typeof visible === "function" ? visible.call(this) : visible;
      this.#frame = buildFrame(element, this.options.window, this._getHeaderControls().filter(shown));
      dragByHeader(this.#frame, (to) => this.setPosition(to), signal);
    }
    element.addEventListener("pointerdown", () => this.bringToFront(), { signal, capture: true });
    for (const type of ["click", "auxclick"])
      element.addEventListener(type, (event) => this.#onClick(event as MouseEvent), { signal });
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event), { signal });
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event), { signal });
    this._attachFrameListeners();
    return element;
  }

  #open(element: HTMLElement): void {
    // Foundry replaces an element with the same id, and leaves its application behind.
    document.getElementById(this.id)?.remove();
    desk().append(element);
    instances.set(this.id, this);
    if (!this.#frame || !document.hasFocus()) return;
    frameElement?.dispatchEvent(new Event("windowopen"));
    // Foundry leaves the focus alone, so it moves here only to and from the host's own buttons.
    if (!document.activeElement?.matches("button:not(.application *, .chat-log *, .combatant *)")) return;
    this.#opener = document.activeElement;
    this.#frame.header.tabIndex = -1;
    this.#frame.header.focus({ preventScroll: true });
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      const element = this.#element;
      if (!element) return this;
      await this._preClose(options);
      const hadFocus = element.matches(":focus-within");
      this.#state = STATES.CLOSING;
      this.#listening.abort();
      element.remove();
      if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
      this.#element = this.#frame = this.#opener = null;
      instances.delete(this.id);
      this.#state = STATES.CLOSED;
      this._tearDown(options);
      this._onClose(options);
      this.#callHooks("close");
      return this;
    });
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#class.inheritanceChain()) Hooks.callAll(prefix + name, this, ...args);
  }

  setPosition(position: Position = {}): Position {
    if (!this.#element) throw new Error(`${this.constructor.name} cannot be positioned while it is closed.`);
    Object.assign(this.position, position);
    if (this.hasFrame) place(this.#element, this.position, position);
    return this.position;
  }

  bringToFront(): void {
    if (this.element.style.zIndex !== String(topmost)) this.element.style.zIndex = String(++topmost);
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const name = target.dataset.action!;
    // Foundry keeps these two names for itself, whatever `actions` holds.
    if (name === "close") return void (event.button === 0 && this.close());
    if (name === "tab") return this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>("[data-tab]");
    if (!control || control.classList.contains("active") || event.button !== 0) return;
    this.changeTab(control.dataset.tab!, control.dataset.group!, { event });
  }

  changeTab(tab: string, group: string, { force = false }: Data = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and a group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= config.initial ?? null;
    return describeTabs(config, group, this.tabGroups[group]);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _configureRenderOptions(options: RenderOptions): void {
    const { tab } = options;
    Object.assign(this.tabGroups, typeof tab === "string" ? { [Object.keys(this.#class.TABS)[0]!]: tab } : tab);
    if (!options.isFirstRender) return;
    options.window = { title: this.title, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error as Error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML, or use a mixin that does.`);
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }
  _canRender(_options: RenderOptions): false | void {}
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  _attachFrameListeners(): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _tearDown(_options: Data): void {}
  _onClose(_options: Data): void {}
}

/** A window of the host's own, drawn as DOM nodes. */
export function replaceContent(result: unknown, content: HTMLElement): void {
  content.replaceChildren(...(result as Node[]));
}

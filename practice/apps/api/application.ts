import { only } from "../../core/guard.ts";
import { type Data, game, Hooks, lacks, onlyOptions } from "../../core/index.ts";
import { countRender, queue } from "../activity.ts";
import { notifications } from "../notifications.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { closeEmptyWindows, detachedBody, windowIdOf } from "./detached.ts";
import { desk, Frame } from "./frame.ts";
import {
  type AppOptions,
  type FormOptions,
  mergeOptions,
  type Position,
  type RenderOptions,
  type TabGroup,
} from "./options.ts";
import { describeTabs, showTab } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();

let made = 0;
let topmost = 100;

export class ApplicationV2 {
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      minimizable: true,
      title: "",
      icon: "",
      resizable: false,
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Readonly<AppOptions>;
  tabGroups: Record<string, string | null> = {};

  #frame: Frame | null = null;
  readonly #position: Position;
  readonly #children = new Set<ApplicationV2>();
  readonly #inTurn = queue();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#position = { ...this.options.position };
    onlyOptions("a window", this.options.window, Object.keys(ApplicationV2.DEFAULT_OPTIONS.window as Data));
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
    return this.#frame?.element ?? null!;
  }
  get form(): HTMLFormElement | null {
    return this.element instanceof HTMLFormElement ? this.element : null;
  }
  get rendered(): boolean {
    return this.#frame !== null;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get minimized(): boolean {
    return this.#frame?.element.classList.contains("minimized") ?? false;
  }
  /** The parts of the frame. A frameless application has none. */
  get window(): Partial<Pick<Frame, "header" | "title" | "content">> & { windowId?: string } {
    const { header, title, content } = (this.hasFrame && this.#frame) || {};
    return { header, title, content, windowId: windowIdOf(this.#frame?.element) };
  }
  get position(): Position {
    return { ...this.#position, ...(this.options.window.positioned && this.#frame?.corner) };
  }

  render(options: RenderOptions | boolean = {}): Promise<this> {
    const own = typeof options === "boolean" ? { force: options } : { ...options };
    return this.#inTurn(() => this.#render(own));
  }

  async #render(options: RenderOptions): Promise<this> {
    options.isFirstRender = !this.#frame;
    if (!this.#mayRender(options) || (options.isFirstRender && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);

    const result = await this._renderHTML(context, options);
    const frame = (this.#frame ??= this.#buildFrame());
    this._replaceHTML(result, frame.content, options);
    if (options.window?.title !== undefined) frame.title.textContent = options.window.title;
    if (options.isFirstRender) {
      this._insertElement(frame.element);
      instances.set(this.id, this);
    }
    if (options.window?.detached !== undefined) this.#moveTo(options.window);
    countRender(this.id);

    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.isFirstRender && this.hasFrame) frame.open();
    if (options.force) {
      await this.maximize();
      this.bringToFront();
    }
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", frame.element, context, options);
    if (options.isFirstRender) frame.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    return this;
  }

  #moveTo({ detached, windowId }: NonNullable<RenderOptions["window"]>): void {
    only(14, "A detached window");
    if (!this.hasFrame) throw new Error("A frameless application cannot be detached.");
    const home = detached ? detachedBody(windowId) : desk();
    if (this.element.parentElement !== home) home.append(this.element);
    closeEmptyWindows();
  }

  detachWindow(): Promise<this> {
    return this.render({ window: { detached: true } });
  }

  /** Opens the child in this application's window, and closes it along with this one. */
  renderChild<Child extends ApplicationV2>(child: Child, options: RenderOptions = {}): Promise<Child> {
    only(14, "ApplicationV2#renderChild");
    const { windowId } = this.window;
    this.#children.add(child);
    return child.render({ force: true, ...options, window: { ...options.window, detached: !!windowId, windowId } });
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (refusal) {
      notifications.warn((refusal as Error).message);
      return false;
    }
  }

  #buildFrame(): Frame {
    const frame = new Frame(this.id, this.options, (corner) => this.setPosition(corner));
    frame.header.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
    frame.element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    frame.on("click", (event) => this.#onClick(event));
    if (frame.element instanceof HTMLFormElement) {
      frame.on("submit", (event) => void this._onSubmitForm(this.options.form, event));
      frame.on("change", (event) => this._onChangeForm(this.options.form, event));
    }
    return frame;
  }

  /** Foundry replaces an element with the same id, and leaves its application behind. */
  _insertElement(element: HTMLElement): void {
    document.getElementById(element.id)?.remove();
    desk().append(element);
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    if (!this.#frame) throw new Error(`${this.constructor.name} cannot be positioned while it is closed.`);
    onlyOptions("a position", position, ["left", "top", "width", "height"]);
    this.#frame.place(Object.assign(this.#position, position));
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    const style = this.hasFrame ? this.#frame?.element.style : undefined;
    if (style && style.zIndex !== String(topmost)) style.zIndex = String(++topmost);
  }

  async minimize(): Promise<void> {
    if (this.hasFrame && this.options.window.minimizable) this.#frame?.element.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#frame?.element.classList.remove("minimized");
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#frame) return this;
      await this._preClose(options);
      this.#frame.close();
      this.#frame = null;
      instances.delete(this.id);
      await Promise.all([...this.#children].map((child) => child.close()));
      this.#children.clear();
      closeEmptyWindows();
      this._tearDown(options);
      this._onClose(options);
      this.#callHooks("close");
      return this;
    });
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#class.inheritanceChain()) Hooks.callAll(prefix + name, this, ...args);
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    // Foundry keeps these two names for itself, whatever `actions` holds.
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else this.options.actions[action]?.call(this, event, target);
  }

  changeTab(tab: string, group: string): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and a group.");
    if (this.tabGroups[group] === tab) return;
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [only, ...others] = Object.entries(this.#class.TABS);
    if (!only || others.length) return {};
    const [group, config] = only;
    this.tabGroups[group] ??= config.initial ?? null;
    return { tabs: describeTabs(config, group, this.tabGroups[group]) };
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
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

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML, or use a mixin that does.`);
  }

  _canRender(_options: RenderOptions): false | void {}
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onPosition(_position: Position): void {}
  _tearDown(_options: Data): void {}
  _onClose(_options: Data): void {}
}

lacks(ApplicationV2, "state");

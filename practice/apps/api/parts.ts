import type { Data } from "../../core/index.ts";
import { parseHTML } from "../../shared/dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions: [selector: string, top: number, left: number][];
}

const find = (root: HTMLElement, selector: string) => (selector ? root.querySelector<HTMLElement>(selector) : root);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #descriptor(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part named "${id}".`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = options.parts!.map((id) => this.#descriptor(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts!) {
        const html = await renderTemplate(
          this.#descriptor(id).template,
          await this._preparePartContext(id, context, options),
        );
        rendered[id] = this.#parse(id, html);
      }
      return rendered;
    }

    #parse(id: string, html: string): HTMLElement {
      const part = this.#descriptor(id);
      const fragment = parseHTML(html);
      if (!part.root && fragment.childElementCount !== 1) {
        throw new Error(`Template part "${id}" must render a single HTML element.`);
      }
      const element = part.root ? document.createElement("div") : (fragment.firstElementChild as HTMLElement);
      if (part.root) element.append(fragment);
      element.dataset.applicationPart = id;
      if (part.id) element.id = `${this.id}-${part.id}`;
      element.classList.add(...(part.classes ?? []));
      return element;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#descriptor(id);
        const prior = this.#parts[id];
        const element = root ? content : fresh;
        const state: PartState = { scrollPositions: [] };
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Only a control with an id or a name gets its focus back, and neither its caret nor its unsaved text. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused!.tagName}[name="${name}"]`;
      for (const selector of this.#descriptor(partId).scrollable ?? []) {
        const element = find(prior, selector);
        if (element) state.scrollPositions.push([selector, element.scrollTop, element.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) find(fresh, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions) find(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}

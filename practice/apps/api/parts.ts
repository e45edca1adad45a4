import { type Data, onlyOptions } from "../../core/index.ts";
import { parseHTML } from "../../shared/dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

interface Part {
  template: string;
  scrollable?: string[];
}

const find = (root: HTMLElement, selector: string) => (selector ? root.querySelector<HTMLElement>(selector) : root);

/** Only a control with an id or a name gets its focus back, and neither its caret nor its unsaved text. */
function replacePart(prior: HTMLElement, fresh: HTMLElement, { scrollable = [] }: Part): void {
  const focused = prior.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const twin = focused?.id ? `#${CSS.escape(focused.id)}` : name && `${focused!.tagName}[name="${name}"]`;
  const scrolled = scrollable.map((selector) => {
    const { scrollTop: top, scrollLeft: left } = find(prior, selector) ?? {};
    return { selector, top, left };
  });
  prior.replaceWith(fresh);
  if (twin) find(fresh, twin)?.focus();
  for (const { selector, ...to } of scrolled) find(fresh, selector)?.scrollTo(to);
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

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
      onlyOptions("a part", part, ["template", "scrollable"]);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(options.parts!.map((id) => this.#descriptor(id).template));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts!) {
        context.partId = `${this.id}-${id}`;
        const { children } = parseHTML(await renderTemplate(this.#descriptor(id).template, context));
        if (children.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
        rendered[id] = children[0] as HTMLElement;
        rendered[id].dataset.applicationPart = id;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        // A detached window has no custom elements of its own.
        if (content.ownerDocument !== document) customElements.upgrade(document.adoptNode(fresh));
        const prior = this.#parts[id];
        if (prior) replacePart(prior, fresh, this.#descriptor(id));
        else content.append(fresh);
        this.#parts[id] = fresh;
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}

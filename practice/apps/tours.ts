import { game } from "../core/index.ts";
import { button, h } from "../shared/dom.ts";
import { t } from "./text.ts";
import { sanitize } from "../shared/sanitize.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface TourConfig {
  title: string;
  description?: string;
  display?: boolean;
  restricted?: boolean;
  steps: Step[];
}

/** What is in a collapsed sidebar, or in one that is still sliding in, is beyond the edge of the screen. */
const isShown = (element: Element | null) =>
  element?.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().right < innerWidth + 1;

export class Tour {
  static activeTour: Tour | null = null;

  stepIndex = -1;
  targetElement: Element | null = null;
  readonly config: TourConfig;
  #bubble: HTMLElement | null = null;

  constructor(config: TourConfig) {
    this.config = config;
  }

  static async fromJSON(path: string): Promise<Tour> {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`The tour "${path}" was not found.`);
    return new this(await response.json());
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }
  get steps(): Step[] {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }
  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }
  get hasPrevious(): boolean {
    return this.stepIndex > 0;
  }

  async start(): Promise<void> {
    Tour.activeTour?.exit();
    await this.progress(this.currentStep ? this.stepIndex : 0);
  }
  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }
  previous(): Promise<void> {
    return this.progress(this.stepIndex - 1);
  }

  exit(): void {
    if (this.#bubble) void this._postStep();
    Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (this.#bubble) await this._postStep();
    this.stepIndex = index;
    const step = this.currentStep;
    Tour.activeTour = step && this;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !isShown(this.targetElement))
      throw new Error(`Tour step "${step.id}" found nothing to show at "${step.selector}".`);
    this.#show(step);
  }

  #show(step: Step): void {
    const content = h("p");
    content.innerHTML = sanitize(game.i18n.localize(step.content));
    const next = button(
      { "data-action": "next", autofocus: true, onclick: () => this.next() },
      t(this.hasNext ? "Tour.Next" : "Tour.Finish"),
    );
    const footer = h(
      "div",
      { class: "form-footer" },
      button({ "data-action": "exit", onclick: () => this.exit() }, t("Close")),
      button(
        { "data-action": "previous", disabled: !this.hasPrevious, onclick: () => this.previous() },
        t("Tour.Previous"),
      ),
      next,
    );
    const title = h("h2", {}, game.i18n.localize(step.title));
    this.#bubble = h(
      "aside",
      { class: "tour tour-step", popover: "manual", "aria-label": this.title },
      title,
      content,
      footer,
    );
    document.body.append(this.#bubble);
    this.#bubble.showPopover();
    this.targetElement?.classList.add("tour-highlight");
    this.targetElement?.scrollIntoView({ block: "nearest" });
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async _preStep(): Promise<void> {}

  async _postStep(): Promise<void> {
    this.targetElement?.classList.remove("tour-highlight");
    this.#bubble?.remove();
    this.#bubble = this.targetElement = null;
  }
}

class Tours extends Map<string, Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    const key = `${namespace}.${id}`;
    if (!(tour instanceof Tour)) throw new Error(`"${key}" is not a Tour.`);
    if (this.has(key)) throw new Error(`The tour "${key}" is already registered.`);
    this.set(key, tour);
  }
}

export const tours = new Tours();

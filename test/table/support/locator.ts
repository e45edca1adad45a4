// As much of Playwright's Locator as makes sense without a layout. Every action ends with the table settled.
import { computeAccessibleName, getRole } from "dom-accessibility-api";
import { eventually, until } from "./clock.ts";
import type { NodePage } from "./page.ts";
import { evaluate } from "./tab.ts";

const HIDDEN = "[hidden], .tab:not(.active), input[type=hidden]";
const TAGS = { button: "button, input, [role=button]" };
const LABELLED = "[aria-label], [aria-labelledby], input, select, textarea";
const UNSTYLED = {
  getComputedStyle: () => ({ getPropertyValue: () => "" }),
  computedStyleSupportsPseudoElements: false,
};

export const tidy = (text: string) => text.replaceAll(/\s+/g, " ").trim();

/** No stylesheet is read, so only the markup can hide something. */
export function isVisible(element): boolean {
  const folded = element.parentElement?.closest("details:not([open])");
  return !element.closest(HIDDEN) && (!folded || folded.querySelector("summary")?.contains(element));
}

export const isDisabled = (element) => Boolean(element.closest("[disabled], [aria-disabled=true]"));

function reads(text: string, wanted: string | RegExp, exact = false) {
  if (wanted instanceof RegExp) return wanted.test(text);
  return exact ? tidy(text) === wanted : tidy(text).toLowerCase().includes(wanted.toLowerCase());
}

const nameOf = (element) => computeAccessibleName(element, UNSTYLED);

function fire(element, type: string, Kind = "Event", init = {}) {
  const window = element.ownerDocument.defaultView;
  window.event = new window[Kind](type, { bubbles: true, cancelable: true, ...init });
  const allowed = element.dispatchEvent(window.event);
  window.event = undefined;
  return allowed;
}

/** Controls that have been typed in. As in a browser, each reports its change when it is left. */
const typedIn = new WeakSet();
const commit = (element) => typedIn.delete(element) && fire(element, "change");

function moveFocus(document, to?) {
  if (document.activeElement === to) return;
  commit(document.activeElement);
  if (to) to.focus();
  else document.activeElement.blur();
}

function click(element, { modifiers = [], detail = 1, button = "left" } = {}) {
  if (button === "right") return void fire(element, "contextmenu", "MouseEvent", { button: 2 });
  const init = { detail, shiftKey: modifiers.includes("Shift"), altKey: modifiers.includes("Alt") };
  fire(element, "pointerdown", "PointerEvent", init);
  moveFocus(element.ownerDocument, element.closest("button, input, select, textarea, a[href], [tabindex]"));
  fire(element, "pointerup", "PointerEvent", init);
  fire(element, "click", "MouseEvent", init);
}

function choose(element, value: string) {
  moveFocus(element.ownerDocument, element);
  element.value = value;
  fire(element, "input");
}

/** Where a locator's elements can be: in one seat, and there perhaps only within the element that has this id. */
export interface View {
  seat: string;
  id?: string;
}

/** A selector that starts from an id, and has no way out of that element. */
const WITHIN_ID = /^(?:#|\[id=")([\w-]+)(?:"\])?(?: [^,+~]*)?$/;

export class Locator {
  readonly #page: NodePage;
  readonly #view: View;
  readonly #path: string;
  readonly elements: () => Element[];

  constructor(page: NodePage, view: View, path: string, elements: () => Element[]) {
    this.#page = page;
    this.#view = view;
    this.#path = path;
    this.elements = elements;
  }

  page = () => this.#page;
  toString = () => this.#path;

  #narrow(step: string, pick: (elements) => Element[], id?: string) {
    return new Locator(this.#page, { ...this.#view, id: this.#view.id ?? id }, `${this.#path} >> ${step}`, () =>
      pick(this.elements()),
    );
  }

  #find(step: string, selector: string, wanted = (_element) => true) {
    const within = (root) => [...root.querySelectorAll(selector)];
    return this.#narrow(
      step,
      (roots) => [...new Set(roots.flatMap(within))].filter(wanted),
      WITHIN_ID.exec(selector)?.[1],
    );
  }

  locator(selector: string, options?) {
    const found = selector.endsWith(":visible")
      ? this.#find(selector, selector.replace(/:visible$/, ""), isVisible)
      : this.#find(selector, selector);
    return options ? found.filter(options) : found;
  }

  getByRole(role: string, { name = "", exact = false, level, pressed } = {}) {
    const selector = level ? `h${level}` : pressed === undefined ? (TAGS[role] ?? "*") : `[aria-pressed=${pressed}]`;
    const wanted = (each) => getRole(each) === role && isVisible(each) && (!name || reads(nameOf(each), name, exact));
    return this.#find(`${role} "${name}"`, selector, wanted);
  }

  getByLabel(label, { exact = false } = {}) {
    return this.#find(`label "${label}"`, LABELLED, (each) => reads(nameOf(each), label, exact));
  }

  getByText(text, { exact = false } = {}) {
    const says = (each) => reads(each.textContent, text, exact);
    return this.#find(`text "${text}"`, "*", (each) => says(each) && ![...each.children].some(says));
  }

  filter({ hasText = "", hasNotText, has }) {
    return this.#narrow(`has ${has ?? hasText}`, (all) => {
      const inner = has?.elements();
      return all
        .filter(({ textContent }) => reads(textContent, hasText) && !(hasNotText && reads(textContent, hasNotText)))
        .filter((each) => !inner || inner.some((child) => each !== child && each.contains(child)));
    });
  }

  nth = (index: number) => this.#narrow(`nth ${index}`, (all) => (all.at(index) ? [all.at(index)] : []));
  first = () => this.nth(0);
  last = () => this.nth(-1);

  /** The one element that matches now. */
  element() {
    const found = this.elements();
    if (found.length !== 1) throw new Error(`${this} matches ${found.length} elements.`);
    return found[0];
  }

  /** Every reading of the page goes through this, or it would miss what is drawn on demand. */
  look<Result>(read: () => Promise<Result> | Result): Promise<Result> {
    return this.#page.lookingAt(this.#view, read);
  }

  #all() {
    return this.look(this.elements);
  }

  #one(check = (_element) => {}) {
    return this.look(() =>
      eventually(() => {
        const element = this.element();
        check(element);
        return element;
      }),
    );
  }

  async #act(action: (element) => unknown) {
    action(
      await this.#one((element) => {
        if (!isVisible(element) || isDisabled(element)) throw new Error(`${this} is hidden or disabled.`);
      }),
    );
    await this.#page.settled();
  }

  count = async () => (await this.#all()).length;
  all = async () => (await this.#all()).map((_, index) => this.nth(index));
  isVisible = async () => (await this.#all()).some(isVisible);
  allTextContents = async () => (await this.#all()).map((each) => each.textContent);
  textContent = async () => (await this.#one()).textContent;
  allInnerTexts = this.allTextContents;
  waitFor = async ({ state = "attached" } = {}) => {
    if (state === "attached") return void (await this.#one());
    await this.look(() =>
      eventually(() => {
        if (this.elements().length) throw new Error(`${this} is still there.`);
      }),
    );
  };
  innerText = this.textContent;
  inputValue = async () => (await this.#one()).value;
  getAttribute = async (name: string) => (await this.#one()).getAttribute(name);

  async evaluate(script, argument?) {
    const element = await this.#one();
    return until(evaluate(element.ownerDocument.defaultView, script, argument, element));
  }

  async evaluateAll(script, argument?) {
    const all = await this.#all();
    return until(evaluate(all[0]?.ownerDocument.defaultView ?? {}, script, argument, all));
  }

  async dragTo(target: Locator) {
    const place = await target.#one();
    const dataTransfer = new place.ownerDocument.defaultView.DataTransfer();
    await this.#act((element) => {
      fire(element.closest("[draggable=true]"), "dragstart", "DragEvent", { dataTransfer });
      if (!fire(place, "dragover", "DragEvent", { dataTransfer })) fire(place, "drop", "DragEvent", { dataTransfer });
    });
  }

  async dispatchEvent(type: string, init?) {
    fire(await this.#one(), type, type === "click" ? "MouseEvent" : "Event", init);
    await this.#page.settled();
  }

  click = (options?) => this.#act((element) => click(element, options));
  dblclick = () => this.#act((element) => [1, 2].forEach((detail) => click(element, { detail })));
  setChecked = (checked: boolean) => this.#act((element) => element.checked === checked || click(element));
  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);

  fill = (text: string) =>
    this.#act((element) => {
      typedIn.add(element);
      choose(element, text);
    });

  selectOption = (wanted: string | { label: string }) =>
    this.#act((select) => {
      const name = wanted.label ?? wanted;
      const option = [...select.options].find(({ value, textContent }) => value === name || tidy(textContent) === name);
      if (!option) throw new Error(`${this} has no option "${name}".`);
      choose(select, option.value);
      fire(select, "change");
    });

  /** Tab only leaves the control: where the focus goes is for a browser to show. */
  press = (key: "Tab" | "Enter" | "Escape" | "Space") =>
    this.#act((element) => {
      moveFocus(element.ownerDocument, element);
      if (!fire(element, "keydown", "KeyboardEvent", { key, code: key })) return;
      if (key === "Tab") moveFocus(element.ownerDocument);
      if (key === "Space" && element.matches("button, [type=checkbox], [type=radio]")) element.click();
      if (key !== "Enter") return;
      commit(element);
      const submit = element.matches("button") ? element : element.form?.querySelector("[type=submit]");
      if (submit) fire(submit, "click", "MouseEvent");
      else element.form?.requestSubmit();
    });
}

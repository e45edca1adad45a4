// As much of Playwright's Page as the browser's Table, Seat and steps use, so that they serve here unchanged.
import { Element, Storage } from "happy-dom";
import { readOptions } from "../../../practice/page/options.ts";
import { settled } from "../../browser/support/table.ts";
import { until } from "./clock.ts";
import { Locator } from "./locator.ts";
import { Practice } from "./practice.ts";
import { textOf } from "./served.ts";
import { evaluate } from "./tab.ts";

// `?audit` wraps these, and all of happy-dom's windows share them.
const { querySelector, querySelectorAll, closest, matches } = Element.prototype;
const UNWATCHED = { querySelector, querySelectorAll, closest, matches };

export class NodePage {
  readonly #window;
  readonly #around;
  #query: URLSearchParams;

  constructor(errors: string[], random: () => number) {
    const window = {
      postMessage() {},
      /** By index and by name, as in a browser. */
      get frames() {
        const named = [...this.practice.tabs].map(([name, tab]) => [name, tab.window]);
        return Object.assign(
          named.map(([, frame]) => frame),
          Object.fromEntries(named),
        );
      },
    };
    this.#window = Object.assign(window, { window, globalThis: window });
    this.#around = { errors, parent: window, storage: new Storage(), random };
  }

  async goto(search: string) {
    this.#query = new URLSearchParams(search);
    this.#load();
  }

  async reload() {
    this.#load(this.#window.practice.exportWorld());
  }

  #load(saved?: string) {
    const query = this.#query;
    this.close();
    this.#window.location = { search: `?${query}` };
    this.#window.practice = new Practice(readOptions(query), saved, { ...this.#around, query: String(query) });
  }

  close() {
    this.#window.practice?.close();
    Object.assign(Element.prototype, UNWATCHED);
  }

  evaluate(script, argument?) {
    return until(evaluate(this.#window, script, argument), Infinity);
  }

  frames() {
    return this.#window.frames;
  }

  frame(name: string) {
    const window = this.frames()[name];
    return window && { evaluate: (script, argument) => until(evaluate(window, script, argument)) };
  }

  frameLocator(selector: string) {
    const [, name] = /name="(.*)"/.exec(selector);
    return new Locator(this, name, () => {
      const window = this.frames()[name];
      window?.drawTokens();
      return window ? [window.document] : [];
    });
  }

  readonly request = {
    async get(url: string) {
      const text = textOf(url.replace(/^vtt\//, ""));
      return { text: async () => text, json: async () => JSON.parse(text) };
    },
  };

  settled() {
    return settled(this);
  }

  async setViewportSize() {}
}

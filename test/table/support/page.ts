// As much of Playwright's Page as the browser's Table, Seat and steps use, so that they serve here unchanged.
import { inject } from "vitest";
import { Element, Storage } from "happy-dom";
import { readOptions } from "../../../practice/page/options.ts";
import { settled } from "../../browser/support/table.ts";
import { until, wait } from "./clock.ts";
import { Locator, type View } from "./locator.ts";
import { Practice } from "./practice.ts";
import { textOf } from "./served.ts";
import { evaluate } from "./tab.ts";

// `?audit` wraps these, and all of happy-dom's windows share them.
const { querySelector, querySelectorAll, closest, matches } = Element.prototype;
const UNWATCHED = { querySelector, querySelectorAll, closest, matches };

const READS_THE_PAGE = /\bdocument\b|\.element\b/;

/** Does the work with these seats in sight, or just the element with this id in them. */
async function lookingAt<Result>(windows, id: string | undefined, work: () => Promise<Result>): Promise<Result> {
  const ends = windows.map((window) => window.sight.look(id));
  try {
    return await work();
  } finally {
    for (const end of ends) end();
  }
}

/** A script sees the seats if its text shows that it reads their page. It starts a frame after they are drawn. */
function runScript(globals, seats, script, argument, patience?: number) {
  const run = () => until(evaluate(globals, script, argument), patience);
  return READS_THE_PAGE.test(script) ? lookingAt(seats, undefined, () => wait(1).then(run)) : run();
}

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
    // An audit records what drawing touches too.
    const drawsOnDemand = inject("drawsOnDemand") && !query.has("audit");
    this.#window.practice = new Practice(readOptions(query), saved, {
      ...this.#around,
      query: String(query),
      drawsOnDemand,
    });
  }

  close() {
    this.#window.practice?.close();
    Object.assign(Element.prototype, UNWATCHED);
  }

  evaluate(script, argument?) {
    return runScript(this.#window, this.frames(), script, argument, Infinity);
  }

  frames() {
    return this.#window.frames;
  }

  frame(name: string) {
    const window = this.frames()[name];
    return window && { evaluate: (script, argument) => runScript(window, [window], script, argument) };
  }

  frameLocator(selector: string) {
    const [, name] = /name="(.*)"/.exec(selector);
    return new Locator(this, { seat: name }, name, () => {
      const window = this.frames()[name];
      window?.sight.drawSeen();
      return window ? [window.document] : [];
    });
  }

  /** Waits for the table to settle, and then does the work, all with this view in sight. */
  lookingAt<Result>({ seat, id }: View, work: () => Promise<Result> | Result): Promise<Result> {
    const window = this.frames()[seat];
    return lookingAt(window ? [window] : [], id, () => this.settled().then(work));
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

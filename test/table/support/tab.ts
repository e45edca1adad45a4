// One user's browser tab: the practice table's seat and the system, on a window of their own.
import { readFileSync } from "node:fs";
import { format } from "node:util";
import { runInThisContext } from "node:vm";
import { blankWindow } from "./dom.ts";
import purifier from "./purifier.ts";
import { jsonOf, moduleAt, seatHandlebars, textOf } from "./served.ts";

const BASE = "http://localhost/vtt/";
const BODY = /<body.*<\/body>/s.exec(readFileSync("practice/vtt/seat.html", "utf8"))[0];

export interface Surroundings {
  query: string;
  /** See on-demand.js. */
  drawsOnDemand: boolean;
  /** The outer page's window. */
  parent: object;
  storage: Storage;
  errors: string[];
  random(): number;
  connect(receive: (json: string) => void): (json: string) => void;
}

const among = (globals: object, script: Function) =>
  runInThisContext(`(function (globals) { with (globals) return (${script}); })`)(globals);

/** Runs a function's text among other globals, so that it can use nothing from around it, as in a browser. */
export function evaluate(globals: object, script: Function, argument?: unknown, ...before) {
  return Promise.resolve(among(globals, script)(...before, structuredClone(argument))).then(structuredClone);
}

export class Tab {
  readonly window;
  readonly ready: Promise<void>;
  readonly #timers = new Set();
  #closed = false;

  constructor({ query, drawsOnDemand, parent, storage, errors, random, connect }: Surroundings) {
    const error = (...args) => void (this.#closed || errors.push(format(...args)));
    const fileAt = (url, from = BASE) => new URL(url, from).href.slice(BASE.length);
    const window = (this.window = blankWindow(`${BASE}seat.html?${query}`, { ...console, error }));
    window.document.documentElement.innerHTML = `<head></head>${BODY}`;

    const modules = new Map();
    const later = (callback) => this.#later(callback, 0);
    let channels = 0;
    /** A seat's first channel is its line to the server. Any other stays within the seat. */
    class MessageChannel {
      constructor() {
        let send, hear;
        const isLine = channels++ === 0;
        this.port1 = {
          addEventListener(_, listener) {
            hear = (data) => listener({ data });
            if (isLine) send = connect(hear);
          },
          postMessage: (json) => send(json),
          start() {},
          close: () => void (hear = undefined),
        };
        this.port2 = { postMessage: (data) => later(() => hear?.(data)) };
      }
    }
    const globals = {
      globalThis: window,
      parent,
      frameElement: null,
      localStorage: storage,
      Date,
      performance: { now: () => performance.now() },
      structuredClone,
      queueMicrotask,
      Math: Object.create(Math, { random: { value: random, writable: true } }),
      Crypto: class {},
      crypto,
      setTimeout: (callback, delay) => this.#later(callback, delay),
      clearTimeout,
      requestAnimationFrame: (callback) => this.#later(callback, 0),
      MessageChannel,
      DragEvent: class extends window.MouseEvent {
        constructor(type, init) {
          super(type, init);
          this.dataTransfer = init.dataTransfer;
        }
      },
      // A macro runs among its seat's globals.
      Function: new Proxy(Function, { construct: (_, source) => among(window, Function(...source)) }),
      async fetch(url) {
        const text = textOf(fileAt(url));
        if (text === undefined) error(`${url} was not found.`);
        return { ok: text !== undefined, text: async () => text, json: async () => jsonOf(fileAt(url)) };
      },
      __load(url) {
        // No style is ever read.
        window.document.head.querySelector("style").dispatchEvent(new window.Event("load"));
        const file = fileAt(url, `${BASE}systems/rule-of-cool/`);
        return modules.get(file) ?? modules.set(file, moduleAt(file)(window)).get(file);
      },
      drawsOnDemand,
      seatHandlebars: seatHandlebars(),
      seatPurifier: purifier,
    };
    for (const [name, value] of Object.entries(globals))
      Object.defineProperty(window, name, { value, configurable: true, writable: true });
    this.ready = moduleAt("seat.mjs")(window).then(() => window.practiceSeat.ready);
  }

  #later(callback, delay) {
    if (this.#closed) return undefined;
    const timer = setTimeout(() => this.#timers.delete(timer) && callback(), delay);
    this.#timers.add(timer);
    return timer;
  }

  close() {
    if (!this.#closed) this.window.dispatchEvent(new this.window.Event("pagehide"));
    this.#closed = true;
    for (const timer of this.#timers) clearTimeout(timer);
    // What is under way in this turn still needs its page.
    setImmediate(() => void this.window.happyDOM.close());
  }
}

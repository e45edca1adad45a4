// `window.practice` without a page: the real server and world, and a Tab where the page has an iframe.
import { languageOf, type TableOptions } from "../../../practice/page/options.ts";
import { id } from "../../../practice/page/party.ts";
import { readWorld, seatNames, worldFor } from "../../../practice/page/world.ts";
import { PracticeServer } from "../../../practice/server/server.ts";
import { textOf } from "./served.ts";
import { type Surroundings, Tab } from "./tab.ts";

const QUIET_TURNS = 3;

export class Practice {
  readonly ready: Promise<unknown>;
  readonly tabs = new Map<string, Tab>();
  readonly #users: Map<string, string>;
  readonly #options: TableOptions;
  readonly #around: Omit<Surroundings, "connect">;
  readonly #server: PracticeServer;
  #messages = 0;

  constructor(options: TableOptions, saved: string | undefined, around: Omit<Surroundings, "connect">) {
    const manifest = JSON.parse(textOf("systems/rule-of-cool/system.json"));
    const world = worldFor(options, saved ? JSON.parse(saved) : null);
    const language = languageOf(options, manifest);
    this.#options = options;
    this.#around = around;
    this.#server = new PracticeServer({ generation: options.generation, manifest, world, language });
    this.#users = new Map(seatNames(options).map((name) => [name, id(name)]));
    this.ready = this.#joinAll();
  }

  get seats() {
    return [...this.#users.keys()];
  }

  get writes() {
    return this.#server.writes;
  }

  clearWrites() {
    this.writes.length = 0;
  }

  delay(name, delay) {
    this.#server.delay(name, delay);
  }

  drop(name) {
    this.#server.drop(name);
    this.tabs.get(name)?.close();
    this.tabs.delete(name);
  }

  rejoin(name) {
    const counted = (pass) => (json) => (this.#messages++, pass(json));
    const connect = (receive) => counted(this.#server.connect(name, this.#users.get(name), counted(receive)));
    this.drop(name);
    this.tabs.set(name, new Tab({ ...this.#around, connect }));
    return this.tabs.get(name).ready;
  }

  reload(name) {
    return this.rejoin(name);
  }

  async openTab(name) {
    const user = this.#users.get(name);
    const tab = `${name}-tab${[...this.#users.values()].filter((each) => each === user).length + 1}`;
    this.#users.set(tab, user);
    await this.rejoin(tab);
    return tab;
  }

  renders(name) {
    return { ...this.tabs.get(name).window.practiceSeat.renders };
  }

  apis() {
    return [...new Set([...this.tabs.values()].flatMap(({ window }) => [...window.practice.touched]))].toSorted();
  }

  exportWorld() {
    return this.#server.exportWorld();
  }

  async importWorld(world) {
    const imported = worldFor(this.#options, readWorld(world));
    this.close();
    await this.#server.importWorld(imported);
    await this.#joinAll();
  }

  async settled() {
    // Waiting takes time, or a loop around this would never see a timer fall due.
    await new Promise((done) => setTimeout(done, 1));
    for (let quiet = 0; quiet < QUIET_TURNS;) {
      const before = this.#messages;
      await this.#server.idle();
      const drawing = [...this.tabs.values()].some(({ window }) => window.practiceSeat?.isDrawing());
      quiet = drawing || this.#messages !== before ? 0 : quiet + 1;
    }
  }

  close() {
    for (const name of this.seats) this.drop(name);
  }

  #joinAll() {
    return Promise.all(this.seats.map((name) => this.rejoin(name)));
  }
}

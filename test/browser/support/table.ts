import type { Page } from "@playwright/test";
import type { Delay, LoggedWrite } from "../../../practice/server/server.ts";
import { installDiceSoNice } from "./dice-so-nice.ts";
import { Seat } from "./seat.ts";

export interface TableOptions {
  players?: number;
  gms?: number;
  theme?: "light" | "dark";
  lang?: string;
  empty?: boolean;
  /** The players come without characters. Unless the world is empty, it has the starter set. */
  adventure?: boolean;
  nocanvas?: boolean;
  /** Start every seat as Foundry does: the sidebar collapsed, and one tab at a time. */
  closed?: boolean;
  /** Record instance members too, for `apis()`. */
  audit?: boolean;
  diceSoNice?: boolean;
  /** By default the page is large enough to show every seat at full size. */
  viewport?: { width: number; height: number };
}

const nameOf = (seat: Seat | string) => (typeof seat === "string" ? seat : seat.name);

function roomFor(seats: number) {
  const rows = Math.ceil(seats / 4);
  return { width: Math.ceil(seats / rows) * 1000, height: rows * 810 + 40 };
}

/** Waits until no message is in flight, nothing is being drawn, and no dice are rolling unless they are held. */
export function settled(page: Page) {
  return page.evaluate(async () => {
    const rolling = () =>
      Array.from(frames).some(({ diceSoNice }) => diceSoNice?.state.running && !diceSoNice.state.held);
    for (let again = true; again;) {
      again = rolling();
      await globalThis.practice.settled();
      again ||= rolling();
    }
  });
}

export class Table {
  readonly page: Page;
  readonly generation: 13 | 14;
  readonly gm: Seat;
  readonly gm2: Seat;
  readonly players: Seat[];
  readonly player1: Seat;
  readonly player2: Seat;
  /** Every seat that the table opened with. */
  readonly seats: Seat[];
  readonly #options: TableOptions;

  constructor(page: Page, generation: 13 | 14, options: TableOptions) {
    const { players = 2, gms = 1 } = options;
    this.page = page;
    this.generation = generation;
    this.#options = options;
    [this.gm, this.gm2, this.player1, this.player2] = ["gm", "gm2", "player1", "player2"].map((name) =>
      this.seat(name),
    );
    this.players = Array.from({ length: players }, (_, index) => this.seat(`player${index + 1}`));
    this.seats = [...[this.gm, this.gm2].slice(0, gms), ...this.players];
  }

  async open() {
    const { viewport, diceSoNice: _, ...query } = this.#options;
    const set = Object.entries({ generation: this.generation, fresh: true, ...query }).filter(([, value]) => value);
    await this.page.setViewportSize(viewport ?? roomFor(this.seats.length));
    await this.page.goto(`?${new URLSearchParams(set.map(([key, value]) => [key, String(value)]))}`);
    await this.#started();
    return this;
  }

  seat(name: string) {
    return new Seat(this.page, name);
  }

  settled() {
    return settled(this.page);
  }

  delay(seat: Seat | string, delay: Delay) {
    return this.#call("delay", nameOf(seat), delay);
  }

  drop(seat: Seat | string) {
    return this.#call("drop", nameOf(seat));
  }

  rejoin(seat: Seat | string) {
    return this.reload(seat);
  }

  async reload(seat: Seat | string) {
    await this.#call("reload", nameOf(seat));
    await this.#equip([this.seat(nameOf(seat))]);
  }

  async reloadPage() {
    await this.page.reload();
    await this.#started();
  }

  /** Opens a second tab for the seat's user. */
  async openTab(seat: Seat | string) {
    if (!this.#options.viewport) await this.page.setViewportSize(roomFor(this.page.frames().length));
    const tab = this.seat(await this.#call("openTab", nameOf(seat)));
    await this.#equip([tab]);
    return tab;
  }

  writes(): Promise<LoggedWrite[]> {
    return this.page.evaluate(() => globalThis.practice.writes);
  }

  clearWrites() {
    return this.#call("clearWrites");
  }

  apis(): Promise<string[]> {
    return this.#call("apis");
  }

  exportWorld(): Promise<string> {
    return this.#call("exportWorld");
  }

  async importWorld(world: string | object) {
    await this.#call("importWorld", world);
    await this.#equip(this.seats);
  }

  /** Keeps Dice So Nice's dice in the air on every seat, until `releaseDice`. */
  holdDice() {
    return this.#dice("hold");
  }

  async releaseDice() {
    await this.#dice("release");
    await this.settled();
  }

  #dice(method: string) {
    return this.page.evaluate((name) => Array.from(frames, (seat) => seat.diceSoNice[name]()), method);
  }

  #call(method: string, ...args: unknown[]) {
    return this.page.evaluate(([name, values]) => globalThis.practice[name](...values), [method, args] as const);
  }

  async #started() {
    await this.page.evaluate(() => globalThis.practice.ready);
    await this.#equip(this.seats);
  }

  async #equip(seats: Seat[]) {
    if (this.#options.diceSoNice) for (const seat of seats) await seat.run(installDiceSoNice);
    await this.settled();
  }
}

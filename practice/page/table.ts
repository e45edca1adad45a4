import type { Notice } from "../shared/seat-status.ts";
import type { World } from "../shared/protocol.ts";
import { type Delay, type LoggedWrite, PracticeServer } from "../server/server.ts";
import { WorldStore } from "../server/store.ts";
import { arrange } from "./layout.ts";
import { languageOf, type TableOptions } from "./options.ts";
import { id } from "./party.ts";
import { Seat } from "./seat.ts";
import { readWorld, seatNames, worldFor } from "./world.ts";

const QUIET_TURNS = 3;

/** Counts every message, so that `settled` can tell when they have stopped. */
class CountingServer extends PracticeServer {
  messages = 0;

  override connect(seat: string, userId: string, receive: (json: string) => void): (json: string) => void {
    const counted = (pass: (json: string) => void) => (json: string) => {
      this.messages++;
      pass(json);
    };
    return counted(super.connect(seat, userId, counted(receive)));
  }
}

/** The page's `window.practice`. Seats go by their iframe's name. */
export class Table {
  /** Resolves once every seat has run its `ready` hook. */
  readonly ready: Promise<void>;
  readonly #seats = new Map<string, Seat>();
  readonly #main: HTMLElement;
  readonly #options: TableOptions;
  #server!: CountingServer;

  constructor(main: HTMLElement, options: TableOptions, manifest: Promise<PracticeServer["manifest"]>) {
    this.#main = main;
    this.#options = options;
    this.ready = this.#start(manifest);
  }

  async #start(manifest: Promise<PracticeServer["manifest"]>): Promise<void> {
    const { generation, fresh, empty, adventure } = this.#options;
    const store = new WorldStore(`rule-of-cool-${generation}${adventure ? "-adventure" : ""}`);
    const language = languageOf(this.#options, await manifest);
    this.#server = new CountingServer({ generation, manifest: await manifest, world: {}, language, store });
    const saved = fresh ? null : await store.load();
    await this.#server.importWorld(worldFor(this.#options, saved));
    const seats = seatNames(this.#options).map((name) => this.#addSeat(name, id(name)));
    this.#seat("player1").enlarge();
    new ResizeObserver(() => arrange(this.#main)).observe(this.#main, { box: "border-box" });
    await Promise.all(seats.map((seat) => seat.join()));
    if (adventure && !saved && !empty) await this.#seat("gm").importStarterSet();
  }

  #addSeat(name: string, userId: string): Seat {
    const { theme, nocanvas, closed } = this.#options;
    const user = this.#server.world.users.find(({ _id }) => _id === userId)!;
    const query = [`theme=${theme}`, nocanvas && "nocanvas", closed && "closed"].filter(Boolean).join("&");
    const seat = new Seat(name, user, this.#server, `vtt/seat.html?${query}`);
    this.#seats.set(name, seat);
    this.#main.append(seat.element);
    arrange(this.#main);
    return seat;
  }

  #seat(name: string): Seat {
    const seat = this.#seats.get(name);
    if (!seat) throw new Error(`There is no seat named "${name}". The seats are ${this.seats.join(", ")}.`);
    return seat;
  }

  get seats(): string[] {
    return [...this.#seats.keys()];
  }

  /** Every database write since the page loaded or `clearWrites` was called. */
  get writes(): LoggedWrite[] {
    return this.#server.writes;
  }

  clearWrites(): void {
    this.#server.writes.length = 0;
  }

  delay(name: string, delay: Delay): void {
    this.#server.delay(this.#seat(name).name, delay);
  }

  /** Closes the seat's tab. */
  drop(name: string): void {
    this.#seat(name).leave();
  }

  rejoin(name: string): Promise<void> {
    return this.#seat(name).join();
  }

  reload(name: string): Promise<void> {
    return this.#seat(name).join();
  }

  enlarge(name: string): void {
    this.#seat(name).enlarge();
  }

  /** Opens another tab for the seat's user, and resolves to the new seat's name. */
  async openTab(name: string): Promise<string> {
    const { user } = this.#seat(name);
    const tabs = [...this.#seats.values()].filter((seat) => seat.user._id === user._id).length;
    const seat = this.#addSeat(`${name}-tab${tabs + 1}`, user._id);
    await seat.join();
    return seat.name;
  }

  renders(name: string): Record<string, number> {
    return { ...this.#seat(name).status?.renders };
  }

  notices(name: string): Notice[] {
    return [...(this.#seat(name).status?.notices ?? [])];
  }

  /** The Foundry APIs that the system has touched on the seats now open. */
  apis(): string[] {
    return [...new Set([...this.#seats.values()].flatMap((seat) => seat.touched))].toSorted();
  }

  exportWorld(): string {
    return this.#server.exportWorld();
  }

  async importWorld(world: string | World): Promise<void> {
    const seats = [...this.#seats.values()];
    const imported = worldFor(this.#options, readWorld(world));
    for (const seat of seats) seat.leave();
    await this.#server.importWorld(imported);
    await Promise.all(seats.map((seat) => seat.join()));
  }

  /** Resolves when no message is in flight and nothing is being drawn. It does not wait for the system's own timers. */
  async settled(): Promise<void> {
    for (let quiet = 0; quiet < QUIET_TURNS;) {
      const before = this.#server.messages;
      await this.#server.idle();
      const drawing = [...this.#seats.values()].some((seat) => seat.status?.isDrawing());
      quiet = drawing || this.#server.messages !== before ? 0 : quiet + 1;
    }
  }
}

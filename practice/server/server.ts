import { completeWorld, Database } from "./database.ts";
import { parseWire } from "../shared/objects.ts";
import { HELLO } from "../shared/protocol.ts";
import type {
  Data,
  Generation,
  Manifest,
  Operation,
  SeatMessage,
  ServerMessage,
  World,
  Write,
} from "../shared/protocol.ts";
import type { WorldStore } from "./store.ts";
import { type Delay, delaySequence, Wire } from "./wire.ts";

export type { Delay };
export type LoggedWrite = Write & { seat: string };

interface ServerOptions {
  generation: Generation;
  manifest: Manifest;
  world: Partial<World>;
  language?: string;
  store?: WorldStore;
}

interface Connection {
  seat: string;
  userId: string;
  up: Wire;
  down: Wire;
  receive: (json: string) => void;
}

export class PracticeServer {
  readonly generation: Generation;
  readonly manifest: Manifest;
  readonly writes: LoggedWrite[] = [];
  readonly language: string;

  private readonly database: Database;
  private readonly store: WorldStore | undefined;
  private readonly connections = new Map<string, Connection>();
  private readonly delays = new Map<string, () => number>();
  private readonly frames = new Map<string, AbortController>();

  constructor({ generation, manifest, world, language = "en", store }: ServerOptions) {
    this.generation = generation;
    this.manifest = manifest;
    this.language = language;
    this.store = store;
    this.database = new Database(completeWorld(world), manifest, generation, (...change) => store?.save(...change));
  }

  get world(): World {
    return this.database.world;
  }

  private get inFlight(): number {
    return this.wires.reduce((sum, wire) => sum + wire.inFlight, 0);
  }

  exportWorld(): string {
    return JSON.stringify(this.world);
  }

  async importWorld(world: Partial<World>): Promise<void> {
    const complete = completeWorld(world);
    for (const seat of this.connections.keys()) this.drop(seat);
    this.database.world = complete;
    await this.store?.replace(complete);
  }

  /** Connects a frame as this user each time that it loads. */
  seat(frame: HTMLIFrameElement, userId: string): void {
    const listening = new AbortController();
    this.frames.get(frame.name)?.abort();
    this.frames.set(frame.name, listening);
    const greet = ({ source, data, origin, ports: [port] }: MessageEvent) => {
      if (source !== frame.contentWindow || origin !== location.origin || data !== HELLO || !port) return;
      const send = this.connect(frame.name, userId, (json) => port.postMessage(json));
      port.addEventListener("message", (event: MessageEvent<string>) => send(event.data));
      port.start();
      frame.contentWindow?.addEventListener("pagehide", () => this.drop(frame.name));
    };
    window.addEventListener("message", greet, { signal: listening.signal });
  }

  /** Returns the function that carries the seat's JSON to the server. */
  connect(seat: string, userId: string, receive: (json: string) => void): (json: string) => void {
    this.user(userId);
    this.drop(seat);
    const nextDelay = () => this.delays.get(seat)?.() ?? 0;
    const connection = { seat, userId, receive, up: new Wire(nextDelay), down: new Wire(nextDelay) };
    if (!this.activeUsers.includes(userId)) this.broadcast({ kind: "presence", userId, active: true });
    this.connections.set(seat, connection);
    const { generation, language, manifest, world, activeUsers } = this;
    this.send(connection, { kind: "welcome", seat, userId, generation, language, manifest, world, activeUsers });
    return (json) =>
      connection.up.carry(() => {
        if (this.connections.get(seat) === connection) this.handle(connection, parseWire<SeatMessage>(json));
      });
  }

  drop(seat: string): void {
    const userId = this.connections.get(seat)?.userId;
    if (!userId) return;
    this.connections.delete(seat);
    if (!this.activeUsers.includes(userId)) this.broadcast({ kind: "presence", userId, active: false });
  }

  delay(seat: string, delay: Delay): void {
    this.delays.set(seat, delaySequence(delay));
  }

  async idle(): Promise<void> {
    do {
      await Promise.all(this.wires.map((wire) => wire.drained()));
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.inFlight > 0);
  }

  private get wires(): Wire[] {
    return [...this.connections.values()].flatMap(({ up, down }) => [up, down]);
  }

  private get activeUsers(): string[] {
    return [...this.connections.values()].map(({ userId }) => userId);
  }

  private user(id: string): { id: string; role: number } {
    const user = this.database.collections.users.get(id);
    if (!user) throw new Error(`The world has no user ${id}.`);
    return { id, role: Number(user.role ?? 1) };
  }

  private handle(from: Connection, message: SeatMessage): void {
    if (message.kind === "emit") {
      if (!this.manifest.socket || message.event !== `system.${this.manifest.id}`) return;
      this.broadcast({ ...message, args: [...message.args, from.userId] }, from);
      return;
    }
    let write: Write;
    try {
      write = this.database.commit(message.operation, this.user(from.userId));
    } catch (error) {
      this.send(from, { kind: "refusal", replyTo: message.id, reason: (error as Error).message });
      return;
    }
    const seconds = write.type === "Combat" && (write.options.worldTime as Data | undefined)?.delta;
    if (seconds)
      this.publish(from, this.database.commit(this.timeAfter(Number(seconds)), { id: from.userId, role: 4 }));
    this.publish(from, write, message.id);
  }

  private timeAfter(seconds: number): Operation {
    const stored = [...this.database.collections.settings.values()].find(({ key }) => key === "core.time");
    const entry = { _id: stored?._id, key: "core.time", value: String(Number(stored?.value ?? 0) + seconds) };
    return { action: stored ? "update" : "create", type: "Setting", parentUuid: null, entries: [entry], options: {} };
  }

  private publish(from: Connection, write: Write, replyTo?: number): void {
    this.writes.push({ ...write, seat: from.seat });
    this.send(from, { kind: "write", write, replyTo });
    this.broadcast({ kind: "write", write }, from);
  }

  private broadcast(message: ServerMessage, except?: Connection): void {
    for (const connection of this.connections.values()) if (connection !== except) this.send(connection, message);
  }

  /** A message waits until the writes before it are stored, so that a reload loses nothing that a seat has seen. */
  private send(connection: Connection, message: ServerMessage): void {
    const json = JSON.stringify(message);
    connection.down.carry(() => {
      if (this.connections.get(connection.seat) === connection) connection.receive(json);
    }, this.store?.saved);
  }
}

import { parseWire } from "../shared/objects.ts";
import type { Operation, SeatMessage, ServerMessage, Welcome, Write } from "../shared/protocol.ts";
import { attempt } from "./state.ts";

type Listener = (...args: never[]) => unknown;

/** Opens a connection that delivers to `receive`, and returns the function that sends. */
export type Transport = (receive: (json: string) => void) => (json: string) => void;

interface Handlers {
  write(write: Write): unknown;
  presence(userId: string, active: boolean): void;
}

const listeners = new Map<string, Listener[]>();
const pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const backlog: ServerMessage[] = [];
let handlers: Handlers | undefined;
let sendJson: (json: string) => void;
let lastId = 0;

const send = (message: SeatMessage) => sendJson(JSON.stringify(message));

function dispatch(message: ServerMessage): void {
  if (!handlers) backlog.push(message);
  else if (message.kind === "presence") handlers.presence(message.userId, message.active);
  else if (message.kind === "emit") {
    for (const listener of listeners.get(message.event) ?? []) attempt(() => listener(...(message.args as never[])));
  } else if (message.kind !== "welcome") {
    const id = message.replyTo ?? 0;
    const waiting = pending.get(id);
    pending.delete(id);
    if (message.kind === "refusal") return waiting?.reject(new Error(message.reason));
    const result = attempt(() => handlers?.write(message.write));
    waiting?.resolve(result ?? []);
  }
}

export function connect(transport: Transport): Promise<Welcome> {
  return new Promise((resolve) => {
    sendJson = transport((json) => {
      const message = parseWire<ServerMessage>(json);
      if (message.kind === "welcome") resolve(message);
      else dispatch(message);
    });
  });
}

/** Messages that came while the seat was loading are handled now, in order. */
export function listen(to: Handlers): void {
  handlers = to;
  for (const message of backlog.splice(0)) dispatch(message);
}

export function request(operation: Operation): Promise<unknown> {
  return new Promise((resolve, reject) => {
    pending.set(++lastId, { resolve, reject });
    send({ kind: "operation", id: lastId, operation });
  });
}

export const socket = {
  on(event: string, listener: Listener): void {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  },
  off(event: string, listener?: Listener): void {
    listeners.set(event, listeners.get(event)?.filter((each) => listener && each !== listener) ?? []);
  },
  emit(event: string, ...args: unknown[]): void {
    send({ kind: "emit", event, args });
  },
};

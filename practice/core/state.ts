import type { Data, Welcome } from "../shared/protocol.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { TokenDocument } from "./documents/token.ts";

export interface App {
  render(options?: Data): unknown;
  close(options?: Data): unknown;
}

export interface UiHalf {
  applications: object;
  nue: object;
  /** `foundry.canvas`. */
  canvasClasses?: object;
  ui: { notifications: { error(text: string): unknown } };
  canvas: object;
  globals?: Record<string, unknown>;
  game?: Record<string, unknown>;
  translations?: Data;
  drawCanvas?(): void;
  createUi(): void | Promise<void>;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  createSheet(document: ClientDocument): App | null;
  tokenObject(token: TokenDocument): object | null;
}

interface Seat extends Omit<Welcome, "kind" | "world"> {
  half: UiHalf;
  /** The route prefix, as a URL that ends in a slash. */
  base: string;
  documentsReady: boolean;
}

/** Filled in when the server's welcome arrives. */
export const seat = {} as Seat;

export async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(new URL(path, seat.base));
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
  return (await response.json()) as T;
}

/** Foundry logs a failing callback and carries on. This carries on too, but as an uncaught error that tests see. */
export function attempt<T>(callback: () => T): T | undefined {
  try {
    return callback();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
    return undefined;
  }
}

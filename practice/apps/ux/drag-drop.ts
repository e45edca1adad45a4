import { type ClientDocument, type Data, fromUuid } from "../../core/index.ts";
import { TextEditor } from "./enrich.ts";

interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export const startDrag = (event: DragEvent, data: Data): void =>
  event.dataTransfer!.setData("text/plain", JSON.stringify(data));

export const allowDrop = (event: DragEvent): void => event.preventDefault();

export async function droppedDocument(event: DragEvent): Promise<ClientDocument | null> {
  event.preventDefault();
  const { uuid } = TextEditor.getDragEventData(event);
  return typeof uuid === "string" ? fromUuid(uuid) : null;
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  readonly #config: Config;

  constructor(config: Config = {}) {
    this.#config = config;
  }

  /** Assigns the handlers, so that binding after every render adds no listeners. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = permissions.dragstart?.(dragSelector!) ?? true;
      source.ondragstart = (event) => {
        if (source.draggable) callbacks.dragstart?.(event);
        if (event.dataTransfer!.items.length) event.stopPropagation();
      };
    }
    const allowed = permissions.drop?.(dropSelector ?? "") ?? true;
    const handle = (type: "dragover" | "drop") => (event: DragEvent) => {
      event.preventDefault();
      callbacks[type]?.(event);
    };
    for (const target of !dropSelector || root.matches(dropSelector)
      ? [root]
      : root.querySelectorAll<HTMLElement>(dropSelector)) {
      target.ondragover = allowed ? handle("dragover") : null;
      target.ondrop = allowed ? handle("drop") : null;
    }
    return this;
  }
}

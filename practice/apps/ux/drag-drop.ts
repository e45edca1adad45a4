import { type ClientDocument, type Data, fromUuid } from "../../core/index.ts";
import { TextEditor } from "./enrich.ts";

export const startDrag = (event: DragEvent, data: Data): void =>
  event.dataTransfer!.setData("text/plain", JSON.stringify(data));

export const allowDrop = (event: DragEvent): void => event.preventDefault();

export async function droppedDocument(event: DragEvent): Promise<ClientDocument | null> {
  event.preventDefault();
  const { uuid } = TextEditor.getDragEventData(event);
  return typeof uuid === "string" ? fromUuid(uuid) : null;
}

/** What core binds on a sheet. It assigns the handlers, so that binding after every render adds no listeners. */
export function bindDragDrop(
  { element, isEditable }: { element: HTMLElement; isEditable: boolean },
  dragged: (row: DOMStringMap) => ClientDocument | undefined,
  drop: (event: DragEvent, dropped: ClientDocument | null) => unknown,
): void {
  for (const row of element.querySelectorAll<HTMLElement>(".draggable")) {
    row.draggable = isEditable;
    row.ondragstart = (event) => {
      const source = isEditable && !("link" in (event.target as HTMLElement).dataset) && dragged(row.dataset);
      if (source) startDrag(event, source.toDragData());
      if (event.dataTransfer!.items.length) event.stopPropagation();
    };
  }
  element.ondragover = isEditable ? allowDrop : null;
  element.ondrop = isEditable ? async (event) => drop(event, await droppedDocument(event)) : null;
}

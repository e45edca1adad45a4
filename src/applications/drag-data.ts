/** What was dropped. It may come from any module, so nothing in it is certain. */
export function dragDataOf(event: DragEvent): { type?: unknown; uuid?: unknown } {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return typeof data === "object" && data ? data : {};
}

import { fromUuid } from "../../core/index.ts";
import { processMessage } from "../sidebar/chat-commands.ts";
import { startDrag } from "./drag-drop.ts";

const LINKS = "a[data-link], a.inline-roll[data-command]";

const linkAt = ({ target }: Event) => (target instanceof Element ? target.closest<HTMLElement>(LINKS) : null);

async function follow(event: Event): Promise<void> {
  const { uuid, command } = linkAt(event)?.dataset ?? {};
  if (command) await processMessage(command);
  if (!uuid) return;
  const target = await fromUuid(uuid);
  if (target?.documentName === "JournalEntryPage")
    await target.parent?.sheet?.render({ force: true, pageId: target.id });
  else await target?.sheet?.render({ force: true });
}

/** Makes the links that enrichHTML writes work, wherever they are shown. */
export function watchLinks(): void {
  document.addEventListener("click", (event) => void follow(event));
  document.addEventListener("keydown", (event) => void (event.key === "Enter" && follow(event)));
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = linkAt(event)?.dataset ?? {};
    if (uuid) startDrag(event, { type, uuid });
  });
}

import { game } from "../../core/index.ts";
import { instances } from "../api/application.ts";
import { type Child, iconButton } from "../../shared/dom.ts";
import { notifications } from "../notifications.ts";
import { ActorSheetV2 } from "../sheets/actor-sheet.ts";
import { t } from "../text.ts";
import { startDrag } from "../ux/drag-drop.ts";

function frontSheet(): HTMLElement | undefined {
  const sheets = [...instances.values()]
    .filter((app) => app instanceof ActorSheetV2 && app.isEditable)
    .map(({ element }) => element);
  return sheets.toSorted((a, b) => Number(a.style.zIndex) - Number(b.style.zIndex)).at(-1);
}

/** Does what dragging the entry would do, for a keyboard or a touch screen. */
export function dropButton(type: string, uuid: string, name: string): Child {
  const dropOn = (target: HTMLElement | null | undefined) => {
    const event = new DragEvent("drop", { dataTransfer: new DataTransfer(), bubbles: true, cancelable: true });
    startDrag(event, { type, uuid });
    if (target) target.dispatchEvent(event);
    else notifications.warn(t("Directory.NoSheet"));
  };
  if (type === "Item")
    return iconButton("hand-holding", t("Directory.Give", { name }), { onclick: () => dropOn(frontSheet()) });
  if (type !== "Actor" || !game.user.isGM) return null;
  return iconButton("chess-pawn", t("Directory.Place", { name }), {
    onclick: () => dropOn(document.getElementById("tokens")),
  });
}

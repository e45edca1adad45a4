// Moving the panel: by dragging its head, or with the arrow keys on its grip.
import { targetOf } from "../../casts.ts";
import type { Corner } from "../../settings.ts";

const STEP = 20;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

/** Null is the stylesheet's own place. The stylesheet also keeps the panel on the screen, whatever its size. */
export function placeAt(panel: HTMLElement, corner: Corner | null): void {
  if (panel.matches(".roc-dragged")) return;
  for (const side of ["left", "top"] as const) panel.style.setProperty(`--roc-${side}`, corner && `${corner[side]}px`);
}

export function makeMovable(panel: HTMLElement, onMoved: (corner: Corner | null) => void): void {
  const movedBy = (x: number, y: number): Corner => ({ left: panel.offsetLeft + x, top: panel.offsetTop + y });
  let grip = { x: 0, y: 0 };

  panel.addEventListener("pointerdown", (event) => {
    if (event.button || !targetOf(event).closest(".roc-waiting-head > :not([data-action])")) return;
    // Dragging gives the grip no focus.
    event.preventDefault();
    grip = { x: event.clientX - panel.offsetLeft, y: event.clientY - panel.offsetTop };
    panel.setPointerCapture(event.pointerId);
    panel.classList.add("roc-dragged");
  });
  panel.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!panel.hasPointerCapture(pointerId)) return;
    panel.style.setProperty("--roc-left", `${clientX - grip.x}px`);
    panel.style.setProperty("--roc-top", `${clientY - grip.y}px`);
  });
  panel.addEventListener("lostpointercapture", ({ target }) => {
    if (target !== panel) return;
    panel.classList.remove("roc-dragged");
    onMoved(movedBy(0, 0));
  });
  panel.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!targetOf(event).matches(".roc-grip") || !(arrow || event.key === "Home")) return;
    // Foundry would pan the map.
    event.stopPropagation();
    event.preventDefault();
    const corner = arrow ? movedBy(...arrow) : null;
    placeAt(panel, corner);
    onMoved(corner);
  });
}

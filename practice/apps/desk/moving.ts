// How a user moves a token: by a drag on the map or by the arrow keys, and back again with Ctrl+Z.
import type { Movement } from "../../core/documents/token-movement.ts";
import { filledIn, type Waypoint } from "../../core/documents/token-path.ts";
import { type Data, game, Hooks, type TokenDocument, type User } from "../../core/index.ts";
import { h, redraw } from "../../shared/dom.ts";
import { drawing } from "../activity.ts";
import { keybindings } from "../keybindings.ts";
import { notifications } from "../notifications.ts";
import { t } from "../text.ts";
import { type Token, tokenLayer } from "./canvas.ts";
import { rulerSteps } from "./ruler.ts";

/** This user's moves, each with the update that takes it back. */
const undoable: { document: TokenDocument; before: Data }[] = [];

function isPaused(): boolean {
  if (!game.paused || game.user.isGM) return false;
  notifications.warn(t("Token.Paused"));
  return true;
}

function walk({ document }: Token, waypoints: Partial<Waypoint>[], method: string): void {
  void drawing(document.move(waypoints, { method, autoRotate: true }));
}

/** A press with Ctrl held sets a waypoint, and the drag goes on until the button is released without it. */
export function dragToken(token: Token, start: PointerEvent): void {
  const piece = start.currentTarget as HTMLElement;
  const sheet = piece.closest(".map-sheet");
  if (start.button !== 0 || !token.isOwner || !sheet || sheet.querySelector(".ruler")) return;
  const [origin, { grid }] = [token.document._position, token.document.parent!];
  const scale = (token.document.width * grid.size) / piece.getBoundingClientRect().width;
  const ruler = sheet.appendChild(h("div", { class: "ruler", style: piece.getAttribute("style") }));
  const set: Waypoint[] = [];
  const centre = { x: origin.x + grid.size / 2, y: origin.y + grid.size / 2 };

  function waypointAt({ clientX, clientY }: PointerEvent): Waypoint[] {
    const pointed = {
      x: centre.x + (clientX - start.clientX) * scale,
      y: centre.y + (clientY - start.clientY) * scale,
    };
    const [from, to] = [grid.getCenterPoint(centre), grid.getCenterPoint(pointed)];
    const place = { x: origin.x + to.x - from.x, y: origin.y + to.y - from.y };
    const last = set.at(-1) ?? origin;
    const isNew = Math.hypot(place.x - last.x, place.y - last.y) > grid.size / 4;
    return isNew ? filledIn(origin, [{ ...place, explicit: true, checkpoint: true }]) : [];
  }

  const dragging = new AbortController();
  const on = (type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) =>
    addEventListener(type, listener, { signal: dragging.signal });
  const end = (): void => {
    dragging.abort();
    ruler.remove();
  };
  on("pointercancel", end);
  on("pointermove", (event) => {
    const path = [...set, ...waypointAt(event)];
    redraw(ruler, ...(path.length ? rulerSteps(token, path) : []));
  });
  on("pointerup", (event) => {
    set.push(...waypointAt(event));
    if (set.length && (event.ctrlKey || event.metaKey)) return;
    end();
    if (set.length && !isPaused()) walk(token, set, "dragging");
  });
}

function step(across: number, down: number): boolean {
  const { controlled } = tokenLayer;
  if (!controlled.length || isPaused()) return false;
  for (const token of controlled) {
    const [{ x, y }, { size }] = [token.document._position, token.document.parent!.grid];
    walk(token, [{ x: x + across * size, y: y + down * size }], "keyboard");
  }
  return true;
}

function undo(): boolean {
  const last = isPaused() ? undefined : undoable.pop();
  if (last?.document.parent?.tokens.has(last.document.id))
    void drawing(last.document.update(last.before, { isUndo: true }));
  return last !== undefined;
}

const KEYS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] } as const;

function remember(document: TokenDocument, movement: Movement, _options: Data, user: User): void {
  const { id, chain, method, origin } = movement;
  if (user !== game.user || !document.object || chain.length || method === "undo") return;
  const history = document.movementHistory.filter(({ movementId }) => movementId !== id);
  undoable.push({ document, before: { ...origin, _movementHistory: history } });
}

export function registerMoving(): void {
  for (const [name, [across, down]] of Object.entries(KEYS)) {
    const editable = [{ key: `Arrow${name}` }];
    keybindings.register("core", `move${name}`, { name, editable, onDown: () => step(across, down) });
  }
  keybindings.register("core", "undo", {
    name: "Undo",
    editable: [{ key: "KeyZ", modifiers: ["Control"] }],
    onDown: undo,
  });
  Hooks.on("moveToken", remember);
  Hooks.on("canvasReady", () => (undoable.length = 0));
}

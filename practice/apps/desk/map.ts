// The scene's image, with the tokens where they stand. The strip offers the same to a keyboard or a screen reader.
import { CONFIG, Hooks, type Scene } from "../../core/index.ts";
import { classes, h, redraw } from "../../shared/dom.ts";
import { onceAFrame } from "../activity.ts";
import { allowDrop } from "../ux/drag-drop.ts";
import { canvas, type Token, tokenLayer } from "./canvas.ts";
import { pointOf } from "./overlay.ts";
import { scenery } from "./scenery.ts";
import { dragToken } from "./moving.ts";
import { clickToken, onTokensChanged, pointingAt, statesOf } from "./token-controls.ts";
import { placeToken } from "./token-strip.ts";

/** A token's place counts from the corner of the padding, which is a whole number of squares wide. */
function piece(token: Token, { width, height, padding, grid }: Scene): HTMLElement {
  const { x, y, texture, disposition } = token.document;
  const square = (pixels: number, side: number) => pixels / grid.size - Math.ceil((side * padding) / grid.size);
  const defeated = token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false;
  return h(
    "div",
    {
      class: `${classes({ piece: true, defeated })} ${statesOf(token)}`,
      style: `--x: ${square(x, width)}; --y: ${square(y, height)}; --size: ${token.document.width}`,
      "data-name": token.name,
      "data-disposition": disposition,
      onclick: (event: MouseEvent) => clickToken(token, event),
      onpointerdown: (event: PointerEvent) => dragToken(token, event),
      ...pointingAt(token),
    },
    texture.src && h("img", { src: texture.src, alt: "", draggable: "false" }),
  );
}

/** An actor's token lands on the space under the pointer. */
function dropOnMap(event: DragEvent): Promise<void> {
  const scene = canvas.scene!;
  const [{ x, y }, half] = [scene.grid.getCenterPoint(pointOf(event, scene)), scene.grid.size / 2];
  return placeToken(event, { x: Math.round(x - half), y: Math.round(y - half) });
}

export function sceneMap(): HTMLElement {
  const map = h("div", { id: "map", "aria-hidden": "true" });
  // The image stays while its tokens change, so that it does not flicker.
  const [image, pieces] = [h("img", { alt: "", draggable: "false" }), h("div", { class: "pieces" })];
  const sheet = h("div", { class: "map-sheet", ondragover: allowDrop, ondrop: dropOnMap }, image, pieces, scenery());
  const draw = onceAFrame(() => {
    const { scene } = canvas;
    if (!scene?._map) return sheet.remove();
    if (image.getAttribute("src") !== scene._map) image.setAttribute("src", scene._map);
    sheet.style.cssText = `--columns: ${scene.width / scene.grid.size}; --rows: ${scene.height / scene.grid.size}`;
    redraw(pieces, ...tokenLayer.placeables.filter(({ visible }) => visible).map((token) => piece(token, scene)));
    if (!sheet.parentElement) map.append(sheet);
  });
  onTokensChanged(() => void draw());
  Hooks.on("refreshToken", () => void draw());
  void draw();
  return map;
}

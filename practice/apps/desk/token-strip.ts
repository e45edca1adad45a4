import { Actor, createDocument, game } from "../../core/index.ts";
import { button, h, iconButton, redraw } from "../../shared/dom.ts";
import { onceAFrame } from "../activity.ts";
import { importDocument } from "../sidebar/directories.ts";
import { t } from "../text.ts";
import { allowDrop, droppedDocument } from "../ux/drag-drop.ts";
import { barsOf } from "./bars.ts";
import { canvas, pointer, type Token, tokenLayer } from "./canvas.ts";
import { clickToken, onTokensChanged, pointingAt, statesOf } from "./token-controls.ts";
import { TokenHUD } from "./token-hud.ts";

function chip(token: Token, hud: TokenHUD): HTMLElement {
  const { id, name, document, actor, isOwner } = token;
  const statuses = actor?.effects.filter((effect) => effect.active && effect._showsIcon) ?? [];
  const bars = barsOf(document).map(({ slot, attribute, value, max }) =>
    h("span", {
      class: `token-bar ${slot}`,
      role: "img",
      "aria-label": `${attribute} ${value}/${max}`,
      style: `--filled: ${max ? (100 * value) / max : 0}%`,
    }),
  );
  return h(
    "div",
    {
      class: `token ${statesOf(token)}`,
      "data-token-id": id,
      oncontextmenu(event: MouseEvent) {
        event.preventDefault();
        if (isOwner) void hud.bind(token);
      },
      ...pointingAt(token),
    },
    button(
      {
        class: "token-select",
        "data-key": id,
        "aria-pressed": isOwner ? token.controlled : null,
        onclick: (event: MouseEvent) => clickToken(token, event),
      },
      document.texture.src && h("img", { src: document.texture.src, alt: "", draggable: "false" }),
      h("span", { class: "name" }, name),
      h(
        "span",
        { class: "token-effects" },
        ...statuses.map((effect) => effect.img && h("img", { src: effect.img, alt: effect.name })),
      ),
    ),
    iconButton("crosshairs", t("Token.Target", { name }), {
      "data-action": "target",
      "data-key": `target-${id}`,
      "aria-pressed": token.isTargeted,
      onclick: () => token.setTarget(!token.isTargeted, { releaseOthers: false }),
    }),
    isOwner &&
      iconButton("ellipsis", t("Token.Controls", { name }), {
        "data-action": "hud",
        "data-key": `hud-${id}`,
        onclick: () => hud.bind(token),
      }),
    h("span", { class: "token-bars" }, ...bars),
  );
}

export async function placeToken(event: DragEvent, place: { x?: number; y?: number } = {}): Promise<void> {
  const dropped = await droppedDocument(event);
  if (!(dropped instanceof Actor) || !game.user.isGM || !canvas.ready) return;
  const actor = dropped.pack ? ((await importDocument(dropped)) as Actor) : dropped;
  const scene = canvas.scene ?? (await createDocument("Scene", { name: t("World.Scene"), active: true }));
  await scene?.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(place)).toObject()]);
}

export function tokenStrip(): HTMLElement {
  const strip = h("section", {
    id: "tokens",
    "aria-label": t("Token.Strip"),
    ondragover: allowDrop,
    ondrop: placeToken,
    onpointerleave: () => (pointer.token = null),
  });
  const hud = new TokenHUD();
  Object.assign(tokenLayer, { hud });
  const draw = onceAFrame(() => {
    const chips = tokenLayer.placeables.filter((token) => token.visible).map((token) => chip(token, hud));
    const hint = canvas.ready ? t(game.user.isGM ? "Token.DropHere" : "Token.None") : t("Token.NoCanvas");
    redraw(strip, ...chips, !chips.length && h("p", { class: "hint" }, hint));
    void hud.refresh();
  });
  onTokensChanged(() => void draw());
  void draw();
  return strip;
}

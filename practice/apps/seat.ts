import { boot } from "../core/boot.ts";
import { CONFIG, game, guard, service } from "../core/index.ts";
import english from "../lang/en.json";
import { h } from "../shared/dom.ts";
import type { SeatStatus } from "../shared/seat-status.ts";
import { isDrawing, renders } from "./activity.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { HandlebarsApplicationMixin } from "./api/parts.ts";
import { canvas, drawCanvas, tokenObject, watchTokens } from "./desk/canvas.ts";
import { Graphics } from "./desk/graphics.ts";
import { Hotbar } from "./desk/hotbar.ts";
import { sceneMap } from "./desk/map.ts";
import { registerMoving } from "./desk/moving.ts";
import { playerList, sceneNavigation } from "./desk/players.ts";
import { TokenRuler } from "./desk/ruler.ts";
import { SceneControls } from "./desk/scene-controls.ts";
import { tokenStrip } from "./desk/token-strip.ts";
import { createTextInput } from "./fields.ts";
import { FilePicker } from "./file-picker.ts";
import { Handlebars, loadTemplates, renderTemplate } from "./handlebars.ts";
import { clipboard } from "./clipboard.ts";
import { keybindings } from "./keybindings.ts";
import { keyboard, watchKeys } from "./keys.ts";
import { notices, notifications } from "./notifications.ts";
import { seatOptions } from "./options.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { DocumentSheetV2 } from "./sheets/document-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { createSheet, DocumentSheetConfig } from "./sheets/registry.ts";
import { ChatLog } from "./sidebar/chat.ts";
import { renderMessage } from "./sidebar/message.ts";
import { mySheetButton, Sidebar } from "./sidebar/sidebar.ts";
import { CombatTracker } from "./sidebar/tracker.ts";
import { t } from "./text.ts";
import { Tour, tours } from "./tours.ts";
import { UserConfig } from "./user-config.ts";
import { EnrichedContent, TextEditor } from "./ux/enrich.ts";
import { watchLinks } from "./ux/links.ts";
import { ProseMirrorElement } from "./ux/prose-mirror.ts";
import { SecretBlock } from "./ux/secret-block.ts";
import { watchTooltips } from "./ux/tooltip.ts";

const ui = { notifications };

const region = (id: string) => document.getElementById(id)!;

function welcome(): HTMLElement {
  const { character, isGM, name } = game.user;
  return h(
    "div",
    { class: "desk-welcome" },
    h("h1", {}, character?.name ?? name),
    h("p", {}, t(isGM ? "Welcome.Gm" : "Welcome.Player")),
    mySheetButton(t("Welcome.OpenSheet")),
  );
}

async function createUi(): Promise<void> {
  const chat = new (CONFIG.ui.chat as typeof ChatLog)();
  const combat = new CombatTracker();
  const hotbar = new Hotbar();
  const sidebar = new Sidebar(chat, combat);
  const controls = new SceneControls();
  Object.assign(ui, {
    chat: service(chat),
    combat: service(combat),
    controls: service(controls),
    hotbar: service(hotbar),
    sidebar: service(sidebar),
  });

  document.title = game.user.name;
  document.documentElement.lang = game.i18n.lang;
  region("board").prepend(tokenStrip(), sceneMap(), welcome());
  region("ui-left-column-1").append(controls.element, playerList());
  region("ui-left-column-2").append(sceneNavigation());
  region("ui-bottom").append(hotbar.element);
  watchTokens();
  watchTooltips();
  watchLinks();
  watchKeys();
  addEventListener("resize", () => document.getElementById("interface")!.scrollTo({ left: 0 }));
  await Promise.all([chat.renderBatch(), combat.render(), hotbar.render()]);
  await chat.scrollBottom();
  if (!game.user.isGM && !game.user.character) await new UserConfig().render({ force: true });
  drawCanvas();
}

document.body.classList.add(`theme-${seatOptions.theme}`, seatOptions.closed ? "practice-closed" : "practice-open");

/** On a laptop, the seats beside the enlarged one are there to show their chat. */
function noteStage(): void {
  document.body.classList.toggle("practice-staged", Boolean(frameElement?.closest(".staged")));
}
noteStage();
window.addEventListener("resize", noteStage);
customElements.define("prose-mirror", ProseMirrorElement);
customElements.define("secret-block", SecretBlock);
customElements.define("enriched-content", EnrichedContent);

CONFIG.ui.chat = ChatLog;
CONFIG.Token.rulerClass = TokenRuler;
registerMoving();

const ready = boot({
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    fields: { createTextInput },
    handlebars: { loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { TextEditor },
  },
  nue: { Tour },
  canvasClasses: { placeables: { tokens: { TokenRuler } } },
  ui,
  canvas,
  globals: { PIXI: guard("PIXI", { Graphics }), Handlebars },
  game: { clipboard, keybindings, keyboard, tours },
  translations: english,
  createUi,
  drawCanvas,
  createSheet,
  renderMessage,
  tokenObject,
});

Object.assign(window, { practiceSeat: { ready, isDrawing, renders, notices } satisfies SeatStatus });

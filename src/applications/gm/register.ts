import { asApplicationClass } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { releaseFocus } from "../focus.ts";
import { iconButton } from "../templates.ts";
import { onAnyChange, openBeside } from "../window.ts";
import { askCreature } from "./new-creature.ts";
import { OptionsWindow } from "./options.ts";
import { openGmScreen, refreshGmScreen, toggleGmScreen } from "./screen.ts";

function addDirectoryButtons(directory: HTMLElement): void {
  // A redraw of the list alone leaves the header, and our buttons, in place.
  if (!game.user.isGM || directory.querySelector(".roc-open-gm-screen")) return;
  const add = (button: HTMLElement, open: () => Promise<void>): void => {
    button.addEventListener("click", () => void open());
    releaseFocus(button);
    directory.querySelector(".header-actions")?.append(button);
  };
  add(iconButton("roc-new-creature", "dragon", t("Creature.new")), () => askCreature(({ sheet }) => openBeside(sheet)));
  add(iconButton("roc-open-gm-screen", "table-columns", t("Gm.title")), openGmScreen);
}

function addScreenShortcuts(): void {
  Hooks.on("renderActorDirectory", (_directory, html) => addDirectoryButtons(html));
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.rocGmScreen = {
      name: "rocGmScreen",
      title: "ROC.Gm.title",
      icon: "fa-solid fa-table-columns",
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: game.user.isGM,
      onChange: () => void toggleGmScreen(),
    };
  });
  game.keybindings.register(SYSTEM_ID, "gmScreen", {
    name: "ROC.Gm.title",
    hint: "ROC.Gm.keyHint",
    editable: [{ key: "KeyG" }],
    restricted: true,
    onDown() {
      void toggleGmScreen();
      return true;
    },
  });
}

function keepScreenLive(): void {
  // Six goblins hit at once are one redraw.
  const refresh = foundry.utils.debounce(refreshGmScreen, 0);
  onAnyChange(["Actor", "Item", "ActiveEffect", "Token", "User"], refresh);
  for (const hook of ["canvasReady", "userConnected"] as const) Hooks.on(hook, refresh);
}

export function registerGmTools(): void {
  game.settings.registerMenu(SYSTEM_ID, "options", {
    name: "ROC.Options.name",
    label: "ROC.Options.label",
    hint: "ROC.Options.hint",
    icon: "fa-solid fa-sliders",
    type: asApplicationClass(OptionsWindow),
    restricted: true,
  });
  addScreenShortcuts();
  keepScreenLive();
}

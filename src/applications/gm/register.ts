import { SYSTEM_ID } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { releaseFocus } from "../focus.ts";
import { menuOpening } from "../menu.ts";
import { iconButton } from "../templates.ts";
import { openGmScreen, openNewCreature, openOptions, openPaste, toggleGmScreen } from "./open.ts";

function addDirectoryButtons(directory: HTMLElement): void {
  // A redraw of the list alone leaves the header, and our buttons, in place.
  if (!game.user.isGM || directory.querySelector(".roc-open-gm-screen")) return;
  const add = (button: HTMLElement, open: () => Promise<void>): void => {
    button.addEventListener("click", () => void notifyOnRefusal(open));
    releaseFocus(button);
    directory.querySelector(".header-actions")?.append(button);
  };
  add(iconButton("roc-new-creature", "dragon", t("Creature.new")), openNewCreature);
  add(iconButton("roc-open-paste", "paste", t("Paste.title")), openPaste);
  add(iconButton("roc-open-gm-screen", "table-columns", t("Gm.title")), openGmScreen);
}

/** A GM's button among the token controls. `title` is a key under `ROC`. */
export function addTokenTool(name: string, title: string, icon: string, run: () => Promise<void>): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools[name] = {
      name,
      title: `ROC.${title}`,
      icon: `fa-solid fa-${icon}`,
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: game.user.isGM,
      onChange: () => void notifyOnRefusal(run),
    };
  });
}

function addScreenShortcuts(): void {
  Hooks.on("renderActorDirectory", (_directory, html) => addDirectoryButtons(html));
  addTokenTool("rocGmScreen", "Gm.title", "table-columns", toggleGmScreen);
  game.keybindings.register(SYSTEM_ID, "gmScreen", {
    name: "ROC.Gm.title",
    hint: "ROC.Gm.keyHint",
    editable: [{ key: "KeyG" }],
    restricted: true,
    onDown() {
      void notifyOnRefusal(toggleGmScreen);
      return true;
    },
  });
}

export function registerGmTools(): void {
  game.settings.registerMenu(SYSTEM_ID, "options", {
    name: "ROC.Options.name",
    label: "ROC.Options.label",
    hint: "ROC.Options.hint",
    icon: "fa-solid fa-sliders",
    type: menuOpening(openOptions),
    restricted: true,
  });
  addScreenShortcuts();
}

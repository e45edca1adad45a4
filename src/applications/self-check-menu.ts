import { asApplicationClass } from "../casts.ts";
import { SYSTEM_ID } from "../constants.ts";
import { SystemWindow } from "./window.ts";

/** A settings menu needs a window's class at once. This one stands in until the self-check's own script is asked for. */
class SelfCheckMenu extends SystemWindow {
  override async render(): Promise<this> {
    const { openSelfCheck } = await import("../self-check/index.ts");
    await openSelfCheck();
    return this;
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "ROC.SelfCheck.title",
    label: "ROC.SelfCheck.open",
    hint: "ROC.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    restricted: true,
    type: asApplicationClass(SelfCheckMenu),
  });
}

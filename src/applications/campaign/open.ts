// Only a GM opens the campaign's editor, and seldom, so its script is loaded only then.
import { asApplicationClass } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { openBeside, SystemWindow } from "../window.ts";
import { keepTypingOverReload } from "./typing.ts";

export async function openCampaignEditor(): Promise<void> {
  const { CampaignEditor } = await import("./editor.ts");
  await openBeside(new CampaignEditor());
}

/** A settings menu needs a window's class at once, so this one stands in. */
class CampaignMenu extends SystemWindow {
  override async render(): Promise<this> {
    await openCampaignEditor();
    return this;
  }
}

export function registerCampaignEditor(): void {
  keepTypingOverReload();
  game.settings.registerMenu(SYSTEM_ID, "campaignEditor", {
    name: "ROC.Campaign.title",
    label: "ROC.Campaign.edit",
    hint: "ROC.Campaign.hint",
    icon: "fa-solid fa-earth-europe",
    type: asApplicationClass(CampaignMenu),
    restricted: true,
  });
}

// Only a GM opens the campaign's editor, and seldom, so its script is loaded only then.
import { SYSTEM_ID } from "../../constants.ts";
import { loaded } from "../../refusal.ts";
import { menuOpening } from "../menu.ts";
import { openBeside } from "../window.ts";
import { keepTypingOverReload } from "./typing.ts";

export async function openCampaignEditor(): Promise<void> {
  const { CampaignEditor } = await loaded(import("./editor.ts"));
  await openBeside(new CampaignEditor());
}

export function registerCampaignEditor(): void {
  keepTypingOverReload();
  game.settings.registerMenu(SYSTEM_ID, "campaignEditor", {
    name: "ROC.Campaign.title",
    label: "ROC.Campaign.edit",
    hint: "ROC.Campaign.hint",
    icon: "fa-solid fa-earth-europe",
    type: menuOpening(openCampaignEditor),
    restricted: true,
  });
}

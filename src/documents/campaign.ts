import { offeredTracks } from "../config.ts";
import { configOf } from "../play/features/campaign/configure.ts";
import { setting } from "../settings.ts";
import { offerConditions } from "./conditions.ts";

function offerBars(): void {
  const tracks = offeredTracks().map((key) => `tracks.${key}`);
  const tracked = { bar: ["health", "pain", ...tracks], value: ["level", "moment"] };
  Object.assign(CONFIG.Actor.trackableAttributes, {
    character: tracked,
    creature: tracked,
    trap: { bar: [], value: [] },
  });
}

/** Each seat does this before any document is prepared, and again whenever the campaign changes. */
export function configureCampaign(): void {
  CONFIG.RULE_OF_COOL = configOf(setting("campaign"));
  offerConditions();
  offerBars();
}

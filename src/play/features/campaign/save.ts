// Saving the world's campaign.
import { changesData } from "../../../compat.ts";
import type { Campaign } from "../../../data/campaign.ts";
import { everyActor } from "../../../data/world.ts";
import { saveSetting, setting } from "../../../settings.ts";
import type { Intent } from "../../core/intents.ts";
import { mustBeGM, mustKnowFormat } from "../../core/preconditions.ts";
import { enqueue } from "../../core/queues.ts";
import { saveChanges } from "../../core/writes.ts";
import { merged } from "./merge.ts";
import { readCampaign } from "./read.ts";

const EDITS = Symbol("edits of the campaign");

/** An effect holds a copy of its condition, so whoever has one now gets the new name, icon and modifiers. */
async function updateBearers(before: Campaign, { conditions }: Campaign): Promise<void> {
  for (const { key, name } of conditions) {
    const names = [name, before.conditions.find((old) => old.key === key)?.name];
    const { img, additions = [] } = CONFIG.RULE_OF_COOL.conditions[key] ?? {};
    const isCopy = (effect: ActiveEffect.Implementation): boolean =>
      effect.statuses.size === 1 && effect.statuses.has(key) && names.includes(effect.name);
    for (const { effects } of everyActor()) {
      for (const effect of effects.filter(isCopy))
        await saveChanges(effect, { name, img, ...changesData({ additions }) });
    }
  }
}

/** Replaces the world's campaign whole. Bad input changes nothing. */
export async function setCampaign(given: unknown): Promise<void> {
  mustBeGM();
  mustKnowFormat();
  const [before, campaign] = [setting("campaign"), readCampaign(given)];
  await saveSetting("campaign", campaign);
  await updateBearers(before, campaign);
}

/** Two GMs may have the editor open. Each sends the campaign that they started from, and the referee takes one at a time. */
export async function editCampaign({ from, to }: Intent, sender: User.Implementation): Promise<void> {
  mustBeGM(sender);
  await enqueue(EDITS, () => setCampaign(merged(readCampaign(from), readCampaign(to), setting("campaign"))));
}

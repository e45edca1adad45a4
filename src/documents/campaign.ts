// Lays the world's campaign over Foundry's own configuration: the token HUD's conditions, and the token bars.
import { changesData } from "../compat.ts";
import { offeredConditions, offeredTracks, type ConditionConfig } from "../config.ts";
import { SYSTEM_ID } from "../constants.ts";
import { configOf, drawsOnPack, EXAMPLE_PACK } from "../play/features/campaign/campaign.ts";
import { setting } from "../settings.ts";

type Status = (typeof CONFIG.statusEffects)[number];

function statusOf(
  [id, { label, name, img, additions }]: [string, ConditionConfig],
  index: number,
  all: unknown[],
): Status {
  // Foundry localizes a status's name, so a GM's word gets a language key of its own.
  const key = name ? `${SYSTEM_ID}.conditions.${id}` : label;
  if (name) foundry.utils.setProperty(game.i18n.translations, key, name);
  // 14 sorts the HUD by `order`, which is 0 for the others.
  const place: object = { order: index - all.length };
  return { id, name: key, img, ...place, ...(additions?.length && changesData({ additions })) };
}

let offered: string[] = [];

/** Statuses whose id a condition has taken. They return when it goes. */
let displaced: Status[] = [];

const isOffered = ({ id }: Status): boolean => offered.includes(id);

/** Puts the game's conditions first in the token HUD. The others stay: core's vision and modules rely on them. */
function offerConditions(): void {
  const others = [...CONFIG.statusEffects.filter((status) => !isOffered(status)), ...displaced];
  offered = offeredConditions();
  displaced = others.filter(isOffered);
  // In 14, an id that is there twice stops scenes from loading.
  CONFIG.statusEffects = [
    ...Object.entries(CONFIG.RULE_OF_COOL.conditions).map(statusOf),
    ...others.filter((status) => !isOffered(status)),
  ];
  CONFIG.specialStatusEffects.DEFEATED = "down";
}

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
  // The stylesheet takes the example's compendium off the sidebar of a table that does not play it.
  document.body.classList.toggle("roc-no-example", !drawsOnPack(EXAMPLE_PACK));
}

// The maneuvers, which everybody has. Each is an ability like any other, but for being stored nowhere.
import { asCreateData } from "../casts.ts";
import { changesData, durationData } from "../compat.ts";
import { iconPath, SYSTEM_ID } from "../constants.ts";
import { t } from "../i18n.ts";
import { Refusal } from "../refusal.ts";
import type { Action } from "./action.ts";
import { MELEE_PACES, type Extent } from "./extent.ts";
import { isItem, type Character, type ItemOf } from "./world.ts";

export const MANEUVERS = ["guard", "help", "shove", "feint"] as const;
export type Maneuver = (typeof MANEUVERS)[number];

interface Content {
  icon: string;
  system: Partial<Action & Extent>;
  /** What its effect adds, by path, until its user's next turn starts. */
  adds?: Record<string, number>;
  once?: boolean;
}

const CONTEST = { roll: "contest", conditionUntil: "nextTurn", paces: MELEE_PACES } as const;

const CONTENT: Record<Maneuver, Content> = {
  guard: { icon: "inCover", system: { onSelf: true }, adds: { moment: 2 } },
  help: { icon: "effect", system: {}, adds: { "bonuses.tests": 2, "bonuses.checks": 2 }, once: true },
  shove: { icon: "prone", system: { ...CONTEST, attribute: "str", againstAttribute: "str", condition: "prone" } },
  feint: { icon: "exposed", system: { ...CONTEST, attribute: "dex", againstAttribute: "knw", condition: "exposed" } },
};

export function maneuverOf(actor: Character, maneuver: Maneuver): ItemOf<"ability"> {
  const { icon, system, adds, once } = CONTENT[maneuver];
  const [name, img] = [t(`Maneuver.${maneuver}.name`), iconPath(icon)];
  const additions = Object.entries(adds ?? {}).map(([path, value]) => ({ key: `system.${path}`, value }));
  const effect = {
    name,
    img,
    transfer: false,
    flags: { [SYSTEM_ID]: { until: "usersTurn", once } },
    ...changesData({ additions }),
    ...durationData({ value: 1, units: "rounds" }),
  };
  const description = `<p>${foundry.utils.escapeHTML(t(`Maneuver.${maneuver}.hint`))}</p>`;
  const data = {
    _id: maneuver.padEnd(16, "0"),
    name,
    img,
    type: "ability",
    system: { ...system, description },
    effects: adds ? [effect] : [],
    flags: { [SYSTEM_ID]: { maneuver } },
  };
  const item = new Item.implementation(asCreateData(data), { parent: actor });
  if (!isItem(item, "ability")) throw new Refusal("cannotUse", { name });
  return item;
}

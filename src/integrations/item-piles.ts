// Item Piles is optional. This tells it what goods and money are. play/features/loot/piles.ts checks each of its moves.
import { currencyName } from "../config.ts";
import { iconPath, SYSTEM_ID } from "../constants.ts";
import * as ITEM_MODELS from "../data/item/index.ts";
import { goodsTypes } from "../data/world.ts";
import { isOneOf } from "../input.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

/** An item's data, as the module moves it. */
export interface PiledItem {
  _id?: string;
  flags?: Record<string, unknown>;
  effects?: unknown[];
  system?: { quantity?: number; worn?: boolean; tags?: string[]; uses?: { max?: number | null } };
}

/** The module stores our answers in its settings, and reads them again only when this is raised. */
const VERSION = "1.0.0";

const LOT = `flags.${SYSTEM_ID}.lot`;

/** These differ between two of the same goods. */
const STATE = /^system\.(quantity|price|worn|format|uses\.(spent|period))$/;

/** The path of each plain value, and of each list's length. */
function pathsIn(value: unknown, path: string): string[] {
  if (Array.isArray(value)) return [`${path}.length`];
  if (!value || typeof value !== "object") return [path];
  return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`));
}

/** The module stacks items that have the same value at each of these paths. */
function similarities(): string[] {
  const fields = goodsTypes().flatMap((type) => pathsIn(new ITEM_MODELS[type]().toObject(), "system"));
  const own = [...new Set(fields)].filter((path) => !STATE.test(path));
  return ["name", "type", "img", "effects.length", `flags.${SYSTEM_ID}.grantedBy`, LOT, ...own];
}

/**
 * Goods arrive unworn, and without their history or the origin that granted them. The module can neither compare lists
 * nor add up spent uses, so goods that have either get a lot of their own, and join no stack.
 */
export function arriving(item: PiledItem): PiledItem {
  const { _id, system = {}, effects } = item;
  const { [SYSTEM_ID]: _own, ...flags } = item.flags ?? {};
  if (system.uses?.max || system.tags?.length || effects?.length)
    flags[SYSTEM_ID] = { lot: `${_id} ${foundry.utils.randomID()}` };
  return { ...item, flags, system: { ...system, ...(system.worn && { worn: false }) } };
}

/** The id of the stack that a lot has left. The module gives what it creates a new one. */
export const stackLeftBy = (item: PiledItem): string =>
  String(foundry.utils.getProperty(item, LOT)).split(" ")[0] ?? "";

function describeSystem(): void {
  const withModules: { ready: boolean; itempiles?: { API: { addSystemIntegration(data: object): void } } } = game;
  const others = game.documentTypes.Item.filter((type) => !isOneOf(type, goodsTypes()));
  const name = currencyName();
  withModules.itempiles?.API.addSystemIntegration({
    VERSION,
    ACTOR_CLASS_TYPE: "stash",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [{ path: "type", filters: others.join() }],
    ITEM_SIMILARITIES: similarities(),
    ITEM_TRANSFORMER: arriving,
    CURRENCIES: [
      {
        type: "attribute",
        name,
        img: iconPath("stash"),
        // The module makes a pattern of it, to search text from which it has taken the spaces.
        abbreviation: `{#} ${name.replace(/\P{L}/gu, "") || "¤"}`,
        data: { path: "system.money" },
        primary: true,
        exchangeRate: 1,
      },
    ],
    // The smallest amount. Money is whole, also at a merchant's discount.
    CURRENCY_DECIMAL_DIGITS: 1,
  });
}

export function registerItemPiles(): void {
  Hooks.once("item-piles-ready", describeSystem);
}

// The items on an actor's sheet, each with its roll and damage as they will be rolled.
import { extentText, isAttack, MELEE_PACES } from "../../data/action.ts";
import { WEAPON_KINDS } from "../../data/item/weapon.ts";
import {
  among,
  isGoods,
  isItem,
  isSystemItem,
  isUsable,
  type AnyItem,
  type Character,
  type ItemType,
  type Usable,
} from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { isReaction } from "../../play/features/reactions.ts";
import { castingOf, mayRecharge } from "../../play/roll/costs.ts";
import { enrich } from "../../rich-text.ts";
import { setting } from "../../settings.ts";
import { actionNotes } from "./action-words.ts";
import { formulasOf } from "./formulas.ts";
import { listedItemTypes, viewOf } from "./item-types.ts";

const stackNote = (item: AnyItem): string =>
  isGoods(item) && item.system.quantity !== 1 ? `× ${item.system.quantity}` : "";

const isInPlay = (item: Usable): boolean => setting("majorActions") || !item.system.isMajor;

const bySort = (one: AnyItem, other: AnyItem): number => one.sort - other.sort;

function rowOf(actor: Character, item: AnyItem): object {
  const rolled = isUsable(item) && isInPlay(item) ? formulasOf({ actor, kind: "use", item }) : undefined;
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    ...rolled,
    usable: rolled && (!isItem(item, "gear") || rolled.acts || item.system.consumed),
    note: [
      stackNote(item),
      viewOf(item.type).note(item, actor),
      isUsable(item) && extentText(item.system, isItem(item, "weapon") ? MELEE_PACES : null),
      ...actionNotes(item),
    ]
      .filter(Boolean)
      .join(" · "),
    armor: isItem(item, "armor") && { worn: item.system.isWorn },
    mayGive: isGoods(item) && actor.isOwner && !actor.pack,
    mayRecharge: mayRecharge(item),
    casting: castingOf(actor)?.item === item.id,
  };
}

const itemsOf = (actor: Character, type: ItemType): AnyItem[] =>
  among(actor.items, isSystemItem)
    .filter((item) => item.type === type)
    .toSorted(bySort);

const strikesOf = (actor: Character): object[] =>
  WEAPON_KINDS.map((reach) => ({ reach, name: t(`Action.${reach}`), ...formulasOf({ actor, kind: "use", reach }) }));

function sections(actor: Character, types: ItemType[]): object[] {
  return types.map((type) => ({
    type,
    label: t(`Items.${type}`),
    typeLabel: game.i18n.localize(`TYPES.Item.${type}`),
    create: t("Button.create", { type: game.i18n.localize(`TYPES.Item.${type}`) }),
    rows: itemsOf(actor, type).map((item) => rowOf(actor, item)),
    strikes: type === "weapon" && strikesOf(actor),
  }));
}

/** All that an actor's sheet lists, as one list. */
export function attacksFirst(actor: Character): object[] {
  const place = (item: AnyItem): number => (isUsable(item) && isAttack(item.system.action) ? 0 : 1);
  const items = listedItemTypes().flatMap((type) => itemsOf(actor, type));
  return items.toSorted((one, other) => place(one) - place(other)).map((item) => rowOf(actor, item));
}

const READY_ITEMS = 4;

/** The first few attacks and spells, in the character's own order. Whoever has none still has their fists. */
export function readyView(actor: Character): object {
  const isReady = (item: Usable): boolean =>
    isInPlay(item) &&
    (isItem(item, "weapon", "spell") || (isItem(item, "ability") && isAttack(item.system.action))) &&
    !isReaction(item);
  const items = among(actor.items, isUsable).filter(isReady).toSorted(bySort).slice(0, READY_ITEMS);
  return {
    heading: t(items.some((item) => isItem(item, "spell")) ? "Sheet.attacksAndSpells" : "Sheet.attacks"),
    // A tile has room for the uses that are left, and the rest of its note is a tooltip.
    rows: items.map((item) => ({ ...rowOf(actor, item), brief: viewOf(item.type).note(item, actor) })),
    strikes: !items.length && strikesOf(actor),
  };
}

/** By id. Only the rows that are open are enriched, however many items there are. */
export async function descriptionsOf(items: Item.Implementation[]): Promise<object> {
  const entry = async (item: AnyItem): Promise<[string, object]> => [
    item.id ?? "",
    { html: await enrich(item.system.description, item) },
  ];
  return Object.fromEntries(await Promise.all(among(items, isSystemItem).map(entry)));
}

export function itemsView(actor: Character): object {
  return { sections: sections(actor, listedItemTypes()) };
}

// Type guards that tell the document subtypes apart.
import { keysOf } from "../casts.ts";
import { SYSTEM_ID } from "../constants.ts";
import { isOneOf } from "../input.ts";
import type { Role } from "../rules/index.ts";
import * as ITEM_MODELS from "./item/index.ts";
import type {
  AnyItem,
  Card,
  CardModels,
  CardOf,
  Character,
  Goods,
  Holder,
  ItemOf,
  ItemType,
  Stash,
  Trap,
  Usable,
} from "./types.ts";

export const typeOf = ({ type }: { type: string }): string => type;

export const isItem = <Type extends ItemType>(item: unknown, ...types: Type[]): item is ItemOf<Type> =>
  item instanceof Item && types.some((type) => type === typeOf(item));

/** A module may add item types of its own, of which the system knows nothing. */
export const isSystemItem = (item: unknown): item is AnyItem =>
  item instanceof Item && Object.hasOwn(ITEM_MODELS, typeOf(item));

export const isUsable = (item: unknown): item is Usable => isSystemItem(item) && "action" in item.system;

export const isGoods = (item: unknown): item is Goods => isSystemItem(item) && ITEM_MODELS[item.type].isGoods;

/** In the manifest's order. */
export const goodsTypes = (): ItemType[] =>
  game.documentTypes.Item.filter((type) => isOneOf(type, keysOf(ITEM_MODELS))).filter(
    (type) => ITEM_MODELS[type].isGoods,
  );

export const isListedType = (type: ItemType): boolean => ITEM_MODELS[type].isListed;

export const isGrantable = (item: unknown): item is AnyItem => isSystemItem(item) && ITEM_MODELS[item.type].isGrantable;

/** Narrows a collection, which the typings' own `filter` does only in part. */
export const among = <Kind>(documents: Iterable<unknown>, isKind: (each: unknown) => each is Kind): Kind[] =>
  [...documents].filter(isKind);

export const isCharacter = (actor: unknown): actor is Character =>
  actor instanceof Actor && ["character", "creature"].includes(typeOf(actor));

export const isCreature = (actor: unknown): actor is Actor.Stored<"creature"> =>
  actor instanceof Actor && typeOf(actor) === "creature";

/** Empty for a character, and for a creature whose numbers are all its own. */
export const roleOf = (actor: unknown): Role | "" => (isCreature(actor) ? actor.system.role : "");

export const isStash = (actor: unknown): actor is Stash => actor instanceof Actor && typeOf(actor) === "stash";

export const isHolder = (actor: unknown): actor is Holder => isCharacter(actor) || isStash(actor);

export const isTrap = (actor: unknown): actor is Trap => actor instanceof Actor && typeOf(actor) === "trap";

export const isCard = <Type extends keyof CardModels>(message: unknown, type: Type): message is CardOf<Type> =>
  message instanceof ChatMessage && typeOf(message) === type;

export const asCard = (message: unknown): Card | undefined => (isCard(message, "roll") ? message : undefined);

/** The self-check makes documents of its own, which are no part of the game. */
export const isOfSelfCheck = ({ flags }: { flags: object }): boolean =>
  foundry.utils.hasProperty(flags, `${SYSTEM_ID}.selfCheck`);

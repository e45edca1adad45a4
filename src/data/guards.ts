// Type guards that tell the document subtypes apart.
import type { Card, CardModels, CardOf, Character, ItemOf, ItemType, Trap, Usable } from "./types.ts";

export const typeOf = (document: object): string => (document as { type: string }).type;

export const isItem = <Type extends ItemType>(item: unknown, ...types: Type[]): item is ItemOf<Type> =>
  item instanceof Item && (types as string[]).includes(typeOf(item));

export const isUsable = (item: unknown): item is Usable => isItem(item, "weapon", "spell", "ability", "gear");

/** Spells and abilities are major actions, and go when those are switched off. */
export const isMajor = (item: Usable): boolean =>
  isItem(item, "gear") ? ["attack", "check"].includes(item.system.roll) : !isItem(item, "weapon");

/** What an origin can grant. */
export const isGrantable = (item: unknown): item is Usable | ItemOf<"armor"> => isUsable(item) || isItem(item, "armor");

export const isCharacter = (actor: unknown): actor is Character =>
  actor instanceof Actor && ["character", "creature"].includes(typeOf(actor));

export const isTrap = (actor: unknown): actor is Trap => actor instanceof Actor && typeOf(actor) === "trap";

export const isCard = <Type extends keyof CardModels>(message: unknown, type: Type): message is CardOf<Type> =>
  message instanceof ChatMessage && typeOf(message) === type;

export const asCard = (message: unknown): Card | undefined => (isCard(message, "roll") ? message : undefined);

// Which data model each document subtype has, and the guards that tell them apart.
import { readList } from "../input.ts";
import type { BeingModel } from "./actor/character.ts";
import type { NoteModel, RollCardModel, VoteCardModel } from "./card/models.ts";
import type { AbilityModel, ArmorModel, GearModel, OriginModel, SpellModel, WeaponModel } from "./item/items.ts";
import type { TaskModel } from "./item/task.ts";
import type { TrapModel } from "./actor/trap.ts";

interface ItemModels {
  weapon: WeaponModel;
  armor: ArmorModel;
  spell: SpellModel;
  ability: AbilityModel;
  origin: OriginModel;
  gear: GearModel;
  task: TaskModel;
}

interface CardModels {
  roll: RollCardModel;
  vote: VoteCardModel;
  note: NoteModel;
}

interface Saved<System> {
  readonly id: string;
  readonly uuid: string;
  readonly system: System;
}

export type ItemType = keyof ItemModels;
export type ItemOf<Type extends ItemType> = Item.Implementation & Saved<ItemModels[Type]>;
export type Usable = ItemOf<"weapon" | "spell" | "ability" | "gear">;
export type Being = Actor.Implementation & Saved<BeingModel>;
export type Trap = Actor.Implementation & Saved<TrapModel>;
export type CardOf<Type extends keyof CardModels> = ChatMessage.Implementation & Saved<CardModels[Type]>;
export type Card = CardOf<"roll">;

export const typeOf = (document: object): string => (document as { type: string }).type;

export const isItem = <Type extends ItemType>(item: unknown, ...types: Type[]): item is ItemOf<Type> =>
  item instanceof Item && (types as string[]).includes(typeOf(item));

export const isUsable = (item: unknown): item is Usable => isItem(item, "weapon", "spell", "ability", "gear");

/** Spells and abilities are major actions, and go when those are switched off. */
export const isMajor = (item: Usable): boolean =>
  isItem(item, "gear") ? ["attack", "check"].includes(item.system.roll) : !isItem(item, "weapon");

/** What an origin can grant. */
export const isGrantable = (item: unknown): item is Usable | ItemOf<"armor"> => isUsable(item) || isItem(item, "armor");

export const isBeing = (actor: unknown): actor is Being =>
  actor instanceof Actor && ["character", "creature"].includes(typeOf(actor));

/** The characters and creatures among these actors or tokens, each once. */
export function beingsAmong(given: unknown): Being[] {
  const actors = readList(given).map((each) =>
    each instanceof Actor ? each : (each as { actor?: unknown } | null)?.actor,
  );
  return [...new Set(actors)].filter(isBeing);
}

export const isTrap = (actor: unknown): actor is Trap => actor instanceof Actor && typeOf(actor) === "trap";

export const isCard = <Type extends keyof CardModels>(message: unknown, type: Type): message is CardOf<Type> =>
  message instanceof ChatMessage && typeOf(message) === type;

export const asCard = (message: unknown): Card | undefined => (isCard(message, "roll") ? message : undefined);

export const cardAt = (id: string): Card | undefined => asCard(game.messages.get(id));

export const allCards = (): Card[] => (game.messages.contents as unknown[]).filter((each) => isCard(each, "roll"));

export const allTasks = (): ItemOf<"task">[] =>
  (game.items.contents as unknown[]).filter((each) => isItem(each, "task"));

export const idsOf = (documents: { id: string | null }[]): string[] => documents.flatMap(({ id }) => id ?? []);

/** A document of this world. Cards outlive what they name, so there may be none. */
export function inWorld(uuid: string): unknown {
  return /^(Actor|Item|Scene)\.\w+(\.(Token|Actor|Item)\.\w+)*$/.test(uuid) ? fromUuidSync(uuid) : null;
}

export function beingAt(uuid: string): Being | undefined {
  const actor = inWorld(uuid);
  return isBeing(actor) ? actor : undefined;
}

export function owns(user: User.Implementation, uuid: string): boolean {
  if (user.isGM) return true;
  const document = inWorld(uuid);
  return (document instanceof Actor || document instanceof Item) && document.testUserPermission(user, "OWNER");
}

/** An unlinked token is known by the token's name. */
export const nameOf = (actor: Actor.Implementation): string => actor.token?.name ?? actor.name;

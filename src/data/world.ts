// The documents of the world: which model each subtype has, the guards that tell them apart, and finding those that
// cards, buttons and macros name.
import { keysOf } from "../casts.ts";
import { SYSTEM_ID } from "../constants.ts";
import { isOneOf, readList } from "../input.ts";
import type { Role } from "../rules/index.ts";
import type { Action } from "./action.ts";
import type { NoteCardData } from "./card/note-card.ts";
import type { RollCardData } from "./card/roll-card.ts";
import type { VoteCardData } from "./card/vote.ts";
import * as ITEM_MODELS from "./item/index.ts";
import type { Signature } from "./item/signature.ts";

export interface CardModels {
  roll: RollCardData;
  vote: VoteCardData;
  note: NoteCardData;
}

interface Saved<System> {
  readonly id: string;
  readonly uuid: string;
  readonly system: System;
}

export type ItemType = keyof typeof ITEM_MODELS;
export type ItemOf<Type extends ItemType> = Type extends unknown ? Item.Stored<Type> : never;
export type AnyItem = ItemOf<ItemType>;
/** An item can be used if its model has an `action`. */
export type Usable = Extract<AnyItem, { system: { action: Action } }>;
/** An item's uses can be limited if its model has `uses`. */
export type Limited = Extract<AnyItem, { system: { uses: object } }>;
export type Goods = Extract<AnyItem, { system: { price: number } }>;
export type Character = Actor.Stored<"character" | "creature">;
export type Stash = Actor.Stored<"stash">;
/** An actor that can hold goods and money. */
export type Holder = Character | Stash;
export type Trap = Actor.Stored<"trap">;
export type Effect = ActiveEffect.Implementation;

/** The document. Foundry's own `Token` is its drawing on the canvas. */
export type Token = TokenDocument.Implementation;

export type CardOf<Type extends keyof CardModels> = ChatMessage.Implementation & Saved<CardModels[Type]>;
export type Card = CardOf<"roll">;

export const typeOf = ({ type }: { type: string }): string => type;

export const isItem = <Type extends ItemType>(item: unknown, ...types: Type[]): item is ItemOf<Type> =>
  item instanceof Item && types.some((type) => type === typeOf(item));

/** A module may add item types of its own, of which the system knows nothing. */
export const isSystemItem = (item: unknown): item is AnyItem =>
  item instanceof Item && Object.hasOwn(ITEM_MODELS, typeOf(item));

export const isUsable = (item: unknown): item is Usable => isSystemItem(item) && "action" in item.system;

export const isLimited = (item: unknown): item is Limited => isSystemItem(item) && "uses" in item.system;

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

export const cardAt = (id: string): Card | undefined => asCard(game.messages.get(id));

export const allCards = (): Card[] => among(game.messages, (each) => isCard(each, "roll"));

export const allTasks = (): ItemOf<"task">[] => among(game.items, (each) => isItem(each, "task"));

/** The world's actors, then those of its unlinked tokens. */
export function everyActor(tokens = everyToken()): Actor.Implementation[] {
  const unlinked = tokens.filter(({ actorLink }) => !actorLink);
  return [...game.actors.contents, ...unlinked.flatMap(({ actor }) => actor ?? [])];
}

export const idsOf = (documents: { id: string | null }[]): string[] => documents.flatMap(({ id }) => id ?? []);

/** A document of this world. Cards outlive what they name, so there may be none. */
export function inWorld(uuid: string): unknown {
  return /^(Actor|Item|Scene)\.\w+(\.(Token|Actor|Item)\.\w+)*$/.test(uuid) ? fromUuidSync(uuid) : null;
}

export function characterAt(uuid: string): Character | undefined {
  const actor = inWorld(uuid);
  return isCharacter(actor) ? actor : undefined;
}

/** The characters and creatures among these actors or tokens, each once. */
export function charactersAmong(given: unknown): Character[] {
  const actors = readList(given).map((each) =>
    typeof each === "object" && each && "actor" in each ? each.actor : each,
  );
  return [...new Set(actors)].filter(isCharacter);
}

export const isLinkedTo = (actor: Actor.Implementation, token: Token): boolean =>
  token.actorLink && token.actorId === actor.id;

export const everyToken = (): Token[] => game.scenes.contents.flatMap((scene) => scene.tokens.contents);

/** An actor's tokens on every scene, linked or not. Foundry's index of them also holds previews and deleted ones. */
export const dependentsOf = (actor: Actor.Implementation): Token[] =>
  actor
    .getDependentTokens()
    .filter((token) => game.scenes.get(token.parent?.id ?? "")?.tokens.get(token.id ?? "") === token);

/** The tokens that are this actor, on every scene: its own, or those that are linked to it. */
export const everyTokenOf = (actor: Actor.Implementation): Token[] =>
  actor.token ? [actor.token] : dependentsOf(actor).filter((token) => isLinkedTo(actor, token));

/** An actor's tokens on one scene: the one in view if it can, and those that this user targets first. */
export function tokensOf(actor: Actor.Implementation): Token[] {
  if (actor.token) return [actor.token];
  const isLinked = (token: Token): boolean => isLinkedTo(actor, token);
  const inPlay = [game.scenes.current, game.scenes.active].find((each) => each?.tokens.some(isLinked));
  const scene = inPlay ?? dependentsOf(actor).find(isLinked)?.parent;
  const targeted = [...game.user.targets].map(({ document }) => document);
  return [...new Set([...targeted, ...(scene?.tokens ?? [])])].filter(isLinked);
}

export function owns(user: User.Implementation, uuid: string): boolean {
  if (user.isGM) return true;
  const document = inWorld(uuid);
  return (document instanceof Actor || document instanceof Item) && document.testUserPermission(user, "OWNER");
}

export type SignatureMove = ItemOf<"ability"> & { system: { signature: Signature } };

export const isSignatureMove = (item: unknown): item is SignatureMove =>
  isItem(item, "ability") && item.system.signature !== undefined;

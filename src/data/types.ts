// Which data model each document subtype has.
import type { Action } from "./action.ts";
import type { NoteCardData } from "./card/note-card.ts";
import type { RollCardData } from "./card/roll-card.ts";
import type { VoteCardData } from "./card/vote-card.ts";
import type * as ITEM_MODELS from "./item/index.ts";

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
export type Goods = Extract<AnyItem, { system: { price: number } }>;
export type Character = Actor.Stored<"character" | "creature">;
export type Stash = Actor.Stored<"stash">;
/** An actor that can hold goods and money. */
export type Holder = Character | Stash;
export type Trap = Actor.Stored<"trap">;
export type CardOf<Type extends keyof CardModels> = ChatMessage.Implementation & Saved<CardModels[Type]>;
export type Card = CardOf<"roll">;

// Which data model each document subtype has.
import type { CharacterData } from "./actor/character.ts";
import type { TrapData } from "./actor/trap.ts";
import type { NoteCardData } from "./card/note-card.ts";
import type { RollCardData } from "./card/roll-card.ts";
import type { VoteCardData } from "./card/vote-card.ts";
import type { AbilityData, ArmorData, GearData, OriginData, SpellData, WeaponData } from "./item/items.ts";
import type { TaskData } from "./item/task.ts";

interface ItemModels {
  weapon: WeaponData;
  armor: ArmorData;
  spell: SpellData;
  ability: AbilityData;
  origin: OriginData;
  gear: GearData;
  task: TaskData;
}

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

export type ItemType = keyof ItemModels;
export type ItemOf<Type extends ItemType> = Item.Implementation & Saved<ItemModels[Type]>;
export type Usable = ItemOf<"weapon" | "spell" | "ability" | "gear">;
export type Character = Actor.Implementation & Saved<CharacterData>;
export type Trap = Actor.Implementation & Saved<TrapData>;
export type CardOf<Type extends keyof CardModels> = ChatMessage.Implementation & Saved<CardModels[Type]>;
export type Card = CardOf<"roll">;

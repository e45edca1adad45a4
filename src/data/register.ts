import * as ACTOR_MODELS from "./actor/index.ts";
import { NoteCardData } from "./card/note-card.ts";
import { RollCardData } from "./card/roll-card.ts";
import { VoteCardData } from "./card/vote.ts";
import * as ITEM_MODELS from "./item/index.ts";

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { roll: RollCardData, vote: VoteCardData, note: NoteCardData });
}

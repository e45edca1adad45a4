import type { NoteCardData } from "./data/card/note-card.ts";
import type { RollCardData } from "./data/card/roll-card.ts";
import type { VoteCardData } from "./data/card/vote-card.ts";
import type { RuleOfCoolActor } from "./documents/actor.ts";
import type { RuleOfCoolItem } from "./documents/item.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DocumentClassConfig {
    Actor: typeof RuleOfCoolActor;
    Item: typeof RuleOfCoolItem;
  }
  interface DataModelConfig {
    ChatMessage: { roll: typeof RollCardData; vote: typeof VoteCardData; note: typeof NoteCardData };
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: RuleOfCoolActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: RuleOfCoolItem<SubType>;
  }
}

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
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: RuleOfCoolActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: RuleOfCoolItem<SubType>;
  }
}

import type { SystemConfig } from "./config.ts";
import { SYSTEM_ID } from "./constants.ts";
import type * as ACTOR_MODELS from "./data/actor/index.ts";
import type { InitiativeRoll } from "./data/card/kinds/initiative.ts";
import type { NoteCardData } from "./data/card/note-card.ts";
import type { RollCardData } from "./data/card/roll-card.ts";
import type { VoteCardData } from "./data/card/vote.ts";
import type { EachTurn } from "./data/each-turn.ts";
import type { EffectEnd, ExtraDamage } from "./data/effect.ts";
import type { HistoryFlag } from "./data/history/history.ts";
import type * as ITEM_MODELS from "./data/item/index.ts";
import type { Maneuver } from "./data/maneuvers.ts";
import type { Junk } from "./data/migrations/salvage.ts";
import type { Transfer } from "./data/transfer.ts";
import type { RuleOfCoolActor } from "./documents/actor.ts";
import type { RuleOfCoolItem } from "./documents/item.ts";
import type { SystemHooks } from "./play/core/hooks.ts";
import type { Movement } from "./play/core/movement.ts";
import type { SystemOperation } from "./play/core/update-options.ts";
import type { Picks } from "./play/features/builder/draft.ts";
import type { RolledSets } from "./play/features/builder/scores.ts";
import type { StoredCue } from "./play/features/stage/cues.ts";
import type { NewLine } from "./play/features/chronicle/lines.ts";
import type { Exchange } from "./play/features/exchange.ts";
import type { Story } from "./play/features/story/points.ts";
import type { Trip } from "./play/features/tripping.ts";
import type { Recast } from "./play/features/tuning/recast.ts";
import type { OnlyIf, Save } from "./rules/conditions.ts";
import type { Place } from "./rules/durations.ts";
import type { TurnLog } from "./rules/turns.ts";
import type { Settings } from "./settings.ts";

type SystemSettings = { [Name in keyof Settings as `${typeof SYSTEM_ID}.${Name}`]: Settings[Name] };

type Flags<Own> = { [SYSTEM_ID]: Partial<Own> };

/** The typings accept any subtype's `system` in an update. This accepts only the document's own. */
type UpdateOf<Data, Model extends foundry.abstract.DataModel.AnyConstructor> = Omit<Data, "system"> & {
  system?: foundry.data.fields.SchemaField.UpdateData<foundry.abstract.DataModel.SchemaOfClass<Model>>;
};

declare module "./documents/actor.ts" {
  interface RuleOfCoolActor<SubType extends Actor.SubType> {
    update<Type extends string>(
      this: { type: Type },
      data: UpdateOf<Actor.UpdateData, (typeof ACTOR_MODELS)[NoInfer<Type> & keyof typeof ACTOR_MODELS]> | undefined,
      operation?: Actor.Database.UpdateOperation & SystemOperation,
    ): Promise<this | undefined>;
  }
}

declare module "./documents/item.ts" {
  interface RuleOfCoolItem<SubType extends Item.SubType> {
    update<Type extends string>(
      this: { type: Type },
      data: UpdateOf<Item.UpdateData, (typeof ITEM_MODELS)[NoInfer<Type> & keyof typeof ITEM_MODELS]> | undefined,
      operation?: Item.Database.UpdateOperation & SystemOperation,
    ): Promise<this | undefined>;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DocumentClassConfig {
    Actor: typeof RuleOfCoolActor;
    Item: typeof RuleOfCoolItem;
  }
  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
    Item: typeof ITEM_MODELS;
    ChatMessage: { roll: typeof RollCardData; vote: typeof VoteCardData; note: typeof NoteCardData };
  }
  interface SettingConfig extends SystemSettings {}
  namespace Hooks {
    interface HookConfig extends SystemHooks {
      /** Both generations have these three, and the typings lack them. */
      preMoveToken: (token: TokenDocument.Implementation, movement: Movement, operation: object) => boolean | void;
      moveToken: (
        token: TokenDocument.Implementation,
        movement: Movement,
        operation: object,
        user: User.Implementation,
      ) => void;
      getProseMirrorMenuDropDowns: (menu: foundry.prosemirror.ProseMirrorMenu, menus: Record<string, object>) => void;
    }
  }
  interface FlagConfig {
    Actor: Flags<{
      draft: Picks | null;
      hadPurse: boolean;
      rolledScores: RolledSets | null;
      history: HistoryFlag;
      salvaged: Junk[];
      starter: boolean;
      /** It was made for a player who had no character. */
      blank: boolean;
      /** By id, so that a write sends only what is new. */
      dealings: Record<string, { order: number; transfer: Transfer }>;
      /** Format 2's. */
      transfers: Transfer[];
      /** By the key of a grant: how many of its goods have been handed out, and not had back. */
      goodsGranted: Record<string, number>;
      exchange: Exchange | null;
      /** The ids of open transfers whose stack on this actor was deleted after they had written it. */
      stacksGone: string[];
    }>;
    Item: Flags<{
      history: HistoryFlag;
      salvaged: Junk[];
      starter: boolean;
      /** Format 2's. */
      transfers: string[];
      /** The id of the origin that it came with. */
      grantedBy: string;
      /** The UUIDs of the gear that the builder ticks for this origin. */
      kit: string[];
      /** Its key in the actor's `advances`, if a level brought it. */
      advance: string;
      /** For goods that were granted: how many came, of how many, and their key in the actor's `goodsGranted`. */
      granted: { quantity: number; total: number; key: string } | null;
      /**
       * On an origin: whether it has grants, which are due until the actor's `advances` says that they have come. One from
       * an earlier release has no such flag.
       */
      awaitsGrants: boolean;
      startingGear: boolean;
      /** On goods that Item Piles has moved and must not stack. */
      lot: string;
      /** On the unsaved ability that stands for one. */
      maneuver: Maneuver;
      /** On a task: how often the GM has shown it. */
      showings: number;
    }>;
    User: Flags<{
      /** The chronicle's lines from cards that the user deleted before the referee had recorded them, by id. */
      lines: Record<string, NewLine>;
      /** The traps that this user has walked a token into, until the referee has sprung them, by id. */
      trips: Record<string, Trip>;
    }>;
    JournalEntry: Flags<{ chronicle: boolean }>;
    JournalEntryPage: Flags<{ session: number }>;
    Scene: Flags<{
      cues: Record<string, StoredCue>;
      /** The key of the last that was given. */
      cue: string;
      /** What the last tunings of a fight did here, oldest first, for Undo. */
      tunings: Recast[];
    }>;
    Token: Flags<{
      /** The keys of the cues that bring it on, with a space between two. */
      cue: string;
      history: HistoryFlag;
    }>;
    Combatant: Flags<{ roll: InitiativeRoll }>;
    Combat: Flags<{
      turns: TurnLog;
      story: Story;
      /** The id of the scene that was active when a GM last moved the tracker. */
      activeScene: string;
    }>;
    ActiveEffect: Flags<{
      /** The key of the gift, in its bearer's history, that it stands for. */
      gift: string;
      identity: string;
      /** On a card: it is only its condition, which nobody bears twice. */
      plain: boolean;
      /** On a card: its name, where that is kept from the players. */
      trueName: string;
      /** On a card: what it comes from, where that is not the card's own use. */
      source: string;
      start: { time: number; place: Place | null; isEarly?: boolean };
      /** It is an item's, and has run out. */
      ended: boolean;
      eachTurn: EachTurn;
      onlyIf: OnlyIf | null;
      extra: ExtraDamage | null;
      until: EffectEnd | "";
      /** It ends after the next roll that it adds to. */
      once: boolean;
      /** A radius in paces. */
      light: number | null;
      /** The UUID and the level of whoever gave it. */
      giver: string;
      level: number | null;
      /** It takes the place of its condition's own save. */
      endingSave: Save | null;
    }>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: RuleOfCoolActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: RuleOfCoolItem<SubType>;
  }
}

declare global {
  interface CONFIG {
    RULE_OF_COOL: SystemConfig;
  }
}

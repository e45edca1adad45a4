import { chosenVisibility } from "../compat.ts";
import { iconPath, SYSTEM_ID } from "../constants.ts";
import { showCounts } from "../data/history/history.ts";
import * as ITEM_MODELS from "../data/item/index.ts";
import { refusesJunk } from "../data/system-data.ts";
import { isCharacter, isHolder, isItem, isSignatureMove, isUsable, type ItemOf } from "../data/world.ts";
import { currentActor, targetedActors, targetedSubject } from "../play/core/party.ts";
import { TAB, updateOptionsOf } from "../play/core/update-options.ts";
import { isBroughtIn, isPutBack } from "../play/features/exchange.ts";
import { giveItem } from "../play/features/loot/loot.ts";
import { takeOffOthers } from "../play/features/loot/stacks.ts";
import { noteStacksGone } from "../play/features/loot/transfer.ts";
import { followOrigins, mustHaveRoom, noteGrants, originsIn } from "../play/features/origins.ts";
import { answerWith, isReaction } from "../play/features/reactions.ts";
import { rollOfItem } from "../play/features/signature-moves/moves.ts";
import { answerWithMove } from "../play/features/signature-moves/using.ts";
import { contribution, showTask } from "../play/features/tasks.ts";
import { startLentEffects } from "../play/history/align.ts";
import { recordTyped } from "../play/history/write.ts";
import type { RollConfig, RollOptions, Typed } from "../play/roll/config.ts";
import { postNote } from "../play/roll/post.ts";
import { roll } from "../play/roll/roll.ts";
import { goesThrough, notifyOnRefusal, Refusal } from "../refusal.ts";
import { enrichForAll } from "../rich-text.ts";
import { editsSaved } from "../waits.ts";
import { rollWhenSaved, type Rolled } from "./rolling.ts";

interface UseOptions extends RollOptions {
  targets?: Actor.Implementation[];
  point?: RollConfig["point"];
  difficulty?: Typed;
  weapon?: Item.Implementation;
  /** Who contributes to a task. */
  actor?: Actor.Implementation;
}

export class RuleOfCoolItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = data?.type ?? "gear";
    return type in ITEM_MODELS ? { img: iconPath(type) } : super.getDefaultArtwork(data);
  }

  /** Attacks with it, casts it, uses it, or contributes to it if it is a task. */
  use(options: UseOptions = {}): Rolled {
    return rollWhenSaved(options, async () => {
      const answered = await (isSignatureMove(this)
        ? answerWithMove(this)
        : isReaction(this)
          ? answerWith(this)
          : undefined);
      return answered ?? roll(configForItem(this, options));
    });
  }

  /** Moves it, or some of its stack, to another actor. Resolves to whether it did. From a shop, this is a purchase. */
  async giveTo(actor: Actor.Implementation, { quantity }: { quantity?: Typed } = {}): Promise<boolean> {
    await editsSaved();
    return goesThrough(() => giveItem(this, actor, quantity));
  }

  async showInChat(): Promise<void> {
    if (isItem(this, "task")) return notifyOnRefusal(() => showTask(this));
    const description = await enrichForAll(String(foundry.utils.getProperty(this, "system.description")), this);
    const visibility = chosenVisibility();
    await postNote(
      { title: this.name, img: this.img ?? "", description },
      { actor: this.actor ?? undefined, visibility: visibility === "blind" ? "gm" : visibility },
    );
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    showCounts(this);
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if (refusesJunk(args[0], CONFIG.Item.dataModels) || (await super._preCreate(...args)) === false) return false;
    if (!isItem(this, "origin") || !isCharacter(this.actor) || isPutBack(this)) return;
    if (!isBroughtIn(this) && !(await hasRoom(this, this.system.kind))) return false;
    this.updateSource({ flags: { [SYSTEM_ID]: { awaitsGrants: this.system.grants.length > 0 } } });
  }

  /** Only what somebody carries has a history. */
  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, operation] = args;
    const kind = foundry.utils.getProperty(changes, "system.kind");
    if (isItem(this, "origin") && typeof kind === "string" && !(await hasRoom(this, kind))) return false;
    // A macro's `noHook` skips the hook that would say which tab wrote.
    const options = Object.assign(updateOptionsOf(operation), { tab: TAB });
    if (this.actor && !options.recorded && operation.recursive) recordTyped(this, changes, options);
  }

  protected override _onCreate(...args: Parameters<Item["_onCreate"]>): void {
    super._onCreate(...args);
    if (updateOptionsOf(args[1]).tab !== TAB || !isCharacter(this.actor)) return;
    const { actor } = this;
    void notifyOnRefusal(() => startLentEffects(actor, this));
    if (isItem(this, "armor") && this.system.isWorn) void takeOffOthers(this);
    if (isItem(this, "origin")) void notifyOnRefusal(() => followOrigins(actor));
  }

  protected override _onUpdate(...args: Parameters<Item["_onUpdate"]>): void {
    super._onUpdate(...args);
    if (updateOptionsOf(args[1]).tab === TAB && isCharacter(this.actor) && isItem(this, "armor"))
      void takeOffOthers(this);
  }

  /** It runs once no module has refused the deletion. What must outlive the items is written first. */
  protected static override async _preDeleteOperation(
    ...args: Parameters<(typeof Item)["_preDeleteOperation"]>
  ): Promise<boolean | void> {
    if ((await super._preDeleteOperation(...args)) === false) return false;
    const [items, operation] = args;
    const { parent } = operation;
    return goesThrough(async () => {
      if (isCharacter(parent)) await noteGrants(parent, originsIn(items));
      if (isHolder(parent) && !updateOptionsOf(operation).takesBack) await noteStacksGone(parent, items);
    });
  }
}

const hasRoom = (origin: ItemOf<"origin">, kind: string): Promise<boolean> =>
  goesThrough(() => mustHaveRoom(origin, kind));

export function configForItem(item: Item.Implementation, { actor, targets, ...options }: UseOptions = {}): RollConfig {
  if (isItem(item, "task")) return { ...contribution(isCharacter(actor) ? actor : currentActor(), item), ...options };
  if (!isUsable(item) || !isCharacter(item.actor)) throw new Refusal("cannotUse", { name: item.name });
  const config = rollOfItem(item.actor, item);
  return config.kind === "use"
    ? { ...options, ...config, targets: targets ?? targetedActors() }
    : { ...options, ...config, subject: targetedSubject(config.kind, targets?.length ? targets : undefined) };
}

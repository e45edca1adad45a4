import { controlOf, targetOf } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import { isGrantable, isItem, type AnyItem } from "../../data/world.ts";
import { configForItem } from "../../documents/item.ts";
import { drawsOn } from "../../play/features/campaign/campaign.ts";
import { mayRecharge, recharge } from "../../play/roll/uses.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { trackEdit } from "../../waits.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import { taskView } from "../task-view.ts";
import { actionsOf, dragDataOf, type Parts } from "../window.ts";
import { sentenceOf } from "./action-words.ts";
import { detailsOf } from "./details.ts";
import { viewOf } from "./item-types.ts";
import { addToOrigin, changeLevelGrant, levelChoices, originLists, removeFromOrigin } from "./origin-lists.ts";
import { systemSheet, tabsOf, type TabbedContext } from "./sheet.ts";

/** A trap's sheet has the same. */
export const DETAIL_PARTS: Parts = {
  header: { template: templatePath("sheets/item-header") },
  tabs: { template: templatePath("sheets/tabs") },
  details: { template: templatePath("sheets/details"), scrollable: [""] },
  effects: { template: templatePath("sheets/effects"), scrollable: [""] },
  prose: { template: templatePath("sheets/prose"), scrollable: [""] },
  sentence: { template: templatePath("sheets/sentence") },
};

const isHiddenFromPlayers = (item: Item.Implementation): boolean =>
  !item.actor && !item.pack && game.users.some((user) => !item.testUserPermission(user, "LIMITED"));

export class RuleOfCoolItemSheet extends systemSheet<AnyItem>(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["roc-item"],
    position: { width: 480, height: 600 },
    actions: actionsOf<RuleOfCoolItemSheet>({
      showInChat: ({ document }) => document.showInChat(),
      recharge: ({ document }) => trackEdit(recharge(document)),
      contribute: ({ document }, _button, event) => startRoll(configForItem(document), event),
      removeGrant: ({ document }, button) => isItem(document, "origin") && removeFromOrigin(document, button),
    }),
  };

  static override PARTS = DETAIL_PARTS;

  static override TABS = tabsOf("details", "effects", "description");

  protected override async _prepareContext(options: object): Promise<object> {
    const item = this.document;
    const context: TabbedContext = await super._prepareContext(options);
    const task = isItem(item, "task") && taskView(item);
    if (task) delete context.tabs?.effects;
    return {
      ...context,
      proseTab: "description",
      task,
      mayShow: !task || game.user.isGM,
      // A task's form holds its DL, which is the GM's to show or hide.
      ...((!task || game.user.isGM) && detailsOf(item, viewOf(item.type).layout(item))),
      sentence: sentenceOf(item),
      mayRecharge: mayRecharge(item),
      isHiddenOrigin: isItem(item, "origin") && game.user.isGM && isHiddenFromPlayers(item),
      isUnsourcedOrigin: isItem(item, "origin") && game.user.isGM && !item.actor && !drawsOn(item),
      originLists: isItem(item, "origin") && (await originLists(item)),
      levels: levelChoices(),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void notifyOnRefusal(() => this.#grantDropped(event)));
  }

  protected override _onChangeForm(config: object, event: Event): void {
    const [origin, control] = [this.document, controlOf(event)];
    if (!isItem(origin, "origin") || !control.closest("[data-list]")) return super._onChangeForm(config, event);
    void trackEdit(notifyOnRefusal(() => changeLevelGrant(origin, control)));
  }

  async #grantDropped(event: DragEvent): Promise<void> {
    if (!this.isEditable || !targetOf(event).closest(".roc-details")) return;
    const { uuid } = dragDataOf(event);
    const item = typeof uuid === "string" && (await fromUuid(uuid));
    if (isGrantable(item) && isItem(this.document, "origin")) await addToOrigin(this.document, targetOf(event), item);
  }
}

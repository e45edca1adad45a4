import { targetOf } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import { goodsText, moneyText } from "../../data/transfer.ts";
import { among, isGoods, type Stash } from "../../data/world.ts";
import { alphabetically, notify, t } from "../../i18n.ts";
import { written } from "../../play/core/writes.ts";
import { verbFor } from "../dialogs/give-dialog.ts";
import { actionsOf, type Parts } from "../window.ts";
import { acceptGoods, dropGoods, goodsView, HOLDER_ACTIONS } from "./goods.ts";
import { actorSheet, tabsOf } from "./sheet.ts";

const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

const isOpen = (stash: Stash): boolean => (stash.ownership.default ?? NONE) > NONE;

function stashRows(stash: Stash): object[] {
  const goods = among(stash.items, isGoods).toSorted(alphabetically);
  return goods.map(({ id, name, img, system: { quantity, price } }) => ({
    id,
    img,
    name,
    text: goodsText({ name, quantity }),
    price: stash.system.shop && (price ? moneyText(price) : t("Loot.free")),
    mayMove: quantity > 0 && !stash.pack,
  }));
}

/** Whoever can see a stash can take from it. Actors may store this name, so it stays. */
export class StashSheet extends actorSheet<Stash>() {
  static override DEFAULT_OPTIONS = {
    classes: ["roc-item"],
    position: { width: 480, height: 520 },
    actions: {
      ...HOLDER_ACTIONS,
      ...actionsOf<StashSheet>({
        shop: ({ document }) => written(document.update({ system: { shop: !document.system.shop } })),
        open: ({ document }) =>
          written(document.update({ ownership: { default: isOpen(document) ? NONE : OBSERVER } })),
      }),
    },
  };

  static override PARTS: Parts = {
    header: { template: templatePath("sheets/item-header") },
    tabs: { template: templatePath("sheets/tabs") },
    items: { template: templatePath("sheets/stash"), scrollable: [""] },
    prose: { template: templatePath("sheets/prose"), scrollable: [""] },
  };

  static override TABS = tabsOf("items", "notes");

  protected override async _prepareContext(options: object): Promise<object> {
    const stash = this.document;
    return {
      ...(await super._prepareContext(options)),
      ...goodsView(stash),
      ...(stash.system.shop && { typeLabel: t("Loot.shop") }),
      rows: stashRows(stash),
      verb: t(`Loot.${verbFor(stash)}`),
      isOpen: isOpen(stash),
      proseTab: "notes",
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    acceptGoods(this);
    // Foundry lets only an owner drag a row.
    this.element.addEventListener("dragstart", (event) => {
      const item = this.document.items.get(targetOf(event).dataset?.itemId ?? "");
      if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    });
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (!isGoods(item)) return notify("warn", t("Loot.onlyGoods"));
    return item.actor !== this.document && dropGoods(this, item, () => super._onDropItem(event, item));
  }
}

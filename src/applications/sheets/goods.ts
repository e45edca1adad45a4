// Money, goods and their transfers, on the sheets of characters and stashes.
import { currencyName } from "../../config.ts";
import { nameOf } from "../../data/gate.ts";
import { standingTransfers, transferText } from "../../data/transfer.ts";
import { inWorld, isCreature, isGoods, isHolder, isStash, owns, type Goods, type Holder } from "../../data/world.ts";
import { party } from "../../play/core/party.ts";
import { worldActors } from "../../play/core/roster.ts";
import { splitMoney, undoTransfer } from "../../play/features/loot/loot.ts";
import { isShop, mayTakeMoney, mayUndoTransfer, seesStash } from "../../play/features/loot/rights.ts";
import { addCopy } from "../../play/features/loot/stacks.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { whileBusy } from "../busy.ts";
import { confirmDeletion } from "../dialogs/confirm.ts";
import { askToGive, askToPay, verbFor } from "../dialogs/give-dialog.ts";
import { actionsOf, dragDataOf, openBeside } from "../window.ts";

interface HolderSheet {
  id: string;
  document: Holder;
  element: HTMLElement;
  isEditable: boolean;
}

export function itemAt({ document }: { document: Holder }, button: HTMLElement): Item.Implementation {
  const item = document.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  if (!item) throw new Refusal("loot.taken");
  return item;
}

export const HOLDER_ACTIONS = actionsOf<HolderSheet>({
  editItem: (sheet, button) => openBeside(itemAt(sheet, button).sheet),
  deleteItem: (sheet, button) => confirmDeletion(itemAt(sheet, button)),
  giveItem(sheet, button) {
    const item = itemAt(sheet, button);
    return isGoods(item) && askToGive(item, sheet.document);
  },
  giveMoney: ({ document }) => askToPay(document),
  splitMoney: ({ document }) => splitMoney(document, document.system.money),
  undoTransfer: ({ document }, { dataset }) => undoTransfer(document, dataset.transfer ?? ""),
});

/** Until the table uses money, only a GM who edits a character sees where it goes. */
function showsMoney(actor: Holder, isEditing: boolean): boolean {
  if (isStash(actor)) return mayTakeMoney(game.user, actor);
  if (isCreature(actor) && !isEditing && !actor.system.money) return false;
  if (CONFIG.RULE_OF_COOL.currency || worldActors("stash").some((each) => seesStash(game.user, each))) return true;
  return (
    [actor, ...party()].some(({ system }) => system.money > 0) || (isEditing && game.user.isGM && !isCreature(actor))
  );
}

export function goodsView(actor: Holder, isEditing = false): { purse: object | false; transfers: object[] } {
  const { money } = actor.system;
  const mayMove = money > 0 && !actor.pack && mayTakeMoney(game.user, actor);
  const purse = { label: currencyName(), money, mayMove, maySplit: isStash(actor), verb: `ROC.Loot.${verbFor(actor)}` };
  // What others have bought is for the shop's owner to know.
  const known = standingTransfers(actor).filter(
    ({ sides }) => !isShop(actor) || sides.some(({ uuid }) => owns(game.user, uuid)),
  );
  return {
    purse: showsMoney(actor, isEditing) && purse,
    transfers: known.toReversed().map((transfer) => ({
      id: transfer.id,
      text: transferText(transfer, nameOf),
      mayUndo: mayUndoTransfer(game.user, transfer),
    })),
  };
}

/** What somebody carries is moved. Anything else is copied, by `add`. */
export function dropGoods(sheet: HolderSheet, item: Goods, add: () => Promise<unknown>): Promise<unknown> {
  const [from, to] = [item.actor, sheet.document];
  if (from?.uuid === to.uuid) return add();
  if (!isHolder(from) || from.pack || to.pack) return notifyOnRefusal(() => sheet.isEditable && addCopy(to, item, add));
  return whileBusy(`${sheet.id} ${item.uuid}`, () => askToGive(item, from, to));
}

/** Foundry takes drops only from a sheet's owner, and goods that are handed over come from somebody else. */
export function acceptGoods(sheet: HolderSheet): void {
  sheet.element.addEventListener("dragover", (event) => event.preventDefault());
  sheet.element.addEventListener("drop", (event) => {
    const item = !sheet.isEditable && inWorld(String(dragDataOf(event).uuid));
    if (!isGoods(item)) return;
    event.preventDefault();
    void dropGoods(sheet, item, async () => {});
  });
}

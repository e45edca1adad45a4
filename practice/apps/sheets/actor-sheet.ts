import { ActiveEffect, type Actor, CONST, createDocument, type Data, Item } from "../../core/index.ts";
import type { RenderOptions } from "../api/options.ts";
import { bindDragDrop } from "../ux/drag-drop.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    bindDragDrop(
      this,
      ({ itemId, effectId }) => this.actor.effects.get(effectId) ?? this.actor.items.get(itemId),
      (event, dropped) => {
        if (dropped instanceof Item) return this._onDropItem(event, dropped);
        return dropped instanceof ActiveEffect && this._onDropActiveEffect(event, dropped);
      },
    );
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    const keepId = !this.actor.effects.has(effect.id);
    return (await createDocument("ActiveEffect", effect.toObject(), { parent: this.actor, keepId })) ?? null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return (await createDocument("Item", item.toObject(), { parent: this.actor, keepId })) ?? null;
  }

  /** Moves the item to the place of the row that it was dropped on, among that row's siblings. */
  async _onSortItem(event: DragEvent, item: Item): Promise<unknown[] | undefined> {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return;
    const ids = [...row.parentElement!.children].flatMap((sibling) => sibling.getAttribute("data-item-id") ?? []);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId!), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY })),
    );
  }
}

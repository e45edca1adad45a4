import { ActiveEffect, type Actor, createDocument, type Data, game, type Item } from "../../core/index.ts";
import type { RenderOptions } from "../api/options.ts";
import { DragDrop, droppedDocument, startDrag } from "../ux/drag-drop.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (game.release.generation < 14) return;
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this.isEditable, drop: () => this.isEditable },
      callbacks: { dragstart: (event) => this._onDragStart(event), drop: (event) => this._onDrop(event) },
    }).bind(this.element);
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const effect = this.item.effects.get((event.currentTarget as HTMLElement).dataset.effectId ?? "");
    if (effect) startDrag(event, effect.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const dropped = await droppedDocument(event);
    return dropped instanceof ActiveEffect ? this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.item.isOwner || effect.parent === this.item) return null;
    return (await createDocument("ActiveEffect", effect.toObject(), { parent: this.item })) ?? null;
  }
}

/** Generation 13's item sheet has no drag and drop, so a call to `super` must fail there. */
export function removeItemDragDrop(): void {
  for (const name of ["_onDragStart", "_onDrop", "_onDropActiveEffect"])
    Reflect.deleteProperty(ItemSheetV2.prototype, name);
}

import { ActiveEffect, createDocument, type Data, game, type Item } from "../../core/index.ts";
import type { RenderOptions } from "../api/options.ts";
import { bindDragDrop } from "../ux/drag-drop.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  /** Only generation 14 drags and drops an item's effects. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (game.release.generation < 14) return;
    const parent = this.document;
    bindDragDrop(
      this,
      ({ effectId }) => parent.effects.get(effectId),
      (_event, dropped) =>
        dropped instanceof ActiveEffect &&
        dropped.parent !== parent &&
        createDocument("ActiveEffect", dropped.toObject(), { parent }),
    );
  }
}

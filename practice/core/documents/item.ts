import type { Data } from "../../shared/protocol.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import { common, type EmbeddedCollection, EmbeddedCollectionField, filed, image, typed } from "./schema.ts";
import type { User } from "./user.ts";

export class Item extends ClientDocument {
  static override documentName = "Item" as const;
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare type: string;
  declare img: string;
  declare sort: number;
  declare system: Data;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare parent: Actor | null;

  static override defineSchema() {
    return {
      ...common(),
      ...filed(),
      ...typed("Item"),
      img: image((source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (this.actor) for (const effect of this.transferredEffects) effect._stampStart();
    return super._preCreate(data, options, user);
  }
}

import { CONFIG } from "../config.ts";
import { BooleanField, DocumentIdField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { common, image, number, text, typed } from "./schema.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant" as const;

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  declare parent: Combat | null;

  static override defineSchema() {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isNPC(): boolean {
    return !this.actor?.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || (this.actor?.name ?? "");
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  getInitiativeRoll(formula?: string): Roll {
    return Roll.create(formula || String(game.system.initiative), this.actor?.getRollData());
  }

  override async _preCreate(...args: Parameters<ClientDocument["_preCreate"]>): Promise<boolean | void> {
    if (!this.actorId && this.token) this.updateSource({ actorId: this.token.actorId });
    return super._preCreate(...args);
  }
}

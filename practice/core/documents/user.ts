import { CONST } from "../../shared/constants.ts";
import { ForcedReplacement } from "../../shared/objects.ts";
import { isGM, OWNER } from "../../shared/permissions.ts";
import { ObjectField, StringField } from "../data/fields.ts";
import { game } from "../game.ts";
import { seat } from "../state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import type { Macro } from "./macro.ts";
import { common, ForeignDocumentField, image, name, number } from "./schema.ts";

const { PLAYER, TRUSTED } = CONST.USER_ROLES;
const HOTBAR_SLOTS = 50;

/** Not a string, so that code which needs one must ask for it. */
class Color {
  constructor(readonly css: string) {}

  toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }
}

class ColorField extends StringField {
  override initialize(value: unknown): Color {
    return new Color(value as string);
  }
}

export class User extends ClientDocument {
  static override documentName = "User" as const;

  declare role: number;
  declare color: Color;
  declare avatar: string | null;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  readonly targets = new Set<object>();

  static override defineSchema() {
    return {
      ...common(),
      name: name(),
      role: number(PLAYER, { choices: Object.values(CONST.USER_ROLES) }),
      color: new ColorField({ required: true, initial: "#888888" }),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get active(): boolean {
    return seat.activeUsers.includes(this.id);
  }

  /** A seat that looks at another scene does not tell the others. */
  get viewedScene(): string | null {
    return (this.active && game.scenes.active?.id) || null;
  }

  get isGM(): boolean {
    return isGM(this);
  }

  get isTrusted(): boolean {
    return this.role >= TRUSTED;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? OWNER : 0;
  }

  hasRole(role: string | number): boolean {
    return this.role >= (typeof role === "number" ? role : CONST.USER_ROLES[role as "PLAYER"]);
  }

  async assignHotbarMacro(macro: Macro | null, slot: number | string) {
    const hotbar = { ...this.hotbar };
    if (!(Number(slot) >= 1 && Number(slot) <= HOTBAR_SLOTS)) throw new Error("There is no such hotbar slot.");
    if (macro) hotbar[slot] = macro.id;
    else delete hotbar[slot];
    return this.update({ hotbar: new ForcedReplacement(hotbar) });
  }
}

import { CONST } from "../../shared/constants.ts";
import type { Data } from "../../shared/protocol.ts";
import { CONFIG } from "../config.ts";
import { SchemaField } from "../data/field.ts";
import { ArrayField, BooleanField, DocumentIdField, HTMLField, StringField } from "../data/fields.ts";
import { Roll, type RollData } from "../dice/roll.ts";
import { game } from "../game.ts";
import { only } from "../guard.ts";
import { Hooks } from "../hooks.ts";
import { attempt, seat } from "../state.ts";
import { escapeHTML, getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import { common, ForeignDocumentField, number, text, typed } from "./schema.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

class JSONField extends StringField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(json: string): void {
    if (!(JSON.parse(json) as RollData).evaluated) throw new Error("a message's rolls must be evaluated");
  }
}

/** Applies a visibility mode, under this generation's name for it, or else the user's chosen one. */
function applyMode(data: Data, given?: string): Data {
  const chosen = !given || given === "roll";
  const mode = chosen
    ? (game.settings.get("core", seat.generation === 13 ? "rollMode" : "messageMode") as string)
    : given;
  if (!(mode in (CONFIG.Dice.rollModes ?? CONFIG.ChatMessage.modes ?? {}))) {
    throw new Error(`"${mode}" is not a visibility mode in generation ${seat.generation}.`);
  }
  const kind = mode.replace("roll", "");
  if (kind === "self") data.whisper = [game.userId];
  else if (kind === "public" || kind === "ic") data.whisper = [];
  else data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  data.blind = kind === "blind";
  return data;
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage" as const;

  declare type: string;
  declare system: Data;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare sound: string | null;

  static override defineSchema() {
    const speaker = { scene: new DocumentIdField(), token: new DocumentIdField(), actor: new DocumentIdField() };
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      style: number(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: number(0, { initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ ...speaker, alias: new StringField() }),
      whisper: new ArrayField(new DocumentIdField({ nullable: false })),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField()),
      sound: text("", { nullable: true, blank: false, initial: null }),
    };
  }

  static applyRollMode(data: Data, mode?: string): Data {
    only(13, "ChatMessage.applyRollMode");
    return applyMode(data, mode);
  }

  static applyMode(data: Data, mode?: string): Data {
    only(14, "ChatMessage.applyMode");
    return applyMode(data, mode);
  }

  static getSpeaker({ scene, actor, token: given, alias }: SpeakerOptions = {}): Speaker {
    const selected = actor ? undefined : (getProperty(seat.half.canvas, "tokens.controlled.0") as typeof given);
    const found = given ?? (actor?.getActiveTokens(true, true)[0] as typeof given) ?? actor?.token ?? selected;
    const token = found && "document" in found ? found.document : found;
    const speaking = token?.actor ?? actor ?? game.user.character;
    return {
      scene: (token?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      token: token?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? token?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    const stored = this._source.rolls as string[];
    this.rolls = stored.flatMap((json) => attempt(() => Roll.fromJSON(json)) ?? []);
  }

  /** The inside of `.message-content`. Core draws the rolls only where the content has no markup of its own. */
  async renderContent(): Promise<string> {
    const isPrivate = !this.isContentVisible;
    if (!this.isRoll || (!isPrivate && /<\w/.test(this.content))) return this.content;
    const flavor = isPrivate
      ? game.i18n.format("CHAT.PrivateRollContent", { user: escapeHTML(this.author?.name) })
      : "";
    const rolls = await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })));
    return (flavor && `<p>${flavor}</p>`) + rolls.join("");
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const html = await seat.half.renderMessage(this, options);
    const context = { message: this.toObject(), user: game.user, author: this.author, alias: this.alias };
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  export(): string {
    const text = new DOMParser().parseFromString(this.content, "text/html").body.textContent;
    const rolls = this.rolls.map(({ formula, result, total }) => `${formula} = ${result} = ${total}`);
    return [`[${new Date(this.timestamp).toLocaleString()}] ${this.alias}`, text, ...rolls].filter(Boolean).join("\n");
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if ("rollMode" in options) only(13, "The rollMode option");
    const mode = seat.generation === 13 ? this.isRoll && options.rollMode : options.messageMode;
    if (mode) this.updateSource(applyMode({}, mode as string));
  }
}

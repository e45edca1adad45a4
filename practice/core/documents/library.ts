import type { Data } from "../../server/protocol.ts";
import { SchemaField } from "../data/field.ts";
import { ArrayField, BooleanField, DocumentUUIDField, HTMLField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { seat } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./document.ts";
import { common, type EmbeddedCollection, EmbeddedCollectionField, filed, ForeignDocumentField } from "./schema.ts";
import { image, name, number, text } from "./schema.ts";

export class Folder extends ClientDocument {
  static override documentName = "Folder" as const;

  declare type: string;

  static override defineSchema() {
    return { ...common(), ...filed(), type: name(), color: text("", { nullable: true, initial: null }) };
  }

  get contents(): ClientDocument[] {
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage" as const;

  declare type: string;
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { content: string };
  declare parent: JournalEntry | null;

  static override defineSchema() {
    return {
      ...common(),
      name: name(),
      type: text("text", { choices: ["text", "image"] }),
      sort: number(0),
      src: image(),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
    };
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry" as const;

  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema() {
    return { ...common(), ...filed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

type Script = (this: Macro, ...args: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Script;

export class Macro extends ClientDocument {
  static override documentName = "Macro" as const;

  declare type: string;
  declare img: string;
  declare command: string;

  static override defineSchema() {
    return {
      ...common(),
      ...filed(),
      type: text("chat", { choices: ["script", "chat"] }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(given: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void seat.half.ui.notifications.warn(`You may not run the macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker(given);
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const token = game.scenes.viewed?.tokens.get(speaker.token)?.object ?? null;
    const actor = ChatMessage.getSpeakerActor(speaker);
    const scope = { speaker, actor, token, character: game.user.character, scope: given, ...given };
    return new AsyncFunction(...Object.keys(scope), `{${this.command}\n}`).call(this, ...Object.values(scope));
  }
}

export class TableResult extends ClientDocument {
  static override documentName = "TableResult" as const;

  declare description: string;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema() {
    return {
      ...common(),
      type: text("text", { choices: ["text", "document"] }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(number(0, { integer: true }), { min: 2, max: 2 }),
      drawn: new BooleanField(),
    };
  }
}

export class RollTable extends ClientDocument {
  static override documentName = "RollTable" as const;

  declare img: string;
  declare description: string;
  declare formula: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema() {
    return {
      ...common(),
      ...filed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: text(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= total && total <= high);
  }

  async roll({ roll: given }: { roll?: Roll } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await (given ?? Roll.create(this.formula)).reroll();
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  async draw({ roll: given, displayChat = true }: { roll?: Roll; displayChat?: boolean } = {}) {
    const { roll, results } = await this.roll({ roll: given });
    const texts = results.map(({ name, description }) => `<li>${escapeHTML(name)} ${description}</li>`);
    const content = `${await roll.render()}<ul class="table-results">${texts.join("")}</ul>`;
    if (displayChat)
      await roll.toMessage({ flavor: escapeHTML(this.name), content, speaker: ChatMessage.getSpeaker() });
    return { roll, results };
  }
}

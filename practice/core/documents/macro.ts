import { game } from "../game.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./document.ts";
import { common, filed, ForeignDocumentField, image, text } from "./schema.ts";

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

  async execute(): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const token = game.scenes.viewed?.tokens.get(speaker.token)?.object ?? null;
    const actor = ChatMessage.getSpeakerActor(speaker);
    const scope = { speaker, actor, token, character: game.user.character, scope: {} };
    // oxlint-disable-next-line typescript/no-implied-eval -- Running its text is what a macro is for.
    const script = new Function(...Object.keys(scope), `return (async () => {${this.command}\n})();`);
    return script.call(this, ...Object.values(scope));
  }
}

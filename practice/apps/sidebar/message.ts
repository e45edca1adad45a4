import { type ChatMessage, type Data, game } from "../../core/index.ts";
import { classes, h, iconButton } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { TextEditor } from "../ux/enrich.ts";

async function enrich(element: HTMLElement, html: string): Promise<HTMLElement> {
  element.innerHTML = await TextEditor.enrichHTML(html, { secrets: game.user.isGM });
  return element;
}

/** Core's frame for a message. A private roll tells other viewers who rolled, and nothing else. */
export async function renderMessage(message: ChatMessage, { canDelete = game.user.isGM }: Data): Promise<HTMLElement> {
  const visible = message.isContentVisible;
  const author = message.author?.name ?? "";
  const recipients = message.whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, visible ? message.alias : author),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      Boolean(canDelete) &&
        iconButton("trash", t("Chat.Delete"), {
          class: "message-delete",
          "data-action": "deleteMessage",
          onclick: () => message.delete(),
        }),
    ),
    visible && recipients && h("span", { class: "whisper-to" }, t("Chat.To", { recipients })),
  );
  if (visible && message.flavor) header.append(await enrich(h("span", { class: "flavor-text" }), message.flavor));

  const style = classes({
    "chat-message message flexcol": true,
    whisper: message.whisper.length,
    blind: message.blind,
  });
  const content = await enrich(h("div", { class: "message-content" }), await message.renderContent());
  return h("li", { class: style, "data-message-id": message.id }, header, content);
}

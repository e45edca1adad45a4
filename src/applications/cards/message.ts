// Puts a card into Foundry's frame for a message, and keeps it up to date.
import { targetOf } from "../../casts.ts";
import { asCard } from "../../data/guards.ts";
import type { Card } from "../../data/types.ts";
import { RuleOfCoolMessage } from "../../documents/chat-message.ts";
import { isFlying, landed } from "../../integrations/dice-so-nice.ts";
import { pause } from "../../pause.ts";
import { announce } from "../../play/core/hooks.ts";
import { readNews } from "./alerts.ts";
import { stayAtEnd } from "./chat-log.ts";
import { draw } from "./draw.ts";
import { flourishFor, rememberEarlierVotes } from "./flourish.ts";
import { activate } from "./listeners.ts";
import { redraw, redrawFor } from "./redraw.ts";
import { transcript } from "./transcript.ts";

type Message = ChatMessage.Implementation;

/** Foundry's hook does not wait, so each card is drawn ahead of it. */
const drawn = new WeakMap<Message, string | undefined>();

async function tryToDraw(message: Message): Promise<string | undefined> {
  try {
    return await draw(message);
  } catch (error) {
    // One broken card must not take the chat log with it. Its plain summary is still there.
    console.error(error);
    return undefined;
  }
}

function putCardIn(message: Message, html: HTMLElement): void {
  const [card, content] = [drawn.get(message), html.querySelector<HTMLElement>(".message-content")];
  if (!content || card === undefined) return;
  html.classList.add("roc-message");
  content.innerHTML = card;
  activate(content, message.id ?? "");
  content.addEventListener("click", (event) => targetOf(event).closest("summary") && stayAtEnd(html));
}

async function render(message: Message, frame: () => Promise<HTMLElement>): Promise<HTMLElement> {
  const isRedraw = drawn.has(message);
  drawn.set(message, await tryToDraw(message));
  const html = await frame();
  if (!html.matches(".roc-message")) return html;
  if (isRedraw) stayAtEnd(html);
  announce("renderCard", message, html);
  return html;
}

async function onCardChanged(card: Card): Promise<void> {
  redrawFor(card.id);
  flourishFor(card);
  if (isFlying(card)) {
    await landed(card);
    redraw(card);
  }
  // The card is drawn first.
  await pause(0);
  readNews(card);
}

/** Call it as the script loads. Our hook then runs before any module's, and what theirs add to a card stays. */
export function registerCards(): void {
  RuleOfCoolMessage.view = { render, transcript };
  Hooks.on("renderChatMessageHTML", putCardIn);
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, (message: unknown) => {
      const card = asCard(message);
      if (card) void onCardChanged(card);
    });
  }
  Hooks.once("ready", rememberEarlierVotes);
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed) redrawFor("hidden");
  });
  // Once the message has left the log.
  Hooks.on("deleteChatMessage", ({ id }) => void setTimeout(() => redrawFor(id ?? "")));
}

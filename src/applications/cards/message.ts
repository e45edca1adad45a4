// Draws a card for this viewer, puts it into Foundry's frame for a message, and keeps it up to date. An exported log
// reads a card off that same drawing, so it tells only what the screen does.
import { targetOf } from "../../casts.ts";
import { isPending } from "../../data/card/verdict.ts";
import { hasHidden, seesCard } from "../../data/gate.ts";
import { allCards, asCard, cardAt, inWorld, isCard, isItem, type Card, type CardOf } from "../../data/world.ts";
import { RuleOfCoolMessage } from "../../documents/chat-message.ts";
import { t } from "../../i18n.ts";
import { isFlying, landed } from "../../integrations/dice-so-nice.ts";
import { announce } from "../../play/core/hooks.ts";
import { enrich, parseHTML, textLines } from "../../rich-text.ts";
import { pause } from "../../waits.ts";
import { linesOfText } from "../links/links.ts";
import { taskView } from "../task-view.ts";
import { renderPartial, renderTemplate } from "../templates.ts";
import { readNews } from "./alerts.ts";
import { stayAtEnd } from "./chat-log.ts";
import { coolView } from "./cool-view.ts";
import { flourishFor, rememberEarlierVotes } from "./flourish.ts";
import { activate } from "./listeners.ts";
import { dependOn, redraw, redrawFor, topicsOf } from "./redraw.ts";
import { rollView } from "./roll-view.ts";
import { storyView } from "./story-view.ts";

/** Where there is no damage to read, the description is what the card has to say. */
async function descriptionView({ system: { description = "", use } }: Card): Promise<object> {
  return { html: await enrich(description), open: !use?.damage };
}

async function drawRoll(card: Card): Promise<string> {
  for (const topic of topicsOf(card)) dependOn(topic, card.id);
  const description = card.system.description && (await descriptionView(card));
  return renderTemplate("cards/roll", { ...rollView(card), description });
}

function drawVote({ id, system }: CardOf<"vote">): Promise<string> {
  const card = cardAt(system.card);
  const attempt = card?.system.attempts.find((each) => each.id === system.attempt);
  dependOn(system.card, id);
  if (card?.system.votes.some(isPending)) dependOn("votes", id);
  const state = card ? "open" : "cancelled";
  const cool = (card && attempt && coolView(card, attempt, "vote")) ?? {
    state,
    pitch: system.pitch,
    status: t(`Cool.state.${state}`, { name: system.actor }),
  };
  return renderTemplate("cards/vote", { title: t("Cool.proposed", { name: system.actor }), cool });
}

async function drawNote({ id, system }: CardOf<"note">): Promise<string> {
  if (system.kind === "fight") return renderTemplate("cards/story", { title: system.title, story: storyView(system) });
  const task = inWorld(system.subject);
  if (system.kind === "task")
    for (const topic of [system.subject, "table", game.user.character?.uuid ?? ""]) dependOn(topic, id);
  return renderTemplate(system.kind === "welcome" ? "cards/welcome" : "cards/note", {
    ...system.toObject(),
    isGM: game.user.isGM,
    description: await enrich(system.description),
    task: isItem(task, "task") && taskView(task),
  });
}

/** Undefined leaves the message as Foundry drew it. */
function draw(message: ChatMessage.Implementation): Promise<string> | undefined {
  // Foundry would draw a blank for each private roll, and their number gives away a hit or a tie.
  if (isCard(message, "roll")) return seesCard(message) ? drawRoll(message) : renderTemplate("cards/private", {});
  if (!message.isContentVisible) return undefined;
  if (isCard(message, "vote")) return drawVote(message);
  return isCard(message, "note") ? drawNote(message) : undefined;
}

/** What can be pressed, and the parts of a sum, which are folded away on the card too. */
const LEFT_OUT = "button, .roc-more, .roc-fold > .roc-target-head, .roc-lines";

function cardLines(card: Card): string[] {
  const root = parseHTML(renderPartial("roc-roll-card", rollView(card)));
  for (const element of root.querySelectorAll(LEFT_OUT)) element.remove();
  for (const dice of root.querySelectorAll(".roc-dice")) dice.replaceWith(` (${dice.getAttribute("aria-label")})`);
  for (const margin of root.querySelectorAll(".roc-margin")) margin.before(" · ");
  return [...textLines(root), ...linesOfText(card.system.description ?? "")];
}

const heading = ({ timestamp }: ChatMessage.Implementation, name: string): string =>
  `[${new Date(timestamp).toLocaleString(game.i18n.lang)}] ${name}`;

/** `plain` is Foundry's own text for the message. It would print the dice of a roll that the user may not see. */
function transcript(message: ChatMessage.Implementation, plain: () => string): string[] {
  if (!message.visible) return [];
  if (isCard(message, "roll") && seesCard(message)) return [heading(message, message.alias), ...cardLines(message)];
  if (!message.isContentVisible) return [heading(message, message.author?.name ?? ""), t("Card.private")];
  if (isCard(message, "vote")) return [plain(), message.system.pitch];
  if (isCard(message, "note")) return [plain(), ...linesOfText(message.system.description)];
  return [plain()];
}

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

/** A token has been hidden or revealed, so the cards that tell of one may say more or less. */
function onHiddenChanged(): void {
  for (const card of allCards().filter(({ system }) => hasHidden(system._source))) {
    card.reset();
    redraw(card);
  }
  redrawFor("hidden");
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
    if ("hidden" in changed) onHiddenChanged();
  });
  // Once the message has left the log.
  Hooks.on("deleteChatMessage", ({ id }) => void setTimeout(() => redrawFor(id ?? "")));
}

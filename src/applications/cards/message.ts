import { asCard, typeOf } from "../../data/guards.ts";
import type { Card } from "../../data/types.ts";
import { followFirstDice, isFlying, landed, showLateDice } from "../../integrations/dice-so-nice.ts";
import { pause } from "../../pause.ts";
import { recountVotes, watch } from "../../play/referee/referee.ts";
import { updateOptionsOf } from "../../play/update-options.ts";
import { alertVoter, newsOf, readAloud } from "./alerts.ts";
import { draw } from "./draw.ts";
import { activate } from "./listeners.ts";
import { redraw, redrawFor } from "./redraw.ts";
import { verdictLines } from "./verdicts.ts";

/** What a screen reader has been told of each card. */
const told = new WeakMap<Card, string[]>();

async function onCardChanged(card: Card, isNew = false): Promise<void> {
  void watch(card, isNew);
  redrawFor(card.id);
  alertVoter(card);
  if (isFlying(card)) {
    await landed(card);
    redraw(card);
  }
  // The card is drawn first.
  await pause(0);
  const news = newsOf(card);
  readAloud(news.filter((line) => !told.get(card)?.includes(line)));
  told.set(card, news);
}

export class RuleOfCoolMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    const content = html.querySelector<HTMLElement>(".message-content");
    try {
      const card = await draw(this);
      if (!content || card === undefined) return html;
      html.classList.add("roc-message");
      content.innerHTML = card;
      activate(content, this.id ?? "");
    } catch (error) {
      // One broken card must not take the chat log with it. Its plain summary is still there.
      console.error(error);
    }
    return html;
  }

  override export(): string {
    const card = asCard(this);
    return [super.export(), ...(card ? verdictLines(card) : [])].join("\n");
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    const card = asCard(this);
    if (card) followFirstDice(card);
    super._onCreate(...args);
    if (card) void onCardChanged(card, true);
  }

  /** Only the referee writes a card. Any edit by its author would void what the referee has written on it. */
  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    const card = asCard(this);
    if (card && !game.user.isGM && ("system" in args[0] || card.system.seal)) return false;
    return super._preUpdate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    const card = asCard(this);
    const { dice } = updateOptionsOf(args[1]);
    if (card && dice) showLateDice(card, dice);
    super._onUpdate(...args);
    if (card) void onCardChanged(card);
  }

  protected override _onDelete(...args: Parameters<ChatMessage["_onDelete"]>): void {
    super._onDelete(...args);
    // Once the message has left the log.
    setTimeout(() => {
      redrawFor(this.id ?? "");
      if (typeOf(this) === "vote") void recountVotes();
    });
  }
}

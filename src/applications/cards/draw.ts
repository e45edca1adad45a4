// Which template draws a message for this viewer, and from what.
import { isPending } from "../../data/card/verdict.ts";
import { seesCard } from "../../data/gate.ts";
import { isCard, isItem } from "../../data/guards.ts";
import { cardAt, inWorld } from "../../data/lookups.ts";
import type { Card, CardOf } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { enrich } from "../../rich-text.ts";
import { taskView } from "../task-view.ts";
import { renderTemplate } from "../templates.ts";
import { coolView } from "./cool-view.ts";
import { dependOn, topicsOf } from "./redraw.ts";
import { rollView } from "./roll-view.ts";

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
export function draw(message: ChatMessage.Implementation): Promise<string> | undefined {
  // Foundry would draw a blank for each private roll, and their number gives away a hit or a tie.
  if (isCard(message, "roll")) return seesCard(message) ? drawRoll(message) : renderTemplate("cards/private", {});
  if (!message.isContentVisible) return undefined;
  if (isCard(message, "vote")) return drawVote(message);
  return isCard(message, "note") ? drawNote(message) : undefined;
}

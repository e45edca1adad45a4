// Every card enters the chat here.
import { applyVisibility, chosenVisibility, VISIBILITIES, type Visibility } from "../compat.ts";
import type { NoteCardData } from "../data/card/note-card.ts";
import type { CardData } from "../data/card/roll-card.ts";
import { titleOf } from "../data/card/title.ts";
import { isCard } from "../data/guards.ts";
import type { Card, CardOf } from "../data/types.ts";
import { t } from "../i18n.ts";
import { readChoice } from "../input.ts";

export interface PostOptions {
  /** Makes posting again harmless. */
  id?: string;
  actor?: Actor.Implementation;
  visibility?: Visibility;
  rolls?: Roll.Any[];
}

/** Left out, it is the mode chosen under the chat. */
export const visibilityOf = ({ visibility }: { visibility?: Visibility }): Visibility =>
  visibility === undefined ? chosenVisibility() : readChoice(visibility, t("Field.visibility"), VISIBILITIES);

/** `summary` is the message's `content`, which Foundry shows if the card cannot be drawn. It holds no verdict. */
export async function post<Type extends "roll" | "vote" | "note">(
  type: Type,
  system: object,
  summary: string,
  { id, actor, visibility = "public", rolls = [] }: PostOptions,
): Promise<CardOf<Type> | undefined> {
  const posted: unknown = id && game.messages.get(id);
  if (posted) return isCard(posted, type) ? posted : undefined;
  const data: object = {
    ...(id && { _id: id }),
    type,
    system,
    author: game.user.id,
    speaker: actor ? ChatMessage.getSpeaker({ actor, token: actor.token ?? undefined }) : {},
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  applyVisibility(data, visibility);
  const created: unknown = await ChatMessage.implementation.create(data, { keepId: Boolean(id) });
  return isCard(created, type) ? created : undefined;
}

export function postCard(facts: CardData, options: PostOptions): Promise<Card | undefined> {
  const title = titleOf(facts);
  const summary = facts.actor.name ? t("Card.summary", { name: facts.actor.name, title }) : title;
  return post("roll", facts, summary, options);
}

type Note = Partial<NoteCardData["_source"]> & { title: string };

export const postNote = (note: Note, options: PostOptions = {}): Promise<CardOf<"note"> | undefined> =>
  post("note", note, [note.title, ...(note.lines ?? [])].join(" · "), options);

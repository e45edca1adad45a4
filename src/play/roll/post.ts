// Every card enters the chat here.
import { applyVisibility, chosenVisibility, VISIBILITIES, type Visibility } from "../../compat.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { titleOf } from "../../data/card/kinds/index.ts";
import type { NoteCardData } from "../../data/card/note-card.ts";
import { isOwed, pendingChangesOf } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { targetsOf } from "../../data/card/verdict.ts";
import { publicFacts, publicName, who } from "../../data/gate.ts";
import { characterAt, isCard, type Card, type CardModels, type CardOf } from "../../data/world.ts";
import { captioned, t } from "../../i18n.ts";
import { readChoice } from "../../input.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { features } from "../core/feature.ts";
import { announce } from "../core/hooks.ts";
import { instantFor } from "../core/time.ts";

export interface PostOptions {
  /** Makes posting again harmless. */
  id?: string;
  actor?: Actor.Implementation;
  /** Left out, it is public, unless the actor is the GM's own. */
  visibility?: Visibility;
  rolls?: Roll.Any[];
}

/** Left out, it is the mode chosen under the chat. */
export const visibilityOf = ({ visibility }: { visibility?: Visibility }): Visibility =>
  visibility === undefined ? chosenVisibility() : readChoice(visibility, t("Field.visibility"), VISIBILITIES);

const speakerFor = (actor: Actor.Implementation): object =>
  ChatMessage.getSpeaker({ actor, token: actor.token ?? undefined, alias: publicName(who(actor)) });

/** `summary` is the message's `content`, which Foundry shows if the card cannot be drawn. It holds no verdict. */
export async function post<Type extends keyof CardModels>(
  type: Type,
  system: object,
  summary: string,
  { id, actor, visibility = actor?.hasPlayerOwner === false ? "gm" : "public", rolls = [] }: PostOptions,
): Promise<CardOf<Type>> {
  const posted: unknown = id && game.messages.get(id);
  if (isCard(posted, type)) return posted;
  const data: object = {
    ...(id && { _id: id }),
    type,
    system,
    author: game.user.id,
    speaker: actor ? speakerFor(actor) : {},
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  applyVisibility(data, visibility);
  const created: unknown = !posted && (await ChatMessage.implementation.create(data, { keepId: Boolean(id) }));
  if (!isCard(created, type)) throw new Refusal("notSaved");
  return created;
}

/** Whether a card that is about to be posted has to wait for the referee. */
export function waitsForReferee(facts: CardData, visibility: Visibility = "public"): boolean {
  if (visibility === "self" && !game.user.isGM) return false;
  if (features.some((feature) => feature.needsReferee?.(facts))) return true;
  return visibility !== "blind" && pendingChangesOf(facts).some((pending) => isOwed(facts, pending));
}

export function postCard(facts: CardData, options: PostOptions): Promise<Card> {
  const title = titleOf(publicFacts(facts));
  const summary = facts.actor.name ? captioned(publicName(facts.actor), title) : title;
  const involved = [...targetsOf(facts), facts.actor].flatMap(({ uuid }) => characterAt(uuid) ?? []);
  const stamps = { postedAt: instantFor(...involved), unfinished: waitsForReferee(facts, options.visibility) };
  return post("roll", { ...facts, ...stamps }, summary, options);
}

/** Once an attempt's dice are on its card. The roll stands by now, so a refusal is only told. */
export async function diceRolled(card: Card, attempt: Attempt | undefined): Promise<void> {
  for (const feature of features) await notifyOnRefusal(() => feature.afterDice?.(card, attempt));
  announce("roll", card, attempt);
}

/** For a note that tells what is on these actors' sheets, such as a rest or a level. Its lines are read by all who get it. */
export function visibilityAbout(actors: Actor.Implementation[]): Visibility {
  const chosen = chosenVisibility();
  const isSecret = chosen === "public" && !actors.every(({ hasPlayerOwner }) => hasPlayerOwner);
  return isSecret || chosen === "blind" ? "gm" : chosen;
}

export type Note = Partial<NoteCardData["_source"]> & { title: string };

export const mustPostNote = (note: Note, options: PostOptions = {}): Promise<CardOf<"note">> =>
  post("note", note, [note.title, ...(note.lines ?? [])].join(" · "), options);

/** For a note that tells of what is done already. If it is refused, the user is told, and the deed stands. */
export const postNote = (note: Note, options?: PostOptions): Promise<CardOf<"note"> | undefined> =>
  notifyOnRefusal(() => mustPostNote(note, options));

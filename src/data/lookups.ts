// Finding the documents that cards, buttons and macros name.
import { readList } from "../input.ts";
import { among, asCard, isCard, isCharacter, isItem } from "./guards.ts";
import type { Card, Character, ItemOf } from "./types.ts";

export const cardAt = (id: string): Card | undefined => asCard(game.messages.get(id));

export const allCards = (): Card[] => among(game.messages, (each) => isCard(each, "roll"));

export const allTasks = (): ItemOf<"task">[] => among(game.items, (each) => isItem(each, "task"));

/** The world's actors, then those of its unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const tokens = everyToken().filter(({ actorLink }) => !actorLink);
  return [...game.actors.contents, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

export const idsOf = (documents: { id: string | null }[]): string[] => documents.flatMap(({ id }) => id ?? []);

/** A document of this world. Cards outlive what they name, so there may be none. */
export function inWorld(uuid: string): unknown {
  return /^(Actor|Item|Scene)\.\w+(\.(Token|Actor|Item)\.\w+)*$/.test(uuid) ? fromUuidSync(uuid) : null;
}

export function characterAt(uuid: string): Character | undefined {
  const actor = inWorld(uuid);
  return isCharacter(actor) ? actor : undefined;
}

/** The characters and creatures among these actors or tokens, each once. */
export function charactersAmong(given: unknown): Character[] {
  const actors = readList(given).map((each) =>
    typeof each === "object" && each && "actor" in each ? each.actor : each,
  );
  return [...new Set(actors)].filter(isCharacter);
}

export const isLinkedTo = (actor: Actor.Implementation, token: TokenDocument.Implementation): boolean =>
  token.actorLink && token.actorId === actor.id;

export const everyToken = (): TokenDocument.Implementation[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.contents);

/** An actor's tokens on one scene: the one in view if it can, and those that this user targets first. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  const isLinked = (token: TokenDocument.Implementation): boolean => isLinkedTo(actor, token);
  const scene = [game.scenes.current, game.scenes.active, ...game.scenes].find((each) => each?.tokens.some(isLinked));
  const targeted = [...game.user.targets].map(({ document }) => document);
  return [...new Set([...targeted, ...(scene?.tokens ?? [])])].filter(isLinked);
}

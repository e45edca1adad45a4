// Who is at the table, as this client sees it.
import { isBeing, typeOf, type Being } from "../models/kinds.ts";
import { Refusal } from "../refusal.ts";

export const targetedActors = (): Actor.Implementation[] => [...game.user.targets].flatMap(({ actor }) => actor ?? []);

/** A client may run without a canvas. */
export const selectedBeings = (): Being[] =>
  (canvas?.ready ? (canvas.tokens?.controlled ?? []) : []).map(({ actor }) => actor).filter(isBeing);

/** The players' characters. Until players have been given theirs, any character that a player owns. */
export function party(): Being[] {
  const assigned = game.users.filter((user) => !user.isGM).map(({ character }) => character);
  const owned = game.actors.filter((actor) => typeOf(actor) === "character" && actor.hasPlayerOwner);
  const members: unknown[] = assigned.every(Boolean) && assigned.length ? assigned : [...assigned, ...owned];
  return [...new Set(members)].filter(isBeing);
}

/** Whom this user means by "me": the selected token, or else their character. */
export function currentActor(): Being {
  const actor = selectedBeings()[0] ?? game.user.character;
  if (!isBeing(actor)) throw new Refusal("noActor");
  return actor;
}

/** The players whose once-a-session use this actor draws on. */
export function playersOf(actor: Actor.Implementation): User.Implementation[] {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const assigned = owners.filter(({ character }) => character?.id === actor.id);
  return assigned.length ? assigned : owners;
}

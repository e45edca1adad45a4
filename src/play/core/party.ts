// Who is at the table, as this client sees it.
import { charactersAmong, isCharacter, isTrap, tokensOf, type Character } from "../../data/world.ts";
import { Refusal } from "../../refusal.ts";
import { worldActors } from "./roster.ts";

export const targetedActors = (): Actor.Implementation[] => [...game.user.targets].flatMap(({ actor }) => actor ?? []);

const SUBJECTS: Record<string, (actor: unknown) => boolean> = {
  contest: isCharacter,
  interrogate: isCharacter,
  arm: isTrap,
  disarm: isTrap,
};

/** The one target that this kind of roll is made against. With several, any guess might be wrong. */
export function targetedSubject(kind: string, targets = targetedActors()): Actor.Implementation | undefined {
  const [subject, ...others] = new Set(targets.filter((actor) => SUBJECTS[kind]?.(actor)));
  if (others.length) throw new Refusal("oneTarget");
  return subject;
}

/** A client may run without a canvas. */
export const selectedTokens = (): TokenDocument.Implementation[] =>
  (canvas?.ready ? (canvas.tokens?.controlled ?? []) : []).map(({ document }) => document);

export const selectedCharacters = (): Character[] =>
  selectedTokens()
    .map(({ actor }) => actor)
    .filter(isCharacter);

/** The players' characters, the assigned ones first. */
export function party(): Character[] {
  const assigned = game.users.filter((user) => !user.isGM).map(({ character }) => character);
  const owned = worldActors("character").filter((actor) => actor.hasPlayerOwner);
  return [...new Set<unknown>([...assigned, ...owned])].filter(isCharacter);
}

/** The Dead stay on the GM's list, but get no levels and no shares, and are asked for no rolls. */
export const livingParty = (): Character[] => party().filter(({ system }) => !system.isDead);

function sideOf(actor: Actor.Implementation): "party" | "foes" | "neutral" {
  if (actor.hasPlayerOwner) return "party";
  const { disposition } = tokensOf(actor)[0] ?? actor.prototypeToken;
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "party";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "foes";
}

export const isFriend = (actor: Actor.Implementation): boolean => sideOf(actor) === "party";

export const areFriends = (one: Actor.Implementation, other: Actor.Implementation): boolean =>
  sideOf(one) === sideOf(other);

/** A bystander is nobody's foe, until it attacks: then everybody else is its foe. */
export const areFoes = (attacker: Actor.Implementation, other: Actor.Implementation): boolean =>
  !areFriends(attacker, other) && sideOf(other) !== "neutral";

/** These, then the other characters and creatures on the scene. */
export const withScene = (first: Actor.Implementation[]): Character[] =>
  charactersAmong([...first, ...(game.scenes.current?.tokens.contents ?? [])]);

/** Whom this user means by "me": the selected token, or else their character. */
export function currentActor(): Character {
  const actor = selectedCharacters()[0] ?? game.user.character;
  if (!isCharacter(actor)) throw new Refusal("noActor");
  return actor;
}

export const playersPresent = (actor: Actor.Implementation): User.Implementation[] =>
  game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));

/** For a choice that is a player's own. A GM makes it only while all of the character's players are away. */
export const decidesFor = (user: User.Implementation, actor: Actor.Implementation): boolean =>
  user.isGM ? !playersPresent(actor).length : actor.testUserPermission(user, "OWNER");

/** Those with a token on the scene in play or in view, and those in a fight. */
export function actorsOnStage(): Actor.Implementation[] {
  const scenes = new Set([game.scenes.active, game.scenes.current]);
  const tokens = [...scenes].flatMap((scene) => scene?.tokens.contents ?? []);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  return [...tokens, ...combatants].flatMap(({ actor }) => actor ?? []);
}

/** The world's actors, and the unlinked tokens that are in play. */
export const actorsInPlay = (): Actor.Implementation[] => [...new Set([...game.actors.contents, ...actorsOnStage()])];

// A player without a character picks one. The referee takes picks one at a time, so no two get the same.
import { SYSTEM_ID } from "../../constants.ts";
import { everyToken, isCharacter, isLinkedTo, type Character } from "../../data/world.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import type { Feature } from "../core/feature.ts";
import type { Intent } from "../core/intents.ts";
import { worldActors } from "../core/roster.ts";
import { allOrNothing, written, type OnFailure } from "../core/writes.ts";
import { isUnbuilt } from "./builder/scores.ts";
import { loadStage } from "./stage/staging.ts";

const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export const needsHero = (user: User.Implementation): boolean => !user.isGM && !user.character;

/** The blank character that the player was given, while nothing is on it that picking a hero would lose. */
function blankOf({ character }: User.Implementation): Character | undefined {
  if (!isCharacter(character) || !character.getFlag(SYSTEM_ID, "blank")) return undefined;
  const { items, system } = character;
  return isUnbuilt(character) && !items.size && !system.notes && !system.money ? character : undefined;
}

export const mayPick = (user: User.Implementation): boolean =>
  needsHero(user) || (!user.isGM && blankOf(user) !== undefined && choicesOf(user).heroes.length > 0);

/** What a player may pick: a character that they already own, or else a ready one or a new one. */
export function choicesOf(user: User.Implementation): { heroes: Character[]; mayBuild: boolean } {
  const isFree = (actor: Character): boolean =>
    !actor.system.isDead && !game.users.some((each) => !each.isGM && each.character?.id === actor.id);
  const free = worldActors("character").filter(isFree);
  const own = free.filter((actor) => actor.testUserPermission(user, "OWNER"));
  if (own.length) return { heroes: own, mayBuild: false };
  return {
    heroes: free.filter((actor) => actor.getFlag(SYSTEM_ID, "starter") && !actor.hasPlayerOwner),
    mayBuild: true,
  };
}

async function blankFor(user: User.Implementation, onFailure: OnFailure): Promise<Actor.Implementation> {
  const ownership = { [user.id ?? ""]: OWNER };
  const flags = { [SYSTEM_ID]: { blank: true } };
  const actor = await written(Actor.implementation.create({ type: "character", name: user.name, ownership, flags }));
  onFailure(() => actor.delete());
  return actor;
}

async function handTo(user: User.Implementation, hero: Character, onFailure: OnFailure): Promise<Character> {
  if (hero.testUserPermission(user, "OWNER")) return hero;
  const [id, before] = [user.id ?? "", hero.getUserLevel(user) ?? NONE];
  await written(hero.update({ ownership: { [id]: OWNER } }));
  onFailure(() => hero.update({ ownership: { [id]: before } }));
  return hero;
}

async function discard(blank: Character): Promise<void> {
  for (const token of everyToken().filter((each) => isLinkedTo(blank, each))) await written(token.delete());
  await written(blank.delete());
}

/** Without a `hero`, it is a blank character. A GM may pick for a `player`. A repeated pick changes nothing. */
async function pickHero({ hero: id, player }: Intent, sender: User.Implementation): Promise<void> {
  const user = (sender.isGM && game.users.get(String(player))) || sender;
  if (user.character && (!id || id === user.character.id)) return;
  const blank = blankOf(user);
  if (user.isGM || (user.character && !blank)) throw new Refusal("notNow");
  const { heroes, mayBuild } = choicesOf(user);
  const hero = heroes.find((each) => each.id === id);
  if (id && !hero) throw new Refusal("heroTaken");
  if (!id && !mayBuild && !sender.isGM) throw new Refusal("notNow");
  const actor = await allOrNothing(async (onFailure) => {
    const given = hero ? await handTo(user, hero, onFailure) : await blankFor(user, onFailure);
    await written(user.update({ character: given.id }));
    return given;
  });
  if (blank) await notifyOnRefusal(() => discard(blank));
  // The hero is theirs even if a module refuses the token. The next cue brings one.
  await notifyOnRefusal(async () => (await loadStage()).joinParty(actor));
}

export const HEROES = { intents: { pickHero } } satisfies Feature;

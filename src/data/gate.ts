// What a viewer may know. Every name and number passes here on its way to a screen, a speaker or an export.
// A `sees…` answers for this client's user. What is stored as text is read by all, so it takes `publicName`.
import { t } from "../i18n.ts";
import { setting } from "../settings.ts";
import type { Attempt } from "./card/attempt.ts";
import { NOBODY, type Who } from "./card/fields.ts";
import type { CardParts } from "./card/kinds/index.ts";
import type { CardData } from "./card/roll-card.ts";
import { isOpposed } from "./card/verdict.ts";
import { inWorld, owns, tokensOf, type Card } from "./world.ts";

/** Who sees each result, of those who can open the card. */
export const audienceOf = (facts: CardData): CardParts["request"]["audience"] => facts.request?.audience ?? "all";

/** No player may learn the result until the GM reveals it. */
export const isBlind = (card: Card, facts: CardData = card.system): boolean => card.blind || audienceOf(facts) === "gm";

/** Some GM can open the card. */
export const reachesGM = ({ whisper }: Card): boolean =>
  !whisper.length || game.users.some(({ id, isGM }) => isGM && whisper.includes(id));

/** Not every player can open the card. */
export const isPrivate = (card: Card): boolean => card.whisper.length > 0;

/** A document as a card records it. An actor goes by its token's name, and its true name is never stored. */
export function who(document?: Actor.Implementation | Item.Implementation): Who {
  if (!document) return { ...NOBODY };
  const uuid = document.uuid ?? "";
  if (!(document instanceof Actor)) return { uuid, name: document.name, hidden: false };
  const tokens = tokensOf(document);
  const token = tokens.find(({ hidden }) => !hidden) ?? tokens[0];
  if (document.hasPlayerOwner) return { uuid, name: token?.name ?? document.name, hidden: false };
  return { uuid, name: (token ?? document.prototypeToken).name || document.name, hidden: token?.hidden ?? false };
}

/** The tokens that bear the name decide. Once they are gone, the card remembers. */
function isHidden({ uuid, name, hidden }: Who): boolean {
  const actor = inWorld(uuid);
  if (!(actor instanceof Actor.implementation)) return hidden;
  const tokens = tokensOf(actor).filter((token) => token.name === name);
  return !actor.hasPlayerOwner && (tokens.length ? tokens.every((token) => token.hidden) : hidden);
}

/** The name that the whole table may read. */
export const publicName = (named: Who): string => (isHidden(named) ? t("Card.unseen") : named.name);

/** The name that this user may read. */
export function nameOf(given: Who | Actor.Implementation): string {
  const named = given instanceof Actor ? who(given) : given;
  return game.user.isGM ? named.name : publicName(named);
}

/** An actor's health, its pain, and what its modifiers are made of. The party has no such secrets from each other. */
export function seesSheet(uuid: string): boolean {
  if (game.user.isGM) return true;
  const actor = inWorld(uuid);
  return actor instanceof Actor && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"));
}

/** DLs, targets and defenses, and all that they follow from: margins, odds and the size of a risk. */
export const seesNumbers = (): boolean => game.user.isGM || !setting("hideNumbers");

/** What a roll that is still to come is up against. Even the odds of a search would say that something is there. */
export const seesOdds = ({ kind }: Attempt, card?: Card): boolean =>
  game.user.isGM || (seesNumbers() && kind !== "search" && !(card && isBlind(card)));

/** Whoever takes a risk learns its size. With the resistance dice, that would give the DL. */
export const seesResistance = (attempt: Attempt): boolean => !attempt.risk || !isOpposed(attempt) || seesNumbers();

/** The author of a blind roll still needs its card, to call the rule of cool. */
export const seesCard = (card: Card): boolean => card.isContentVisible || card.isAuthor;

/** A private request does not list the GM's creatures to the players. */
export const seesMember = (card: Card, { actor }: Attempt): boolean =>
  audienceOf(card.system) === "all" || seesSheet(actor.uuid);

/** A hidden combatant has no line at all, as in Foundry's tracker. */
export const seesCombatant = ({ hidden, uuid }: Who): boolean => !hidden || owns(game.user, uuid);

/** What the GM says in a private request is for those who are asked. */
export const seesWords = ({ system }: Card): boolean =>
  audienceOf(system) === "all" || system.attempts.some(({ actor }) => owns(game.user, actor.uuid));

/** Dice and verdicts: an attempt's, or else the card's own. */
export function seesResult(card: Card, attempt?: Attempt): boolean {
  if (!card.isContentVisible) return false;
  if (game.user.isGM) return true;
  if (isBlind(card)) return false;
  return audienceOf(card.system) === "all" || (attempt !== undefined && owns(game.user, attempt.actor.uuid));
}

/** Whether every player may read the document, so that text which all will see may tell of it. */
export const isOpenToAll = (document: Item.Implementation | JournalEntryPage.Implementation): boolean =>
  game.users.contents.every((user) => document.testUserPermission(user, "OBSERVER"));

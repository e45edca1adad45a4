// What a viewer may know. Every name and number passes here on its way to a screen, a speaker or an export.
// A `sees…` answers for this client's user. What is stored as text is read by all, so it takes `publicName` or
// `publicFacts`. On a player's client a card is prepared from its `publicFacts`, so no view can tell more than those.
import { iconPath, SYSTEM_ID } from "../constants.ts";
import { t } from "../i18n.ts";
import { setting } from "../settings.ts";
import type { Attempt } from "./card/attempt.ts";
import { lands } from "./card/damage.ts";
import { NOBODY, type Who } from "./card/fields.ts";
import type { CardParts } from "./card/kinds/index.ts";
import type { Use } from "./card/kinds/use.ts";
import type { CardData } from "./card/roll-card.ts";
import { isOpposed, isRolled, targetsOf } from "./card/verdict.ts";
import { isInSight, tokenOf, tokenOn } from "./map.ts";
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

/** It was hidden when the card was posted, and has not been revealed since. */
export const isUnseen = (named: Who): boolean => named.hidden && isHidden(named);

/** All that a card tells of an unseen actor's weapon, spell or trap is what it does to its targets. */
const NAMELESS = {
  name: "",
  img: "",
  type: "",
  weapon: "",
  extent: undefined,
  area: undefined,
  spell: undefined,
  costs: [],
};

/** An effect that is named for an unseen actor's weapon, spell or trap would name it, on the card and on its victim's sheet. */
export function disguiseOf(
  { name }: ActiveEffect.Implementation,
  source: { name: string },
  user: Actor.Implementation | Item.Implementation,
): object {
  if (name !== source.name || !who(user).hidden) return {};
  return { name: t("Effect.unknown"), img: iconPath("effect"), flags: { [SYSTEM_ID]: { trueName: name } } };
}

function publicUse(facts: CardData, actor: Who, use: Use): Use {
  const targets = use.targets
    .filter((target) => !isUnseen(target))
    .map((target) => (isUnseen(actor) ? { ...target, beyond: undefined } : target));
  // A card with no target shows its damage, but a miss has not rolled any, unless it is an area's.
  const isMiss =
    !use.area && !targets.length && use.targets.length > 0 && use.targets.every((each) => lands(facts, each) === false);
  return { ...use, targets, ...(isMiss && { damage: undefined }), ...(isUnseen(actor) && NAMELESS) };
}

/** All that a card tells of an effect that the players know nothing of is what it does to its bearers. */
const UNEXPLAINED = { key: "", label: "", name: "", damage: "", img: iconPath("effect") };

/** Whether the card tells of anybody who was hidden when it was posted, or of an effect that is not to be named. */
export const hasHidden = (facts: CardData): boolean =>
  facts.eachTurn?.unexplained === true ||
  [facts, ...(facts.groupAttack?.attacks ?? []), ...facts.attempts].some(({ actor }) => actor.hidden) ||
  targetsOf(facts).some(({ hidden }) => hidden);

/** The facts that the whole table may know: no unseen target, nothing that befell one, and no unseen actor's weapon. */
export function publicFacts(facts: CardData): CardData {
  if (!hasHidden(facts)) return facts;
  const unseen = targetsOf(facts).filter(isUnseen);
  const attacks = facts.groupAttack?.attacks ?? [];
  const unseenAttacks = attacks.filter(({ use }) => use.targets.some((target) => unseen.includes(target)));
  const isKnown = ({ id, cause }: Attempt): boolean =>
    !unseen.some((target) => target.id === cause) && !unseenAttacks.some(({ attempt }) => attempt === id);
  return {
    ...facts,
    use: facts.use && publicUse(facts, facts.actor, facts.use),
    groupAttack: facts.groupAttack && {
      attacks: attacks
        .filter((attack) => !unseenAttacks.includes(attack))
        .map((attack) => ({ ...attack, use: publicUse(facts, attack.actor, attack.use) })),
    },
    eachTurn: facts.eachTurn?.unexplained ? { ...facts.eachTurn, ...UNEXPLAINED } : facts.eachTurn,
    attempts: facts.attempts.filter(isKnown),
    applied: facts.applied.map((applied) => ({
      ...applied,
      changes: applied.changes.filter(({ uuid }) => !unseen.some((target) => target.uuid === uuid)),
    })),
  };
}

/** Some player has the scene on their screen, or will have on joining. */
export const isOnShow = (scene: Scene.Implementation): boolean =>
  scene.active || game.users.some((user) => user.active && !user.isGM && user.viewedScene === scene.id);

/** The players can see this combatant in their tracker. A fight may be on no scene at all. */
export function isInView({ hidden, token, parent }: Combatant.Implementation): boolean {
  const scene = token?.parent ?? parent?.scene;
  return !hidden && !token?.hidden && (!scene || isOnShow(scene));
}

/** The players have the actor before them: it is theirs, on their map or in their fight. */
export const isMet = (actor: Actor.Implementation): boolean =>
  actor.hasPlayerOwner ||
  tokensOf(actor).some(({ hidden, parent }) => !hidden && parent !== null && isOnShow(parent)) ||
  game.combats.some(({ combatants }) => combatants.some((each) => each.actor === actor && isInView(each)));

/** Whether the one has the other in sight, on a scene where tokens see for their players. Elsewhere all is in sight. */
export function isSeenBy(actor: Actor.Implementation, other: Actor.Implementation): boolean {
  const from = tokenOf(actor, other);
  const to = from?.parent.tokenVision ? tokenOn(from.parent, other) : undefined;
  return !from || !to || isInSight(from, to);
}

/** An actor's health, its pain, and what its modifiers are made of. The party has no such secrets from each other. */
export function seesSheet(uuid: string): boolean {
  if (game.user.isGM) return true;
  const actor = inWorld(uuid);
  if (!(actor instanceof Actor.implementation)) return false;
  return actor.hasPlayerOwner || (actor.testUserPermission(game.user, "OBSERVER") && !who(actor).hidden);
}

/** DLs, targets and defenses, and all that they follow from: margins, ties, odds and the size of a risk. */
export const areNumbersPublic = (): boolean => !setting("hideNumbers");

export const seesNumbers = (): boolean => game.user.isGM || areNumbersPublic();

/** What a roll that is still to come is up against. Even the odds of a search would say that something is there. */
export const seesOdds = ({ kind }: Attempt, card?: Card): boolean =>
  game.user.isGM || (seesNumbers() && kind !== "search" && !(card && isBlind(card)));

/** Whoever takes a risk learns its size. With the resistance dice, that would give the DL. */
export const seesResistance = (attempt: Attempt): boolean => !attempt.risk || !isOpposed(attempt) || seesNumbers();

/** The author of a blind roll still needs its card, to call the rule of cool. */
export const seesCard = (card: Card): boolean => card.isContentVisible || card.isAuthor;

/** No request lists the unseen to the players, and a private one lists none of the GM's creatures. */
export function seesMember({ system }: Card, { actor }: Attempt): boolean {
  if (game.user.isGM || !system.request) return true;
  return !isUnseen(actor) && (audienceOf(system) === "all" || seesSheet(actor.uuid));
}

/** A hidden combatant has no line at all, as in Foundry's tracker. */
export const seesCombatant = ({ hidden, uuid }: Who): boolean => !hidden || owns(game.user, uuid);

/** What the GM says in a private request is for those who are asked. */
export const seesWords = ({ system }: Card): boolean =>
  audienceOf(system) === "all" || system.attempts.some(({ actor }) => owns(game.user, actor.uuid));

/** Dice and verdicts: an attempt's, or else the card's own. */
export function seesResult(card: Card, attempt?: Attempt): boolean {
  if (!card.isContentVisible) return false;
  if (game.user.isGM) return true;
  if (isBlind(card) || (attempt && !seesMember(card, attempt))) return false;
  return audienceOf(card.system) === "all" || (attempt !== undefined && owns(game.user, attempt.actor.uuid));
}

/** The facts from which this user's odds are worked out. A group's first roll fixes the resistance for the rest. */
export const factsForOdds = (card: Card, facts: CardData = card.system): CardData => ({
  ...facts,
  attempts: facts.attempts.filter((attempt) => !isRolled(attempt) || seesResult(card, attempt)),
});

/** Whether every player may read the document, so that text which all will see may tell of it. */
export const isOpenToAll = (
  document: Actor.Implementation | Item.Implementation | JournalEntryPage.Implementation,
  level: "LIMITED" | "OBSERVER" = "OBSERVER",
): boolean => game.users.contents.every((user) => document.testUserPermission(user, level));

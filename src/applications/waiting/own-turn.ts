// Whose turn it is, and ending it. What there is to do in it is in ../turn, which is loaded at a user's first turn.
import { isInView, nameOf, publicName, who } from "../../data/gate.ts";
import { charactersAmong, isOfSelfCheck, type Character } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { actingIn, isLeft } from "../../play/core/fight.ts";
import { playersPresent } from "../../play/core/party.ts";
import { Refusal } from "../../refusal.ts";

export interface Turn {
  /** Tells it from every other turn, so that a button which was drawn for one does nothing in the next. */
  key: string;
  combat: Combat.Implementation;
  /** One, or a group of minions. */
  actors: [Character, ...Character[]];
}

function turnIn(combat: Combat.Implementation): Turn[] {
  const members = actingIn(combat).filter((member) => member.isOwner || isInView(member));
  const [first, ...others] = charactersAmong(members);
  return first
    ? [{ key: [combat.id, combat.round, members[0]?.id].join("-"), combat, actors: [first, ...others] }]
    : [];
}

/** The turns that this user may know of. That of the fight in their tracker comes first. */
function turnsNow(): Turn[] {
  const fights = new Set([game.combat ?? [], game.combats.filter(({ active }) => active)].flat());
  return [...fights].filter((each) => each.started && !isLeft(each) && !isOfSelfCheck(each)).flatMap(turnIn);
}

/** A GM owns everybody, but plays only those whose players are away. */
const isOwn = ({ actors: [actor] }: Turn): boolean =>
  actor.isOwner && !(game.user.isGM && playersPresent(actor).length);

export const ownTurn = (): Turn | undefined => turnsNow().find(isOwn);

/** The user's own, or else the one that they are waiting through. */
export const currentTurn = (): Turn | undefined => ownTurn() ?? turnsNow()[0];

/** A group goes by the name that its tokens were made with. */
export function nameOfTurn({ actors: [first, ...others] }: Turn): string {
  if (!others.length) return nameOf(first);
  const name = first.isOwner ? first.name : publicName(who(first));
  return `${name} ×${others.length + 1}`;
}

export const titleOfTurn = (turn: Turn): string =>
  t(isOwn(turn) ? "Turn.yours" : "Turn.theirs", { name: nameOfTurn(turn) });

/** Foundry lets a player move their own fight on, into the next round too, and needs no GM for it. */
export async function endTurn(key: string | undefined): Promise<void> {
  const turn = ownTurn();
  if (!turn || turn.key !== key) return;
  await turn.combat.nextTurn();
  // Foundry says nothing when a module refuses the write.
  if (ownTurn()?.key === key) throw new Refusal("notSaved");
}

// A hazard is damage, healing or a condition that comes from the room: an action without a user.
import type { Action } from "../../data/action.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { charactersAmong, type Card } from "../../data/world.ts";
import { currentActor, selectedCharacters, targetedActors } from "../core/party.ts";
import { mustKnowFormat, mustOwn } from "../core/preconditions.ts";
import { aim } from "../roll/aim.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { rollFollowUps } from "../roll/follow-ups.ts";
import { hazardUse } from "../roll/plan-use.ts";
import { newCard } from "../roll/plan.ts";
import { postCard, visibilityOf } from "../roll/post.ts";

/** The targets, or else the selected tokens. A player reaches only their own actors, whose sheets they could edit anyway. */
function victims(): Actor.Implementation[] {
  const targets = charactersAmong(targetedActors());
  if (game.user.isGM) return targets.length ? targets : selectedCharacters();
  const own = targets.length ? targets : [currentActor()];
  for (const actor of own) mustOwn(actor);
  return own;
}

export function planHazard(action: Action, name: string): CardData {
  mustKnowFormat();
  const facts = { ...newCard(), use: hazardUse(action, name) };
  aim(facts.use, facts.rules, victims());
  return facts;
}

export async function postHazard(facts: CardData): Promise<Card> {
  const roller = new CardRoller(facts);
  await rollFollowUps(roller);
  return postCard(facts, { visibility: visibilityOf({}), rolls: roller.rolls });
}

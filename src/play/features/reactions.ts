// Answering an attack that has hit. Nobody waits for a reaction: a hit that was applied is put right.
import { appliedTo, leftBy, slotOf } from "../../data/card/change.ts";
import { lands } from "../../data/card/damage.ts";
import { pendingReaction, type Reaction } from "../../data/card/kinds/reactions.ts";
import type { Target } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { attackOf, liveTargets, reactionOf } from "../../data/card/verdict.ts";
import { isBlind } from "../../data/gate.ts";
import { total } from "../../data/modifier.ts";
import {
  allCards,
  among,
  characterAt,
  isItem,
  owns,
  type Card,
  type Character,
  type ItemOf,
} from "../../data/world.ts";
import { Refusal } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { needing, type ActionContext, type RunContext } from "../core/card-action.ts";
import type { Feature } from "../core/feature.ts";
import { checkActions, giveActionBack, ONE_ACTION, roundOf, spendActions } from "../core/fight.ts";
import { send } from "../core/intents.ts";
import { instantFor } from "../core/time.ts";
import { applyChange } from "../history/apply-change.ts";
import { oppositionTo, traitsMet } from "../roll/aim.ts";
import { costsOfUsing } from "../roll/costs.ts";
import { plan } from "../roll/plan.ts";

export const isReaction = (item: unknown): item is ItemOf<"spell" | "ability"> =>
  isItem(item, "spell", "ability") && item.system.reaction;

export const reactionsOf = (actor: Character): ItemOf<"spell" | "ability">[] =>
  setting("majorActions") ? among(actor.items, isReaction) : [];

/** Outside a fight there is no next turn, so the chance lasts until time passes or a fight begins. */
function isSameTurn({ postedAt }: CardData, actor: Character): boolean {
  const [then, { time, place }] = [postedAt?.place, instantFor(actor)];
  if (!place) return postedAt?.time === time && !then;
  return then?.fight === place.fight && then.round === place.round && then.combatant === place.combatant;
}

/** Whoever was felled or held by this very card may still answer it. */
function isAbleButForIt(facts: CardData, { uuid, helpless }: Target, actor: Character): boolean {
  if (actor.system.canAct) return true;
  const hits = liveTargets(facts).filter((target) => target.uuid === uuid);
  const left = hits.flatMap(({ id }) => appliedTo(facts, slotOf("hit", id))?.changes.map(leftBy) ?? []);
  const stopping = ["dead", "down", "fainted", "held"].filter((condition) => actor.statuses.has(condition));
  return !helpless && stopping.every((condition) => left.includes(condition));
}

interface Hit {
  target: Target;
  actor: Character;
}

/** The slot is a target's id. */
function openHit({ card, facts, user, slot }: ActionContext): Hit | undefined {
  const target = liveTargets(facts).find(({ id }) => id === slot);
  const actor = target && owns(user, target.uuid) ? characterAt(target.uuid) : undefined;
  if (!target || !actor || !reactionsOf(actor).length || (isBlind(card) && !user.isGM)) return undefined;
  const attack = attackOf(facts, target);
  const isOpen = attack.use?.isAttack && lands(facts, target) && !reactionOf(facts, target) && isSameTurn(facts, actor);
  return isOpen && isAbleButForIt(facts, target, actor) ? { target, actor } : undefined;
}

/** Every check comes before the first write, so a refusal costs nothing. */
async function react({ card, facts, intent, target, actor, onFailure }: RunContext & Hit): Promise<void> {
  const item = reactionsOf(actor).find(({ id }) => id === intent.item || intent.item === undefined);
  const [attack, use] = [attackOf(facts, target).use, item && plan({ actor, kind: "use", item }).use];
  if (!item || !attack || !use) throw new Refusal("gone");
  use.costs = costsOfUsing(actor, item);
  const slot = slotOf("reaction", target.id);
  const paidFor = `${card.id}-${slot}`;
  const noAction = actor.system.turn.lastPaid !== paidFor && checkActions(actor, ONE_ACTION);
  if (noAction) throw noAction;

  await spendActions(actor, ONE_ACTION, onFailure, paidFor);
  const defense = (): number => total(oppositionTo(attack, facts.rules, actor));
  const before = defense();
  const reaction: Reaction = { uuid: target.uuid, slot, use, defense: 0, traits: undefined, undone: false };
  await applyChange(card, facts, pendingReaction(facts, reaction), "full");
  const made = { ...reaction, defense: defense() - before, traits: traitsMet(attack, actor) };
  facts.reactions = { made: [...(facts.reactions?.made ?? []).filter(({ uuid }) => uuid !== target.uuid), made] };
}

/** A reaction that is used from a sheet answers the newest attack that it can. Resolves to that card, if there is one. */
export async function answerWith(item: ItemOf<"spell" | "ability">): Promise<Card | undefined> {
  const slotOn = (card: Card): string | undefined =>
    liveTargets(card.system)
      .filter(({ uuid }) => uuid === item.actor?.uuid)
      .find(({ id }) => openHit({ card, facts: card.system, user: game.user, attempt: undefined, slot: id }))?.id;
  const card = allCards().findLast(slotOn);
  if (card) await send({ action: "react", card: card.id, slot: slotOn(card), item: item.id });
  return card;
}

export const REACTIONS = {
  cardActions: {
    react: needing(openHit, { icon: "shield-halved", look: "primary", canUse: () => true, run: react }),
  },

  beforeCommit(_card, { facts }) {
    for (const reaction of facts.reactions?.made ?? []) reaction.undone = !appliedTo(facts, reaction.slot);
  },

  /** An undone reaction gives its action back, while its round lasts. */
  async afterCommit({ system }, before) {
    const { fight, round } = system.postedAt?.place ?? {};
    for (const reaction of before.reactions?.made ?? []) {
      const actor = reaction.undone || reactionOf(system, reaction) ? undefined : characterAt(reaction.uuid);
      if (actor && roundOf(actor) === `${fight}.${round}`) await giveActionBack(actor, false);
    }
  },
} satisfies Feature;

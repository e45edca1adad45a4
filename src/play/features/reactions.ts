// Answering an attack that has hit. Nobody waits for a reaction: a hit that was applied is put right.
import { stopsActions, wordsOf } from "../../config.ts";
import { appliedTo, slotOf } from "../../data/card/change.ts";
import { lands } from "../../data/card/damage.ts";
import { pendingReaction, type Reaction } from "../../data/card/kinds/reactions.ts";
import { leftOn, ridersOf, type Target, type Use } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { attackOf, liveTargets, reactionOf } from "../../data/card/verdict.ts";
import { onlyIfOf, traitsOf } from "../../data/effect.ts";
import { isBlind, seesResult } from "../../data/gate.ts";
import { unsavedEffect } from "../../data/history/kinds/effects.ts";
import { total, type Modifier } from "../../data/modifier.ts";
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
import { isSatisfied } from "../../rules/conditions.ts";
import { instantOf } from "../../rules/durations.ts";
import { joinTraits } from "../../rules/tags.ts";
import { setting } from "../../settings.ts";
import { needing, type ActionContext, type RunContext } from "../core/card-action.ts";
import type { Feature } from "../core/feature.ts";
import { roundOf } from "../core/fight.ts";
import { send } from "../core/intents.ts";
import { checkActions, giveActionBack, ONE_ACTION, spendActions } from "../core/round-actions.ts";
import { instantFor, now } from "../core/time.ts";
import { applyChange } from "../history/apply-change.ts";
import { oppositionTo } from "../roll/aim.ts";
import { costsOfUsing } from "../roll/costs.ts";
import { plan } from "../roll/plan.ts";

export const isReaction = (item: unknown): item is ItemOf<"spell" | "ability"> =>
  isItem(item, "spell", "ability") && item.system.reaction;

export const reactionsOf = (actor: Character): ItemOf<"spell" | "ability">[] =>
  setting("majorActions") ? among(actor.items, isReaction) : [];

const hitsOn = (facts: CardData, uuid: unknown): Target[] => liveTargets(facts).filter((each) => each.uuid === uuid);

/** Outside a fight there is no next turn, so the chance lasts until time passes or a fight begins. */
function isSameTurn({ postedAt }: CardData, actor: Character): boolean {
  // The card's own fight counts, since its target need not be in the tracker.
  const then = postedAt?.place;
  const { time, place } = then ? instantOf(postedAt, now()) : instantFor(actor);
  if (!place) return postedAt?.time === time && !then;
  return then?.fight === place.fight && then.round === place.round && then.combatant === place.combatant;
}

/** Whoever was felled or held by this very card may still answer it. */
function isAbleButForIt(facts: CardData, { uuid, stopped }: Target, actor: Character): boolean {
  if (actor.system.canAct) return true;
  const left = hitsOn(facts, uuid).flatMap((target) => leftOn(facts, target));
  return !stopped && [...actor.statuses].filter(stopsActions).every((condition) => left.includes(condition));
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

function oppositionNow(facts: CardData, target: Target, actor: Character): Modifier[] {
  const { use } = attackOf(facts, target);
  return use ? oppositionTo(use, facts.rules, actor) : [];
}

/** The same reaction, made to another card, may stand already. If the attack was rolled before that, it counts now. */
function gainOf(use: Use, { opposition }: Target, before: Modifier[], after: Modifier[]): number {
  const names = [...use.effects.map(({ name }) => name), ...ridersOf(use).map(wordsOf)];
  const given = (modifiers: Modifier[]): number => total(modifiers.filter(({ name }) => names.includes(name)));
  return total(after) - total(before) + (opposition.length ? given(before) - given(opposition) : 0);
}

function traitsGiven({ effects }: Use, { statuses }: Character): Reaction["traits"] {
  const counts = (effect: ActiveEffect.Implementation): boolean =>
    isSatisfied(onlyIfOf(effect), (condition) => statuses.has(condition));
  return joinTraits(...effects.map(unsavedEffect).filter(counts).map(traitsOf));
}

/** Every check comes before the first write, so a refusal costs nothing. */
async function react({ card, facts, intent, target, actor, onFailure }: RunContext & Hit): Promise<void> {
  const item = reactionsOf(actor).find(({ id }) => id === intent.item || intent.item === undefined);
  const use = item && plan({ actor, kind: "use", item }).use;
  if (!item || !use) throw new Refusal("gone");
  use.costs = costsOfUsing(actor, item);
  const slot = slotOf("reaction", target.id);
  const paidFor = `${card.id}-${slot}`;
  const noAction = actor.system.turn.lastPaid !== paidFor && checkActions(actor, ONE_ACTION);
  if (noAction) throw noAction;

  await spendActions(actor, ONE_ACTION, onFailure, paidFor);
  const hits = hitsOn(facts, target.uuid).map((hit) => ({ hit, before: oppositionNow(facts, hit, actor) }));
  const reaction = { uuid: target.uuid, slot, use, gains: [], traits: traitsGiven(use, actor), undone: false };
  await applyChange(card, facts, pendingReaction(facts, reaction), "full");
  const gains = hits.map(({ hit, before }) => ({
    id: hit.id,
    defense: gainOf(use, hit, before, oppositionNow(facts, hit, actor)),
  }));
  const others = (facts.reactions?.made ?? []).filter(({ uuid }) => uuid !== target.uuid);
  facts.reactions = { made: [...others, { ...reaction, gains }] };
}

/** A reaction that is used from a sheet answers the newest attack that it can. Resolves to that card, if there is one. */
export async function answerWith(item: ItemOf<"spell" | "ability">): Promise<Card | undefined> {
  const slotOn = (card: Card): string | undefined =>
    hitsOn(card.system, item.actor?.uuid).find(({ id }) =>
      openHit({ card, facts: card.system, user: game.user, attempt: undefined, slot: id }),
    )?.id;
  const card = allCards().findLast((each) => slotOn(each) && seesResult(each));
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

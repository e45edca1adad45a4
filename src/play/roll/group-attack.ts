// Several attackers on one card. Each attack is planned, checked and paid for as if it were made alone.
import type { Visibility } from "../../compat.ts";
import { LIMITS } from "../../constants.ts";
import { isAttack } from "../../data/action.ts";
import type { Use } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { eachUse, mainAttempt } from "../../data/card/verdict.ts";
import { NO_EXTENT, rangeOf } from "../../data/extent.ts";
import { nameOf } from "../../data/gate.ts";
import {
  among,
  characterAt,
  charactersAmong,
  isItem,
  isUsable,
  type Card,
  type Character,
  type Usable,
} from "../../data/world.ts";
import { notify } from "../../i18n.ts";
import { folded } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { mayProceed } from "../core/hooks.ts";
import { targetedActors } from "../core/party.ts";
import { mustBeAble, mustOwn } from "../core/preconditions.ts";
import { allOrNothing, type OnFailure } from "../core/writes.ts";
import { aim } from "./aim.ts";
import { CardRoller } from "./card-roller.ts";
import type { RollConfig } from "./config.ts";
import { pay } from "./costs.ts";
import { rollFollowUps } from "./follow-ups.ts";
import { noteRanges } from "./measure.ts";
import { newCard, plan } from "./plan.ts";
import { diceRolled, postCard, visibilityOf } from "./post.ts";
import { usesLeft } from "./uses.ts";

export interface GroupAttack {
  attackers: Actor.Implementation[];
  /** Left out, they are the user's targets. */
  targets?: Actor.Implementation[];
  /** Names each attacker's own target, in place of `targets`. */
  targetOf?(attacker: Character): Character | undefined;
  /** Those who have an attack of this name use it. Left out, each uses its first. */
  attack?: string;
  visibility?: Visibility;
}

/** Sorts weapons first, and otherwise as the sheet has them. */
export const weaponsFirst = (a: Usable, b: Usable): number =>
  Number(isItem(b, "weapon")) - Number(isItem(a, "weapon")) || a.sort - b.sort;

/** What the actor can attack with now. */
export function attacksOf(actor: Character): Usable[] {
  const isReady = (item: Usable): boolean =>
    isAttack(item.system.action) && usesLeft(item) !== 0 && item.system.isInPlay;
  return among(actor.items, isUsable).filter(isReady).toSorted(weaponsFirst);
}

export function attackFor(actor: Character, name: string | undefined): Usable {
  const attacks = attacksOf(actor);
  const item = attacks.find((each) => folded(each.name) === folded(String(name))) ?? attacks[0];
  if (!item) throw new Refusal("noAttack", { name: nameOf(actor) });
  return item;
}

/** A box drawn round a crowd takes in its fallen too, so they are left out, and hold nobody up. */
function ableAmong(attackers: Character[]): Character[] {
  const [first] = attackers;
  if (!first) throw new Refusal("noAttackers");
  if (attackers.length > LIMITS.targets) throw new Refusal("tooManyAttackers", { max: LIMITS.targets });
  attackers.forEach(mustOwn);
  const able = attackers.filter(({ system }) => system.canAct);
  if (!able.length) mustBeAble(first);
  return able;
}

/** Gives each attack the target in the same place. */
function aimEach({ groupAttack, rules }: CardData, targets: (Character | undefined)[]): void {
  if (!targets.every(Boolean)) throw new Refusal("noTargets");
  groupAttack?.attacks.forEach(({ actor, use }, index) =>
    noteRanges(use, characterAt(actor.uuid), aim(use, rules, charactersAmong(targets[index]), `g${index}`)),
  );
}

/** Deals the targets out in turn, one to each attacker. Nobody attacks their own group. */
export function spread(facts: CardData, actors: unknown): void {
  const attacks = facts.groupAttack?.attacks ?? [];
  const targets = charactersAmong(actors).filter(({ uuid }) => !attacks.some(({ actor }) => actor.uuid === uuid));
  const dealt = attacks.map((_attack, index) => targets[index % targets.length]);
  aimEach(facts, dealt);
}

/** Each of a group has one target, so an area is no more than a range, and whom an aura has found is dropped. */
const atOneTarget = ({ extent, ...use }: Use): Use => ({
  ...use,
  extent: extent && { ...extent, paces: rangeOf(extent), shape: NO_EXTENT.shape },
  area: undefined,
  targets: [],
});

function planGroup(configs: RollConfig[]): CardData {
  const facts = newCard();
  const attacks = configs.flatMap((config) => {
    const { actor, use, attempts } = plan(config);
    const attempt = attempts[0] && { ...attempts[0], id: `a${facts.attempts.length}` };
    if (attempt) facts.attempts.push(attempt);
    return use ? { actor, attempt: attempt?.id ?? "", use: atOneTarget(use) } : [];
  });
  return { ...facts, groupAttack: { attacks } };
}

/** Resolves to why the attack is over this round's limit, if it is. */
async function payFor(config: RollConfig, attack: CardData | undefined, onFailure: OnFailure): Promise<unknown> {
  const { costs, overLimit, unfinished } = await pay(config, onFailure);
  if (unfinished) throw new Refusal("castAlone", { name: nameOf(config.actor) });
  const attempt = attack && mainAttempt(attack);
  if (attack?.use) attack.use.costs = costs;
  if (attempt) attempt.overLimit = Boolean(overLimit);
  return overLimit;
}

async function payForAll(configs: RollConfig[], facts: CardData, onFailure: OnFailure): Promise<void> {
  const attacks = eachUse(facts);
  const payments = configs.map((config, index) => payFor(config, attacks[index], onFailure));
  // Nothing can be taken back until every write has ended.
  await Promise.allSettled(payments);
  const overLimit = (await Promise.all(payments)).find((each) => each instanceof Refusal);
  facts.overLimit = overLimit !== undefined;
  if (overLimit) notify("warn", overLimit.message);
}

export async function groupAttack(given: Partial<GroupAttack>): Promise<Card | undefined> {
  const visibility = visibilityOf(given);
  const configs = ableAmong(charactersAmong(given.attackers))
    .map((actor): RollConfig => ({ actor, kind: "use", item: attackFor(actor, given.attack), visibility }))
    .filter((config) => mayProceed(config));
  if (!configs.length) return undefined;
  const facts = planGroup(configs);
  const own = given.targetOf && configs.map(({ actor }) => given.targetOf?.(actor));
  if (own) aimEach(facts, own);
  else spread(facts, given.targets ?? targetedActors());
  const card = await allOrNothing(async (onFailure) => {
    await payForAll(configs, facts, onFailure);
    const roller = new CardRoller(facts, visibility !== "blind");
    for (const attempt of facts.attempts) await roller.rollAttempt(attempt);
    await rollFollowUps(roller);
    return postCard(facts, { visibility, rolls: roller.rolls });
  });
  for (const attack of eachUse(facts)) await diceRolled(card, mainAttempt(attack));
  return card;
}

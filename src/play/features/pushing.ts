// Making it anyway: pain buys the success of a roll that fell a little short.
import type { Attempt } from "../../data/card/attempt.ts";
import { appliedTo, slotOf } from "../../data/card/change.ts";
import { pendingPush, type Push } from "../../data/card/kinds/pushes.ts";
import { leftOn, pendingHit } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { aimedAt, liveTargets, meetsDefenses, priceOf, pushOn, shortfallOf } from "../../data/card/verdict.ts";
import { areNumbersPublic, isBlind, isUnseen } from "../../data/gate.ts";
import { characterAt, typeOf, type Character } from "../../data/world.ts";
import { Refusal } from "../../refusal.ts";
import { isHelpless } from "../../rules/conditions.ts";
import { canPay } from "../../rules/pushing.ts";
import { setting } from "../../settings.ts";
import { needing, type ActionContext, type RunContext } from "../core/card-action.ts";
import type { Feature } from "../core/feature.ts";
import { decidesFor } from "../core/party.ts";
import { applyChange } from "../history/apply-change.ts";

export interface Offer {
  attempt: Attempt;
  actor: Character;
  push: Push;
  price: number;
}

/** The hit that this save is against, if it has been applied. */
const appliedHit = (facts: CardData, { cause }: Attempt) =>
  liveTargets(facts).find(({ id }) => id === cause && appliedTo(facts, slotOf("hit", id)));

/** Nobody waits for the choice, so whoever was felled by the very hit that they failed to save against still has it. */
function isAwakeButForIt(facts: CardData, attempt: Attempt, { system, statuses }: Character): boolean {
  const hit = appliedHit(facts, attempt);
  const left = hit ? leftOn(facts, hit) : [];
  return system.isAwake || (left.length > 0 && [...statuses].filter(isHelpless).every((each) => left.includes(each)));
}

function isOpenToPush(facts: CardData, attempt: Attempt): boolean {
  if (!facts.rules.pushing || !setting("pushing") || !setting("surpassing") || facts.lastStand) return false;
  return attempt.kind !== "faint" && attempt.kind !== "soak" && !priceOf(facts, attempt);
}

/** The price would give a hidden number away. */
function mayPush({ card, facts, user }: ActionContext, actor: Character): boolean {
  const isSecret = !areNumbersPublic() || isBlind(card, facts);
  return isSecret ? user.isGM : decidesFor(user, actor);
}

/** Against several targets, that is the nearest miss, and each that was missed by as little. */
export function nearMiss(facts: CardData, attempt: Attempt): { price: number; targets: string[] } | undefined {
  if (!isOpenToPush(facts, attempt)) return undefined;
  const aimed = meetsDefenses(facts, attempt) ? aimedAt(facts, attempt) : [];
  const misses = (aimed.length ? aimed.filter((target) => !isUnseen(target)) : [undefined])
    .map((target) => ({ target, short: shortfallOf(facts, attempt, target) }))
    .filter(({ short }) => short > 0);
  const price = Math.min(...misses.map(({ short }) => short));
  const targets = misses.flatMap(({ target, short }) => (target && short === price ? target.id : []));
  return canPay(price, 0) ? { price, targets } : undefined;
}

export function offerFor(context: ActionContext): Offer | undefined {
  const { facts, attempt } = context;
  const miss = attempt && nearMiss(facts, attempt);
  const actor = miss && characterAt(attempt.actor.uuid);
  if (!actor || typeOf(actor) !== "character" || !mayPush(context, actor)) return undefined;
  const [{ price, targets }, pain] = [miss, actor.system.pain.value];
  if (!canPay(price, pain) || !isAwakeButForIt(facts, attempt, actor)) return undefined;
  return { attempt, actor, price, push: { attempt: attempt.id, targets, pain, undone: false } };
}

/** The hit is put right before the pain comes, since only somebody awake makes a fainting save. */
async function makeItAnyway({ card, facts, intent, attempt, price, push }: RunContext & Offer): Promise<void> {
  if (intent.price !== undefined && Number(intent.price) < price) throw new Refusal("priceRose", { price });
  facts.pushes = { made: [...(facts.pushes?.made ?? []).filter((each) => each !== pushOn(facts, attempt)), push] };
  const hit = appliedHit(facts, attempt);
  const scale = hit && appliedTo(facts, slotOf("hit", hit.id))?.scale;
  if (hit && scale) await applyChange(card, facts, pendingHit(facts, hit), scale);
  await applyChange(card, facts, pendingPush(facts, push), "full");
}

export const PUSHING = {
  cardActions: {
    push: needing(offerFor, { icon: "heart-crack", look: "primary", canUse: () => true, run: makeItAnyway }),
  },

  /** The pain and the success are one, so Undo takes back both. */
  beforeCommit(_card, { facts }) {
    for (const push of facts.pushes?.made ?? []) push.undone = !appliedTo(facts, slotOf("push", push.attempt));
  },
} satisfies Feature;

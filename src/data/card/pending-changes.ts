// The changes to the world that a card's facts call for. Applying, undoing and putting right all compare these with
// what the card has applied so far.
import { hitDamage, soakLoss } from "../../rules/index.ts";
import type { Attempt } from "./attempt.ts";
import {
  appliedTo,
  change,
  effectsChange,
  following,
  idIn,
  isScaled,
  slotOf,
  when,
  type Applied,
  type Change,
  type PendingChange,
} from "./change.ts";
import { CARD_KINDS, mapParts } from "./kinds/index.ts";
import { pendingHit } from "./kinds/use.ts";
import type { CardData } from "./roll-card.ts";
import { pushOn, resultOf, riskOf, saveFor, targetsOf } from "./verdict.ts";
import type { Vote } from "./vote.ts";

export function pendingRisk(facts: CardData, attempt: Attempt): PendingChange {
  const { uuid } = attempt.actor;
  const { to = "pain", effects = [], track } = attempt.risk ?? {};
  const risk = riskOf(facts, attempt)?.amount ?? 0;
  const soak = saveFor(facts, attempt, "soak");
  const soaked = soak && resultOf(facts, soak);
  const loss = soaked ? soakLoss({ ...soaked, risk }) : 0;
  // These two cards are posted before anybody rolls, and an older format did not note when that was.
  const waited = facts.request ?? facts.declaration;
  const changes = {
    pain: [change(uuid, "pain", risk)],
    soak: when(loss, change(uuid, "health", -loss)),
    track: [change(uuid, "track", track?.drains ? -risk : risk, track?.key)],
    effect: effectsChange(uuid, effects),
  }[to];
  return {
    slot: slotOf("risk", attempt.id),
    saveSlot: slotOf("faint", attempt.id),
    ownerUuid: to === "effect" ? "" : uuid,
    changes: when(risk > 0, ...changes),
    occasion: { effects, source: "risk", start: attempt.risk?.rolledAt ?? (waited ? undefined : facts.postedAt) },
    automatic: false,
    follows: true,
  };
}

/** Pain that may bring a faint. Its `id` is the cause that its fainting save names. */
export interface PainOnCard {
  id: string;
  actor: Attempt["actor"];
}

/** That of the attempt's risk, and that of making it anyway. A card for typed pain has only its save. */
export function painsOf(facts: CardData, attempt: Attempt): PainOnCard[] {
  const { id, actor, risk, kind, cause } = attempt;
  return [
    ...(risk !== undefined || (kind === "faint" && !cause) ? [{ id, actor }] : []),
    ...(pushOn(facts, attempt) ? [{ id: slotOf("push", id), actor }] : []),
  ];
}

const everyPain = (facts: CardData): PainOnCard[] => facts.attempts.flatMap((attempt) => painsOf(facts, attempt));

/**
 * The faint of a failed save. Its entry counts only while the pain calls for that save, so it is due even if the save is
 * dropped. Pain at the limit needs no save, and brings its faint by itself.
 */
export function pendingFaint(facts: CardData, { id, actor: { uuid } }: PainOnCard): PendingChange {
  const save = facts.attempts.find((each) => each.kind === "faint" && (each.cause || each.id) === id);
  const faint = when(save && resultOf(facts, save)?.outcome === "failure", change(uuid, "condition", 1, "fainted"));
  return following(slotOf("faint", id), uuid, faint);
}

/** A signature move's use comes back if the GM takes the move back. */
export const pendingMove = ({ attempt, state, move }: Vote): PendingChange => ({
  ...following(slotOf("move", attempt), "", move && state === "chosen" ? move.costs : []),
  automatic: false,
});

const pendingMoves = (facts: CardData): PendingChange[] => facts.votes.filter(({ move }) => move).map(pendingMove);

export const pendingOfKinds = (facts: CardData): PendingChange[] =>
  mapParts(facts, (name, part) => CARD_KINDS[name].pendingChanges?.(part, facts) ?? []).flat();

export function pendingChangesOf(facts: CardData): PendingChange[] {
  const risky = facts.attempts.filter(({ risk }) => risk);
  return [
    ...pendingOfKinds(facts),
    ...pendingMoves(facts),
    ...risky.map((attempt) => pendingRisk(facts, attempt)),
    ...everyPain(facts).map((pain) => pendingFaint(facts, pain)),
  ];
}

/** One slot's change alone. Each button asks for its own, so it must not cost the whole card's. */
export function pendingAt(facts: CardData, slot: string): PendingChange | undefined {
  const target = targetsOf(facts).find(({ id }) => id === idIn(slot, "hit"));
  if (target) return pendingHit(facts, target);
  const risky = facts.attempts.find(({ id }) => id === idIn(slot, "risk"));
  if (risky?.risk) return pendingRisk(facts, risky);
  const fainting = idIn(slot, "faint") && everyPain(facts).find(({ id }) => slotOf("faint", id) === slot);
  if (fainting) return pendingFaint(facts, fainting);
  return [...pendingOfKinds(facts), ...pendingMoves(facts)].find((pending) => pending.slot === slot);
}

/** Half, double and heal change health alone. */
export function scaled(pending: PendingChange, scale: Applied["scale"]): Change[] {
  return pending.changes.map((each) => {
    if (!isScaled(each) || scale === "full") return each;
    const size = Math.abs(each.amount);
    if (scale === "heal") return { ...each, amount: size };
    return {
      ...each,
      amount: Math.sign(each.amount) * (scale === "double" ? size * 2 : hitDamage(Math.floor(size / 2))),
    };
  });
}

const fingerprint = (changes: Change[]): string =>
  JSON.stringify(changes.map(({ uuid, kind, amount, subject }) => [uuid, kind, amount, subject]));

/** The verdict has changed since this was applied. */
export function isStale(facts: CardData, pending: PendingChange): boolean {
  const applied = appliedTo(facts, pending.slot);
  return applied !== undefined && fingerprint(applied.changes) !== fingerprint(scaled(pending, applied.scale));
}

/** Whether the referee should apply it unasked. What somebody has undone stays undone. */
export function isOwed(facts: CardData, pending: PendingChange): boolean {
  if (facts.applied.some(({ slot }) => slot === pending.slot))
    return (pending.follows || pending.automatic) && isStale(facts, pending);
  return pending.automatic && pending.changes.length > 0;
}

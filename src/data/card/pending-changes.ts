// The changes to the world that a card's facts call for. Applying, undoing and putting right all compare these with
// what the card has applied so far.
import { faintingAt, hitDamage, soakLoss } from "../../rules/index.ts";
import type { Attempt } from "./attempt.ts";
import { causedBy } from "./cause.ts";
import {
  appliedTo,
  change,
  effectsChange,
  following,
  when,
  type Applied,
  type Change,
  type PendingChange,
} from "./change.ts";
import { CARD_KINDS, mapParts } from "./kinds/index.ts";
import { pendingHit } from "./kinds/use.ts";
import type { CardData } from "./roll-card.ts";
import { outcomeOf, resultOf, riskOf, saveFor, targetsOf } from "./verdict.ts";

export function pendingRisk(facts: CardData, attempt: Attempt): PendingChange {
  const { uuid } = attempt.actor;
  const { to = "pain", effects = [], track } = attempt.risk ?? {};
  const risk = riskOf(facts, attempt)?.amount ?? 0;
  const soak = saveFor(facts, attempt, "soak");
  const soaked = soak && resultOf(facts, soak);
  const loss = soaked ? soakLoss({ ...soaked, risk }) : 0;
  const changes = {
    pain: [change(uuid, "pain", risk)],
    soak: when(loss, change(uuid, "health", -loss)),
    track: [change(uuid, "track", track?.drains ? -risk : risk, track?.key)],
    effect: effectsChange(uuid, effects),
  }[to];
  return {
    slot: `risk-${attempt.id}`,
    ownerUuid: to === "effect" ? "" : uuid,
    changes: when(risk > 0, ...changes),
    // These two cards are posted before anybody rolls.
    effects: causedBy(effects, { source: "risk", at: facts.request || facts.declaration ? undefined : facts.postedAt }),
    automatic: false,
    follows: true,
  };
}

/** What the pain of an attempt's risk calls for. */
export function faintingFrom(facts: CardData, attempt: Attempt): "save" | "outright" | null {
  const pain = appliedTo(facts, `risk-${attempt.id}`)?.changes.find(({ what }) => what === "pain");
  return pain ? faintingAt(pain) : null;
}

export const mayFaint = ({ risk, kind, cause }: Attempt): boolean => risk !== undefined || (kind === "faint" && !cause);

/** The amount of a faint that no failed save stands behind. It lasts only while its pain is at the limit. */
export const OUTRIGHT = 2;

export function pendingFaint(facts: CardData, attempt: Attempt): PendingChange {
  const save = attempt.kind === "faint" ? attempt : saveFor(facts, attempt, "faint");
  const faints = faintingFrom(facts, attempt) === "outright" || outcomeOf(facts, save) === "failure";
  const amount = save && resultOf(facts, save)?.outcome === "failure" ? 1 : OUTRIGHT;
  const { uuid } = attempt.actor;
  return following(`faint-${attempt.id}`, uuid, when(faints, change(uuid, "condition", amount, "fainted")));
}

export const pendingOfKinds = (facts: CardData): PendingChange[] =>
  mapParts(facts, (name, part) => CARD_KINDS[name].pendingChanges?.(part, facts) ?? []).flat();

export function pendingChangesOf(facts: CardData): PendingChange[] {
  const risky = facts.attempts.filter(({ risk }) => risk);
  return [
    ...pendingOfKinds(facts),
    ...risky.map((attempt) => pendingRisk(facts, attempt)),
    ...facts.attempts.filter(mayFaint).map((attempt) => pendingFaint(facts, attempt)),
  ];
}

/** One slot's change alone. Each button asks for its own, so it must not cost the whole card's. */
export function pendingAt(facts: CardData, slot: string): PendingChange | undefined {
  const [kind, id] = slot.split("-");
  const target = targetsOf(facts).find((each) => each.id === id);
  const attempt = facts.attempts.find((each) => each.id === id);
  if (target && kind === "hit") return pendingHit(facts, target);
  if (attempt?.risk && kind === "risk") return pendingRisk(facts, attempt);
  if (attempt && mayFaint(attempt) && kind === "faint") return pendingFaint(facts, attempt);
  return pendingOfKinds(facts).find((pending) => pending.slot === slot);
}

/** Half, double and heal change health alone. */
export function scaled(pending: PendingChange, scale: Applied["scale"]): Change[] {
  return pending.changes.map((each) => {
    if (each.what !== "health" || scale === "full") return each;
    const size = Math.abs(each.amount);
    if (scale === "heal") return { ...each, amount: size };
    return {
      ...each,
      amount: Math.sign(each.amount) * (scale === "double" ? size * 2 : hitDamage(Math.floor(size / 2))),
    };
  });
}

const fingerprint = (changes: Change[]): string =>
  JSON.stringify(changes.map(({ uuid, what, amount, detail }) => [uuid, what, amount, detail]));

/** The verdict has changed since this was applied. */
export function isStale(facts: CardData, pending: PendingChange): boolean {
  const applied = appliedTo(facts, pending.slot);
  return applied !== undefined && fingerprint(applied.changes) !== fingerprint(scaled(pending, applied.scale));
}

/** Whether the referee should apply it unasked. What somebody has undone stays undone. */
export function isOwed(facts: CardData, pending: PendingChange): boolean {
  if (facts.applied.some(({ slot }) => slot === pending.slot)) return pending.follows && isStale(facts, pending);
  return pending.automatic && pending.changes.length > 0;
}

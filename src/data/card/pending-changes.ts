// The changes to the world that a card's facts call for. Applying, undoing and putting right all compare these with
// what the card has applied so far.
import { faintsOutright, hitDamage, mustSaveAgainstFainting, soakLoss, taskPoints } from "../../rules/index.ts";
import { damageTo } from "./damage.ts";
import type { Applied, Attempt, CardData, Change, Target } from "./schema.ts";
import { leadAttempts, mainAttempt, outcomeOf, resultOf, riskOf, saveFor } from "./verdict.ts";

export interface PendingChange {
  slot: string;
  /** The UUID whose owner may apply and undo it. Without one, only a GM may. */
  ownerUuid: string;
  changes: Change[];
  /** The data behind an `effects` change. */
  effects?: object[];
  /** Applied without a click. */
  automatic: boolean;
  /** Once applied, it tracks the verdict by itself. */
  follows: boolean;
}

export function change(uuid: string, what: Change["what"], amount: number, detail = ""): Change {
  return { uuid, what, amount, detail };
}

const when = (condition: unknown, ...changes: Change[]): Change[] => (condition ? changes : []);

const effectsChange = (uuid: string, effects: object[]): Change[] =>
  when(effects.length, change(uuid, "effects", 1, effects.map((each) => (each as { name: string }).name).join(", ")));

export const appliedTo = (facts: CardData, slot: string): Applied | undefined =>
  facts.applied.find((applied) => applied.slot === slot && !applied.undone);

export function pendingHit(facts: CardData, target: Target): PendingChange {
  const { heals, condition, effects } = facts.use;
  const { amount = 0, takesHold } = damageTo(facts, target) ?? {};
  return {
    slot: `hit-${target.id}`,
    ownerUuid: target.uuid,
    changes: [
      ...when(amount, change(target.uuid, "health", heals ? amount : -amount)),
      ...when(takesHold && condition, change(target.uuid, "condition", 1, condition)),
      ...when(takesHold, ...effectsChange(target.uuid, effects)),
    ],
    effects,
    automatic: facts.rules.autoApply,
    follows: false,
  };
}

export function pendingRisk(facts: CardData, attempt: Attempt): PendingChange {
  const { uuid } = attempt.actor;
  const risk = riskOf(facts, attempt)?.amount ?? 0;
  const soak = saveFor(facts, attempt, "soak");
  const soaked = soak && resultOf(facts, soak);
  const loss = soaked ? soakLoss({ ...soaked, risk }) : 0;
  const changes = {
    pain: [change(uuid, "pain", risk)],
    soak: when(loss, change(uuid, "health", -loss)),
    effect: effectsChange(uuid, attempt.risk.effects),
  }[attempt.risk.to];
  return {
    slot: `risk-${attempt.id}`,
    ownerUuid: attempt.risk.to === "effect" ? "" : uuid,
    changes: when(risk > 0, ...changes),
    effects: attempt.risk.effects,
    automatic: false,
    follows: true,
  };
}

/** What the pain of an attempt's risk calls for. */
export function faintingFrom(facts: CardData, attempt: Attempt): "save" | "outright" | null {
  const pain = appliedTo(facts, `risk-${attempt.id}`)?.changes.find(({ what }) => what === "pain");
  if (!pain?.actual) return null;
  if (faintsOutright(pain.before + pain.actual)) return "outright";
  return mustSaveAgainstFainting(pain.before, pain.before + pain.actual) ? "save" : null;
}

const following = (slot: string, ownerUuid: string, changes: Change[]): PendingChange => ({
  slot,
  ownerUuid,
  changes,
  automatic: true,
  follows: true,
});

export function pendingFaint(facts: CardData, attempt: Attempt): PendingChange {
  const save = attempt.kind === "faint" ? attempt : saveFor(facts, attempt, "faint");
  const faints = faintingFrom(facts, attempt) === "outright" || outcomeOf(facts, save) === "failure";
  const { uuid } = attempt.actor;
  return following(`faint-${attempt.id}`, uuid, when(faints, change(uuid, "condition", 1, "fainted")));
}

/** What the card's main roll does to its task, its trap or the one interrogated. */
export function pendingOnSubject(facts: CardData): PendingChange | undefined {
  const attempt = mainAttempt(facts);
  const result = attempt && resultOf(facts, attempt);
  const won = result?.outcome === "success";
  const { uuid } = facts.subject;
  if (facts.use.type === "trap") return following("subject", "", [change(facts.actor.uuid, "armed", -1)]);
  if (!attempt) return undefined;
  if (facts.isTask) {
    return following("subject", attempt.actor.uuid, result ? [change(uuid, "points", taskPoints(result))] : []);
  }
  if (attempt.kind === "search") {
    return following("subject", "", when(facts.told.trap.uuid, change(facts.told.trap.uuid, "revealed", 1)));
  }
  if (!uuid) return undefined;
  if (attempt.kind === "interrogate") {
    return { ...following("subject", "", when(result && !won, change(uuid, "hostile", 2))), automatic: false };
  }
  const arms = attempt.kind === "arm";
  if (!arms && attempt.kind !== "disarm") return undefined;
  return following("subject", "", when(won, change(uuid, "armed", arms ? 1 : -1)));
}

export function pendingRefund(facts: CardData): PendingChange {
  const changes = facts.costs.map((cost) => ({ ...cost, amount: -cost.amount }));
  // A potion that has healed is not its drinker's to take back.
  const tookEffect = facts.targets.some((target) => appliedTo(facts, pendingHit(facts, target).slot));
  return { slot: "refund", ownerUuid: tookEffect ? "" : facts.actor.uuid, changes, automatic: false, follows: false };
}

export function pendingChangesOf(facts: CardData): PendingChange[] {
  const risky = facts.attempts.filter(({ risk }) => risk.level !== null);
  const fainting = leadAttempts(facts).filter(({ kind }) => kind === "faint");
  return [
    ...facts.targets.map((target) => pendingHit(facts, target)),
    ...risky.map((attempt) => pendingRisk(facts, attempt)),
    ...[...risky, ...fainting].map((attempt) => pendingFaint(facts, attempt)),
    ...[pendingOnSubject(facts) ?? []].flat(),
    pendingRefund(facts),
  ];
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

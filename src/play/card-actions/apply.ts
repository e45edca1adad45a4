// Apply, undo and put right: for damage, risk and everything else that a card can change.
import { t } from "../../i18n.ts";
import { readChoice, readText } from "../../input.ts";
import { isBlind } from "../../data/card/audience.ts";
import { appliedTo, duesOf, hitDue, isStale, refundDue, riskDue, type Due } from "../../data/card/pending-changes.ts";
import { INFLICTABLE } from "../../data/conditions.ts";
import { RISK_DESTINATIONS, type Applied, type Facts } from "../../data/card/schema.ts";
import { riskOf } from "../../data/card/verdict.ts";
import { owns } from "../../data/types.ts";
import { Refusal } from "../../refusal.ts";
import { conditionEffect } from "../effects/effects.ts";
import { settle } from "../changes/apply-change.ts";
import { onAttempt, type Click, type Move, type Turn } from "./card-action.ts";

/** The slot that stands for every target at once. */
export const ALL_HITS = "hits";

export const SCALES = ["half", "double", "heal"] as const;

function duesAt(facts: Facts, slot: string): Due[] {
  if (slot === ALL_HITS) return facts.targets.map((target) => hitDue(facts, target));
  // Looked up directly, or a card with many targets would work out every due for every button.
  const target = slot.startsWith("hit-") && facts.targets[Number(slot.slice("hit-t".length))];
  return (target ? [hitDue(facts, target)] : duesOf(facts)).filter((due) => due.slot === slot);
}

function isTheirs({ card, user }: Click, due: Due): boolean {
  if (user.isGM) return true;
  // A card's author can write any UUID on it, so each document that would change must be theirs too.
  return (
    !isBlind(card) &&
    owns(user, due.keeper) &&
    due.changes.every(({ uuid, what }) => what === "points" || owns(user, uuid))
  );
}

function hasWork(facts: Facts, due: Due): boolean {
  const attempt = facts.attempts.find(({ id }) => due.slot === `risk-${id}`);
  // Sending a risk to a soak changes nothing until the save is rolled.
  if (attempt?.risk.to === "soak") return (riskOf(facts, attempt)?.amount ?? 0) > 0;
  return due.changes.length > 0;
}

function settling(
  fits: (facts: Facts, due: Due) => boolean,
  scaleFor: (turn: Turn, due: Due) => Applied["scale"] | null,
): Move {
  const duesFor = (click: Click): Due[] =>
    duesAt(click.facts, click.slot).filter((due) => fits(click.facts, due) && isTheirs(click, due));
  return {
    may: (click) => duesFor(click).length > 0,
    async run(turn) {
      for (const due of duesFor(turn)) await settle(turn.card, turn.facts, due, scaleFor(turn, due));
    },
  };
}

const isOpen = (facts: Facts, due: Due): boolean => !appliedTo(facts, due.slot) && hasWork(facts, due);

async function droppedEffect(uuid: unknown): Promise<object[]> {
  if (typeof uuid !== "string") return [];
  const effect = await fromUuid(uuid);
  if (!(effect instanceof ActiveEffect)) throw new Refusal("notNow");
  return [effect.toObject()];
}

export const APPLY_MOVES = {
  apply: settling(isOpen, () => "full"),

  applyScaled: settling(
    (facts, due) =>
      isOpen(facts, due) && due.slot.startsWith("hit-") && due.changes.some(({ what }) => what === "health"),
    ({ intent }) => readChoice(intent.scale, t("Card.apply"), SCALES),
  ),

  undo: settling(
    (facts, due) => appliedTo(facts, due.slot) !== undefined,
    () => null,
  ),

  putRight: settling(
    (facts, due) => !due.follows && isStale(facts, due),
    ({ facts }, due) => appliedTo(facts, due.slot)?.scale ?? "full",
  ),

  refund: {
    may: (click) => isOpen(click.facts, refundDue(click.facts)) && isTheirs(click, refundDue(click.facts)),
    run: ({ card, facts }) => settle(card, facts, refundDue(facts), "full"),
  },

  /** The GM chooses where a risk goes. */
  sendRisk: onAttempt({
    may: ({ facts, attempt, user }) =>
      user.isGM && (riskOf(facts, attempt)?.amount ?? 0) > 0 && !appliedTo(facts, riskDue(facts, attempt).slot),
    async run({ card, facts, attempt, intent }) {
      const to = readChoice(intent.to, t("Field.riskTo"), RISK_DESTINATIONS);
      const note = readText(intent.note, t("Field.riskNote"));
      const condition = readChoice(intent.condition, t("Field.condition"), INFLICTABLE);
      const effects = condition ? [await conditionEffect(condition)] : await droppedEffect(intent.effect);
      Object.assign(attempt.risk, { to, note, effects });
      await settle(card, facts, riskDue(facts, attempt), "full");
    },
  }),
} satisfies Record<string, Move>;

// Apply, undo and put right: for damage, risk and everything else that a card can change.
import { inflictableConditions } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import {
  appliedTo,
  idIn,
  isScaled,
  tellsAnything,
  type Applied,
  type PendingChange,
} from "../../../data/card/change.ts";
import { pendingHit, pendingRefund } from "../../../data/card/kinds/use.ts";
import { isStale, pendingAt, pendingRisk } from "../../../data/card/pending-changes.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { riskOf, targetsOf } from "../../../data/card/verdict.ts";
import { isBlind } from "../../../data/gate.ts";
import { owns, type Card } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { readChoice, readText } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { onAttempt, type ActionContext, type CardAction, type RunContext } from "../../core/card-action.ts";
import type { Feature } from "../../core/feature.ts";
import { alignOwnActors } from "../../history/align.ts";
import { applyChange, applyChanges, everyKeeper, isGone, isTooOld, takeBack } from "../../history/apply-change.ts";
import { conditionEffect } from "../../history/effects.ts";
import { recountSaves } from "../../referee/recount.ts";
import { destinationOf, readRiskDestination } from "../../roll/attempts.ts";

/** The slot that stands for every target at once. */
export const ALL_HITS = "hits";

export const SCALES = ["half", "double", "heal"] as const;

function changesAt(facts: CardData, slot: string): PendingChange[] {
  if (slot === ALL_HITS) return targetsOf(facts).map((target) => pendingHit(facts, target));
  const pending = pendingAt(facts, slot);
  return pending ? [pending] : [];
}

function isTheirs({ card, user }: ActionContext, pending: PendingChange): boolean {
  if (user.isGM) return true;
  // A card's author can write any UUID on it, so each document that would change must be theirs too.
  return !isBlind(card) && owns(user, pending.ownerUuid) && pending.changes.every(({ uuid }) => owns(user, uuid));
}

function hasWork(facts: CardData, pending: PendingChange): boolean {
  const attempt = facts.attempts.find(({ id }) => id === idIn(pending.slot, "risk"));
  // Sending a risk to a soak changes nothing until the save is rolled.
  if (attempt?.risk?.to === "soak") return (riskOf(facts, attempt)?.amount ?? 0) > 0;
  return pending.changes.some(tellsAnything);
}

function applying(
  button: Pick<CardAction, "icon" | "look">,
  fits: (facts: CardData, pending: PendingChange, card: Card) => boolean,
  scaleFor: (context: RunContext, pending: PendingChange) => Applied["scale"] | null,
): CardAction {
  const changesFor = (context: ActionContext): PendingChange[] =>
    changesAt(context.facts, context.slot).filter(
      (pending) => fits(context.facts, pending, context.card) && isTheirs(context, pending),
    );
  return {
    ...button,
    canUse: (context) => changesFor(context).length > 0,
    async run(context) {
      const { card, facts } = context;
      const before = facts.applied;
      const refusal = await applyChanges(card, facts, changesFor(context), (each) => scaleFor(context, each));
      // With nothing done, there is nothing to write.
      if (refusal && facts.applied === before) throw refusal;
      return refusal;
    },
  };
}

const isOpen = (facts: CardData, pending: PendingChange): boolean =>
  !appliedTo(facts, pending.slot) && hasWork(facts, pending) && !isGone(pending);

async function droppedEffect(uuid: unknown): Promise<Record<string, unknown>[]> {
  if (typeof uuid !== "string") return [];
  const effect = await fromUuid(uuid);
  if (!(effect instanceof ActiveEffect)) throw new Refusal("notNow");
  return [effect.toObject()];
}

export const APPLY_ACTIONS = {
  apply: applying({ icon: "check", look: "primary" }, isOpen, () => "full"),

  applyScaled: applying(
    {},
    (facts, pending) =>
      isOpen(facts, pending) && idIn(pending.slot, "hit") !== undefined && pending.changes.some(isScaled),
    ({ intent }) => readChoice(intent.scale, t("Card.apply"), SCALES),
  ),

  undo: applying(
    { icon: "rotate-left" },
    // What follows the verdict may have come to nothing. A soak has changed nothing until it fails.
    (facts, pending) => {
      const applied = appliedTo(facts, pending.slot);
      return (
        applied !== undefined &&
        (applied.changes.length ? applied.changes.some(tellsAnything) : hasWork(facts, pending))
      );
    },
    () => null,
  ),

  putRight: applying(
    { icon: "scale-balanced", look: "primary" },
    (facts, pending, card) => !pending.follows && isStale(facts, pending) && !isTooOld(card, facts, pending.slot),
    ({ facts }, pending) => appliedTo(facts, pending.slot)?.scale ?? "full",
  ),

  refund: {
    icon: "rotate-left",
    canUse: (context) =>
      isOpen(context.facts, pendingRefund(context.facts)) && isTheirs(context, pendingRefund(context.facts)),
    run: ({ card, facts }) => applyChange(card, facts, pendingRefund(facts), "full"),
  },

  /** The GM chooses where a risk goes. */
  sendRisk: onAttempt({
    canUse: ({ facts, attempt, user }) =>
      user.isGM && (riskOf(facts, attempt)?.amount ?? 0) > 0 && !appliedTo(facts, pendingRisk(facts, attempt).slot),
    async run({ card, facts, attempt, intent }) {
      const destination = destinationOf(readRiskDestination(intent.to));
      const note = readText(intent.note, t("Field.riskNote"));
      const condition = readChoice(intent.condition, t("Field.condition"), ["", ...inflictableConditions()]);
      const effects = condition
        ? [{ ...(await conditionEffect(condition)), flags: { [SYSTEM_ID]: { plain: true } } }]
        : await droppedEffect(intent.effect);
      attempt.risk &&= { ...attempt.risk, ...destination, note, effects };
      await applyChange(card, facts, pendingRisk(facts, attempt), "full");
    },
  }),
} satisfies Record<string, CardAction>;

export const APPLY = {
  cardActions: APPLY_ACTIONS,
  async recover() {
    await alignOwnActors("load");
    const keepers = everyKeeper();
    // Whatever an earlier referee wrote for a card, and did not get as far as noting on it.
    await Promise.all(keepers.map((keeper) => takeBack(keeper)));
    recountSaves(keepers);
  },
} satisfies Feature;

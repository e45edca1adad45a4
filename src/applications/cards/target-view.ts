// What a weapon, spell, ability, trap or group attack adds to a card: damage, targets and what was spent. Many targets
// fold into short rows, which open to all that one target would show.
import { appliedTo, isScaled, slotOf, type PendingChange } from "../../data/card/change.ts";
import { lands, needsDamage } from "../../data/card/damage.ts";
import { beyondText, costsOf, pendingHit, pendingRefund, type Target, type Use } from "../../data/card/kinds/use.ts";
import { isStale } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import {
  attackOf,
  criticalOf,
  eachUse,
  hitsOrMisses,
  liveTargets,
  mainAttempt,
  outcomeOf,
  resultOf,
  saveFor,
  targetsOf,
} from "../../data/card/verdict.ts";
import { nameOf } from "../../data/gate.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import type { Card } from "../../data/world.ts";
import { signed, t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { ALL_HITS } from "../../play/features/apply/apply.ts";
import { isGone } from "../../play/history/apply-change.ts";
import { attemptView, followUps, statusOf } from "./attempt-view.ts";
import { offer, offerDraw, offerRollAll, type Button } from "./buttons.ts";
import { hitNotes, reactButtons, reactionView } from "./hit-view.ts";
import { applyButtons, bringsDown, ledgerOf, pendingText } from "./ledger-view.ts";
import { offersView } from "./offers.ts";
import { damageSum, defenseSum, extraSums } from "./sums.ts";
import { showsResult, verdict, verdictOfResult, type Verdict } from "./verdicts.ts";

/** A party of four is still shown in full. */
export const isMany = ({ length }: unknown[]): boolean => length > 4;

/** A dropped target stays while it bears what the card did to it, or has a reaction to undo. */
const listedTargets = (facts: CardData): Target[] =>
  targetsOf(facts).filter(
    (target) =>
      !target.dropped ||
      appliedTo(facts, pendingHit(facts, target).slot)?.changes.length ||
      appliedTo(facts, slotOf("reaction", target.id)),
  );

/** Damage stands on the card above its button. An effect or a condition does not, so the button names it. */
function applyLabel(facts: CardData, pending: PendingChange): string | undefined {
  const changes = pending.changes.filter((change) => !isScaled(change));
  if (!changes.length) return undefined;
  const name = pendingText(facts, { ...pending, changes });
  return t(changes.length < pending.changes.length ? "Card.applyWith" : "Card.applyNamed", { name });
}

function targetView(card: Card, target: Target, several: boolean): object {
  const facts = attackOf(card.system, target);
  const attempt = mainAttempt(facts);
  const result =
    several && attempt && target.defense !== null && !target.dropped ? resultOf(facts, attempt, target) : null;
  const pending = pendingHit(facts, target);
  const settled = !isFlying(card);
  return {
    name: nameOf(target),
    dropped: target.dropped,
    beyond: !target.dropped && beyondText(target.beyond),
    verdict: result && attempt && verdictOfResult(result, hitsOrMisses(facts, attempt)),
    defense: several && defenseSum(facts, target),
    tools: several || card.system.groupAttack ? offer(card, "correctDifficulty", { attempt, slot: target.id }) : [],
    followUps: followUps(card, target),
    extras: settled && !isFlying(card, { id: "" }) && extraSums(facts, target),
    notes: settled && hitNotes(facts, target),
    reaction: settled && reactionView(card, target),
    offers: offersView(card, settled ? reactButtons(card, target) : []),
    ledger: settled && ledgerOf(card, pending, applyLabel(facts, pending)),
  };
}

/** The last thing that has been decided for the target: its save, or else the attack. */
function verdictOrStatus(card: Card, facts: CardData, target: Target): { verdict?: Verdict; status?: string } {
  const [save, attempt] = [saveFor(facts, target, "save"), mainAttempt(facts)];
  if (target.dropped) return { status: t("Card.noLongerTarget") };
  if (save && !save.dropped) {
    const outcome = showsResult(card, save) && outcomeOf(facts, save);
    return outcome ? { verdict: verdict(outcome, t(`Verdict.save.${outcome}`)) } : { status: statusOf(card, save) };
  }
  const result = attempt && resultOf(facts, attempt, target);
  return result ? { verdict: verdictOfResult(result, hitsOrMisses(facts, attempt)) } : {};
}

function markOf(card: Card, pending: PendingChange): { icon: string; label: string } | undefined {
  const applied = appliedTo(card.system, pending.slot);
  if (!applied || isFlying(card)) return undefined;
  if (isStale(card.system, pending)) return { icon: "triangle-exclamation", label: t("Card.stale") };
  return { icon: "circle-check", label: t("Card.applied") };
}

/** What the folded row says. It starts open for a player who has a save to roll in it, or a reaction to make. */
function rowView(card: Card, target: Target, heading = nameOf(target)): object {
  const facts = attackOf(card.system, target);
  const [pending, save] = [pendingHit(facts, target), saveFor(facts, target, "save")];
  const applied = appliedTo(facts, pending.slot);
  const changes = isFlying(card) ? [] : (applied?.changes ?? pending.changes);
  const health = changes.find(isScaled);
  return {
    key: `row-${target.id}`,
    heading: [heading, beyondText(target.beyond)].filter(Boolean).join(" · "),
    ...verdictOrStatus(card, facts, target),
    amount: health && signed(health.amount),
    down: applied?.changes.some(bringsDown),
    mark: markOf(card, pending),
    open:
      !game.user.isGM &&
      [...(save ? offer(card, "rollAttempt", { attempt: save }) : []), ...reactButtons(card, target)].length > 0,
  };
}

function forAllTargets(card: Card): Button[] {
  const slot = ALL_HITS;
  if (isFlying(card)) return [];
  return [
    // In a folded row, even a single roll's own button is out of sight.
    ...(isMany(listedTargets(card.system)) ? offer(card, "rollAll") : offerRollAll(card)),
    ...offer(card, "putRight", { slot, label: t("Card.putAllRight") }),
    ...applyButtons(card, slot, t("Card.applyAll")),
    ...offer(card, "undo", { slot, label: t("Card.undoAll") }),
  ];
}

export function useView(card: Card, use: Use): object {
  const facts = card.system;

  const several = liveTargets(facts).length > 1;
  const listed = listedTargets(facts);
  const critical = criticalOf(facts, mainAttempt(facts));
  const fumbled = critical === "failure" && use.spell;
  return {
    damage: needsDamage(facts) && !isFlying(card, { id: "" }) && damageSum(facts),
    heals: use.damage?.heals,
    tags: use.damage?.tags.join(", "),
    greaterEffect: critical === "success" && use.spell?.greaterEffect,
    allTargets: several ? forAllTargets(card) : [],
    targets: listed.map((target) => ({
      ...targetView(card, target, several),
      row: isMany(listed) && rowView(card, target),
    })),
    buttons: fumbled ? offerDraw(card, "mishap") : [],
  };
}

export function costView(card: Card): object | undefined {
  const costs = costsOf(card.system);
  if (!costs.length) return undefined;
  const refunded = appliedTo(card.system, pendingRefund(card.system).slot) !== undefined;
  const spent = costs.map((cost) => kindOf(cost).costText?.(cost.subject));
  return {
    done: refunded ? [t("Card.refunded")] : [...new Set(spent)],
    why: !refunded && (game.user.isGM || card.isAuthor) && isGone(pendingRefund(card.system)) && t("Card.gone"),
    buttons: [...offer(card, "refund"), ...offer(card, "undo", { slot: "refund" })],
  };
}

function rowsOf(card: Card, attack: CardData): object[] {
  const attempt = mainAttempt(attack);
  return listedTargets(attack).map((target) => ({
    ...targetView(card, target, false),
    row: rowView(card, target, t("Card.attacks", { name: nameOf(attack.actor), target: nameOf(target) })),
    attack: !target.dropped && {
      name: attack.use?.name,
      attempt: attempt && attemptView(card, attempt),
      damage: needsDamage(attack) && !isFlying(card, { id: "" }) && damageSum(attack, `${target.id}-damage`),
    },
  }));
}

function tallyOf(card: Card): Verdict {
  const targets = liveTargets(card.system);
  const hits = targets.filter((target) => lands(card.system, target)).length;
  return verdict(hits ? "success" : "failure", t("Verdict.hits", { hits, targets: targets.length }));
}

export const groupAttackView = (card: Card): object => ({
  group: tallyOf(card),
  use: { allTargets: forAllTargets(card), targets: eachUse(card.system).flatMap((attack) => rowsOf(card, attack)) },
});

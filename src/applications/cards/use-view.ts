// The part of a card that a weapon, spell, ability or trap adds: damage, targets and what was spent.
import { appliedTo, type PendingChange } from "../../data/card/change.ts";
import { damageTo, needsDamage } from "../../data/card/damage.ts";
import { pendingHit, pendingRefund, type Target, type Use } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { criticalOf, liveTargets, mainAttempt, resultOf } from "../../data/card/verdict.ts";
import { nameOf } from "../../data/gate.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { ALL_HITS } from "../../play/card-actions/apply.ts";
import { isGone } from "../../play/changes/apply-change.ts";
import { followUps } from "./attempt-view.ts";
import { offer, offerDraw, type Button } from "./buttons.ts";
import { applyButtons, ledgerOf, pendingText } from "./ledger-view.ts";
import { damageSum, defenseSum } from "./sums.ts";
import { verdictOfResult } from "./verdicts.ts";

/** Damage stands on the card above its button. An effect or a condition does not, so the button names it. */
function applyLabel(facts: CardData, pending: PendingChange): string | undefined {
  const changes = pending.changes.filter(({ what }) => what !== "health");
  if (!changes.length) return undefined;
  const name = pendingText(facts, { ...pending, changes });
  return t(changes.length < pending.changes.length ? "Card.applyWith" : "Card.applyNamed", { name });
}

function targetView(card: Card, target: Target, several: boolean): object {
  const facts = card.system;
  const attempt = mainAttempt(facts);
  const result =
    several && attempt && target.defense !== null && !target.dropped ? resultOf(facts, attempt, target) : null;
  const pending = pendingHit(facts, target);
  const settled = !isFlying(card);
  const damage = settled && facts.use?.save && facts.use.damage ? damageTo(facts, target) : null;
  return {
    name: nameOf(target),
    dropped: target.dropped,
    verdict: result && verdictOfResult(result, true),
    defense: several && defenseSum(target),
    tools: several ? offer(card, "correctDifficulty", { attempt, slot: target.id }) : [],
    followUps: followUps(card, target),
    afterSave: damage && t("Card.afterSave", { amount: damage.amount }),
    ledger: settled && ledgerOf(card, pending, applyLabel(facts, pending)),
  };
}

function forAllTargets(card: Card): Button[] {
  const slot = ALL_HITS;
  return [
    ...offer(card, "putRight", { slot, label: t("Card.putAllRight") }),
    ...applyButtons(card, slot, t("Card.applyAll")),
    ...offer(card, "undo", { slot, label: t("Card.undoAll") }),
  ];
}

export function useView(card: Card, use: Use): object {
  const facts = card.system;

  const several = liveTargets(facts).length > 1;
  const listed = use.targets.filter(
    (target) => !target.dropped || appliedTo(facts, pendingHit(facts, target).slot)?.changes.length,
  );
  const critical = criticalOf(facts, mainAttempt(facts));
  const fumbled = critical === "failure" && use.spell;
  return {
    damage: needsDamage(facts) && !isFlying(card, { id: "" }) && damageSum(facts),
    greaterEffect: critical === "success" && use.spell?.greaterEffect,
    allTargets: several && !isFlying(card) ? forAllTargets(card) : [],
    targets: listed.map((target) => targetView(card, target, several)),
    buttons: fumbled ? offerDraw(card, "mishap") : [],
  };
}

export function costView(card: Card, { costs }: Use): object | undefined {
  if (!costs.length) return undefined;
  const refunded = appliedTo(card.system, pendingRefund(card.system).slot) !== undefined;
  const spent = costs.map(({ what, detail }) =>
    what === "uses" ? t("Card.spentUse") : t("Card.spentGear", { name: detail }),
  );
  return {
    done: refunded ? [t("Card.refunded")] : spent,
    why: !refunded && (game.user.isGM || card.isAuthor) && isGone(pendingRefund(card.system)) && t("Card.gone"),
    buttons: [...offer(card, "refund"), ...offer(card, "undo", { slot: "refund" })],
  };
}

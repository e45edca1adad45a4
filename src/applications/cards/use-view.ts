// The part of a card that a weapon, spell, ability or trap adds: damage, targets and what was spent.
import { appliedTo } from "../../data/card/change.ts";
import { needsDamage } from "../../data/card/damage.ts";
import { costsOf, pendingRefund, type Use } from "../../data/card/kinds/use.ts";
import { criticalOf, liveTargets, mainAttempt } from "../../data/card/verdict.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { isGone } from "../../play/history/apply-change.ts";
import { offer, offerDraw } from "./buttons.ts";
import { damageSum } from "./sums.ts";
import { forAllTargets, isMany, listedTargets, rowView, targetView } from "./target-view.ts";

export function useView(card: Card, use: Use): object {
  const facts = card.system;

  const several = liveTargets(facts).length > 1;
  const listed = listedTargets(facts);
  const critical = criticalOf(facts, mainAttempt(facts));
  const fumbled = critical === "failure" && use.spell;
  return {
    damage: needsDamage(facts) && !isFlying(card, { id: "" }) && damageSum(facts),
    heals: use.damage?.heals,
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

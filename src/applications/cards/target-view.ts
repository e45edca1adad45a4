// A card's targets. Many of them fold into short rows, which open to all that one target would show.
import { attackOf } from "../../data/card/attacks.ts";
import { appliedTo, isScaled, type PendingChange } from "../../data/card/change.ts";
import { damageTo } from "../../data/card/damage.ts";
import { pendingHit, type Target } from "../../data/card/kinds/use.ts";
import { isStale } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { mainAttempt, meetsDefenses, outcomeOf, resultOf, saveFor, targetsOf } from "../../data/card/verdict.ts";
import { nameOf } from "../../data/gate.ts";
import type { Card } from "../../data/types.ts";
import { signed, t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { ALL_HITS } from "../../play/features/apply/apply.ts";
import { followUps, statusOf } from "./attempt-view.ts";
import { offer, offerRollAll, type Button } from "./buttons.ts";
import { applyButtons, bringsDown, ledgerOf, pendingText } from "./ledger-view.ts";
import { defenseSum } from "./sums.ts";
import { showsResult, verdict, verdictOfResult, type Verdict } from "./verdicts.ts";

/** A party of four is still shown in full. */
export const isMany = ({ length }: unknown[]): boolean => length > 4;

/** A dropped target stays while it bears what the card did to it. */
export const listedTargets = (facts: CardData): Target[] =>
  targetsOf(facts).filter(
    (target) => !target.dropped || appliedTo(facts, pendingHit(facts, target).slot)?.changes.length,
  );

/** Damage stands on the card above its button. An effect or a condition does not, so the button names it. */
function applyLabel(facts: CardData, pending: PendingChange): string | undefined {
  const changes = pending.changes.filter((change) => !isScaled(change));
  if (!changes.length) return undefined;
  const name = pendingText(facts, { ...pending, changes });
  return t(changes.length < pending.changes.length ? "Card.applyWith" : "Card.applyNamed", { name });
}

export function targetView(card: Card, target: Target, several: boolean): object {
  const facts = attackOf(card.system, target);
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
    tools: several || card.system.groupAttack ? offer(card, "correctDifficulty", { attempt, slot: target.id }) : [],
    followUps: followUps(card, target),
    afterSave: damage && t("Card.afterSave", { amount: damage.amount }),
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
  return result ? { verdict: verdictOfResult(result, meetsDefenses(facts, attempt)) } : {};
}

function markOf(card: Card, pending: PendingChange): { icon: string; label: string } | undefined {
  const applied = appliedTo(card.system, pending.slot);
  if (!applied || isFlying(card)) return undefined;
  if (isStale(card.system, pending)) return { icon: "triangle-exclamation", label: t("Card.stale") };
  return { icon: "circle-check", label: t("Card.applied") };
}

/** What the folded row says. It starts open for a player who has a save to roll in it. */
export function rowView(card: Card, target: Target, heading = nameOf(target)): object {
  const facts = attackOf(card.system, target);
  const [pending, save] = [pendingHit(facts, target), saveFor(facts, target, "save")];
  const applied = appliedTo(facts, pending.slot);
  const changes = isFlying(card) ? [] : (applied?.changes ?? pending.changes);
  const health = changes.find(isScaled);
  return {
    key: `row-${target.id}`,
    heading,
    ...verdictOrStatus(card, facts, target),
    amount: health && signed(health.amount),
    down: applied?.changes.some(bringsDown),
    mark: markOf(card, pending),
    open: !game.user.isGM && save && offer(card, "rollAttempt", { attempt: save }).length > 0,
  };
}

export function forAllTargets(card: Card): Button[] {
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

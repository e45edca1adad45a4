// A group attack: a row for each attacker, which opens to its roll, its damage and its own buttons.
import { eachUse } from "../../data/card/attacks.ts";
import { lands, needsDamage } from "../../data/card/damage.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { liveTargets, mainAttempt } from "../../data/card/verdict.ts";
import { nameOf } from "../../data/gate.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { attemptView } from "./attempt-view.ts";
import { damageSum } from "./sums.ts";
import { forAllTargets, listedTargets, rowView, targetView } from "./target-view.ts";
import { verdict, type Verdict } from "./verdicts.ts";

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

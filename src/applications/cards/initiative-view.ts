import type { CardParts } from "../../data/card/kinds/index.ts";
import { seesCombatant } from "../../data/gate.ts";
import type { Card } from "../../data/types.ts";
import { numeral, t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { diceOf, thrownOf } from "./sums.ts";

export function initiativeView(card: Card, { turns }: CardParts["initiative"]): object {
  const rows = turns.flatMap(({ members, total, pools }) => {
    const [first, ...others] = members.filter(seesCombatant);
    if (!first) return [];
    const dice = pools.flatMap(({ rolled, faces }) => diceOf(rolled, faces));
    const name = others.length ? t("Card.andMore", { name: first.name, count: others.length }) : first.name;
    return { name, hidden: first.hidden, total: numeral(total), thrown: thrownOf(dice) };
  });
  const tied = new Set(rows.map(({ total }) => total)).size < rows.length;
  return isFlying(card) ? { status: t("Card.rolling") } : { initiative: { rows, tied } };
}

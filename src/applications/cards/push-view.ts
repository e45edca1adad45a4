// The offer to make it anyway, and what was paid.
import type { Attempt } from "../../data/card/attempt.ts";
import { slotOf } from "../../data/card/change.ts";
import { pendingPush } from "../../data/card/kinds/pushes.ts";
import { mainAttempt, oddsOf, priceOf, pushOn } from "../../data/card/verdict.ts";
import type { Card } from "../../data/world.ts";
import { percent, t } from "../../i18n.ts";
import { offerFor, type Offer } from "../../play/features/pushing.ts";
import { holdToPain } from "../../play/roll/attempts.ts";
import { plan } from "../../play/roll/plan.ts";
import { mustSaveAgainstFainting } from "../../rules/index.ts";
import { offer, type Button } from "./buttons.ts";
import { ledgerOf } from "./ledger-view.ts";
import { showsResult } from "./verdicts.ts";

/** Blank if the pain would call for no fainting save. */
function faintingText({ actor, price, push: { pain } }: Offer): string {
  const facts = mustSaveAgainstFainting(pain, pain + price) ? plan({ actor, kind: "faint" }) : undefined;
  const save = facts && mainAttempt(facts);
  if (!save) return "";
  holdToPain(save, pain + price);
  return t("Push.fainting", { odds: percent(oddsOf(facts, { ...save, helpless: false }, 0)) });
}

/** The price goes with the click, so that nobody pays more than they were shown. */
export function pushButtons(card: Card, attempt: Attempt): Button[] {
  const found =
    showsResult(card, attempt) && offerFor({ card, facts: card.system, user: game.user, attempt, slot: "" });
  if (!found) return [];
  const { price } = found;
  const words = { label: t("Push.offer", { price }), detail: faintingText(found) };
  return offer(card, "push", { attempt, data: { price: `${price}` }, ...words });
}

/** Undefined unless the roll stands pushed. `id` is what its fainting save names as its cause. */
export function pushView(card: Card, attempt: Attempt): { id: string; text: string; ledger: unknown } | undefined {
  const push = pushOn(card.system, attempt);
  if (!push || push.undone) return undefined;
  return {
    id: slotOf("push", attempt.id),
    text: t(priceOf(card.system, attempt) ? "Push.made" : "Push.givenBack"),
    ledger: ledgerOf(card, pendingPush(card.system, push)),
  };
}

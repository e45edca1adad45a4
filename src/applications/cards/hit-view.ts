// Why a target takes what it does, and the reaction with which it may answer.
import { changesOf } from "../../compat.ts";
import { conditionLabel } from "../../config.ts";
import { slotOf } from "../../data/card/change.ts";
import { damageTo, traitsOn } from "../../data/card/damage.ts";
import { pendingReaction } from "../../data/card/kinds/reactions.ts";
import { conditionsOf, type Target } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { attackOf, reactionOf } from "../../data/card/verdict.ts";
import { characterAt, type Card } from "../../data/world.ts";
import { listed, t } from "../../i18n.ts";
import { reactionsOf } from "../../play/features/reactions.ts";
import { usesLeft } from "../../play/roll/uses.ts";
import { damageAfterTags, isImmuneTo, responseTo, type Traits } from "../../rules/tags.ts";
import { additionText } from "../conditions.ts";
import { offer, type Button } from "./buttons.ts";
import { ledgerOf } from "./ledger-view.ts";

/** Such as "resists fire: 7 → 3". Blank where the tags make no difference. */
export function tagsNote(from: number, tags: readonly string[], traits: Traits): string {
  const { lessens, weakTo } = responseTo(tags, traits);
  const reasons = [
    ...(lessens ? [t(`Tags.${lessens}`, { tags: listed(tags) })] : []),
    ...(weakTo.length ? [t("Tags.weak", { tags: listed(weakTo) })] : []),
  ];
  const to = damageAfterTags(from, tags, traits);
  return from && reasons.length ? t("Tags.change", { why: reasons.join(", "), from, to }) : "";
}

/** A target's lists are told only as each takes effect. */
export function traitNotes(facts: CardData, target: Target): string[] {
  const [dealt, traits, { use }] = [damageTo(facts, target), traitsOn(facts, target), attackOf(facts, target)];
  if (!dealt || !use) return [];
  const spared = conditionsOf(facts, target, dealt).filter((key) => isImmuneTo(key, traits));
  return [
    tagsNote(dealt.afterSave, use.damage?.tags ?? [], traits),
    spared.length ? t("Tags.immune", { tags: listed([...new Set(spared)].map(conditionLabel)) }) : "",
  ].filter(Boolean);
}

export function hitNotes(facts: CardData, target: Target): string[] {
  const [dealt, { use }] = [damageTo(facts, target), attackOf(facts, target)];
  const afterSave = dealt && use?.save && use.damage ? [t("Card.afterSave", { amount: dealt.afterSave })] : [];
  return [...afterSave, ...traitNotes(facts, target)];
}

export function reactButtons(card: Card, { id, uuid }: Target): Button[] {
  const actor = characterAt(uuid);
  return (actor ? reactionsOf(actor) : [])
    .filter((item) => usesLeft(item) !== 0)
    .flatMap(({ id: item, name, effects }) => {
      const detail = effects.contents.flatMap((effect) => changesOf(effect).additions.map(additionText)).join(", ");
      return offer(card, "react", { slot: id, data: { item }, label: t("Card.react", { name }), detail });
    });
}

/** A reaction is told once, under the hit that it answered. */
export function reactionView(card: Card, target: Target): object | undefined {
  const reaction = reactionOf(card.system, target);
  if (reaction?.slot !== slotOf("reaction", target.id)) return undefined;
  const ledger = ledgerOf(card, pendingReaction(card.system, reaction));
  return { text: t("Card.reacted", { name: reaction.use.name }), ledger };
}

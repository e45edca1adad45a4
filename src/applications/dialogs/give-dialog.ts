// Asks who gets an item or some money, and how much of it.
import { currencyName } from "../../config.ts";
import { nameOf, who } from "../../data/gate.ts";
import { holderAt, moneyText } from "../../data/transfer.ts";
import { isCharacter, isStash, type Goods, type Holder } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { party, targetedActors, withScene } from "../../play/core/party.ts";
import { worldActors } from "../../play/core/roster.ts";
import { giveItem, giveMoney, splitMoney } from "../../play/features/loot/loot.ts";
import { priceFor, readQuantity } from "../../play/features/loot/plans.ts";
import { isShop, mayGiveTo } from "../../play/features/loot/rights.ts";
import { Refusal } from "../../refusal.ts";
import { field, select, type FormField, type Option } from "../fields.ts";
import type { Line } from "../words.ts";
import { ask } from "./ask.ts";

const WHOLE_PARTY = "party";

/** Whom this user can hand it to. From a stash that is not theirs, that is only their own characters. */
function receiversFrom(from: Holder): Holder[] {
  const { user } = game;
  const seen = withScene(party()).filter((actor) => user.isGM || !who(actor).hidden);
  const all = [...seen, ...worldActors("stash")].filter((actor) => actor !== from && mayGiveTo(user, actor));
  return from.isOwner ? all : all.filter((actor) => isCharacter(actor) && actor.isOwner);
}

function receiverField(from: Holder, chosen?: Holder, ...more: Option[]): FormField {
  const receivers = chosen ? [chosen] : receiversFrom(from);
  if (!receivers.length) throw new Refusal("loot.noReceiver");
  const likely = [...targetedActors(), game.user.character].find((actor) => receivers.some((each) => each === actor));
  const options = receivers.map((actor) => ({ value: actor.uuid, label: nameOf(actor) }));
  return select("receiver", likely?.uuid ?? "", [...options, ...more]);
}

/** What the button on an item's row says. */
export function verbFor(from: Holder): "give" | "take" | "buy" {
  if (isShop(from) && !from.isOwner) return "buy";
  return isStash(from) && !game.user.isGM ? "take" : "give";
}

function costLines(item: Goods, { receiver, quantity = 1 }: Record<string, unknown>): Line[] {
  const to = holderAt(receiver);
  const cost = to ? priceFor(item, to, readQuantity(quantity)) : 0;
  return cost ? [{ label: t("Loot.cost"), value: moneyText(cost) }] : [];
}

/** Where there is nothing to choose, it asks nothing. */
export function askToGive(item: Goods, from: Holder, to?: Holder): Promise<void> {
  const verb = verbFor(from);
  const [only, ...others] = to ? [to] : receiversFrom(from);
  const { quantity: held } = item.system;
  if (only && !others.length && held <= 1 && (to || verb !== "give")) return giveItem(item, only, 1);
  const label = t(`Loot.${verb}`);
  const quantity = field("number", "quantity", verb === "take" ? held : 1, { hint: t("Loot.outOf", { held }) });
  return ask({
    title: `${label}: ${item.name}`,
    fields: [receiverField(from, to), ...(held > 1 ? [quantity] : [])],
    buttons: [{ value: "", label, icon: "hand-holding" }],
    preview: (answers) => costLines(item, answers),
    submit: (answers) => giveItem(item, holderAt(answers.receiver), answers.quantity ?? 1),
  });
}

export function askToPay(from: Holder): Promise<void> {
  const label = t(`Loot.${verbFor(from)}`);
  const held = from.system.money;
  return ask({
    title: `${label}: ${currencyName()}`,
    fields: [
      receiverField(from, undefined, { value: WHOLE_PARTY, label: t("Loot.split") }),
      field("number", "amount", isStash(from) ? held : "", {
        label: t("Loot.amount"),
        hint: t("Loot.outOf", { held }),
      }),
    ],
    buttons: [{ value: "", label, icon: "coins" }],
    submit: ({ receiver, amount }) =>
      receiver === WHOLE_PARTY ? splitMoney(from, amount) : giveMoney(from, holderAt(receiver), amount),
  });
}

// A transfer in a sentence.
import { currencyName } from "../../../config.ts";
import type { Side, Transfer } from "../../../data/transfer.ts";
import { listed, t } from "../../../i18n.ts";

export const moneyText = (amount: number): string => t("Loot.money", { amount, currency: currencyName() });

export const goodsText = ({ name, quantity }: { name: string; quantity: number }): string =>
  quantity === 1 ? name : `${name} × ${quantity}`;

export const receiversOf = ({ sides, goods }: Transfer): Side[] =>
  sides.filter(({ uuid, money }) => (goods ? uuid === goods.to.actor : money > 0));

/** `name` is the gate's `nameOf` for a screen, and its `publicName` for text that is stored. */
export function transferText(transfer: Transfer, name: (side: Side) => string): string {
  const { sides, goods } = transfer;
  const receivers = receiversOf(transfer);
  const names = {
    to: listed(receivers.map(name)),
    from: listed(sides.filter((side) => !receivers.includes(side)).map(name)),
  };
  const money = moneyText(Math.abs(receivers[0]?.money ?? 0));
  if (!goods) return t(receivers.length > 1 ? "Loot.shared" : "Loot.got", { ...names, what: money });
  return t(receivers[0]?.money ? "Loot.bought" : "Loot.got", { ...names, what: goodsText(goods), money });
}

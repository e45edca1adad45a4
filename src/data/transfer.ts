// What is stored when goods or money change hands, and how it is told in a sentence.
import { deletions } from "../compat.ts";
import { currencyName } from "../config.ts";
import { SYSTEM_ID } from "../constants.ts";
import { listed, t } from "../i18n.ts";
import type { Who } from "./card/fields.ts";
import { olderTransfersOf, withoutOlderTransfers } from "./migrations/older-transfers.ts";
import { inWorld, isGoods, isHolder, type Goods, type Holder } from "./world.ts";

/** An actor in a transfer, and the money that it gains, or pays if that is negative. */
export type Side = Who & { money: number };

/** An item on an actor, by the actor's UUID and the item's id. */
export type Stack = { actor: string; item: string };

export type MovedGoods = {
  name: string;
  /** Their `likenessOf`, by which Undo knows them. Format 2 stored none. */
  likeness?: string;
  quantity: number;
  from: Stack;
  to: Stack;
  /** What stays behind when a stack changes hands, for Undo to put back. */
  was: { system: { price: number; worn?: boolean }; flags: object };
};

export type Transfer = {
  /** The id of its intent, so a retry finds it. */
  id: string;
  user: string;
  /** Those who pay come first. */
  sides: Side[];
  goods?: MovedGoods;
  /** The id of the transfer that this one reverses. */
  undoes?: string;
};

/** A transfer under way. `newStack` is the item to create, if the goods join none. */
export type OpenTransfer = { transfer: Transfer; newStack?: object };

const KEPT_TRANSFERS = 40;

const dealingsOf = (actor: Holder): { order: number; transfer: Transfer }[] =>
  Object.values(actor.getFlag(SYSTEM_ID, "dealings") ?? {}).toSorted((one, other) => one.order - other.order);

/** Oldest first. A copy of an actor, or an unlinked token, comes with records that are not its own. */
export const transfersOf = (actor: Holder): Transfer[] =>
  [...olderTransfersOf(actor), ...dealingsOf(actor).map(({ transfer }) => transfer)].filter(({ sides }) =>
    sides.some(({ uuid }) => uuid === actor.uuid),
  );

export const hasRecord = (actor: Holder | undefined, transfer: string): boolean =>
  actor !== undefined && transfersOf(actor).some(({ id }) => id === transfer);

/** The system's flags for an update that leaves the actor with the newest of these records. */
export function recordsUpdate(actor: Holder, transfers: Transfer[]): object {
  const [stored, kept] = [dealingsOf(actor), transfers.slice(-KEPT_TRANSFERS)];
  const next = (stored.at(-1)?.order ?? 0) + 1;
  const added = kept
    .filter(({ id }) => !stored.some(({ transfer }) => transfer.id === id))
    .map((transfer, index) => [transfer.id, { order: next + index, transfer }]);
  const gone = transfersOf(actor).flatMap(({ id }) => (kept.some((each) => each.id === id) ? [] : id));
  return { dealings: { ...deletions(gone), ...Object.fromEntries(added) }, ...withoutOlderTransfers(actor) };
}

/** Those that have not been undone. */
export function standingTransfers(actor: Holder): Transfer[] {
  const all = transfersOf(actor);
  return all.filter(({ id, undoes }) => !undoes && !all.some((other) => other.undoes === id));
}

export function holderAt(uuid: unknown): Holder | undefined {
  const actor = inWorld(String(uuid));
  return isHolder(actor) ? actor : undefined;
}

export function goodsAt({ actor, item }: Stack): Goods | undefined {
  const goods = holderAt(actor)?.items.get(item);
  return isGoods(goods) ? goods : undefined;
}

export const moneyText = (amount: number): string => t("Loot.money", { amount, currency: currencyName(amount) });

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

// Who may move what. The sheets ask this to choose their buttons, and the referee to check the sender.
import { currencyName } from "../../../config.ts";
import { LIMITS } from "../../../constants.ts";
import { publicName, who } from "../../../data/gate.ts";
import { holderAt, receiversOf, type Side, type Transfer } from "../../../data/transfer.ts";
import { isCharacter, isStash, owns, type Goods, type Holder } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { Refusal } from "../../../refusal.ts";

type User = User.Implementation;

export const isShop = (actor: unknown): boolean => isStash(actor) && actor.system.shop;

export const seesStash = (user: User, actor: unknown): boolean =>
  isStash(actor) && actor.testUserPermission(user, "LIMITED");

/** A shop takes nothing from its customers but its prices. */
export const mayGiveTo = (user: User, to: Holder): boolean =>
  !isStash(to) || (isShop(to) ? owns(user, to.uuid) : seesStash(user, to));

export const mayTakeMoney = (user: User, from: Holder): boolean =>
  owns(user, from.uuid) || (seesStash(user, from) && !isShop(from));

/** A player's own, while they could still make it: their role, or what they see of a stash, may have changed since. */
export function mayUndoTransfer(user: User, transfer: Transfer): boolean {
  const isWithinReach = (side: Side): boolean => {
    const actor = holderAt(side.uuid);
    if (!actor) return false;
    return (
      owns(user, side.uuid) || seesStash(user, actor) || (isCharacter(actor) && receiversOf(transfer).includes(side))
    );
  };
  return (user.isGM || user.id === transfer.user) && transfer.sides.every(isWithinReach);
}

export const notYours = (actor: Holder): Refusal => new Refusal("notYourActor", { name: publicName(sideOf(actor)) });

/** A player gives their own things, and takes for their own character from a stash that they can see. */
export function mustBeAllowed(user: User, from: Holder, to: Holder): void {
  if (from === to) throw new Refusal("loot.toSelf");
  if (!owns(user, from.uuid)) {
    if (!seesStash(user, from)) throw notYours(from);
    if (!isCharacter(to) || !owns(user, to.uuid)) throw notYours(to);
  }
  if (!mayGiveTo(user, to)) throw seesStash(user, to) ? new Refusal("loot.shopBuysNothing") : notYours(to);
}

/** `promised` is what other transfers have yet to take. */
export function mustHold({ name, system }: Goods, quantity: number, promised = 0): void {
  const left = system.quantity - promised;
  if (left <= 0) throw new Refusal("noneLeft", { name });
  if (left < quantity) throw new Refusal("loot.tooFew", { what: name, left });
}

export function mustAfford(actor: Holder, side: Side, promised = 0): void {
  const { max } = LIMITS.money;
  const [after, currency] = [actor.system.money + side.money, currencyName(side.money)];
  if (side.money < 0 && after < promised)
    throw new Refusal("loot.cannotPay", { name: publicName(side), amount: -side.money, currency });
  if (after > max) throw new Refusal("loot.tooMany", { what: t("Loot.amount"), max });
}

/** A stash that no player can see is as nameless to them as a hidden token. */
export function sideOf(actor: Holder, money = 0): Side {
  const isSecret = isStash(actor) && !game.users.some((user) => !user.isGM && seesStash(user, actor));
  return { ...who(actor), ...(isSecret && { name: t("Loot.unseenStash") }), money };
}

// From an intent to a transfer, checked against the world as it stands. Nothing here writes.
import { LIMITS, SYSTEM_ID } from "../../../constants.ts";
import { likenessOf } from "../../../data/item/identity.ts";
import {
  goodsAt,
  holderAt,
  standingTransfers,
  type MovedGoods,
  type OpenTransfer,
  type Side,
  type Stack,
  type Transfer,
} from "../../../data/transfer.ts";
import { inWorld, isCharacter, isGoods, isItem, type Goods, type Holder } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { readWhole } from "../../../input.ts";
import { isSameJson } from "../../../json.ts";
import { Refusal } from "../../../refusal.ts";
import type { SentIntent } from "../../core/intents.ts";
import { livingParty } from "../../core/party.ts";
import { isStaying, promisedGoods, promisedMoney } from "./promised.ts";
import {
  isShop,
  mayTakeMoney,
  mayUndoTransfer,
  mustAfford,
  mustBeAllowed,
  mustHold,
  notYours,
  sideOf,
} from "./rights.ts";
import { mustFit, stacksOf, stacksToJoin, usesOfPart } from "./stacks.ts";
import { openTransfers } from "./transfer.ts";

type Plan = (intent: SentIntent, user: User.Implementation) => OpenTransfer;

function mustFind(uuid: unknown): Holder {
  const actor = holderAt(uuid);
  if (!actor) throw new Refusal("gone");
  return actor;
}

export const readQuantity = (typed: unknown): number => readWhole(typed, t("Field.quantity"), LIMITS.positive);

export const readAmount = (typed: unknown): number => readWhole(typed, t("Loot.amount"), { ...LIMITS.money, min: 1 });

export const priceFor = (item: Goods, to: Holder, quantity: number): number =>
  isShop(item.actor) && isCharacter(to) ? item.system.price * quantity : 0;

/** The stack that a record names, unless it has been made into other goods since, and then the others of those goods. */
function stacksFor({ name, likeness }: MovedGoods, place: Stack): Goods[] {
  const named = goodsAt(place);
  const others = stacksOf(mustFind(place.actor), name, likeness);
  return named && (!likeness || likenessOf(named) === likeness) ? [named, ...others] : others;
}

function transferOf({ id }: SentIntent, user: User.Implementation, sides: Side[]): Transfer {
  for (const side of sides) mustAfford(mustFind(side.uuid), side, promisedMoney(mustFind(side.uuid)));
  return { id, user: user.id ?? "", sides: sides.toSorted((one, other) => one.money - other.money) };
}

/** Goods arrive unworn, and without the system's flags on where they came from. `back` is what an undo returns them to. */
function withGoods(transfer: Transfer, item: Goods, quantity: number, to: Holder, back?: MovedGoods): OpenTransfer {
  mustHold(item, quantity, promisedGoods(item));
  const uses = usesOfPart(item, quantity, to);
  const spent = uses?.spent ?? 0;
  const likeness = likenessOf(item, spent);
  const stacks = back ? stacksFor({ ...back, likeness }, back.from) : stacksToJoin(to, item);
  // A stack has one count, which knows nothing of what a newcomer has spent.
  const stack = spent ? undefined : stacks.find(isStaying);
  const oldId = back && !goodsAt(back.from) ? back.from.item : undefined;
  if (stack) mustFit(stack, quantity);
  const { flags, ...data } = item.toObject();
  const { [SYSTEM_ID]: { transfers: _ids, history: _history, ...ownFlags } = {}, ...otherFlags } = flags;
  const worn = isItem(item, "armor") && { worn: item.system.worn };
  // Granted goods stay on their character's count once they have left, so they come back as ordinary goods.
  const goods = {
    name: item.name,
    likeness,
    quantity,
    from: { actor: item.actor?.uuid ?? "", item: item.id },
    to: { actor: to.uuid, item: stack?.id ?? oldId ?? foundry.utils.randomID() },
    was: {
      system: { price: item.system.price, ...worn },
      flags: { [SYSTEM_ID]: ownFlags.granted?.key ? {} : ownFlags },
    },
  };
  const arriving = back?.was ?? { system: worn ? { worn: false } : {} };
  const newStack: object = foundry.utils.mergeObject({ ...data, flags: otherFlags }, arriving, { inplace: false });
  if (uses) foundry.utils.mergeObject(newStack, { system: { uses } });
  return { transfer: { ...transfer, goods }, ...(!stack && { newStack }) };
}

const give: Plan = (intent, user) => {
  const [item, to] = [inWorld(String(intent.item)), mustFind(intent.to)];
  if (!isGoods(item)) throw new Refusal("loot.taken");
  const from = mustFind(item.actor?.uuid);
  mustBeAllowed(user, from, to);
  const quantity = readQuantity(intent.quantity);
  mustHold(item, quantity);
  const cost = priceFor(item, to, quantity);
  return withGoods(transferOf(intent, user, [sideOf(from, cost), sideOf(to, -cost)]), item, quantity, to);
};

const pay: Plan = (intent, user) => {
  const [from, to, amount] = [mustFind(intent.from), mustFind(intent.to), readAmount(intent.amount)];
  if (!mayTakeMoney(user, from)) throw notYours(from);
  mustBeAllowed(user, from, to);
  return { transfer: transferOf(intent, user, [sideOf(from, -amount), sideOf(to, amount)]) };
};

/** What does not divide stays where it is. So does the share of a member who splits their own money. */
const split: Plan = (intent, user) => {
  const [from, amount, members] = [mustFind(intent.from), readAmount(intent.amount), livingParty()];
  if (!mayTakeMoney(user, from)) throw notYours(from);
  mustAfford(from, sideOf(from, -amount));
  const share = Math.floor(amount / members.length);
  const shares = members.filter((member) => member !== from).map((member) => sideOf(member, share));
  if (!shares.length) throw new Refusal("noParty");
  if (!share) throw new Refusal("loot.tooLittle", { count: members.length });
  return { transfer: transferOf(intent, user, [sideOf(from, -share * shares.length), ...shares]) };
};

/** An undo is the same transfer the other way round, so it is refused once the goods or the money have been spent. */
const undo: Plan = (intent, user) => {
  const recordOn = (uuid: unknown): Transfer | undefined =>
    standingTransfers(mustFind(uuid)).find(({ id }) => id === intent.transfer);
  const old = recordOn(intent.actor);
  if (!old || openTransfers().some(({ undoes }) => undoes === old.id) || !mayUndoTransfer(user, old))
    throw new Refusal("notNow");
  // Its owner can write an actor's record, so every side must tell the same story.
  const { sides, goods } = old;
  const involved = [...sides.map(({ uuid }) => uuid), ...(goods ? [goods.from.actor, goods.to.actor] : [])];
  if (involved.some((uuid) => !isSameJson(recordOn(uuid), old))) throw new Refusal("tooOld");
  const reversed = sides.map((side) => ({ ...side, money: -side.money })).toReversed();
  const transfer = { ...transferOf(intent, user, reversed), undoes: old.id };
  if (!goods) return { transfer };
  const stacks = stacksFor(goods, goods.to);
  const item = stacks.find(({ system }) => system.quantity >= goods.quantity) ?? stacks[0];
  if (!item) throw new Refusal("noneLeft", { name: goods.name });
  return withGoods(transfer, item, goods.quantity, mustFind(goods.from.actor), goods);
};

export const TRANSFER_PLANS = { give, pay, split, undoTransfer: undo };

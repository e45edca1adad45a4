// Which transfers the chronicle tells as loot: what the players' characters find, where all of them can know of it.
import { isOpenToAll, publicName } from "../../../data/gate.ts";
import {
  holderAt,
  receiversOf,
  standingTransfers,
  transferText,
  type MovedGoods,
  type Side,
  type Transfer,
} from "../../../data/transfer.ts";
import { isCharacter, isStash, type Holder } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { agreeWith } from "./lines.ts";

const isOfParty = ({ uuid }: Side): boolean => holderAt(uuid)?.hasPlayerOwner === true;

/** What the holder gains by the transfer, or loses: of its goods if it has any, or else of money. */
function gainOf({ uuid }: Holder, { sides, goods }: Transfer): number {
  if (goods) return goods.to.actor === uuid ? goods.quantity : -goods.quantity;
  return sides.find((side) => side.uuid === uuid)?.money ?? 0;
}

/** Two transfers of money are alike too. Format 2 stored only the name of goods. */
const isAlike = (earlier?: MovedGoods, goods?: MovedGoods): boolean =>
  earlier?.likeness ? earlier.likeness === goods?.likeness : earlier?.name === goods?.name;

/** How much of what this transfer moves the party had left with the holder, and not yet taken back. */
const leftWith = (holder: Holder, transfer: Transfer): number =>
  standingTransfers(holder)
    .filter(({ id, goods }) => id !== transfer.id && isAlike(goods, transfer.goods))
    .filter(({ sides }) => sides.some(isOfParty))
    .reduce((left, earlier) => Math.max(0, left + gainOf(holder, earlier)), 0);

/** The transfer, as if it had moved only so much. */
function cutTo(found: number, transfer: Transfer): Transfer {
  const { sides, goods } = transfer;
  if (goods) return { ...transfer, goods: { ...goods, quantity: found } };
  const share = Math.ceil(found / receiversOf(transfer).length);
  return { ...transfer, sides: sides.map((side) => (side.money > 0 ? { ...side, money: share } : side)) };
}

const isOpenStash = (actor: unknown): boolean => isStash(actor) && isOpenToAll(actor, "LIMITED");

function nameForAll(side: Side): string {
  const actor = holderAt(side.uuid);
  return isStash(actor) && !isOpenStash(actor) ? t("Loot.unseenStash") : publicName(side);
}

/** Stocking a chest is not loot, nor is a gift among friends, nor what one player gets where the others cannot look. */
export async function recordLoot(transfer: Transfer): Promise<void> {
  const receivers = receiversOf(transfer);
  const giver = holderAt(transfer.sides.find((side) => !receivers.includes(side))?.uuid);
  const isForParty = receivers.every((side) => isOfParty(side) && isCharacter(holderAt(side.uuid)));
  if (!giver || giver.hasPlayerOwner || !isForParty || !(isOpenStash(giver) || receivers.length > 1)) return;
  const found = -gainOf(giver, transfer) - leftWith(giver, transfer);
  // A transfer that the next referee finishes may have its line on a page already.
  if (found > 0)
    await agreeWith([{ id: transfer.id, kind: "loot", text: transferText(cutTo(found, transfer), nameForAll) }]);
}

// Item Piles moves goods by itself. It shows each move to a hook before it writes, and there the move is held to our rules.
import { currencyName } from "../../../config.ts";
import { LIMITS } from "../../../constants.ts";
import { maxUsesOf } from "../../../data/history/kinds/counters.ts";
import { isGoods, isHolder, type Holder } from "../../../data/world.ts";
import { notify } from "../../../i18n.ts";
import { arriving, stackLeftBy, type PiledItem } from "../../../integrations/item-piles.ts";
import { orProblem, Refusal } from "../../../refusal.ts";
import { usesLeft } from "../../roll/uses.ts";
import { mustFit, stacksToJoin, usesOfPart } from "./stacks.ts";

/** What the module is about to write to one actor. It writes these very lists, so they are changed in place. */
interface Writes {
  documentChanges: Record<string, number>;
  itemsToCreate: PiledItem[];
  itemsToUpdate: PiledItem[];
  /** How much each stack that is there already gains or loses. */
  itemDeltas: { item: PiledItem; quantity: number }[];
}

function stackOn(actor: unknown, id = "") {
  const item = isHolder(actor) ? actor.items.get(id) : undefined;
  return isGoods(item) ? item : undefined;
}

/** Two copies of an actor have items with the same ids, and the module stacks those whatever has become of them. */
function keepTwinsApart(from: Holder, taken: Writes, to: Holder, given: Writes): void {
  for (const { item, quantity } of taken.itemDeltas) {
    const [stack, twin] = [stackOn(from, item._id), stackOn(to, item._id)];
    const gain = given.itemDeltas.find((each) => each.item._id === item._id);
    if (!stack || !twin || !gain || stacksToJoin(to, stack).includes(twin)) continue;
    const { system, ...data } = arriving(item);
    gain.quantity += quantity;
    given.itemsToCreate.push({ ...data, _id: foundry.utils.randomID(), system: { ...system, quantity: -quantity } });
  }
}

function mendMove(from: Holder, taken: Writes, to: Holder, given: Writes): void {
  keepTwinsApart(from, taken, to, given);
  // Of two stacks that join a third in one move, the module would write only the last.
  for (const { item, quantity } of given.itemDeltas) {
    const [stack, update] = [stackOn(to, item._id), given.itemsToUpdate.find(({ _id }) => _id === item._id)];
    if (!stack || !update?.system) continue;
    mustFit(stack, quantity);
    update.system.quantity = stack.system.quantity + quantity;
  }
  for (const item of given.itemsToCreate) {
    const stack = stackOn(from, stackLeftBy(item));
    // A merchant with endless stock sells more than its stack holds.
    const uses = stack && usesOfPart(stack, Math.min(item.system?.quantity ?? 0, stack.system.quantity), to);
    if (uses) foundry.utils.mergeObject(item, { system: { uses } });
  }
  // The giver's write comes first, so what the receiver cannot hold would be lost.
  const { max } = LIMITS.money;
  if ([taken, given].some(({ documentChanges }) => (documentChanges["system.money"] ?? 0) > max))
    throw new Refusal("loot.tooMany", { what: currencyName(), max });
}

/** For a move that does not name one receiver, by whom alone spent uses can be counted. */
function mustBeUnspent(actor: unknown, { _id }: PiledItem): void {
  const stack = stackOn(actor, _id);
  if (stack && usesLeft(stack) !== maxUsesOf(stack)) throw new Refusal("loot.partlySpent", { name: stack.name });
}

const hooks: { on(name: string, listener: object): unknown } = Hooks;

/** The module drops a move whose hook returns false. */
function before<Args extends unknown[]>(move: string, check: (...args: Args) => void): void {
  hooks.on(`item-piles-pre${move}`, (...args: Args) => {
    const { problem } = orProblem(() => {
      check(...args);
      return {};
    });
    if (problem) notify("warn", problem);
    return !problem;
  });
}

export function watchPiles(): void {
  for (const move of ["TransferItems", "TransferAllItems", "TransferEverything", "TradeItems"])
    before(move, (from: unknown, taken: Writes, to: unknown, given: Writes) => {
      if (isHolder(from) && isHolder(to)) mendMove(from, taken, to, given);
    });
  before("DropItem", (from: unknown, to: unknown, _position: unknown, { item }: { item: PiledItem }) => {
    if (!to) mustBeUnspent(from, item);
  });
  before("SplitItemPileContent", (pile: unknown, taken: Writes) => {
    for (const { item } of taken.itemDeltas) mustBeUnspent(pile, item);
  });
}

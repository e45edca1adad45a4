// The moves with money and potions.
import { button } from "../../browser/steps/page.ts";
import { send, use } from "../../browser/steps/play.ts";
import { expect } from "../support/index.ts";
import { type Game, PRICE } from "./game.ts";
import { reversed, transfer } from "./model.ts";

/** Well within the transfers that an actor can undo. */
const RECENT = 6;

/** A stack that a transfer empties is deleted. The model follows one stack for each holder, so no move does that. */
const emptiesAStack = (sides) => sides.some(([{ state }, { potions }]) => potions && state.potions + potions === 0);

const undoable = ({ transfers }: Game) =>
  transfers.slice(-RECENT).filter(({ undone, sides }) => !undone && !emptiesAStack(reversed(sides)));

/** Potions that were drunk on a card that is still in the chat, and whose Refund has not been undone. */
const drinks = (play: Game) => play.purse.log.filter((change) => play.hasCard(change) && !change.refund?.undone);

async function makeTransfer(play: Game, sides, words: RegExp) {
  if (!transfer(sides)) return false;
  const made = { sides };
  await play.findLine(play.hero, made, words);
  play.transfers.push(made);
  return true;
}

export const GOODS_MOVES = {
  typeGoods: {
    weight: 2,
    async run(play: Game, say) {
      const [holder, what] = [play.pick([play.purse, play.purse, play.chest]), play.pick(["money", "potions"])];
      const value = play.between(0, what === "money" ? 15 : 5);
      const seat = holder === play.purse ? play.table.player1 : play.table.gm;
      say(holder.name, what, value);
      await seat.run(
        async ([name, isMoney, typed]) => {
          const actor = game.actors.getName(name);
          if (isMoney) await actor.update({ "system.money": typed });
          else await actor.items.getName("Potion").update({ "system.quantity": typed });
        },
        [holder.name, what === "money", value],
      );
      holder.type(what, value);
    },
  },
  drink: {
    leadsTo: "refund",
    weight: 2,
    when: ({ hero, purse }) => hero.isAwake && purse.state.potions,
    async run({ purse, table }: Game, say) {
      say();
      purse.add({ potions: -1, card: await use(table.player1, "Potion") });
    },
  },
  refund: {
    weight: 10,
    when: (play: Game) => play.assisted && drinks(play).length,
    async run(play: Game, say) {
      const drink = play.pick(drinks(play));
      const { card, refund } = drink;
      say(`step ${drink.step}`, refund && "undone");
      const intent = refund ? { action: "undo", card, slot: "refund" } : { action: "refund", card };
      expect(await send(play.table.gm2, intent)).toEqual([null]);
      if (refund) refund.undone = true;
      else drink.refund = play.purse.add({ potions: 1 });
    },
  },
  give: {
    weight: 3,
    async run(play: Game, say) {
      const { purse, chest, shop } = play;
      const [from, to] = play.pick([
        [chest, purse],
        [purse, chest],
        [shop, purse],
      ]);
      const potions = play.pick([1, 2, 3].filter((count) => count !== from.state.potions));
      const money = from === shop ? potions * PRICE : 0;
      say(from.name, to.name, potions);
      const moved = await play.table.player1.run(
        ([giver, receiver, quantity]) =>
          game.actors.getName(giver).items.getName("Potion").giveTo(game.actors.getName(receiver), { quantity }),
        [from.name, to.name, potions],
      );
      const sides = [
        [from, { money, potions: -potions }],
        [to, { money: -money, potions }],
      ];
      expect(moved, "whether it moved").toBe(await makeTransfer(play, sides, /(got|bought) Potion/));
    },
  },
  split: {
    weight: 1,
    when: ({ chest }) => chest.state.money,
    async run(play: Game, say) {
      const { purse, chest, table } = play;
      const { money } = chest.state;
      say(money);
      const sheet = await table.gm.openSheet(await table.gm.run(() => game.actors.getName("Chest").uuid));
      await button(sheet, "splitMoney").click();
      await button(sheet, "close").click();
      const sides = [
        [chest, { money: -money, potions: 0 }],
        [purse, { money, potions: 0 }],
      ];
      await makeTransfer(play, sides, /got \d+ coin/);
    },
  },
  undoTransfer: {
    weight: 2,
    when: (play: Game) => undoable(play).length,
    async run(play: Game, say) {
      const made = play.pick(undoable(play));
      made.undone = transfer(reversed(made.sides));
      say(`step ${made.step}`, !made.undone && "which is refused");
      await play.undoOnSheet(play.hero, made);
    },
  },
};

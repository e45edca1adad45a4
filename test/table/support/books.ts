// Steps for the tests of the rulebook's "Keeping the books".
import { booksOf } from "../../browser/steps/books.ts";
import { press } from "../../browser/steps/history.ts";
import { button, submit } from "../../browser/steps/page.ts";
import { rigAnswer } from "../../browser/steps/play.ts";
import { onActor } from "./actors.ts";
import { asGm, HERO } from "./fights.ts";
import { expect, type Table } from "./index.ts";

export const DOWN = { health: 0, conditions: ["down"] };

export const standingAt = (health: number) => ({ health, conditions: [] });

export const expectBooks = async (table: Table, name: string, books: object, when?: string) =>
  expect(await booksOf(table, name), when).toMatchObject(books);

export const breather = (table: Table) => onActor(table, HERO, (actor) => actor.takeBreather());

export const lastCardId = ({ gm }: Table): Promise<string> => gm.run(() => game.messages.contents.at(-1).id);

/** A goblin heals Brannoc, who may be Down. Gives the card's id. */
export async function heal(table: Table, amount: number): Promise<string> {
  const card = await asGm(
    table,
    async (damage) => {
      const data = { type: "ability", name: "Salve", system: { roll: "none", damage, heals: true } };
      const salve = await Item.create(data, { parent: game.scenes.active.tokens.getName("Goblin 1").actor });
      return (await salve.use({ targets: [game.actors.getName("Brannoc")] })).id;
    },
    `${amount}`,
  );
  await press(table, card, "apply");
  return card;
}

/** Corrects the DL of a card's own roll, whose buttons come after those of any save that it called for. */
export async function correct(table: Table, card: string, difficulty: number) {
  await button(table.gm.card(card), "correctDifficulty").last().click();
  await submit(table.gm, { difficulty: `${difficulty}` });
  await table.settled();
}

/** The first player rolls the save that waits on this card. */
export async function save(table: Table, card: string, dice: number[]) {
  await rigAnswer(table, table.player1, dice);
  await button(table.player1.card(card), "rollAttempt").click();
  await table.settled();
}

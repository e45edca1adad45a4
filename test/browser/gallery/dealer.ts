// Posts cards and presses their buttons, and keeps each card's id under the name of its state.
import type { Face, Seat, Table } from "../support/index.ts";
import { rigAnswer } from "../steps/play.ts";

export function dealerAt(table: Table) {
  const { gm, player1: hero } = table;
  const cards: Record<string, string> = {};
  let id = "";

  async function note(state: string) {
    await table.settled();
    id = await gm.run(() => globalThis.game.messages.contents.at(-1).id);
    if (Object.values(cards).includes(id)) throw new Error(`No card was posted for "${state}".`);
    cards[state] = id;
  }

  /** Calls a method of the named actor or item, or of the API. Options name their actors too. */
  async function post(state: string, call: string, options: object | string = {}, dice: Face[] = [], seat = hero) {
    await seat.dice(dice);
    await seat.run(
      async ([path, given]) => {
        const { actors, items, system } = globalThis.game;
        const [name, method] = path.includes(".") ? path.split(".") : ["Brannoc", path];
        const owner = actors.getName(name) ?? actors.getName("Brannoc").items.getName(name) ?? items.getName(name);
        for (const key of ["targets", "actors", "attackers"])
          if (given[key]) given[key] = given[key].map((n) => actors.getName(n));
        for (const key of ["subject", "trap"]) if (given[key]) given[key] = actors.getName(given[key]);
        await (owner ?? system.api)[method](given);
      },
      [call, options] as const,
    );
    await note(state);
  }

  async function press(seat: Seat, action: string, more = "", dice: Face[] = []) {
    await rigAnswer(table, seat, dice);
    await seat.card(id).locator(`[data-action=${action}]${more}`).first().dispatchEvent("click");
    await table.settled();
  }

  async function answer(fields: Record<string, string>, seat = gm) {
    for (const [name, value] of Object.entries(fields)) await seat.locator(`.roc-dialog [name=${name}]`).fill(value);
    await seat.locator(".roc-dialog [type=submit]").first().dispatchEvent("click");
    await seat.locator(".roc-dialog").waitFor({ state: "detached" });
    await table.settled();
  }

  return { cards, note, post, press, answer, card: (seat: Seat) => seat.card(id) };
}

export type Dealer = ReturnType<typeof dealerAt>;

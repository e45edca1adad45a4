// Rolls, requests and votes. Each step ends with the table settled, so a test can trust what it does not find.
import type { Locator } from "@playwright/test";
import { button, dialog, option, submit } from "./page.ts";
import { uuidOf } from "./world.ts";
import { type Face, type Seat, settled, type Table } from "../support/index.ts";

async function runAndSettle(seat: Seat, script, given) {
  const result = await seat.run(script, given);
  await settled(seat.page);
  return result;
}

/** Calls a roll method of the seat's character with these dice, and gives the card's id. */
export async function roll(seat: Seat, method: string, options: object | string, dice: Face[] = []): Promise<string> {
  await seat.dice(dice);
  return runAndSettle(seat, async ([name, given]) => (await game.user.character[name](given))?.id, [method, options]);
}

export async function use(seat: Seat, item: string, dice: Face[] = []): Promise<string> {
  await seat.dice(dice);
  return runAndSettle(seat, async (name) => (await game.user.character.items.getName(name).use())?.id, item);
}

export async function request(table: Table, names: string[], asked: object): Promise<string> {
  const uuids = await Promise.all(names.map((name) => uuidOf(table, name)));
  return runAndSettle(
    table.gm,
    async ([actors, given]) =>
      (await game.system.api.request({ ...given, actors: actors.map((uuid) => fromUuidSync(uuid)) }))?.id,
    [uuids, asked],
  );
}

/** The seat proposes the rule of cool on the first roll in that card or panel. */
export async function propose(seat: Seat, within: Locator, pitch?: string) {
  await button(within, "proposeCool").first().click();
  await submit(seat, pitch ? { pitch } : {});
}

/** What the seat is told is at stake, on pressing the button. Nothing is proposed. */
export async function stakesIn(seat: Seat, within: Locator): Promise<string> {
  await button(within, "proposeCool").first().click();
  const text = await dialog(seat).locator(".roc-preview").textContent();
  await button(dialog(seat), "close").click();
  return text.trim();
}

/** The seat proposes the rule of cool on its first roll on a card, and everybody else says yes. */
export async function winVote(table: Table, seat: Seat, id: string, pitch?: string) {
  await propose(seat, seat.card(id), pitch);
  for (const voter of [...table.players, table.gm].filter(({ name }) => name !== seat.name)) {
    await button(voter.lastCard(), "voteYes").click();
  }
  await table.settled();
}

export async function callCool(table: Table, seat: Seat, id: string, name: string, pitch?: string) {
  await winVote(table, seat, id, pitch);
  await option(seat.card(id), name).click();
  await table.settled();
}

/** Rigs the answer to a card: the seat rolls its three action dice and its skill dice, and the referee the rest. */
export async function rigAnswer({ gm }: Table, seat: Seat, dice: Face[]) {
  const own = 3 + dice.filter((die) => Array.isArray(die)).length;
  await seat.dice(dice.slice(0, own));
  await gm.dice(seat.name === gm.name ? dice : dice.slice(own));
}

export async function reveal(table: Table, id: string) {
  await button(table.gm.card(id), "reveal").click();
  await table.settled();
}

/** Sends intents over the socket one by one, as a click would, and gives the reason of each refusal, or null. */
export const send = (seat: Seat, ...intents: object[]): Promise<(string | null)[]> =>
  runAndSettle(
    seat,
    async (wishes) => {
      const reasons = [];
      for (const wish of wishes) {
        const id = foundry.utils.randomID();
        const { refusal } = await new Promise((resolve) => {
          game.socket.on("system.rule-of-cool", (packet) => packet?.reply === id && resolve(packet));
          game.socket.emit("system.rule-of-cool", { ...wish, id });
        });
        reasons.push(refusal?.reason ?? null);
      }
      return reasons;
    },
    intents,
  );

/** Waits until a referee has taken over and done what was queued: only then does it turn down an unknown action. */
export const refereeIsIdle = (table: Table) => send(table.player1, { action: "nothing" });

// Stashes, and who holds what.
import type { Seat, Table } from "../support/index.ts";

export const potion = (quantity: number, more = {}) => ({
  type: "gear",
  name: "Potion",
  system: { quantity, price: 10, consumed: true, ...more },
});

/** A stash that the players can see, unless `more` says otherwise. Gives its UUID. */
export async function newStash(table: Table, items: object[], system = {}, more = {}): Promise<string> {
  const data = { type: "stash", name: "Chest", ownership: { default: 2 }, items, system, ...more };
  const uuid = await table.gm.run(async (stash) => (await Actor.create(stash)).uuid, data);
  await table.settled();
  return uuid;
}

export const characterOf = (seat: Seat): Promise<string> => seat.run(() => game.user.character.uuid);

/** The actor's money, then the size of each of its stacks of this name. */
export const holdings = (seat: Seat, uuid: string, name = "Potion"): Promise<number[]> =>
  seat.run(
    ([actor, wanted]) => {
      const { system, items } = fromUuidSync(actor);
      return [system.money, ...items.filter((item) => item.name === wanted).map((item) => item.system.quantity)];
    },
    [uuid, name],
  );

export const giveTo = (seat: Seat, from: string, to: string, quantity?: unknown, name = "Potion"): Promise<boolean> =>
  seat.run(
    ([giver, receiver, count, wanted]) =>
      fromUuidSync(giver).items.getName(wanted).giveTo(fromUuidSync(receiver), { quantity: count }),
    [from, to, quantity, name],
  );

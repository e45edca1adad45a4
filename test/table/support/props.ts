// Tasks, traps and items for a test to play with.
import type { Face, Seat, Table } from "./index.ts";

export async function newTask(table: Table, system: object): Promise<string> {
  const data = { type: "task", name: "The raft", ownership: { default: 2 }, system };
  const uuid = await table.gm.run(async (task) => (await Item.create(task)).uuid, data);
  await table.settled();
  return uuid;
}

export async function contribute(table: Table, seat: Seat, task: string, dice: Face[], options = {}): Promise<string> {
  await seat.dice(dice);
  const id = await seat.run(async ([uuid, given]) => (await fromUuidSync(uuid).use(given))?.id, [task, options]);
  await table.settled();
  return id;
}

export async function progressOf(table: Table, task: string) {
  await table.settled();
  return table.gm.run((uuid) => fromUuidSync(uuid).system.progress, task);
}

/** The UUIDs of a hidden trap's token, and of that token's actor. */
export async function hiddenTrap(table: Table): Promise<{ token: string; actor: string }> {
  const uuids = await table.gm.run(async () => {
    const { id } = await Actor.create({ type: "trap", name: "Pit", system: { damage: "1d6" } });
    const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [
      { name: "Pit", actorId: id, hidden: true },
    ]);
    return { token: token.uuid, actor: token.actor.uuid };
  });
  await table.settled();
  return uuids;
}

export const isHidden = (table: Table, token: string) => table.gm.run((uuid) => fromUuidSync(uuid).hidden, token);

/** Gives the seat's character a copy of one of the compendia's items. */
export const giveFromPack = (seat: Seat, pack: string, name: string) =>
  seat.run(
    async ([from, wanted]) => {
      const [item] = await game.packs.get(`rule-of-cool.${from}`).getDocuments({ name: wanted });
      await Item.create(game.items.fromCompendium(item), { parent: game.user.character });
    },
    [pack, name],
  );

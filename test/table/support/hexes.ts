// Spells that put a timed effect on, and what their bearers are left with.
import { press } from "../../browser/steps/history.ts";
import { give, startFight, uuidOf } from "../../browser/steps/world.ts";
import { GOBLIN } from "./fights.ts";
import type { Seat, Table } from "./index.ts";

export const effect = (name: string, value: number, duration: object) => ({
  name,
  transfer: false,
  changes: [{ key: "system.moment", mode: 2, value: `${value}` }],
  duration,
});

export const learn = (seat: Seat, name: string, ...effects: object[]) =>
  give(seat, { type: "spell", name, system: { roll: "none" }, effects });

export async function cast(table: Table, { seat = table.player1, spell = "Hex", on = GOBLIN, apply = true } = {}) {
  const card = await seat.run(
    async ([name, uuid]) => (await game.user.character.items.getName(name).use({ targets: [fromUuidSync(uuid)] })).id,
    [spell, await uuidOf(table, on)],
  );
  await table.settled();
  if (apply) await press(table, card, "apply");
  return card;
}

/** The names of the effects that it holds, active or not, and what they add up to. */
export const borne = async (table: Table, name = GOBLIN) =>
  table.gm.run(
    (uuid) => [...fromUuidSync(uuid).effects.map((each) => each.name), fromUuidSync(uuid).system.moment],
    await uuidOf(table, name),
  );

export const HEXED = ["Hexed", -2];
export const FREE = [0];

/** Each player knows a Hex of three rounds. */
export async function hexer(open, order = ["Brannoc", GOBLIN, "Goblin 2"], players = 1): Promise<Table> {
  const table = await open({ players });
  for (const seat of table.players) await learn(seat, "Hex", effect("Hexed", -2, { rounds: 3 }));
  if (order.length) await startFight(table, order);
  return table;
}

// Waiting for a fight's forecasts, and reading its card.
import { update } from "../../browser/steps/world.ts";
import { wait } from "./clock.ts";
import type { Table } from "./index.ts";

export const setHealth = (table: Table, name: string, value: number) =>
  update(table, name, { "system.health.value": value });

/** Lets every forecast that is due be made. */
export async function idle(table: Table) {
  await wait(3000);
  await table.settled();
}

/** What the fights' cards store. */
export async function stories(table: Table) {
  await idle(table);
  return table.player1.run(() =>
    game.messages.filter(({ system }) => system.kind === "fight").map(({ system }) => system.toObject()),
  );
}

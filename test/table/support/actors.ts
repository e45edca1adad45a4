// The actor behind a token.
import { stateOf, uuidOf } from "../../browser/steps/world.ts";
import type { Table } from "./index.ts";

/** The script runs in the seat, so it can use nothing from outside itself. */
export async function onActor(table: Table, name: string, script, seat = table.gm) {
  const result = await seat.run(
    new Function("uuid", `return (${script})(fromUuidSync(uuid))`),
    await uuidOf(table, name),
  );
  await table.settled();
  return result;
}

export const night = (table: Table) => onActor(table, "Brannoc", (actor) => actor.restForTheNight());

export const storedHealth = (table: Table, name: string) =>
  onActor(table, name, (actor) => actor._source.system.health.value);

export const statusesOf = async (table: Table, name: string) => (await stateOf(table, name)).statuses;

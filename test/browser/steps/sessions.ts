// Game sessions, and the chronicle that they leave.
import type { Seat, Table } from "../support/index.ts";

export async function changeSession(table: Table, name: "startSession" | "endSession") {
  await table.gm.run((call) => game.system.api[call](), name);
  await table.settled();
}

export const readChronicle = async (seat: Seat) =>
  seat.openSheet(await seat.run(() => game.journal.getName("Chronicle").uuid));

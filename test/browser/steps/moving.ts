// Tokens on the map, by their space: `[column, row]`, with 100 pixels to a space.
import type { Seat, Table } from "../support/index.ts";

type Space = [number, number];

/** What a drag does, with a waypoint at each of these spaces. It does not wait for the other seats. */
export const startWalk = (seat: Seat, name: string, spaces: Space[], action = "walk"): Promise<boolean> =>
  seat.run(
    ([wanted, path, how]) =>
      game.scenes.active.tokens.getName(wanted).move(
        path.map(([column, row]) => ({ x: column * 100, y: row * 100, action: how, explicit: true, checkpoint: true })),
        { method: "dragging" },
      ),
    [name, spaces, action],
  );

export async function walk(table: Table, seat: Seat, name: string, ...spaces: Space[]) {
  await startWalk(seat, name, spaces);
  await table.settled();
}

/** The first player's page goes once the server has the move, and before its answer is back. */
export async function walkAndReload(table: Table, name: string, [column, row]: Space) {
  await table.delay("player1", 100);
  await table.player1.run(
    async ([wanted, x, y]) => {
      void game.scenes.active.tokens.getName(wanted).move({ x, y }, { method: "dragging" });
      await new Promise((done) => setTimeout(done, 150));
    },
    [name, column * 100, row * 100],
  );
  await table.reload("player1");
  await table.settled();
}

export const spaceOf = (seat: Seat, name: string): Promise<Space> =>
  seat.run((wanted) => {
    const { x, y } = game.scenes.active.tokens.getName(wanted)._source;
    return [x / 100, y / 100];
  }, name);

/** The actions that the tracker's pips show as spent. */
export const spentPips = (seat: Seat, name: string) =>
  seat.locator(".combatant").filter({ hasText: name }).first().locator("[data-kind=action].roc-spent");

/** A hidden trap that deals 3 damage, with no save. */
export async function layTrap(table: Table, [column, row]: Space, token = {}) {
  await table.gm.run(
    async (data) => {
      const trap = await Actor.create({ type: "trap", name: data.name, system: { damage: "3" } });
      await game.scenes.active.createEmbeddedDocuments("Token", [(await trap.getTokenDocument(data)).toObject()]);
    },
    { name: "Pit", x: column * 100, y: row * 100, hidden: true, ...token },
  );
  await table.settled();
}

/** Presses a key with nothing in focus, and waits for what follows. */
export async function pressKey(table: Table, seat: Seat, code: string, ctrlKey = false) {
  await seat.run((init) => void document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), {
    code,
    ctrlKey,
  });
  await table.settled();
}

export const undoMove = (table: Table, seat: Seat) => pressKey(table, seat, "KeyZ", true);

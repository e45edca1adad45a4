// A scene with places and walls, and what each seat draws on it.
import { asGm } from "./fights.ts";
import { wait, type Seat, type Table } from "./index.ts";

/** Moves to a scene of 5 units a square, with tokens on these columns and rows. The others are far off. */
export const layMap = (table: Table, places: Record<string, [number, number]>, walls: object[] = []) =>
  asGm(
    table,
    async ([given, lines]) => {
      const old = game.scenes.active;
      const tokens = old.toObject().tokens.map((token, index) => {
        const [column, row] = given[token.name] ?? [index, 29];
        return { ...token, x: column * 100, y: row * 100 };
      });
      const grid = { size: 100, distance: 5 };
      await (await Scene.create({ name: "Map", padding: 0, grid, tokens, walls: lines })).activate();
      await old.delete();
    },
    [places, walls],
  );

export const editToken = (table: Table, name: string, changes: object) =>
  asGm(table, async ([wanted, data]) => void (await game.scenes.active.tokens.getName(wanted).update(data)), [
    name,
    changes,
  ]);

/** Notes each text that floats on these seats, with the token under it. */
export async function watchFloats(...seats: Seat[]) {
  for (const seat of seats)
    await seat.run(() => {
      const { createScrollingText } = canvas.interface;
      globalThis.floated = [];
      canvas.interface.createScrollingText = (point, text, style) => {
        const under = canvas.tokens.placeables.find(({ center }) => center.x === point.x && center.y === point.y);
        globalThis.floated.push(`${under.name} ${text}`);
        return createScrollingText(point, text, style);
      };
    });
}

/** What each seat has floated since this was last asked. */
export async function floated(table: Table) {
  await table.settled();
  return Promise.all(table.seats.map((seat) => seat.run(() => globalThis.floated.splice(0))));
}

/** An attribute of each of these elements that the seat has drawn over its map. */
export async function drawn(seat: Seat, selector: string, attribute: string): Promise<string[]> {
  await wait(50);
  return seat.run(
    ([wanted, name]) => [...document.querySelectorAll(`.overlay ${wanted}`)].map((each) => each.getAttribute(name)),
    [selector, attribute],
  );
}

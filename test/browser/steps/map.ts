// Lays out the active scene, in squares.
import type { Table } from "../support/index.ts";

/** Each place is a column and a row, with any other data of the token after them. */
export async function place(table: Table, places: Record<string, [number, number, object?]>) {
  await table.gm.run(async (given) => {
    const { tokens, grid } = game.scenes.active;
    for (const [name, [column, row, more]] of Object.entries(given)) {
      if (more) await tokens.getName(name).update(more);
      await tokens.getName(name).move({ x: column * grid.size, y: row * grid.size, action: "displace" });
    }
  }, places);
  await table.settled();
}

export async function buildWall(table: Table, corners: number[], more: object = {}): Promise<string> {
  const id = await table.gm.run(
    async ([ends, data]) => {
      const scene = game.scenes.active;
      const c = ends.map((end) => end * scene.grid.size);
      return (await scene.createEmbeddedDocuments("Wall", [{ c, ...data }]))[0].id;
    },
    [corners, more],
  );
  await table.settled();
  return id;
}

import type { Table } from "./index.ts";

/** The seat drops as the server takes this many writes from now, whatever else that tab has sent. */
export async function dropAfter(table: Table, count: number, { name } = table.gm) {
  await table.settled();
  await table.clearWrites();
  await table.page.evaluate(
    ([last, seat]) => {
      const { writes } = practice;
      writes.push = (write) => {
        if (Array.prototype.push.call(writes, write) < last) return;
        delete writes.push;
        practice.drop(seat);
      };
    },
    [count, name],
  );
}

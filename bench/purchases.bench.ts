import { newStash, potion } from "../test/browser/steps/loot.ts";
import { test, type Table } from "../test/browser/support/index.ts";
import { byTurns, report, reportRatio } from "./rows.ts";
import { installStopwatch } from "./stopwatch.ts";

/** So slow a line that all the drawing takes less than one round trip, and the time taken counts them. */
const EACH_WAY = 500;

async function openShop(table: Table) {
  await newStash(table, [potion(999, { price: 1 })], { shop: true });
  for (const seat of table.players)
    await seat.run(async () => void (await game.user.character.update({ "system.money": 999 })));
  await installStopwatch(table);
}

/** So many players each buy one potion at once. The bytes are those of all the writes, as the server sends them on. */
const buy = (table: Table, buyers: number) =>
  table.page.evaluate(async (count) => {
    const purchase = async (_, at) => {
      const { game } = frames[`player${at + 1}`];
      const stack = game.actors.getName("Chest").items.getName("Potion");
      if (!(await stack.giveTo(game.user.character, { quantity: 1 }))) throw new Error("Nothing was bought.");
    };
    await practice.settled();
    practice.clearWrites();
    const { ms } = await stopwatch.untilDone(frames.player1, () =>
      Promise.all(Array.from({ length: count }, purchase)),
    );
    await practice.settled();
    return { ms, bytes: new Blob([JSON.stringify(practice.writes)]).size };
  }, buyers);

test("the 120th purchase against the first", async ({ open }) => {
  const table = await open({ players: 1 });
  await openShop(table);
  const bytes: number[] = [];
  while (bytes.length < 120) bytes.push((await buy(table, 1)).bytes);
  const [first, second, last] = [bytes[0], bytes[1], bytes[119]];
  report({
    what: "Bytes that a purchase writes: the 120th / the first",
    measured: `${last.toLocaleString("en")} / ${first.toLocaleString("en")} (2nd: ${second.toLocaleString("en")})`,
    figure: `${(last / first).toFixed(2)}×`,
    target: "≤ 1.2×",
    held: last / first <= 1.2,
  });
});

test("a purchase on a slow line, and three at once", async ({ open }) => {
  const table = await open({ players: 3 });
  await openShop(table);
  for (const seat of table.seats) await table.delay(seat, 100);
  const sides = await byTurns([() => buy(table, 3), () => buy(table, 1)], { warmUp: 1, rounds: 5 });
  reportRatio("Three buyers at once / one, 100 ms each way", sides, { atMost: 2 });

  for (const seat of table.seats) await table.delay(seat, EACH_WAY);
  const times = await table.page.evaluate(async () => {
    const { game } = frames.player1;
    const [buyer, shop] = [game.user.character, game.actors.getName("Chest")];
    const books = () =>
      [buyer, shop].flatMap(({ system, items }) => [system.money, items.getName("Potion").system.quantity]);
    await stopwatch.rest();
    const [before, start] = [books(), performance.now()];
    const answered = shop.items.getName("Potion").giveTo(buyer, { quantity: 1 });
    while (books().some((value, at) => value === before[at])) await new Promise((resolve) => setTimeout(resolve, 2));
    const moved = performance.now() - start;
    await answered;
    return [moved, performance.now() - start];
  });
  const [trips, withAnswer] = times.map((ms) => Math.floor(ms / (2 * EACH_WAY)));
  report({
    what: "Round trips until a buyer has paid and has the goods",
    measured: `${withAnswer} with the answer`,
    figure: `${trips}`,
    target: "≤ 3",
    held: trips <= 3,
  });
});

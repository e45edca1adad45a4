// The starter adventure's last fight, for five seats that each have a laptop's screen.
import type { Locator } from "@playwright/test";
import type { Seat, Table, TableOptions } from "../support/index.ts";
import { named, PARTY, setUp } from "./adventure.ts";
import { closeWindows } from "./page.ts";
import { startFight } from "./world.ts";

export const LAPTOP = { width: 1366, height: 768 };
export const MARGE = "Big Marge";
const ABREAST = 3;

export const onLaptops = (seats: number): TableOptions => ({
  closed: true,
  players: seats - 1,
  viewport: { width: Math.min(seats, ABREAST) * LAPTOP.width, height: Math.ceil(seats / ABREAST) * LAPTOP.height },
});

/** Gives each seat just that many pixels. The page's own controls lie underneath. */
export async function fitLaptops({ page, seats }: Table) {
  for (const [index, { name }] of seats.entries()) {
    const [left, top] = [(index % ABREAST) * LAPTOP.width, Math.floor(index / ABREAST) * LAPTOP.height];
    const css = `position: fixed; z-index: 9; border: 0; left: ${left}px; top: ${top}px;
      width: ${LAPTOP.width}px; height: ${LAPTOP.height}px`;
    await page.locator(`iframe[name=${name}]`).evaluate(({ style }, text) => void (style.cssText = text), css);
  }
}

/** For a table with `adventure` and `empty`. Ysolde has the first turn, and no window is open. Gives the goblins' names. */
export async function beginLastFight(table: Table): Promise<string[]> {
  const { gm, seats } = table;
  const [brunna, pip, ysolde, odo] = PARTY;
  await fitLaptops(table);
  await setUp(table);
  await named(gm.windows(), "Bring on the goblins").click();
  await table.settled();
  for (const seat of seats) await closeWindows(seat);
  await gm.run(() => ui.sidebar.collapse());
  const goblins = await gm.run(() =>
    game.scenes.active.tokens.map(({ name }) => name).filter((name) => name.startsWith("Goblin")),
  );
  await startFight(table, [ysolde, MARGE, ...goblins, brunna, pip, odo]);
  // A group's first number becomes that of all.
  await gm.run(
    async (name) => void (await game.combat.combatants.getName(name).update({ initiative: 47.5 })),
    goblins[0],
  );
  await table.settled();
  return goblins;
}

/** The share of the seat's screen that lies under these elements. */
export const shareUnder = (elements: Locator): Promise<number> =>
  elements.evaluateAll((all) => {
    const boxes = all.map((each) => each.getBoundingClientRect());
    let covered = 0;
    for (let x = 0; x < innerWidth; x += 2)
      for (let y = 0; y < innerHeight; y += 2)
        if (boxes.some(({ left, right, top, bottom }) => x >= left && x < right && y >= top && y < bottom))
          covered += 4;
    return covered / (innerWidth * innerHeight);
  });

/** The panel, any window, and the newest of the cards that Foundry floats for five seconds. */
export const ownElements = (seat: Seat) =>
  seat.locator("#roc-waiting, .application, #chat-notifications .chat-message:last-child");

/** Gives a function that counts the presses of a pointer or a key, at every seat, that a job takes. */
export async function countClicks(table: Table) {
  for (const seat of table.seats)
    await seat.run(() => {
      globalThis.presses = 0;
      for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.presses++, true);
    });
  const total = () => table.page.evaluate(() => Array.from(frames).reduce((sum, { presses = 0 }) => sum + presses, 0));
  return async (job: () => Promise<unknown>) => {
    const before = await total();
    await job();
    await table.settled();
    return (await total()) - before;
  };
}

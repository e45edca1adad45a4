// Areas on the canvas, and the practice table's doors.
import { expectNotice } from "../browser/steps/page.ts";
import { cast } from "../browser/steps/history.ts";

import { drawn, editToken, layMap } from "./support/canvas.ts";
import { asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait, type Seat } from "./support/index.ts";

async function mapped(open, walls = []) {
  const table = await open({ players: 1 });
  await layMap(table, { [HERO]: [2, 2], [GOBLIN]: [5, 2], "Goblin 2": [2, 4] }, walls);
  return table;
}

const blast = (kind: string, size = 3) => ({ damage: "1", shape: { kind, size } });

test("an area is shown for a moment, in pixels, and leaves nothing behind", async ({ open }) => {
  const table = await mapped(open);
  const stored = () => table.gm.run(() => game.scenes.active.toObject());
  const before = await stored();
  for (const kind of ["burst", "line", "cone"]) await cast(table, [GOBLIN], blast(kind));
  for (const seat of table.seats) {
    expect([await drawn(seat, ".shapes circle", "cx"), await drawn(seat, ".shapes circle", "r")]).toEqual([
      ["550"],
      ["300"],
    ]);
    expect(await drawn(seat, ".shapes polygon", "points")).toEqual([
      "250 200 550 200 550 300 250 300",
      expect.stringMatching(/^250 250 462 38 .* 550 250 .* 462 462$/),
    ]);
  }
  await wait(2500);
  for (const seat of table.seats) expect(await drawn(seat, ".shapes *", "class")).toEqual([]);
  expect(await stored()).toEqual(before);
});

test("a player sees no area of a private card, or of a hidden creature", async ({ open }) => {
  const table = await mapped(open);
  await cast(table, [GOBLIN], blast("burst"), { visibility: "gm" });
  await editToken(table, GOBLIN, { hidden: true });
  await asGm(
    table,
    async (system) => {
      const parent = game.scenes.active.tokens.getName("Goblin 1").actor;
      await (await Item.create({ name: "Stench", type: "ability", system }, { parent })).use();
    },
    { roll: "none", ...blast("aura", 4) },
  );
  expect(await drawn(table.gm, ".shapes circle", "r")).toEqual(["300", "400"]);
  expect(await drawn(table.player1, ".shapes circle", "r")).toEqual([]);
});

test("a door opens by a click, unless it is locked or the game is paused, and a secret one is a wall", async ({
  open,
}) => {
  const table = await mapped(open, [
    { c: [400, 200, 400, 300], door: 1 },
    { c: [400, 300, 400, 400], door: 2 },
  ]);
  const { gm, player1 } = table;
  async function work(seat: Seat, type = "click") {
    await seat.locator(".door circle").first().dispatchEvent(type);
    await table.settled();
    return drawn(player1, ".walls > g", "class");
  }
  await asGm(table, () => void game.togglePause(true, { broadcast: true }));
  expect(await work(player1)).toEqual(["door closed", "wall"]);
  await expectNotice(player1, "The game is paused.");
  await asGm(table, () => void game.togglePause(false, { broadcast: true }));
  expect(await work(player1)).toEqual(["door open", "wall"]);
  await work(player1);
  await work(gm, "contextmenu");
  expect(await work(player1)).toEqual(["door closed", "wall"]);
  expect(await drawn(gm, ".walls > g", "class")).toEqual(["door locked", "door closed"]);
});

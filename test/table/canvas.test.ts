// Areas on the canvas, a token's HUD, and the practice table's doors.
import { expectNotice } from "../browser/steps/page.ts";
import { cast } from "../browser/steps/history.ts";

import { configure, give } from "../browser/steps/world.ts";
import { drawn, editToken, layMap } from "./support/canvas.ts";
import { asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait, type Seat, type Table } from "./support/index.ts";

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

/** Opens the HUD of the first token that the seat owns, and gives its actions. */
async function actionsInHud(seat: Seat) {
  await seat.locator("#tokens [data-action=hud]").first().click();
  return seat.locator("#token-hud .roc-hud button");
}

const targetsOfLastCard = ({ gm }: Table) =>
  gm.run(() => game.messages.contents.at(-1)?.system.use?.targets.map(({ name }) => name));

test("a token's HUD offers its actions once each, and uses one on the user's target", async ({ open }) => {
  const table = await mapped(open);
  const { player1 } = table;
  await configure(table, { maneuvers: false });
  await player1.target(GOBLIN);
  const actions = await actionsInHud(player1);
  await expect(actions).toHaveText(["Dagger", "Bow"]);
  await give(player1, { name: "<b>Zap</b>", type: "spell", system: { damage: "1" } });
  await expect(actions).toHaveText(["Dagger", "Bow", "<b>Zap</b>"]);
  await actions.nth(1).click();
  await expect.poll(() => targetsOfLastCard(table)).toEqual([GOBLIN]);
  await expect(player1.locator("#token-hud")).toHaveCount(0);
});

/** Player 1 picks a new area spell in their HUD, with no target. A pixel of their screen is one of the scene. */
async function pickArea(table: Table, kind: string) {
  await give(table.player1, {
    name: kind,
    type: "spell",
    system: { roll: "none", ...blast(kind, kind === "burst" ? 1 : 3) },
  });
  await table.player1.run(() => {
    document.querySelector(".overlay").getBoundingClientRect = () => ({ left: 0, top: 0, width: 4000 });
  });
  await (await actionsInHud(table.player1)).filter({ hasText: kind }).first().click();
  await table.settled();
}

async function pointAt(table: Table, clientX: number, clientY: number, last = "click") {
  await table.player1.run(
    ([place, types]) => {
      const ground = document.querySelector(".overlay .ground");
      for (const type of types) ground.dispatchEvent(new MouseEvent(type, place));
    },
    [{ clientX, clientY }, ["pointermove", last]],
  );
  await table.settled();
}

test("on 14 an area is placed on the ground, even in a pause, and on 13 it is rolled as it is", async ({
  open,
  generation,
}) => {
  const table = await mapped(open);
  const stored = () => table.gm.run(() => game.scenes.active.toObject());
  const before = await stored();
  await pickArea(table, "burst");
  if (generation === 13) return expect(await targetsOfLastCard(table)).toEqual([]);
  expect(await drawn(table.player1, ".preview circle", "r")).toEqual(["100"]);
  await pointAt(table, 640, 260, "contextmenu");
  expect(await targetsOfLastCard(table)).toBeFalsy();
  for (const [kind, x, y, caught] of [
    ["burst", 640, 260, GOBLIN],
    ["line", 250, 900, "Goblin 2"],
    ["cone", 900, 300, GOBLIN],
  ] as const) {
    await pickArea(table, kind);
    await pointAt(table, x, y);
    expect(await targetsOfLastCard(table)).toEqual([caught]);
  }
  expect(await drawn(table.player1, ".placing *", "class")).toEqual([]);
  expect(await stored()).toEqual(before);
});

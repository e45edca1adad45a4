import { expect, test } from "./support/index.ts";

test("the game's conditions come first, and core's Blind and Invisible stay, each once", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const ids = await gm.run(() => CONFIG.statusEffects.map(({ id }) => id));
  expect(ids[0]).toBe("down");
  expect(ids).toEqual(expect.arrayContaining(["blind", "invisible"]));
  expect(new Set(ids).size).toBe(ids.length);
});

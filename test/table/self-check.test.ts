import { expect, test } from "./support/index.ts";

test("what an interrupted self-check made goes at the next load", async ({ open }) => {
  const table = await open({ players: 1 });
  const { settings: _, ...before } = JSON.parse(await table.exportWorld());
  await table.gm.run(async () => {
    const made = { name: "Self-check", flags: { "rule-of-cool": { selfCheck: game.user.id } } };
    await (await Actor.create({ ...made, type: "character" })).rollTest({ attribute: "str" });
    await Scene.create(made);
  });
  await table.reload(table.gm);
  await expect
    .poll(async () => JSON.parse(await table.exportWorld()))
    .toEqual({ ...before, settings: expect.anything() });
});

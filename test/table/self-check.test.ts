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

test("checks for which no time is left are not run, and none of them has failed", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  await gm.getByRole("button", { name: "Settings", exact: true }).click();
  await gm.getByRole("button", { name: "Open the self-check" }).click();
  await expect(gm.locator(".roc-self-check")).toHaveCount(1);
  await gm.run(() => {
    let now = 0;
    performance.now = () => (now += 60_000);
  });
  await gm.getByRole("button", { name: "Run the checks" }).click();
  await expect(gm.locator(".roc-self-check textarea")).toHaveValue(/ 0 failed.*Skipped: adventureMap: Not run/s);
});

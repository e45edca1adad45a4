// What a job costs does not grow with the tokens on other scenes.
import { hit } from "../browser/steps/history.ts";
import { nextRound, startFight, update } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

/** Counts each time that this seat asks whether a token on the far scene is linked, as any scan of tokens does. */
function watchFarTokens() {
  globalThis.reads = 0;
  for (const token of game.scenes.getName("Far").tokens)
    Object.defineProperty(token, "actorLink", { get: () => (globalThis.reads++, false) });
}

test("a hit, a typed number, a new name and a new round read no token of other actors", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await asGm(table, async () => {
    const rat = await Actor.create({ type: "creature", name: "Rat" });
    await Actor.create({ type: "character", name: "Offstage" });
    await Scene.create({ name: "Far", tokens: [{ name: "Rat", actorId: rat.id }] });
  });
  for (const seat of table.seats) await seat.run(watchFarTokens);
  const reads = () => Promise.all(table.seats.map((seat) => seat.run(() => globalThis.reads)));

  await hit(table, "Brannoc", { damage: "2" });
  await update(table, "Brannoc", { "system.health.value": 3, name: "Bran" });
  await asGm(table, async () => void (await game.actors.getName("Offstage").rollTest({ attribute: "str" })));
  await nextRound(table);
  expect(await reads()).toEqual([0, 0]);

  await asGm(table, async () => void (await game.actors.getName("Rat").update({ "system.level": 2 })));
  expect((await reads())[0]).toBeGreaterThan(0);
});

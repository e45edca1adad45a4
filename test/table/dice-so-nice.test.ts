import { d3, HIT, MISS } from "../browser/steps/dice.ts";
import { button, damage, verdict } from "../browser/steps/page.ts";
import { callCool, request, reveal, roll, use } from "../browser/steps/play.ts";
import { configure, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("with Dice So Nice every die shows once, and nothing shows before it lands", async ({ open }) => {
  const table = await open({ diceSoNice: true });
  const { gm, player1, player2 } = table;
  await configure(table, { autoApply: true });
  await update(table, "Goblin 1", { "system.moment": 4 });
  await player1.target("Goblin 1");
  const health = () => gm.run(() => game.scenes.active.tokens.getName("Goblin 1").actor.system.health.value);
  await table.holdDice();
  const hit = await use(player1, "Dagger", [4, 4, 4, d3(2), d3(1)]);
  await expect(player2.locator(".roc-verdict, .roc-total, .roc-reader p")).toHaveCount(0);
  expect(await health()).toBe(8);
  await table.releaseDice();
  await expect(verdict(player2.card(hit))).toHaveText("Hit");
  await expect.poll(health).toBe(4);

  const miss = await use(player1, "Dagger", MISS);
  await table.holdDice();
  await gm.dice([d3(1)]);
  await callCool(table, player1, miss, "doubleAction");
  await expect(damage(player2.card(miss))).toHaveCount(0);
  expect(await health()).toBe(4);
  await table.releaseDice();
  await expect.poll(health).toBe(0);
  for (const seat of table.seats) expect(await seat.diceShown()).toEqual([[4, 4, 4, 2, 1], [1, 1, 2, 1], [1]]);
});

test("nothing waits for the dice of a GM whose tab is hidden", async ({ open }) => {
  const table = await open({ diceSoNice: true, players: 1 });
  const { gm, player1 } = table;
  await configure(table, { autoApply: true });
  await gm.run(() => void Object.defineProperty(document, "hidden", { value: true }));
  await player1.target("Goblin 1");
  await table.holdDice();
  await use(player1, "Dagger", HIT);
  await expect.poll(() => gm.run(() => game.messages.contents.at(-1).system.applied.length)).toBe(1);
  expect(await gm.run(() => diceSoNice.state.running)).toBe(1);
  await table.releaseDice();
});

test("an answer to a request shows once, to those who may see it, with its speaker and the GM's colour", async ({
  open,
}) => {
  const table = await open({ diceSoNice: true });
  const { gm, player1, player2 } = table;
  const [name, actor, own] = await player1.run(() => [
    game.user.character.name,
    game.user.character.id,
    game.user.color.css,
  ]);
  const other = await player2.run(() => game.user.character.name);
  const gms = await gm.run(() => game.user.color.css);
  expect(own).not.toBe(gms);
  const thrown = (seat) => seat.run(() => diceSoNice.state.throws.splice(0));
  const action = { faces: [1, 2, 3], colours: [own, own, own], actor };
  const resistance = { faces: [4, 5, 6], colours: [gms, gms, gms], actor };

  await roll(player1, "rollTest", { attribute: "str" }, [1, 2, 3, 4, 5, 6]);
  const whole = { faces: [1, 2, 3, 4, 5, 6], colours: [own, own, own, gms, gms, gms], actor };
  for (const seat of table.seats) expect(await thrown(seat)).toEqual([whole]);

  for (const [visibility, viewers] of [
    ["public", table.seats],
    ["gm", [gm, player1]],
    ["blind", [gm]],
  ]) {
    const id = await request(table, [name, other], { kind: "test", attribute: "dex", group: "all", visibility });
    await player1.dice([1, 2, 3]);
    await gm.dice([...(visibility === "blind" ? [1, 2, 3] : []), 4, 5, 6]);
    await button(player1.card(id), "rollAttempt").click();
    await table.settled();
    if (visibility !== "public") await reveal(table, id);
    for (const seat of table.seats)
      expect(await thrown(seat)).toEqual(viewers.some(({ name }) => name === seat.name) ? [action, resistance] : []);
    // The group's resistance has been seen.
    await button(player2.card(id), "rollAttempt").click();
    await table.settled();
    for (const seat of table.seats) expect((await thrown(seat)).flatMap(({ faces }) => faces)).toHaveLength(3);
  }
});

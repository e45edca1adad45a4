// A turn is taken once and whole, and what ends does so wherever its bearer is.
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { button, waitingItems } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { healthOf, nextTurn, stateOf, toggle, update } from "../browser/steps/world.ts";
import { dropAfter } from "./support/drops.ts";
import { answer, asGm, cardCount, fight, GOBLIN, HERO, passTime } from "./support/fights.ts";
import { effect } from "./support/hexes.ts";
import { expect, test, wait } from "./support/index.ts";

// The tracker; the goblin's save, its roll, its entry and its card again; the poison's card, its damage, the chronicle,
// Down and its card again; the last stand; and the log of turns.
const WRITES = 12;

for (let count = 1; count <= WRITES; count++) {
  test(
    `a turn's save, damage and last stand come once, though the GM drops after write ${count}`,
    { tags: [2, 7, 11].includes(count) ? [] : "full" },
    async ({ open }) => {
      const table = await fight(open);
      await update(table, HERO, { "system.health.value": 1 });
      await toggle(table, HERO, "poisoned");
      await toggle(table, GOBLIN, "burning");
      await table.gm.dice(LOSE);
      await dropAfter(table, count);
      await table.gm.run(() => void game.combat.nextTurn());
      await wait(1000);
      const writes = await table.writes();
      expect(writes.length).toBeGreaterThanOrEqual(count);
      if (count === WRITES) expect(writes.at(-1).type).toBe("Combat");
      await table.delay(table.gm, 100);
      await table.rejoin(table.gm);
      await refereeIsIdle(table);
      await table.settled();
      const cards = await table.gm.run(() =>
        game.messages.map(({ system, rolls }) => [
          ["ending", "eachTurn", "lastStand"].find((kind) => system[kind]),
          system.ending ? rolls.length > 0 : system.applied.length,
        ]),
      );
      expect(cards).toEqual([
        ["ending", true],
        ["eachTurn", 1],
        ["lastStand", 0],
      ]);
      await expect(waitingItems(table.player1)).toContainText("Last stand");
      // A second hit at 0 health would not show, but it would outlast the undoing of the first.
      await button(table.gm.cards().nth(1), "undo").click();
      await expect.poll(() => healthOf(table, HERO)).toBe(1);
    },
  );
}

test("Skip Defeated stops at whoever has a last stand to make, and at nobody else who is Down", async ({ open }) => {
  const table = await fight(open);
  const next = async () => (await nextTurn(table), table.gm.run(() => [game.combat.round, game.combat.combatant.name]));
  await asGm(table, () => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }).then(Boolean));
  await update(table, HERO, { "system.health.value": 0 });
  expect(await next()).toEqual([1, HERO]);
  await answer(table, WIN);
  await update(table, HERO, { "system.health.value": 0 });
  expect([await next(), await next()]).toEqual([
    [2, GOBLIN],
    [3, GOBLIN],
  ]);
});

test("a Down that was marked by hand brings one last stand, which ends it and leaves health alone", async ({
  open,
}) => {
  const table = await fight(open);
  await update(table, HERO, { "system.health.value": 5 });
  await toggle(table, HERO, "down");
  await nextTurn(table);
  await answer(table, WIN);
  expect(await stateOf(table, HERO)).toMatchObject({ health: 5, statuses: [] });
  await toggle(table, HERO, "down");
  await nextTurn(table, 2);
  expect(await cardCount(table)).toBe(1);
});

test("a token on a scene that nobody looks at loses what runs out, and has it back with the time", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  await table.gm2.run(
    async (data) => {
      const tokens = [{ name: "Far", actorId: game.actors.getName("Goblin").id }];
      const { actor } = (await Scene.create({ name: "Far", tokens })).tokens.contents[0];
      await actor.createEmbeddedDocuments("ActiveEffect", [data]);
    },
    effect("Hexed", -2, { seconds: 60 }),
  );
  await table.settled();
  const effects = () => table.gm.run(() => game.scenes.getName("Far").tokens.contents[0].actor.effects.size);
  await passTime(table, 60);
  expect(await effects()).toBe(0);
  await table.reload(table.gm);
  await refereeIsIdle(table);
  await passTime(table, -30);
  expect(await effects()).toBe(1);
});

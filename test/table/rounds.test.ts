import { button, expectNotice } from "../browser/steps/page.ts";
import { roll, use } from "../browser/steps/play.ts";
import { configure, give, nextRound, startFight } from "../browser/steps/world.ts";
import { answer, asGm, GOBLIN, leave, track } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const spent = ({ gm }) => gm.run(() => game.combat.turns.map(({ actor }) => actor.system.turn.actions));

test("two actions a round, one of them an attack: off, warn or block", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await startFight(table, ["Brannoc", "Goblin 1"]);
  const sheet = await player1.openSheet();
  const act = (kind) => sheet.locator(`[data-kind=${kind}][data-attribute=str]`).click();
  await use(player1, "Dagger");
  await act("save");
  await expect(sheet.locator(".roc-spent")).toHaveCount(2);
  await expect(gm.card(await use(player1, "Dagger"))).toContainText("Over this round's limit");
  await expectNotice(player1, "has already attacked");

  await configure(table, { actionLimit: "block" });
  await act("test");
  await expectNotice(player1, "has no action left");
  await expect(gm.cards()).toHaveCount(3);
  await gm.locator("li.combatant button[data-kind=action]").first().click();
  await expect(sheet.locator(".roc-spent")).toHaveCount(2);
  expect(await use(player1, "Dagger")).toBeUndefined();
  await act("test");
  await expect(gm.cards()).toHaveCount(4);

  await configure(table, { actionLimit: "off" });
  await expect(player1.locator(".roc-pips")).toHaveCount(0);
  expect(await use(player1, "Dagger")).toBeDefined();
});

test("each turn starts and ends once, through steps back, jumps and a reload", async ({ open }) => {
  const table = await open({ players: 1 });
  const listen = () =>
    table.gm.run(() => {
      globalThis.heard = [];
      for (const edge of ["start", "end"])
        Hooks.on(`ruleOfCool.${edge}Turn`, ({ actor, round }) =>
          heard.push(`${actor.token?.name ?? actor.name} ${edge}s ${round}`),
        );
    });
  const news = () => table.gm.run(() => heard.splice(0));
  await listen();
  await startFight(table, ["Brannoc", GOBLIN, "Goblin 2"]);
  for (const turn of [1, 0, 1]) await track(table, { turn });
  expect(await news()).toEqual(["Brannoc starts 1", "Brannoc ends 1", "Goblin 1 starts 1"]);
  await table.reload(table.gm);
  await listen();
  await nextRound(table);
  await expect.poll(() => table.gm.run(() => heard.length)).toBe(4);
  expect(await news()).toEqual(["Goblin 1 ends 1", "Goblin 2 starts 1", "Goblin 2 ends 1", "Brannoc starts 2"]);
  await leave(table, "Brannoc");
  expect(await news()).toEqual(["Goblin 1 starts 2"]);
});

test("an action over the limit is marked, even without a roll", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await give(player1, { type: "spell", name: "Dart", system: { roll: "none", damage: "1d6" } });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await expect(gm.card(await use(player1, "Dart"))).not.toContainText("Over this round");
  await expect(gm.card(await use(player1, "Dart"))).toContainText("Over this round");
  const declared = gm.card(await roll(player1, "declare", "I wave"));
  await declared.locator("[data-ruling=done][data-action=rule]").click();
  await expect(declared).toContainText("Over this round");
});

test("anyone can spend or take back their own action, and nobody else's", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  const sheet = await table.player1.openSheet();
  await button(sheet, "spend").first().click();
  await expect.poll(() => spent(table)).toEqual([1, 0]);
  await button(sheet, "giveBack").click();
  await expect.poll(() => spent(table)).toEqual([0, 0]);
  await expect(table.player1.locator("li.combatant").last().locator(".roc-pips button")).toHaveCount(0);
});

test("a fight on a scene that is not active counts actions, whatever the GM looks at", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", GOBLIN]);
  const fight = await asGm(table, async () => {
    const { combat } = game;
    await game.scenes.active.update({ active: false });
    await Scene.create({ name: "The inn", active: true });
    await combat.nextRound();
    return combat.id;
  });
  expect(await table.gm.run(() => game.scenes.current.name)).toBe("The inn");
  await table.gm.run(
    async () =>
      void (await game.system.api.request({
        kind: "test",
        attribute: "str",
        actors: [game.actors.getName("Brannoc")],
      })),
  );
  await answer(table, []);
  const turn = await table.gm.run(() => game.actors.getName("Brannoc").system.turn);
  expect(turn).toMatchObject({ round: `${fight}.2`, actions: 1 });
});

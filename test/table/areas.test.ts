// Whom an area catches, as documents decide it.
import { groupAttack } from "../browser/steps/crowd.ts";
import { HIT } from "../browser/steps/dice.ts";
import { buildWall, place } from "../browser/steps/map.ts";
import { button, dialog, submit } from "../browser/steps/page.ts";
import { winVote } from "../browser/steps/play.ts";
import { action, choice } from "../browser/steps/turn.ts";
import { configure, startFight, update, uuidOf } from "../browser/steps/world.ts";
import { asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";
import { area, caught, onMap } from "./support/layout.ts";
import { act, effect, giveTo } from "./support/tricks.ts";

test("an area finds its own targets, and one that starts at its user spares them", async ({ open }) => {
  const table = await onMap(open);
  const expected = [
    [area("burst", 2), [GOBLIN, "Goblin 2", "Goblin 3"]],
    [area("burst", 4), [HERO, GOBLIN, "Goblin 2", "Goblin 3", "Goblin 4"]],
    [area("burst", 4, { shape: { kind: "burst", size: 4, catches: "friends" } }), [HERO]],
    [area("aura", 2), ["Goblin 4"]],
    [area("aura", 2, { heals: true }), [HERO, "Goblin 4"]],
    [area("cone", 5), [GOBLIN, "Goblin 2", "Goblin 3", "Goblin 4"]],
    [area("line", 4), [GOBLIN, "Goblin 4"]],
  ];
  for (const [index, [item, names]] of expected.entries()) {
    await giveTo(table, HERO, { ...item, name: `Blast ${index}` });
    const id = await act(table, HERO, `Blast ${index}`, { on: [GOBLIN], seat: table.player1 });
    expect(await caught(table.gm, id)).toEqual(names.toSorted());
  }
});

test("an aura whose effect harms spares its user", async ({ open }) => {
  const table = await onMap(open);
  await giveTo(table, HERO, { ...area("aura", 2, { damage: "" }), effects: [effect("Dread", { moment: -1 })] });
  expect(await caught(table.gm, await act(table, HERO, "Blast"))).toEqual(["Goblin 4"]);
});

test("a hidden token is caught and only the GM knows, and a wall shelters", async ({ open }) => {
  const table = await onMap(open);
  await place(table, { "Goblin 2": [5, 5, { hidden: true }] });
  await buildWall(table, [0, 6, 9, 6]);
  await giveTo(table, HERO, area("burst", 2));
  const id = await act(table, HERO, "Blast", { on: [GOBLIN], seat: table.player1 });
  expect(await caught(table.gm, id)).toEqual([GOBLIN, "Goblin 2"]);
  expect(await caught(table.player1, id)).toEqual([GOBLIN]);
  await expect(table.player1.card(id)).not.toContainText("Goblin 2");
});

test("a burst can be aimed at the ground, and says when that is out of range", async ({ open }) => {
  const table = await onMap(open);
  await giveTo(table, HERO, area("burst", 1));
  const id = await table.player1.run(
    async () => (await game.user.character.items.getName("Blast").use({ point: { x: 850, y: 950 } })).id,
  );
  expect(await caught(table.player1, id)).toEqual(["Goblin 5"]);
  await expect(table.player1.card(id)).toContainText("8 paces away");
});

test("targets stay as given if there are several, without a token, or without measuring", async ({ open }) => {
  const table = await onMap(open);
  await giveTo(table, HERO, area("burst", 2));
  const picked = ["Goblin 5", "Goblin 6"];
  expect(await caught(table.gm, await act(table, HERO, "Blast", { on: picked }))).toEqual(picked);
  const offMap = await table.gm.run(
    async (uuid) => {
      const actor = await Actor.create({ name: "Wisp", type: "creature" });
      return (
        await fromUuidSync(uuid)
          .items.getName("Blast")
          .use({ targets: [actor] })
      ).id;
    },
    await uuidOf(table, HERO),
  );
  expect(await caught(table.gm, offMap)).toEqual(["Wisp"]);
  await configure(table, { measuring: false });
  const id = await act(table, HERO, "Blast", { on: [GOBLIN] });
  expect(await caught(table.gm, id)).toEqual([GOBLIN]);
  await expect(table.gm.card(id)).not.toContainText("away");
});

test("a cone or a line says when it falls short of its mark, and an area says when it catches nobody", async ({
  open,
}) => {
  const table = await onMap(open);
  await place(table, { "Goblin 4": [9, 5], "Goblin 3": [3, 8] });
  await giveTo(table, HERO, area("line", 4));
  const card = async (target) => table.player1.card(await act(table, HERO, "Blast", { on: [target] }));
  await expect(await card(GOBLIN)).not.toContainText(/away|nobody/);
  await expect(await card("Goblin 3")).toContainText("3 paces away · Catches nobody");
  await startFight(table, [HERO, GOBLIN]);
  await action(table.player1, "Blast").click();
  await expect(choice(table.player1, "Goblin 3")).toContainText("3 paces, out of range");
  await buildWall(table, [2, 0, 2, 10]);
  await expect(await card(GOBLIN)).toContainText("behind a wall · Catches nobody");
});

test("an area that catches only the hidden looks like one that catches nobody, and throws the same dice", async ({
  open,
}) => {
  const table = await onMap(open, { diceSoNice: true });
  const { player1 } = table;
  await giveTo(table, HERO, area("aura", 2, { roll: "attack", damage: "1d6" }));
  await update(table, "Goblin 4", { "system.bonuses.defense": 50 });
  const seen = [];
  for (const column of [1, 9]) {
    await place(table, { "Goblin 4": [column, 5, { hidden: true }] });
    const id = await act(table, HERO, "Blast", { seat: player1, dice: [3, 3, 4, 5] });
    await wait(5000);
    seen.push(
      await player1.run((card) => {
        const message = game.messages.get(card);
        return [message.rolls.length, message.export().split("\n").slice(1)];
      }, id),
    );
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0][0]).toBe(2);
});

test("a flier's burst on the ground lies as high as those whom it is aimed among", async ({ open }) => {
  const table = await onMap(open);
  await place(table, { [HERO]: [0, 5, { elevation: 20 }] });
  await giveTo(table, HERO, area("burst", 1));
  const id = await table.player1.run(
    async () => (await game.user.character.items.getName("Blast").use({ point: { x: 500, y: 550 } })).id,
  );
  expect(await caught(table.gm, id)).toEqual([GOBLIN, "Goblin 2"]);
});

test("in a group's attack, each aura has one target of its own, and its size is its range", async ({ open }) => {
  const table = await onMap(open);
  await place(table, { [GOBLIN]: [0, 6] });
  const attackers = [GOBLIN, "Goblin 4", "Goblin 5"];
  await asGm(
    table,
    async () =>
      void (await game.actors
        .getName("Goblin")
        .items.contents[0].update({ "system.shape": { kind: "aura", size: 2 } })),
  );
  const id = await groupAttack(table, attackers, [HERO]);
  const targets = await table.gm.run(
    (card) => game.messages.get(card).system.groupAttack.attacks.flatMap(({ use }) => use.targets),
    id,
  );
  expect(targets.map(({ name, beyond }) => [name, beyond?.paces])).toEqual([
    [HERO, undefined],
    [HERO, undefined],
    [HERO, 9],
  ]);
  expect(new Set(targets.map((target) => target.id)).size).toBe(3);
});

test("on 14, another level's tokens are not caught, and its walls do not shelter", async ({ open, generation }) => {
  const table = await onMap(open);
  const level = "upstairs00000000";
  if (generation === 14) {
    await place(table, { "Goblin 2": [5, 5, { level }] });
    await buildWall(table, [0, 6, 9, 6], { levels: [level] });
  }
  await giveTo(table, HERO, area("burst", 2));
  const id = await act(table, HERO, "Blast", { on: [GOBLIN] });
  expect(await caught(table.gm, id)).toEqual([GOBLIN, ...(generation === 14 ? [] : ["Goblin 2"]), "Goblin 3"]);
});

test("the GM's list for an area stands through a vote, and whoever moves after the roll stays on it", async ({
  open,
}) => {
  const table = await onMap(open);
  const { gm, player1 } = table;
  await giveTo(table, HERO, area("burst", 2, { roll: "attack" }));
  const id = await act(table, HERO, "Blast", { on: [GOBLIN], dice: HIT, seat: player1 });
  await button(gm.card(id), "setTargets").click();
  await dialog(gm).getByLabel("Goblin 2").uncheck();
  await dialog(gm).getByLabel("Goblin 5").check();
  await submit(gm);
  await place(table, { [GOBLIN]: [20, 20] });
  await winVote(table, player1, id);
  await button(player1.card(id), "chooseCool").first().click();
  await table.settled();
  expect(await caught(player1, id)).toEqual([GOBLIN, "Goblin 3", "Goblin 5"]);
  await expect(player1.card(id)).not.toContainText("away");
});

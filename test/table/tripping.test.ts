import { place } from "../browser/steps/map.ts";
import { layTrap, spaceOf, startWalk, undoMove, walk, walkAndReload } from "../browser/steps/moving.ts";
import { button } from "../browser/steps/page.ts";
import { configure, healthOf, startFight } from "../browser/steps/world.ts";
import { asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait, type Table } from "./support/index.ts";

/** The hero stands at [0, 0], and a hidden pit lies at [3, 0]. */
async function corridor(open, options = {}, token = {}): Promise<Table> {
  const table = await open({ players: 1, ...options });
  await place(table, { [HERO]: [0, 0], [GOBLIN]: [0, 0] });
  await layTrap(table, [3, 0], token);
  return table;
}

/** Each card of a trap, as "trap: victim". */
const sprung = ({ player1 }: Table) =>
  player1.run(() =>
    game.messages
      .filter(({ system }) => system.use?.type === "trap")
      .map(({ system }) => `${system.actor.name}: ${system.use.targets.map(({ name }) => name)}`),
  );

const pit = ({ player1 }: Table) =>
  player1.run(() => {
    const { hidden, actor } = game.scenes.active.tokens.getName("Pit");
    return { hidden, armed: actor.system.armed };
  });

const CAUGHT = ["Pit: Brannoc"];

test("a trap springs once on whoever walks through it, stops them there, and is undone on its card", async ({
  open,
}) => {
  const table = await corridor(open);
  const { gm, player1 } = table;
  await startFight(table, [HERO, GOBLIN]);
  const health = await healthOf(table, HERO);
  await walk(table, player1, HERO, [1, 0], [8, 0], [8, 3]);
  expect([await spaceOf(gm, HERO), await sprung(table)]).toEqual([[3, 0], CAUGHT]);
  expect(await pit(table)).toEqual({ hidden: false, armed: false });
  expect(await gm.run(() => game.actors.getName("Brannoc").system.turn.actions)).toBe(1);
  await button(gm.lastCard(), "apply").click();
  expect(await healthOf(table, HERO)).toBe(health - 3);
  await walk(table, player1, HERO, [2, 0], [5, 0]);
  expect([await spaceOf(gm, HERO), await sprung(table)]).toEqual([[5, 0], CAUGHT]);
  for (let undos = 0; undos < 2; undos++) await button(gm.lastCard(), "undo").first().click();
  expect([await healthOf(table, HERO), (await pit(table)).armed]).toEqual([health, true]);
  await undoMove(table, player1);
  expect([await spaceOf(gm, HERO), await sprung(table)]).toEqual([[3, 0], CAUGHT]);
});

test("until it springs, a hidden trap changes nothing that is sent", async ({ open }) => {
  const table = await corridor(open);
  await table.clearWrites();
  await walk(table, table.player1, HERO, [2, 0], [3, 1], [6, 1], [4, 0]);
  expect((await table.writes()).map(({ type }) => type)).toEqual(["Token", "Token", "Token", "Token"]);
  await table.clearWrites();
  await walk(table, table.player1, HERO, [0, 0]);
  expect((await table.writes())[0].entries[0]).toMatchObject({ x: 300, y: 0 });
});

test("a teleport, a flight above it, and any walk with `measuring` off leave a trap alone", async ({ open }) => {
  const table = await corridor(open);
  await startWalk(
    table.player1,
    HERO,
    [
      [6, 0],
      [3, 0],
      [0, 0],
    ],
    "blink",
  );
  await configure(table, { measuring: false });
  await walk(table, table.player1, HERO, [6, 0]);
  await configure(table, { measuring: true });
  await asGm(table, async () => {
    const { tokens, grid } = game.scenes.active;
    await tokens.getName("Brannoc").update({ elevation: grid.distance });
  });
  await walk(table, table.player1, HERO, [0, 0]);
  expect([await spaceOf(table.gm, HERO), await sprung(table)]).toEqual([[0, 0], []]);
});

test("a trap spares its own side, which is the GM's until a hero sets it", async ({ open }) => {
  const table = await corridor(open, {}, { hidden: false });
  const { gm, player1 } = table;
  await walk(table, gm, GOBLIN, [6, 0]);
  await player1.dice([6, 6, 5, [3, 3]]);
  await player1.run(async () => {
    await game.user.character.rollTrap({ trap: game.scenes.active.tokens.getName("Pit").actor, arm: true });
  });
  await table.settled();
  await walk(table, player1, HERO, [6, 0]);
  expect(await sprung(table)).toEqual([]);
  await walk(table, gm, GOBLIN, [0, 0]);
  expect([await spaceOf(gm, GOBLIN), await sprung(table)]).toEqual([[3, 0], ["Pit: Goblin 1"]]);
});

test("a trap with a friendly token is the party's", async ({ open }) => {
  const table = await corridor(open, {}, { disposition: 1 });
  await walk(table, table.player1, HERO, [6, 0]);
  await walk(table, table.gm, GOBLIN, [6, 0]);
  expect(await sprung(table)).toEqual(["Pit: Goblin 1"]);
});

test("the nearer of two traps stops a large walker, whichever of its spaces meets it, and with no grid too", async ({
  open,
}) => {
  const table = await corridor(open);
  await layTrap(table, [2, 1], { name: "Snare" });
  await asGm(
    table,
    async () => void (await game.scenes.active.tokens.getName("Brannoc").update({ width: 2, height: 2 })),
  );
  await walk(table, table.player1, HERO, [8, 0]);
  expect([await spaceOf(table.gm, HERO), await sprung(table)]).toEqual([[1, 0], ["Snare: Brannoc"]]);
  await asGm(table, async () => void (await game.scenes.active.update({ "grid.type": 0 })));
  await walk(table, table.player1, HERO, [8, 0]);
  expect([await spaceOf(table.gm, HERO), await sprung(table)]).toEqual([
    [1.75, 0],
    ["Snare: Brannoc", ...CAUGHT],
  ]);
});

test("a trap springs when the referee looks at another scene, in either of two tabs", async ({ open }) => {
  const table = await corridor(open);
  for (const seat of [table.gm, await table.openTab("gm")])
    await seat.run(async () => void (await (await Scene.create({ name: "Elsewhere" })).view()));
  expect(await table.gm.run(() => game.scenes.active.tokens.getName("Pit").object)).toBeNull();
  await walk(table, table.player1, HERO, [6, 0]);
  expect([await spaceOf(table.gm, HERO), await sprung(table)]).toEqual([[3, 0], CAUGHT]);
});

test("a trap springs with no canvas", async ({ open }) => {
  const table = await corridor(open, { nocanvas: true });
  await walk(table, table.player1, HERO, [6, 0]);
  expect([await spaceOf(table.gm, HERO), await sprung(table)]).toEqual([[3, 0], CAUGHT]);
});

test("two who walk in at once spring it once, even while its dice are in the air", async ({ open }) => {
  const table = await corridor(open, { players: 2, diceSoNice: true });
  await place(table, { Isaude: [6, 0] });
  await asGm(
    table,
    async () => void (await game.scenes.active.tokens.getName("Pit").actor.update({ "system.damage": "1d6" })),
  );
  for (const seat of table.seats) await table.delay(seat, 100);
  await table.holdDice();
  await Promise.all([startWalk(table.player1, HERO, [[6, 0]]), startWalk(table.player2, "Isaude", [[0, 0]])]);
  await table.settled();
  await table.releaseDice();
  expect(await sprung(table)).toHaveLength(1);
  expect((await pit(table)).armed).toBe(false);
});

test("with no GM, the walker is stopped but free to go on, and the next referee springs the trap", async ({ open }) => {
  const table = await corridor(open, { players: 2 });
  await place(table, { Isaude: [0, 0] });
  await table.drop("gm");
  await walk(table, table.player1, HERO, [6, 0]);
  expect(await spaceOf(table.player2, HERO)).toEqual([3, 0]);
  await table.reload("player1");
  await walk(table, table.player1, HERO, [6, 0]);
  await walk(table, table.player2, "Isaude", [5, 0]);
  expect([await spaceOf(table.player2, HERO), await spaceOf(table.player2, "Isaude")]).toEqual([
    [6, 0],
    [5, 0],
  ]);
  await table.rejoin("gm");
  await wait(2000);
  await table.settled();
  expect(await sprung(table)).toEqual(CAUGHT);
  expect(await table.player1.run(() => game.user.getFlag("rule-of-cool", "trips"))).toEqual({});
});

test("with no GM, a trap is not lost to a reload in the middle of the move", async ({ open }) => {
  const table = await corridor(open);
  await table.drop("gm");
  await walkAndReload(table, HERO, [6, 0]);
  await table.rejoin("gm");
  await wait(2000);
  await table.settled();
  expect([await spaceOf(table.gm, HERO), await sprung(table)]).toEqual([[3, 0], CAUGHT]);
});

test("a trap that the GM tries out on a scene that no player is shown stays hidden, and its card private", async ({
  open,
}) => {
  const table = await corridor(open);
  const ahead = await asGm(table, async () => {
    const tokens = ["Brannoc", "Pit"].map((name) => game.scenes.active.tokens.getName(name).toObject());
    const scene = await Scene.create({ name: "Ahead", tokens });
    await scene.tokens.getName("Brannoc").move({ x: 300, y: 0 });
    return scene.id;
  });
  await expect(table.gm.lastCard()).toContainText("Pit");
  await expect(table.player1.cards().filter({ hasText: /Pit|Brannoc/ })).toHaveCount(0);
  expect(await table.gm.run((id) => game.scenes.get(id).tokens.getName("Pit").hidden, ahead)).toBe(true);
});

test("a trap springs although the walker's note of it is never written", async ({ open }) => {
  const table = await corridor(open);
  await table.player1.run(() => void Hooks.on("preUpdateUser", () => false));
  await walk(table, table.player1, HERO, [6, 0]);
  expect(await sprung(table)).toEqual(CAUGHT);
});

test("a player's note cannot spring a trap on somebody else's actor, and junk in it is cleared", async ({ open }) => {
  const table = await corridor(open);
  await table.player1.run(async () => {
    const [trap, goblin] = ["Pit", "Goblin 1"].map((name) => game.scenes.active.tokens.getName(name));
    const trips = { aaaaaaaaaaaaaaaa: { trap: trap.uuid, walker: goblin.actor.uuid }, junk: null };
    await game.user.update({ "flags.rule-of-cool.trips": trips });
  });
  await table.settled();
  expect([await sprung(table), await pit(table)]).toEqual([[], { hidden: true, armed: true }]);
  expect(await table.player1.run(() => game.user.getFlag("rule-of-cool", "trips"))).toEqual({});
});

test("on hexes, a walk along the next row passes a trap by, and one along its own row does not", async ({ open }) => {
  const table = await corridor(open);
  await asGm(table, async () => void (await game.scenes.active.update({ "grid.type": 3 })));
  await place(table, { [HERO]: [0.5, 0.87] });
  await walk(table, table.player1, HERO, [6.5, 0.87], [6, 0]);
  expect(await sprung(table)).toEqual([]);
  await walk(table, table.player1, HERO, [0, 0]);
  expect([await spaceOf(table.gm, HERO), await sprung(table)]).toEqual([[3, 0], CAUGHT]);
});

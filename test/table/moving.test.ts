import { buildWall, place } from "../browser/steps/map.ts";
import { pressKey, spaceOf, spentPips, startWalk, undoMove, walk, walkAndReload } from "../browser/steps/moving.ts";
import { configure, nextRound, nextTurn, startFight, toggle, update } from "../browser/steps/world.ts";
import { asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait, type Table } from "./support/index.ts";

/** The hero stands at [0, 0], and it is their turn. */
async function herosTurn(open, options = {}): Promise<Table> {
  const table = await open({ players: 1, ...options });
  await place(table, { [HERO]: [0, 0], [GOBLIN]: [0, 5] });
  await startFight(table, [HERO, GOBLIN]);
  return table;
}

const spent = ({ player1 }: Table, name = HERO) =>
  player1.run((wanted) => {
    const { turn } = game.scenes.active.tokens.getName(wanted).actor.system;
    return turn.round.endsWith(`.${game.combat.round}`) ? turn.actions : 0;
  }, name);

const warnings = async (seat) => (await seat.notices()).map(({ text }) => text);

test("a turn's paces count together: 1 is free, 2 to 6 cost one action, and 7 to 12 two", async ({ open }) => {
  const table = await herosTurn(open);
  const costs = [];
  for (const column of [1, 2, 6, 7, 12]) {
    await walk(table, table.player1, HERO, [column, 0]);
    costs.push(await spent(table));
  }
  expect(costs).toEqual([0, 1, 1, 2, 2]);
  await expect(spentPips(table.gm, HERO)).toHaveCount(2);
  expect(await warnings(table.player1)).toEqual([]);
  await nextRound(table);
  await walk(table, table.player1, HERO, [13, 0]);
  expect(await spent(table)).toBe(0);
});

test("undo gives back what a move cost, for a whole drag with its waypoints", async ({ open }) => {
  const table = await herosTurn(open);
  const { player1 } = table;
  await player1.select(HERO);
  await pressKey(table, player1, "ArrowRight");
  await pressKey(table, player1, "ArrowRight");
  await walk(table, player1, HERO, [2, 3], [2, 0], [4, 0]);
  const after = [[await spaceOf(table.gm, HERO), await spent(table)]];
  for (let undos = 0; undos < 2; undos++) {
    await undoMove(table, player1);
    after.push([await spaceOf(table.gm, HERO), await spent(table)]);
  }
  expect(after).toEqual([
    [[4, 0], 2],
    [[2, 0], 1],
    [[1, 0], 0],
  ]);
  await expect(spentPips(player1, HERO)).toHaveCount(0);
});

test("a move beyond the actions left is made even under `block`, with a warning, and its undo frees no other action", async ({
  open,
}) => {
  const table = await herosTurn(open);
  const { player1 } = table;
  await configure(table, { actionLimit: "block" });
  await player1.run(async () => void (await game.user.character.rollTest({ attribute: "str" })));
  await walk(table, player1, HERO, [8, 0]);
  expect([await spaceOf(table.gm, HERO), await spent(table)]).toEqual([[8, 0], 2]);
  expect(await warnings(player1)).toEqual(["Brannoc has moved farther than this round's actions allow."]);
  await undoMove(table, player1);
  expect(await spent(table)).toBe(1);
});

test("speed decides how far an action goes, and the Grabbed have none", async ({ open }) => {
  const table = await herosTurn(open);
  await update(table, HERO, { "system.speed": 3 });
  await walk(table, table.player1, HERO, [4, 0]);
  expect(await spent(table)).toBe(2);
  await nextRound(table);
  await toggle(table, HERO, "grabbed");
  await walk(table, table.player1, HERO, [6, 0]);
  expect(await warnings(table.player1)).toEqual([expect.stringContaining("farther")]);
});

test("a move out of turn, a teleport, and a move with `measuring` off cost nothing, then or later", async ({
  open,
}) => {
  const table = await herosTurn(open);
  await walk(table, table.gm, GOBLIN, [6, 5]);
  await place(table, { [HERO]: [9, 0] });
  await startWalk(table.player1, HERO, [[3, 0]], "blink");
  await configure(table, { measuring: false });
  await walk(table, table.player1, HERO, [8, 0]);
  await configure(table, { measuring: true });
  await walk(table, table.player1, HERO, [9, 0]);
  await nextTurn(table);
  await walk(table, table.gm, GOBLIN, [7, 5]);
  expect([await spent(table), await spent(table, GOBLIN)]).toEqual([0, 0]);
});

test("each minion of a group pays for its own walk, and starts its turn without a trail", async ({ open }) => {
  const table = await open({ players: 1 });
  const minions = [GOBLIN, "Goblin 2"];
  await asGm(table, async () => void (await game.actors.getName("Goblin").update({ "system.role": "minion" })));
  await place(table, { [GOBLIN]: [0, 1], "Goblin 2": [0, 2] });
  await startFight(table, [HERO, ...minions]);
  await asGm(table, async () => void (await game.combat.turns[2].update({ initiative: 49 })));
  await walk(table, table.gm, "Goblin 2", [1, 2]);
  await nextTurn(table);
  expect(await table.gm.run(() => game.combat.turns[2].token.movementHistory)).toEqual([]);
  await walk(table, table.gm, GOBLIN, [3, 1]);
  await walk(table, table.gm, "Goblin 2", [9, 2]);
  expect([await spent(table, GOBLIN), await spent(table, "Goblin 2")]).toEqual([1, 2]);
});

test("a walk is paid once, with no GM, in two tabs, on a slow line and across a reload", async ({ open }) => {
  const table = await herosTurn(open);
  const tab = await table.openTab("player1");
  await table.drop("gm");
  await table.delay("player1", 100);
  await startWalk(table.player1, HERO, [[1, 0]]);
  await walk(table, table.player1, HERO, [4, 0]);
  await table.reload("player1");
  await walk(table, tab, HERO, [6, 0]);
  expect(await spent(table)).toBe(1);
  await walk(table, table.player1, HERO, [7, 0]);
  expect(await spent(table)).toBe(2);
});

test("a move that a reload cuts off from its payment is paid by the next page, once", async ({ open }) => {
  const table = await herosTurn(open);
  await table.drop("gm");
  await walkAndReload(table, HERO, [4, 0]);
  expect([await spaceOf(table.player1, HERO), await spent(table)]).toEqual([[4, 0], 1]);
  await table.reload("player1");
  await walk(table, table.player1, HERO, [6, 0]);
  expect(await spent(table)).toBe(1);
});

test("undoing a move of the same hero on another scene gives no action back", async ({ open }) => {
  const table = await herosTurn(open);
  await walk(table, table.player1, HERO, [4, 0]);
  await asGm(table, async () => {
    const { actorId } = game.scenes.active.tokens.getName("Brannoc");
    const { tokens } = await Scene.create({ name: "Ahead", tokens: [{ name: "Spare", actorId, actorLink: true }] });
    await tokens.contents[0].update({ x: 500 }, { isUndo: true });
  });
  expect(await spent(table)).toBe(1);
});

/** The colour of each step of a ruler that runs so many spaces from the token, as a letter. */
const rulerOf = (seat, name: string, spaces: number) =>
  seat.run(
    ([wanted, length]) => {
      const { object, movementHistory, parent } = game.scenes.active.tokens.getName(wanted);
      const ruler = new CONFIG.Token.rulerClass(object);
      let previous = null;
      for (const step of movementHistory) previous = { ...step, stage: "passed", previous };
      return Array.from({ length }, () => {
        previous = { action: "walk", cost: parent.grid.distance, stage: "planned", previous };
        return { 0x33bc4e: "1", 0xf1c232: "2", 0xe72124: "x" }[ruler._getSegmentStyle(previous).color] ?? "-";
      }).join("");
    },
    [name, spaces],
  );

test("the ruler shows one action, two and too far, counting what the turn has walked and spent", async ({ open }) => {
  const table = await herosTurn(open);
  const { player1, gm } = table;
  expect(await rulerOf(player1, HERO, 14)).toBe("-11111222222xx");
  await walk(table, player1, HERO, [4, 0]);
  expect(await rulerOf(player1, HERO, 10)).toBe("11222222xx");
  await player1.run(async () => void (await game.user.character.rollTest({ attribute: "str" })));
  expect(await rulerOf(player1, HERO, 4)).toBe("11xx");
  await walk(table, gm, GOBLIN, [5, 5]);
  expect(await rulerOf(gm, GOBLIN, 3)).toBe("---");
  await nextTurn(table);
  expect([await rulerOf(gm, GOBLIN, 3), await rulerOf(player1, GOBLIN, 3)]).toEqual(["-11", "---"]);
});

test("at the practice table, walls and closed doors stop a walk, and cost only what was walked", async ({ open }) => {
  const table = await herosTurn(open);
  await buildWall(table, [2, 0, 2, 1], { door: 1 });
  await buildWall(table, [5, 0, 5, 1]);
  await walk(table, table.player1, HERO, [9, 0]);
  expect([await spaceOf(table.gm, HERO), await spent(table)]).toEqual([[1, 0], 0]);
  await asGm(table, async () => void (await game.scenes.active.walls.find(({ door }) => door).update({ ds: 1 })));
  await asGm(table, async () => void (await game.scenes.active.tokens.getName("Brannoc").update({ x: 900 })));
  expect([await spaceOf(table.gm, HERO), await spent(table)]).toEqual([[4, 0], 1]);
});

test("at the practice table, a drag is a chain of updates that only its mover can stop, and only at once", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await place(table, { [HERO]: [0, 0] });
  await gm.run(() => {
    globalThis.heard = [];
    Hooks.on("moveToken", (token, { chain }) => heard.push([chain.length, token.x, token._source.x]));
  });
  await player1.run(() => void Hooks.once("moveToken", (token) => queueMicrotask(() => token.stopMovement())));
  await walk(table, player1, HERO, [2, 0], [5, 0]);
  // The prepared position is still where the update began.
  expect(await gm.run(() => heard)).toEqual([
    [0, 0, 200],
    [1, expect.toBeOneOf([100, 200]), 500],
  ]);
  await wait(1000);
  expect(await gm.run(() => game.scenes.active.tokens.getName("Brannoc").x)).toBe(500);
  await player1.run(() => void Hooks.once("moveToken", (token) => token.stopMovement()));
  await walk(table, player1, HERO, [6, 0], [9, 0]);
  expect(await spaceOf(gm, HERO)).toEqual([6, 0]);
  await expect(gm.run(async () => game.scenes.active.tokens.getName("Brannoc").stopMovement())).rejects.toThrow(
    "Only the user",
  );
});

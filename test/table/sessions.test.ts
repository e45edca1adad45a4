import { LOSE } from "../browser/steps/dice.ts";
import { button } from "../browser/steps/page.ts";
import { callCool, propose, refereeIsIdle, request, reveal, rigAnswer, roll } from "../browser/steps/play.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { chronicleOf, clearChat } from "../browser/steps/world.ts";
import { leavesOf } from "./support/chronicle.ts";
import { expect, test } from "./support/index.ts";

const CRITICAL = [6, 6, 6, 1, 1, 2];
const STR = { attribute: "str" };

const recap = (table: Table, number: number) => table.player1.cards().filter({ hasText: `${number}: the recap` });

test("a new session ends the old one first, and each recap has what happened in it", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const old = await roll(player1, "rollTest", STR, CRITICAL);
  const asked = await request(table, ["Brannoc"], { kind: "test", attribute: "dex" });
  await changeSession(table, "startSession");
  await expect(recap(table, 1)).toContainText("Brannoc rolled a critical success: STR");
  await expect(player1.lastCard()).toContainText("Game session 2 begins");

  await rigAnswer(table, player1, CRITICAL);
  await button(player1.card(asked), "rollAttempt").click();
  await callCool(table, player1, await roll(player1, "rollTest", STR, LOSE), "doubleAction");
  await propose(player1, player1.card(old));
  await table.settled();
  await clearChat(table);
  await changeSession(table, "endSession");
  await expect(recap(table, 2)).toContainText(/critical success: DEX.*called the rule of cool/s);
  await expect(recap(table, 2)).not.toContainText("critical success: STR");
});

test("a critical or a cool moment is recorded once the table has seen it, and goes when it is taken back", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const kinds = async () => (await table.settled(), await chronicleOf(gm)).map(({ id }) => id.split(" ")[2]);
  await table.drop(gm);
  const fumble = await roll(player1, "rollTest", STR, [1, 1, 1, 2, 2, 3]);
  await table.rejoin(gm);
  await refereeIsIdle(table);
  expect(await kinds()).toEqual(["failure"]);
  await callCool(table, player1, fumble, "fixAction");
  expect(await kinds()).toEqual(["cool"]);
  await button(gm.card(fumble), "takeBackCool").click();
  expect(await kinds()).toEqual(["failure"]);

  const blind = await roll(player1, "rollTest", { ...STR, visibility: "blind" }, CRITICAL);
  expect(await kinds()).toEqual(["failure"]);
  await reveal(table, blind);
  expect(await kinds()).toEqual(["failure", "success"]);

  const [line] = await chronicleOf(gm);
  const world = JSON.parse(await table.exportWorld());
  world.settings = [
    ...world.settings.filter(({ key }) => !key.includes("chronicle")),
    ...leavesOf(Array.from({ length: 300 }, (_, index) => ({ ...line, id: `old ${index} failure` }))),
  ];
  world.messages = [];
  await table.importWorld(world);
  await refereeIsIdle(table);
  await roll(player1, "rollTest", STR, CRITICAL);
  expect(await kinds()).toEqual([...Array(299).fill("failure"), "success"]);
});

test("a new world's first start is session 1, with no recap, and two clicks start it once", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await roll(player1, "rollTest", STR, LOSE);
  await clearChat(table);
  await gm.run(async () => void (await Promise.all([1, 2].map(() => game.system.api.startSession()))));
  await table.settled();
  await expect(player1.cards()).toHaveText([/Game session 1 begins/]);
  await changeSession(table, "startSession");
  await expect(player1.lastCard()).toContainText("Game session 2 begins");
});

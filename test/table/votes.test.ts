import { LOSE } from "../browser/steps/dice.ts";
import { button, clickAtOnce, expectNotice, panel, totals, verdict } from "../browser/steps/page.ts";
import { propose, roll, send } from "../browser/steps/play.ts";
import { uuidOf } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

const AT_DL_6 = { attribute: "str", difficulty: 6 };
const ballots = (card) => card.locator(".roc-ballots li");

test("a voter who reloads keeps their veto, however long it takes", async ({ open }) => {
  const table = await open({ closed: true });
  const { gm, player1, player2 } = table;
  await roll(player1, "rollTest", AT_DL_6, LOSE);
  await propose(player1, panel(player1));
  await button(panel(gm), "voteYes").click();
  await table.drop(player2);
  await wait(60_000);
  await table.reload(gm);
  for (const seat of [gm, player1])
    await expect(panel(seat).locator("[data-vote=awaited]")).toHaveText(/Player 2\s+awaited, disconnected/);
  await table.rejoin(player2);
  await expectNotice(player2, "calls the rule of cool");
  await button(panel(player2), "voteNo").click();
  await expect(panel(player1)).toContainText("Vetoed");
  for (const seat of [gm, player2]) await expect(panel(seat)).toHaveCount(0);
});

test("a player who comes and goes while a vote is open is awaited, and one who never came is not", async ({ open }) => {
  const table = await open({ players: 3 });
  const { gm, player1, player2 } = table;
  for (const name of ["player2", "player3"]) await table.drop(name);
  await roll(player1, "rollTest", { ...AT_DL_6, pitch: "A leap" });
  await table.rejoin(player2);
  await table.drop(player2);
  await button(panel(gm), "voteYes").click();
  await expect(panel(gm).locator("[data-vote=awaited]")).toHaveText([/Player 2/]);
  await button(panel(gm), "markAway").click();
  await expect(button(panel(player1), "chooseCool")).toHaveCount(4);
});

test("a passed vote waits on the GM while its proposer is gone, also on a roll that the GM cannot see", async ({
  open,
}) => {
  const table = await open({ players: 1, closed: true });
  const { gm, player1 } = table;
  await roll(player1, "rollTest", { ...AT_DL_6, pitch: "A leap", visibility: "self" });
  await button(panel(gm), "voteYes").click();
  await expect(panel(gm)).toHaveCount(0);
  await table.drop(player1);
  await expect(panel(gm)).toContainText(/Brannoc · Rule of cool.*has left/s);
  await table.rejoin(player1);
  await expect(panel(gm)).toHaveCount(0);
  await table.drop(player1);
  await button(panel(gm), "takeBackCool").click();
  await expect(panel(gm)).toHaveCount(0);
  expect(await gm.run(() => game.messages.contents[0].system.votes[0].state)).toBe("cancelled");
});

test("everyone sees who is awaited, voters are alerted, and one no ends it", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const id = await roll(player1, "rollTest", AT_DL_6, LOSE);
  for (const seat of [gm, player2]) await expect(button(seat.card(id), "proposeCool")).toHaveCount(0);
  await propose(player1, player1.card(id), "I <b>swing</b> in");
  await expectNotice(player2, "Brannoc calls the rule of cool. Cast your vote! I <b>swing</b> in");
  await button(gm.card(id), "voteYes").click();
  for (const seat of table.seats) {
    await expect(ballots(seat.card(id))).toHaveText([/Player 1\s+yes/, /Gamemaster\s+yes/, /Player 2\s+awaited/]);
    await expect(seat.card(id)).toContainText("I <b>swing</b> in");
  }
  await button(player2.card(id), "voteNo").click();
  await expect(player1.card(id)).toContainText("Vetoed");
  await expect(totals(player1.card(id))).toHaveText(["8", "21"]);
  await expect(player1.card(id).locator(".roc-card [data-action]")).toHaveCount(0);

  const goblin = await gm.run(
    async (uuid) => (await fromUuidSync(uuid).rollSave({ attribute: "luck" })).id,
    await uuidOf(table, "Goblin 1"),
  );
  await expect(verdict(gm.card(goblin))).toBeVisible();
  await expect(button(gm.card(goblin), "proposeCool")).toHaveCount(0);
});

test("a vote survives simultaneous clicks, reloads, leaving, joining and a second GM", async ({ open }) => {
  const table = await open({ players: 4, gms: 2 });
  const { gm, gm2, player1, player2 } = table;
  const [, , player3, player4] = table.players;
  const first = await roll(player1, "rollTest", AT_DL_6, LOSE);
  await propose(player1, player1.card(first));
  await table.settled();
  for (const [place, seat] of table.seats.entries()) await table.delay(seat, 20 * place);
  await clickAtOnce([gm, gm2, player2, player3, player4], "[data-action=voteYes]");
  await expect(button(player1.card(first), "chooseCool")).toHaveCount(4);
  await expect(player1.card(first).locator("[data-vote=yes]").filter({ hasText: "Player" })).toHaveCount(4);

  await table.drop(player4);
  const id = await roll(player1, "rollTest", AT_DL_6, LOSE);
  await propose(player1, player1.card(id));
  await button(gm2.card(id), "voteYes").click();
  await table.settled();
  await table.reload(gm);
  await table.rejoin(player4);
  await expectNotice(player4, "calls the rule of cool");
  await expect(player1.card(id).locator("[data-vote=awaited]")).toHaveCount(3);
  await button(player2.card(id), "voteYes").click();
  await gm.card(id).getByLabel("Mark Player 4 as away").click();
  await expect(player1.card(id).locator("[data-vote=away]")).toContainText("Player 4");
  await table.drop(player3);
  await expect(player1.card(id).locator("[data-vote=awaited]")).toHaveText(/Player 3\s+awaited, disconnected/);
  await expect(button(player1.card(id), "chooseCool")).toHaveCount(0);
  await gm.card(id).getByLabel("Mark Player 3 as away").click();
  await expect(button(player1.card(id), "chooseCool")).toHaveCount(4);
});

test("the first GM to vote speaks for all", async ({ open }) => {
  const table = await open({ gms: 2 });
  const { gm, gm2, player1 } = table;
  const card = await roll(player1, "rollTest", { attribute: "str" }, LOSE);
  await propose(player1, player1.card(card));
  await button(gm.card(card), "voteYes").click();
  await table.settled();
  await expect(button(gm2.card(card), "voteNo")).toHaveCount(0);
  expect(await send(gm2, { action: "voteNo", card, attempt: "a0" })).toEqual(["notNow"]);
});

async function setRole(table, seat, role: number) {
  const id = await seat.run(() => game.user.id);
  await asGm(table, async ([user, to]) => void (await game.users.get(user).update({ role: to })), [id, role]);
}

test("a vote passes when the one player that it awaits is made a GM", async ({ open }) => {
  const table = await open();
  await roll(table.player1, "rollTest", { ...AT_DL_6, pitch: "A leap" });
  await button(panel(table.gm), "voteYes").click();
  await setRole(table, table.player2, 3);
  await expect(button(panel(table.player1), "chooseCool")).toHaveCount(4);
});

test("a GM who has stood in for a player chooses nothing once they are a GM no longer", async ({ open }) => {
  const table = await open({ gms: 2, players: 1 });
  const { gm, gm2, player1 } = table;
  const card = await roll(player1, "rollTest", AT_DL_6, LOSE);
  await table.drop(player1);
  await propose(gm2, gm2.card(card));
  await expect(button(panel(gm2), "chooseCool")).toHaveCount(4);
  await setRole(table, gm2, 1);
  expect(await send(gm2, { action: "chooseCool", card, attempt: "a0", option: "fixAction" })).toEqual(["notNow"]);
  await expect(button(panel(gm), "takeBackCool")).toHaveCount(1);
});

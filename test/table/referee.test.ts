import { HIT, LOSE } from "../browser/steps/dice.ts";
import { button, expectNotice, option, totals, verdict } from "../browser/steps/page.ts";
import { callCool, propose, request, roll, send, use } from "../browser/steps/play.ts";
import { healthOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("a GM who drops between the actor and the card leaves nothing half done", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const { gm, gm2, player1 } = table;
  await player1.target("Goblin 1");
  const id = await use(player1, "Dagger", HIT);
  await gm.run(() => void Hooks.once("updateActor", () => parent.practice.drop("gm")));
  await button(gm.card(id), "apply").click();
  const health = () => gm2.run(() => game.scenes.active.tokens.getName("Goblin 1").actor.system.health.value);
  await expect.poll(async () => (await table.writes()).filter(({ type }) => type === "Actor").length).toBe(2);
  await expect.poll(health).toBe(8);

  await table.rejoin(gm);
  await table.settled();
  await expect.poll(() => gm.run(() => game.user.isActiveGM)).toBe(true);
  await gm.run(() => void Hooks.once("updateActor", () => parent.practice.drop("gm")));
  await button(gm2.card(id), "apply").click();
  await expect(button(gm2.card(id), "undo")).toBeVisible();
  expect(await health()).toBe(3);
});

test("a malformed intent, or one from a user with no right to it, changes nothing", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await player1.target("Goblin 1");
  const attack = await use(player1, "Dagger", HIT);
  const card = await roll(player1, "rollTest", { attribute: "str", riskLevel: 5 }, LOSE);
  await table.clearWrites();
  const moves = [
    "apply",
    "applyScaled",
    "undo",
    "putRight",
    "refund",
    "sendRisk",
    "correctDifficulty",
    "setTargets",
    "writeConsequence",
    "reveal",
    "rule",
    "rollAttempt",
    "startSession",
    "endSession",
    "constructor",
  ];
  const places = [
    { card, slot: "risk-a0" },
    { card: attack, slot: "hit-t0" },
    { card: attack, slot: "hits" },
  ];
  const unentitled = moves.flatMap((action) =>
    places.map((place) => ({
      action,
      attempt: "a0",
      difficulty: 1,
      scale: "half",
      to: "pain",
      targets: [],
      session: 1,
      ...place,
    })),
  );
  const malformed = [
    { action: "apply" },
    { action: "apply", card: { id: card } },
    { action: "apply", card, slot: ["risk-a0"] },
    { action: "proposeCool", card, attempt: "a9" },
    { action: "proposeCool", card, attempt: "a0", pitch: "x".repeat(5000) },
  ];
  await player2.run(() => {
    for (const junk of [null, 7, "apply", [], { id: 1, action: "apply" }])
      game.socket.emit("system.rule-of-cool", junk);
  });
  const reasons = [...(await send(player2, ...unentitled)), ...(await send(player1, ...malformed))];
  // Null would be an intent carried out, and "failed" an error in the referee.
  expect(reasons.filter((reason) => reason === null || reason === "failed")).toEqual([]);
  expect(await table.writes()).toEqual([]);
  await button(gm.card(attack), "apply").click();
  expect(await healthOf(table, "Goblin 1")).toBe(3);
});

test("nobody votes or chooses for someone else, and a card born with votes has none", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const card = await roll(player1, "rollTest", { attribute: "str", difficulty: 6 }, LOSE);
  const votes = () => gm.run((id) => game.messages.get(id).system.votes, card);
  const at = { card, attempt: "a0" };
  await send(player2, { ...at, action: "proposeCool" });
  expect(await votes()).toEqual([]);
  await propose(player1, player1.card(card));
  await table.settled();
  const other = await player2.run(() => game.user.id);
  for (const action of ["voteYes", "markAway", "takeBackCool"])
    await send(player1, { ...at, action, user: other, sender: other });
  await send(player1, { ...at, action: "chooseCool", option: "fixAction" });
  expect(await votes()).toMatchObject([{ state: "open", ballots: [{ name: "Player 1" }] }]);
  for (const seat of [gm, player2]) await button(seat.card(card), "voteYes").click();
  await send(player2, { ...at, action: "chooseCool", option: "fixAction" });
  await send(player1, { ...at, action: "chooseCool", option: "winOutright" });
  expect(await votes()).toMatchObject([{ state: "passed", option: "" }]);

  await option(player1.card(card), "fixResistance").click();
  await table.settled();
  await player1.run(async (id) => void (await game.messages.get(id).update({ "system.votes": [] })), card);
  await expect(totals(gm.card(card))).toHaveText(["8", "7"]);
  const forged = await player1.run(async (id) => (await ChatMessage.create(game.messages.get(id).toObject())).id, card);
  for (const seat of table.seats) await expect(totals(seat.card(forged))).toHaveText(["8", "21"]);
  await propose(player1, player1.card(forged));
  await expect(player2.card(forged).locator(".roc-ballots li").filter({ hasText: "yes" })).toHaveCount(1);
});

test("with no GM a player's own rolls work, and a vote says that it needs one", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const asked = await request(table, ["Brannoc"], { kind: "save", attribute: "dex" });
  await table.drop("gm");
  await table.settled();
  const hurt = await roll(player1, "rollTest", { attribute: "str", difficulty: 6, riskLevel: 1 }, LOSE);
  const needsGM = { text: expect.stringContaining("needs a GM") };
  await table.clearWrites();
  await button(player1.card(asked), "rollAttempt").click();
  await button(player1.card(hurt), "apply").click();
  await expect.poll(() => player1.notices()).toMatchObject([needsGM, needsGM]);
  expect(await table.writes()).toEqual([]);
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 6 }, LOSE);
  await propose(player1, player1.card(id));
  await expectNotice(player1, "needs a GM");
  expect(await roll(player1, "declare", "I leap")).toBeUndefined();
  await table.rejoin("gm");
  await callCool(table, player1, id, "fixResistance");
  await expect(verdict(player1.card(id))).toHaveText("Success");
});

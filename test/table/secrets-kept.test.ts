// Each way in which one secret could get out, and who may be told it.
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { groupAttack } from "../browser/steps/crowd.ts";
import { cast, historyOf, hit } from "../browser/steps/history.ts";
import { button, dialog, edit, panel, row, submit, verdict } from "../browser/steps/page.ts";
import { request, rigAnswer, roll, stakesIn, use, winVote } from "../browser/steps/play.ts";
import {
  BEGGAR,
  expectNoSecrets,
  LURKER,
  plantSecrets,
  SECRET_DL,
  SECRET_WEAPON,
  SECRET_WORDS,
  SECRETS,
  secretsAt,
  secretsInWindows,
} from "../browser/steps/secrets.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { clearChat, configure, give, uuidOf } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { act, addToPage, LINK, lurkerAttacks, plantDifficulties } from "./support/secrets.ts";

const exported = (seat, id) => seat.run((message) => game.messages.get(message).export(), id);

const ONE = { players: 1 };

test("a linked actor goes by its token's name, and a hidden token is named once it is revealed", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await plantSecrets(table);
  await player1.target(BEGGAR);
  await expect(player1.card(await use(player1, "Dagger", WIN)).locator(".roc-target")).toContainText(BEGGAR);

  const id = await act(table, LURKER, "rollStrike", { targets: ["Brannoc"] });
  const sender = (seat) => seat.card(id).locator(".message-sender");
  await expect(sender(gm)).toHaveText(LURKER);
  await expect(sender(player1)).toHaveText("Someone unseen");
  const lurker = (method, data?) =>
    gm.run(
      async ([name, call, given]) => void (await game.scenes.active.tokens.getName(name)[call](given)),
      [LURKER, method, data],
    );
  await lurker("update", { hidden: false });
  await expect(sender(player1)).toHaveText(LURKER);

  await lurker("update", { hidden: true });
  await lurker("delete");
  await table.settled();
  expect(await exported(player1, id), "a token that was deleted while hidden").not.toContain(LURKER);
});

test("a level or a rest follows the chat's mode, and a creature's is never public", async ({ open }) => {
  const table = await open({ players: 1 });
  for (const [mode, name, isPublic] of [
    ["public", "Brannoc", true],
    ["public", "Goblin 1", false],
    ["gm", "Goblin 1", false],
    ["blind", "Brannoc", false],
  ] as const) {
    await table.gm.setMode(mode);
    for (const method of ["levelUp", "restForTheNight", "takeBreather"]) {
      const before = await table.player1.cards().count();
      await act(table, name, method);
      expect((await table.player1.cards().count()) > before, `${method}, ${name}, ${mode}`).toBe(isPublic);
    }
  }
  await expect(table.gm.cards()).toHaveCount(12);
});

test("after a private declaration is ruled Rule of cool, the player words the public pitch", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await player1.setMode("gm");
  const id = await roll(player1, "declare", SECRET_WORDS);
  await gm.card(id).locator("[data-ruling=cool]").click();
  await submit(gm);
  await button(panel(player1), "proposeCool").click();
  await expect(dialog(player1)).toContainText("The whole table reads your pitch");
  await submit(player1, { pitch: "A dazzling bow" });
  await expect(player2.lastCard()).toContainText("A dazzling bow");
  await button(player2.lastCard(), "voteYes").click();
  await expect(button(player1.card(id), "chooseCool"), "the ruling was the GM's yes").toHaveCount(4);
  await expectNoSecrets(table, player2, "the vote");
});

test("with DLs hidden, a risk shows neither its size nor the resistance dice, on the card or in 3D", async ({
  open,
}) => {
  const table = await open({ players: 1, diceSoNice: true });
  const { gm, player1 } = table;
  await configure(table, { hideNumbers: true });
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 6, riskLevel: 2 }, LOSE);
  await expect(verdict(player1.card(id))).toHaveText("Failure");
  await expect(player1.card(id).locator(".roc-risk .roc-total")).toHaveText("?");
  await expect(player1.card(id).locator(".roc-die")).toHaveCount(3);
  await expect(button(panel(player1), "apply")).toHaveText("Take as pain");
  await expect(gm.card(id).locator(".roc-risk .roc-total")).toHaveText(/\d/);
  await expect(gm.card(id).locator(".roc-die")).toHaveCount(6);

  const asked = await request(table, ["Brannoc"], { kind: "test", attribute: "str", difficulty: 30, riskLevel: 2 });
  await button(player1.card(asked), "rollAttempt").click();
  await expect(verdict(gm.card(asked))).toBeVisible();
  expect((await player1.diceShown()).map(({ length }) => length)).toEqual([3, 3]);
  expect((await gm.diceShown()).flat()).toHaveLength(12);
});

test("the rule of cool does not tell a player the odds of a search", async ({ open }) => {
  const table = await open({ players: 1 });
  const id = await roll(table.player1, "rollSearch", { target: 12, pitch: "I sniff" });
  await button(table.gm.card(id), "voteYes").click();
  await expect(button(table.player1.card(id), "chooseCool").first()).toBeVisible();
  await expect(table.player1.card(id)).not.toContainText("%");
});

test("an export tells what the card shows to whoever exports it", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  expect(await exported(gm, await roll(player1, "declare", "I leap <b>high</b>"))).toContain("I leap <b>high</b>");
  await player1.target("Goblin 1");
  const attack = await exported(gm, await use(player1, "Dagger", [6, 6, 5]));
  expect(attack.split("\n")).toEqual(expect.arrayContaining(["Dagger", "Goblin 1", expect.stringMatching(/^Hit · /)]));
  expect(attack).not.toContain("Apply");

  await player1.setMode("self");
  const own = await roll(player1, "rollTest", { attribute: "str" }, WIN);
  await player1.chat("/roll 1d1000");
  await table.settled();
  for (const id of [own, await gm.run(() => game.messages.contents.at(-1).id)]) {
    expect((await exported(gm, id)).split("\n").slice(1)).toEqual(["Rolled in private."]);
    expect((await exported(player1, id)).split("\n").slice(1).join()).toMatch(/\d/);
  }
});

test("players read the damage dealt, not the health that was left", async ({ open }) => {
  const table = await open(ONE);
  const id = await hit(table, "Goblin 1", 15);
  await expect(table.player1.card(id).locator(".roc-done")).toHaveText("Health −15");
  await expect(table.gm.card(id).locator(".roc-done")).toHaveText("Health −8");
});

const showLurker = async (table, hidden) => {
  await table.gm.run(
    async ([name, to]) => void (await game.scenes.active.tokens.getName(name).update({ hidden: to })),
    [LURKER, hidden],
  );
  await table.settled();
};

test("a hidden token's weapon is named only once the token is revealed", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await plantSecrets(table);
  const id = await lurkerAttacks(table, "Brannoc");
  await button(panel(player1), "apply").click();
  await expect(gm.card(id).locator(".roc-title")).toHaveText(SECRET_WEAPON);
  await expect(player1.card(id).locator(".roc-title")).toHaveText("Someone unseen");
  const history = await historyOf(table, player1);
  await expect(history).toContainText("Someone unseen");
  await showLurker(table, false);
  await expect(player1.card(id).locator(".roc-title")).toHaveText(SECRET_WEAPON);
  await showLurker(table, true);
  await clearChat(table);
  await expect(history).toContainText("Someone unseen");
});

test("an effect that is named for a hidden token's weapon does not name it, and is still borne once", async ({
  open,
}) => {
  const table = await open(ONE);
  const { player1 } = table;
  await plantSecrets(table);
  await asGm(
    table,
    async ([uuid, name]) =>
      void (await ActiveEffect.create({ name, transfer: false }, { parent: fromUuidSync(uuid).items.getName(name) })),
    [await uuidOf(table, LURKER), SECRET_WEAPON],
  );
  async function effectsAfterHit() {
    await button(player1.card(await lurkerAttacks(table, "Brannoc")), "apply").click();
    await table.settled();
    return player1.run(() => game.user.character.effects.map(({ name }) => name));
  }
  expect(await effectsAfterHit()).toEqual(["Unknown effect"]);
  expect(await secretsInWindows(player1)).toEqual({});
  await showLurker(table, false);
  expect(await effectsAfterHit()).toEqual([SECRET_WEAPON]);
});

test("a hidden token has no row on a player's card, as a target or in a request", async ({ open }) => {
  const table = await open({ players: 1, diceSoNice: true });
  const { gm, player1 } = table;
  await plantSecrets(table);
  const id = await cast(table, ["Goblin 1", LURKER], { damage: "999", save: { attribute: "dex", difficulty: 99 } });
  await button(gm.card(id), "rollAll").click();
  await button(gm.card(id), "apply").first().click();
  await expect(gm.card(id).locator(".roc-target")).toHaveCount(2);
  await expect(player1.card(id).locator(".roc-target")).toHaveText([/Goblin 1/]);
  const asked = await request(table, ["Brannoc", LURKER], { kind: "test", attribute: "dex" });
  await button(row(gm.card(asked), LURKER), "rollAttempt").click();
  await expect(player1.card(asked).locator(".roc-attempt")).toHaveText([/Brannoc/]);
  const attack = await groupAttack(table, ["Goblin 2", BEGGAR], ["Brannoc", LURKER]);
  await expect(gm.card(attack).locator(".roc-target")).toHaveCount(2);
  await expect(player1.card(attack).locator(".roc-target")).toHaveCount(1);
  expect(await secretsAt(player1, { "a trace": /unseen/ })).toEqual({});

  await showLurker(table, false);
  await expect(player1.card(id).locator(".roc-target")).toHaveText([/Goblin 1/, /Lurker/]);
  await expect(player1.card(asked).locator(".roc-attempt")).toHaveCount(2);
});

test("a private search tells its find to the finder alone", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const trap = await gm.run(async () => {
    const data = await (await Actor.create({ type: "trap", name: "Scythe" })).getTokenDocument({ hidden: true });
    return (await game.scenes.active.createEmbeddedDocuments("Token", [data.toObject()]))[0].uuid;
  });
  const id = await request(table, ["Brannoc", "Isaude"], { kind: "search", difficulty: 1, trap, visibility: "gm" });
  await button(player1.card(id), "rollAttempt").click();
  await expect(player1.card(id)).toContainText("revealed");
  await table.settled();
  await expect(player2.card(id)).not.toContainText(/revealed|Scythe/);
});

test("in a private group action, one member's roll does not move the others' odds", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const asked = { kind: "test", attribute: "str", difficulty: 2, group: "all", visibility: "gm" };
  const id = await request(table, ["Brannoc", "Isaude"], asked);
  const odds = async (seat) => {
    const line = row(seat.card(id), "Isaude");
    const stakes = seat === gm ? "" : await stakesIn(seat, line);
    return `${await line.textContent()} ${stakes}`.match(/\d+\s?%/g);
  };
  const before = await odds(player2);
  expect(before).toHaveLength(2);
  await rigAnswer(table, player1, [3, 3, 4, 6, 6, 5]);
  await button(player1.card(id), "rollAttempt").click();
  await table.settled();
  expect(await odds(player2)).toEqual(before);
  expect((await odds(gm))[0]).not.toBe(before[0]);
});

test("with DLs hidden, nothing tells a player that a roll was a tie, or would be one", async ({ open }) => {
  const table = await open({ players: 1, diceSoNice: true });
  const { gm, player1 } = table;
  await configure(table, { hideNumbers: true });
  const difficulty = await player1.run(() => game.user.character.system.bonusOf("str") + 1);
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty }, [3, 3, 4, 3, 3, 4, 1]);
  await expect(gm.card(id)).toContainText("A tie");
  await expect(verdict(player1.card(id))).toHaveText("Failure");
  await expect(player1.card(id)).not.toContainText("A tie");
  expect((await player1.diceShown()).flat()).toHaveLength(6);
  await winVote(table, player1, id);
  await expect(player1.card(id).locator(".roc-options")).not.toContainText(/Success|Failure|Tie/);
});

test("with DLs hidden, an effect's form has no DL for a player, and saving it keeps the save", async ({ open }) => {
  const table = await open();
  const { player2 } = table;
  await plantDifficulties(table);
  const secrets = { "a DL": SECRETS["a DL"] };
  expect(await secretsInWindows(player2, secrets), "while they are shown").toHaveProperty("a DL");
  await configure(table, { hideNumbers: true });
  await button(await edit(await player2.openSheet()), "editEffect").dispatchEvent("click");
  await expect(dialog(player2).locator("[name=name]")).toHaveValue("Curse");
  await expect(dialog(player2).locator("[name=endingDifficulty]")).toHaveCount(0);
  await submit(player2, { name: "Hex" });
  await table.settled();
  expect(
    await player2.run(() => game.user.character.effects.getName("Hex").getFlag("rule-of-cool", "eachTurn").save),
  ).toEqual({ attribute: "str", difficulty: SECRET_DL });
});

test("Previously… draws the page's links for each reader, and cuts none in half", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await configure(table, { hideNumbers: true });
  await changeSession(table, "endSession");
  await addToPage(table, `<p>${LINK}</p><p>${"a".repeat(279)}${LINK}</p>`);
  await clearChat(table);
  await changeSession(table, "startSession");
  await expect(player1.cards().first().locator("button.roc-link")).toHaveText("Read the runes");
  expect(await secretsAt(player1, { markup: /\[\[/, "a DL": SECRETS["a DL"] })).toEqual({});
  expect(await gm.cards().first().locator("button.roc-link").getAttribute("data-tooltip-text")).toContain("77");
});

test("a draw from a table becomes a consequence without its secrets, and with a DL only while those are shown", async ({
  open,
}) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  const description = `<p>Make a [[/save dex ${SECRET_DL}]]</p><section class="secret"><p>${SECRET_WORDS}</p></section>`;
  const mishapTable = await asGm(
    table,
    async (text) =>
      (await RollTable.create({ name: "Woes", formula: "1d1", results: [{ range: [1, 1], description: text }] })).uuid,
    description,
  );
  await give(player1, { name: "Spark", type: "spell" });
  for (const hideNumbers of [false, true]) {
    await clearChat(table);
    await configure(table, { mishapTable, hideNumbers });
    const id = await use(player1, "Spark", [1, 1, 1]);
    await gm.card(id).locator("[data-draw=mishap]").click();
    await submit(gm);
    await expect(player1.card(id)).toContainText("Make a DEX save");
    expect(Object.keys(await secretsAt(player1))).toEqual(hideNumbers ? [] : ["a DL"]);
  }
});

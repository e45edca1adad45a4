import { LOSE, WIN } from "../browser/steps/dice.ts";
import { hit } from "../browser/steps/history.ts";
import { giveTo, potion } from "../browser/steps/loot.ts";
import { button, dialog, panel, submit, verdict } from "../browser/steps/page.ts";
import { request, roll, use } from "../browser/steps/play.ts";
import {
  BEGGAR,
  expectNoSecrets,
  LURKER,
  plantSecrets,
  SECRET_DL,
  SECRET_WORDS,
  SECRETS,
  secretsAt,
} from "../browser/steps/secrets.ts";
import { configure, startFight, update, uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

/** The GM calls a method of the actor behind a token. `targets` and `opponent` are tokens' names too. */
async function act(table, name, method, options = {}) {
  const id = await table.gm.run(
    async ([own, call, { targets = [], opponent, ...given }]) => {
      const actorOf = (wanted) => game.scenes.active.tokens.find((token) => token.name === wanted)?.actor;
      return (await actorOf(own)[call]({ ...given, targets: targets.map(actorOf), opponent: actorOf(opponent) }))?.id;
    },
    [name, method, options],
  );
  await table.settled();
  return id;
}

const exported = (seat, id) => seat.run((message) => game.messages.get(message).export(), id);

const ONE = { players: 1 };

test("no planted secret reaches a player's seat, whatever is played", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await plantSecrets(table);
  await player2.openSheet();
  const press = (action) => button(gm.lastCard(), action).first().click();
  const steps = {
    "a fight": () => startFight(table, ["Brannoc", BEGGAR]),
    async "a hit on both"() {
      await gm.dice([6, 6, 6]);
      await act(table, "Isaude", "rollStrike", { targets: [BEGGAR, LURKER] });
      await press("apply");
    },
    async "their own rolls"() {
      await act(table, BEGGAR, "rollTest", { attribute: "str", difficulty: SECRET_DL });
      await gm.dice([6, 6, 6]);
      await act(table, LURKER, "rollStrike", { targets: ["Isaude"] });
      await press("apply");
      await update(table, BEGGAR, { "system.pain.value": 12 });
    },
    "a contest": () => act(table, "Isaude", "rollContest", { attribute: "str", opponent: LURKER }),
    async "a risky request"() {
      const asked = { kind: "save", attribute: "dex", difficulty: SECRET_DL, riskLevel: 1 };
      const id = await request(table, ["Isaude", BEGGAR, LURKER], asked);
      await button(player2.card(id), "rollAttempt").click();
      await table.settled();
      await press("rollAttempt");
    },
    async "levels and rests"() {
      await act(table, BEGGAR, "levelUp");
      await act(table, LURKER, "restForTheNight");
    },
    async "a private declaration"() {
      await player1.setMode("gm");
      const id = await roll(player1, "declare", SECRET_WORDS);
      await gm.card(id).locator("[data-ruling=cool]").click();
      await submit(gm, { difficulty: `${SECRET_DL}` });
    },
    "a private request": () =>
      request(table, ["Brannoc", LURKER], { kind: "test", attribute: "str", words: SECRET_WORDS, visibility: "gm" }),
    async "gifts from both"() {
      for (const name of [BEGGAR, LURKER]) {
        const from = await uuidOf(table, name);
        await gm.run(
          async ([uuid, data]) => void (await Item.create(data, { parent: fromUuidSync(uuid) })),
          [from, potion(1)],
        );
        expect(await giveTo(gm, from, await uuidOf(table, "Isaude"))).toBe(true);
      }
    },
    "a refusal": async () =>
      player2.run((uuid) => fromUuidSync(uuid).rollTest({ attribute: "str" }), await uuidOf(table, LURKER)),
    "the recap": () => gm.run(() => game.system.api.endSession()),
  };
  for (const [name, step] of Object.entries(steps)) {
    await step();
    await expectNoSecrets(table, player2, name);
  }
  await expect(player2.lastCard()).toContainText("Someone unseen");
  await gm.openSheet(await uuidOf(table, BEGGAR));
  expect(Object.keys(await secretsAt(gm)), "the search finds what is there").toEqual(Object.keys(SECRETS));
});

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

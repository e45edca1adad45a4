import { LOSE, WIN } from "../browser/steps/dice.ts";
import { groupAttack } from "../browser/steps/crowd.ts";
import { cast, historyOf, hit } from "../browser/steps/history.ts";
import { giveTo, newStash, potion } from "../browser/steps/loot.ts";
import { place } from "../browser/steps/map.ts";
import { layTrap, walk } from "../browser/steps/moving.ts";
import { button, dialog, edit, panel, row, submit, verdict } from "../browser/steps/page.ts";
import { callCool, request, rigAnswer, roll, stakesIn, use, winVote } from "../browser/steps/play.ts";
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
import { endFight, nextForecast, storyIn, turnForecast } from "../browser/steps/story.ts";
import { action, choice } from "../browser/steps/turn.ts";
import {
  clearChat,
  configure,
  give,
  nextRound,
  nextTurn,
  startFight,
  update,
  uuidOf,
  writeJournal,
} from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import * as tricks from "./support/tricks.ts";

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

const LINK = `[[/check mind lore ${SECRET_DL}]]{Read the runes}`;
const RICH_TEXT = `<p>${LINK}</p><section class="secret"><p>${SECRET_WORDS}</p></section>`;

/** Gives Isaude a curse and a charm, and shows the table a trap and a task. Each has the secret DL. */
const plantDifficulties = (table) =>
  asGm(
    table,
    async ([difficulty, description]) => {
      const [parent, save] = [game.actors.getName("Isaude"), { attribute: "str", difficulty }];
      const flags = { "rule-of-cool": { eachTurn: { damage: "", heals: false, save } } };
      await ActiveEffect.create({ name: "Curse", flags }, { parent });
      await Item.create({ type: "gear", name: "Charm", system: { roll: "test", difficulty, save } }, { parent });
      const [ownership, system] = [{ default: 2 }, { concealment: difficulty, complexity: difficulty, save }];
      await Actor.create({ type: "trap", name: "Snare", ownership, system: { ...system, notes: description } });
      await (await Item.create({ type: "task", name: "Raft", system: { difficulty, description } })).showInChat();
    },
    [SECRET_DL, RICH_TEXT],
  );

/** Edits the chronicle's last page, as the GM. */
const addToPage = (table, text) =>
  asGm(
    table,
    async (more) => {
      const page = game.journal.getName("Chronicle").pages.contents.at(-1);
      await page.update({ "text.content": more + page.text.content });
    },
    text,
  );

test("no planted secret reaches a player's seat, whatever is played", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await plantSecrets(table);
  await plantDifficulties(table);
  await writeJournal(table, RICH_TEXT);
  await configure(table, { standingDifficulty: SECRET_DL });
  await player2.openSheet();
  const press = (action) => button(gm.lastCard(), action).first().click();
  const steps = {
    async "a vote's stakes, and a name for the deed"() {
      const id = await roll(player2, "rollTest", { attribute: "str" }, LOSE);
      expect(await stakesIn(player2, player2.card(id))).toBe("");
      await callCool(table, player2, id, "doubleAction");
      await button(player2.card(id), "coinMove").click();
      await submit(player2, { name: "Heave" });
    },
    async "a signature move that is made anyway"() {
      const own = await player2.run(({ system } = game.user.character) => system.bonusOf("str") + system.level);
      const id = await request(table, ["Isaude"], { kind: "test", attribute: "str", modifier: 70 - own });
      await rigAnswer(table, player2, [4, 4, 4, 6, 6, 6]);
      await button(player2.card(id), "useMove").click();
      await press("push");
      await expect(verdict(player2.card(id))).toHaveText("Success");
    },
    "a fight": () => startFight(table, ["Isaude", BEGGAR]),
    "a save to end an effect": () => nextTurn(table),
    async "a hit on both"() {
      await gm.dice([6, 6, 6]);
      await act(table, "Isaude", "rollStrike", { targets: [BEGGAR, LURKER] });
      await press("apply");
    },
    async "their own rolls"() {
      await act(table, BEGGAR, "rollTest", { attribute: "str", difficulty: SECRET_DL });
      await lurkerAttacks(table, "Isaude");
      await press("apply");
      await update(table, BEGGAR, { "system.pain.value": 12 });
    },
    async "tags, riders and reactions"() {
      const ward = [tricks.effect("Ward", { "bonuses.defense": SECRET_DL, resists: "moonlight" })];
      const save = { attribute: "str", difficulty: SECRET_DL, rising: true };
      const bite = { roll: "attack", damage: "2", tags: ["fire"], condition: "poisoned", conditionUntil: "save", save };
      for (const name of [BEGGAR, LURKER]) {
        const reaction = name === LURKER ? SECRET_WEAPON : "Ward";
        await update(table, name, { system: { resists: ["fire", "moonlight"], immuneTo: ["held", "moonlight"] } });
        await tricks.giveTo(
          table,
          name,
          { name: reaction, type: "ability", system: { reaction: true, uses: { max: 1 } }, effects: ward },
          { name: "Bite", type: "ability", system: bite },
          { name: "Lunge", type: "ability", system: { withWeapon: true } },
        );
        for (const attack of ["Bite", "Lunge"])
          await tricks.act(table, name, attack, { on: ["Isaude"], dice: [6, 6, 6] });
      }
      await nextTurn(table, 2);
      await tricks.giveTo(table, "Isaude", { name: "Flare", type: "ability", system: { ...bite, save: {} } });
      await tricks.act(table, "Isaude", "Flare", { on: [BEGGAR, LURKER], dice: [6, 6, 6] });
      for (const left of [1, 0]) {
        await press("react");
        await expect(button(gm.lastCard(), "react")).toHaveCount(left);
      }
      await expect(player2.lastCard()).toContainText("resists fire");
    },
    async maneuvers() {
      await tricks.act(table, "Isaude", "shove", { on: [BEGGAR] });
      await tricks.act(table, LURKER, "help", { on: [BEGGAR] });
    },
    async "an area that is aimed, beside a hidden trap"() {
      await place(table, { Isaude: [1, 5], [BEGGAR]: [4, 5], [LURKER]: [5, 5] });
      await layTrap(table, [3, 6], { name: SECRET_WEAPON });
      const system = { damage: "1", paces: 2, shape: { kind: "burst", size: 2 } };
      await tricks.giveTo(table, "Isaude", { name: "Blast", type: "ability", system });
      await nextRound(table);
      await action(player2, "Blast").click();
      await expect(choice(player2, BEGGAR)).toContainText(`Catches 1: ${BEGGAR}`);
    },
    async "an area that lands, and walks past the trap and into it"() {
      await choice(player2, BEGGAR).click();
      await expect(gm.lastCard()).toContainText(LURKER);
      await press("apply");
      await walk(table, player2, "Isaude", [3, 5]);
      await layTrap(table, [6, 5], { name: SECRET_WEAPON, disposition: 1 });
      await walk(table, gm, LURKER, [8, 5]);
      await expect(gm.lastCard()).toContainText(SECRET_WEAPON);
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
    async "another player's own stash"() {
      const ownership = { default: 0, [await player1.run(() => game.user.id)]: 2 };
      const stash = await newStash(table, [{ ...potion(1), name: SECRET_WORDS }], {}, { ownership });
      expect(await giveTo(player1, stash, await uuidOf(table, "Brannoc"), 1, SECRET_WORDS)).toBe(true);
    },
    async "the story of a fight that a hidden foe decides"() {
      await endFight(table);
      await act(table, "Brannoc", "restForTheNight");
      await startFight(table, [LURKER, "Brannoc", "Goblin 1"]);
      await turnForecast(table);
      await nextForecast(table);
      await tricks.giveTo(table, LURKER, { name: `${SECRET_WEAPON}s`, type: "gear", system: { damage: "99" } });
      await tricks.act(table, LURKER, `${SECRET_WEAPON}s`, { on: ["Brannoc"] });
      await press("apply");
      await endFight(table);
      await expect(storyIn(player2)).toContainText("to 0%, in round 1");
    },
    async "a trial fight elsewhere"() {
      await asGm(table, async () => {
        const tokens = ["Isaude", "The Vampire"].map((name) => ({ name, actorId: game.actors.getName(name).id }));
        const scene = await Scene.create({ name: "Lair", tokens });
        const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
        await (await (await Combat.create({ scene: scene.id, combatants })).startCombat()).delete();
      });
    },
    "the recap": () => changeSession(table, "endSession"),
    async "the next session"() {
      await addToPage(table, RICH_TEXT);
      await changeSession(table, "startSession");
    },
  };
  for (const [name, step] of Object.entries(steps)) {
    await step();
    await expectNoSecrets(table, player2, name);
  }
  await expect(player2.cards().filter({ hasText: "the recap" })).toContainText("Someone unseen");
  expect(await secretsInWindows(player2), "in all that the player can open").toEqual({});
  await gm.openSheet(await uuidOf(table, BEGGAR));
  expect(Object.keys(await secretsAt(gm)), "the search finds what is there").toEqual(Object.keys(SECRETS));
  await clearChat(table);
  await expect(await historyOf(table, player2, "Isaude")).not.toHaveCount(0);
  await expectNoSecrets(table, player2, "the chat is flushed");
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

const showLurker = async (table, hidden) => {
  await table.gm.run(
    async ([name, to]) => void (await game.scenes.active.tokens.getName(name).update({ hidden: to })),
    [LURKER, hidden],
  );
  await table.settled();
};

async function lurkerAttacks(table, target) {
  await table.gm.dice([6, 6, 6]);
  const id = await table.gm.run(
    async ([from, at]) => (await fromUuidSync(from).items.contents[0].use({ targets: [fromUuidSync(at)] })).id,
    [await uuidOf(table, LURKER), await uuidOf(table, target)],
  );
  await table.settled();
  return id;
}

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

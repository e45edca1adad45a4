// A whole evening with a secret in every place, and a search of all that a player can open.
import { LOSE } from "../browser/steps/dice.ts";
import { historyOf } from "../browser/steps/history.ts";
import { giveTo, newStash, potion } from "../browser/steps/loot.ts";
import { place } from "../browser/steps/map.ts";
import { layTrap, walk } from "../browser/steps/moving.ts";
import { button, submit, verdict } from "../browser/steps/page.ts";
import { callCool, request, rigAnswer, roll, stakesIn } from "../browser/steps/play.ts";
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
  nextRound,
  nextTurn,
  startFight,
  update,
  uuidOf,
  writeJournal,
} from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { act, addToPage, lurkerAttacks, plantDifficulties, RICH_TEXT } from "./support/secrets.ts";
import * as tricks from "./support/tricks.ts";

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

// What the chronicle and its recap tell.
import { addFoes } from "../browser/steps/crowd.ts";
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { hit, press } from "../browser/steps/history.ts";
import { levelUpParty } from "../browser/steps/levels.ts";
import { characterOf, giveTo, newStash, potion } from "../browser/steps/loot.ts";
import { button } from "../browser/steps/page.ts";
import { propose, refereeIsIdle, roll, send } from "../browser/steps/play.ts";
import { BEGGAR, expectNoSecrets, LURKER, plantSecrets, SECRET_DL } from "../browser/steps/secrets.ts";
import { changeSession, readChronicle } from "../browser/steps/sessions.ts";
import { chronicleOf, clearChat, healthOf, nextRound, startFight, toggle, update } from "../browser/steps/world.ts";
import { CRITICAL, page } from "./support/chronicle.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const PITCH = "<b>Up</b> [[1d6]] @UUID[Actor.x]{the mast}";

const workAt = ({ gm }, name, isShown) =>
  gm.run(
    async ([called, shown]) => {
      const task = await Item.create({ name: called, type: "task", system: { needed: 1, difficulty: -30 } });
      if (shown) await task.showInChat();
      await task.update({ "system.contributions": [{ roll: "a", points: 1 }] });
    },
    [name, isShown],
  );

test("the page tells what the table saw, outlives the chat, and keeps a pitch as text", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await plantSecrets(table);
  await roll(player1, "rollTest", { attribute: "str" }, CRITICAL);
  await roll(player1, "rollTest", { attribute: "knw", visibility: "blind" }, CRITICAL);
  const id = await roll(player1, "rollTest", { attribute: "dex" }, LOSE);
  await propose(player1, player1.card(id), PITCH);
  await button(gm.card(id), "voteYes").click();
  await player1.card(id).locator("[data-option=doubleAction]").click();
  await startFight(table, ["Brannoc", "Goblin 1", "Goblin 2", BEGGAR, LURKER]);
  await update(table, "Brannoc", { "system.health.value": 0 });
  await gm.run(async () => void (await game.combat.delete()));
  await workAt(table, "Bridge", true);
  await workAt(table, `Ritual ${SECRET_DL}`, false);
  await gm.run(() => game.actors.getName("The Vampire").levelUp());
  await levelUpParty(table);
  await clearChat(table);
  await changeSession(table, "endSession");
  await clearChat(table);

  const page = await readChronicle(player1);
  expect((await page.locator("li").allTextContents()).map((line) => line.replaceAll("\u200b", ""))).toEqual([
    `Brannoc called the rule of cool: ${PITCH}`,
    expect.stringMatching(/^Brannoc rolled a critical success: STR/),
    "Brannoc went Down",
    `The party fought Goblin × 2 and ${BEGGAR}, until round 1`,
    "Bridge: finished",
    "Brannoc reaches level 2",
  ]);
  await expect(page.locator("li *")).toHaveCount(0);
  await changeSession(table, "startSession");
  await expect(player1.cards().first()).toContainText(/Previously….*<b>Up<\/b>.*Brannoc reaches level 2/s);
  await expectNoSecrets(table, player1, "the chronicle");
});

test("what is undone leaves the chronicle, and what follows the end goes on the next page", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const texts = async () => (await table.settled(), await chronicleOf(gm)).map(({ text }) => text);
  await update(table, "Brannoc", { "system.health.value": 0 });
  expect(await texts()).toEqual(["Brannoc went Down"]);
  await button(await player1.openSheet(), "undoEvent").dispatchEvent("click");
  await levelUpParty(table);
  await gm.run(() => game.actors.getName("Brannoc").takeLevelBack());
  expect(await texts()).toEqual([]);

  await changeSession(table, "endSession");
  await levelUpParty(table);
  await changeSession(table, "startSession");
  await changeSession(table, "endSession");
  await expect(await readChronicle(player1)).toContainText(
    /Game session 1\s*Game session 2\s*Levels\s*Brannoc reaches/,
  );
});

test("Previously… follows the GM's edits, but not their secrets or a hidden page", async ({ open }) => {
  const table = await open({ players: 1 });
  const edit = async (data) => {
    await changeSession(table, "endSession");
    await table.gm.run(
      async (to) => void (await game.journal.getName("Chronicle").pages.contents.at(-1).update(to)),
      data,
    );
    await clearChat(table);
    await changeSession(table, "startSession");
  };
  const content = `<p>We sank.</p><section class="secret"><p>A traitor</p></section>${"<p>Glug</p>".repeat(50)}`;
  await edit({ "text.content": content });
  await expect(table.player1.cards().first().locator("li")).toHaveText(["We sank.", ...Array(11).fill("Glug")]);
  await edit({ "text.content": content, "ownership.default": 0 });
  await expect(table.player1.cards()).toHaveText([/Game session 3 begins/]);
});

const lines = async ({ gm }) => (await chronicleOf(gm)).map(({ text }) => text);

test("the chronicle does not say that the party fought its ally", async ({ open }) => {
  const table = await open({ players: 1 });
  const [guide] = await addFoes(table, { name: "Guide", role: "standard", level: 1 });
  await asGm(table, async () => void (await game.scenes.active.tokens.getName("Guide").update({ disposition: 1 })));
  await startFight(table, ["Brannoc", guide, "Goblin 1"]);
  await asGm(table, async () => void (await game.combat.delete()));
  expect(await lines(table)).toEqual(["The party fought Goblin, until round 1"]);
});

test("the chronicle names foes whose tokens were cleared away as they fell, before a reload", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1", "Goblin 2"]);
  await nextRound(table);
  for (const name of ["Goblin 1", "Goblin 2"]) {
    await hit(table, name, 9);
    await asGm(table, async (fallen) => void (await game.combat.combatants.getName(fallen).delete()), name);
  }
  await table.reload(table.gm);
  await refereeIsIdle(table);
  await asGm(table, async () => void (await game.combat.delete()));
  expect(await lines(table)).toEqual(["The party fought Goblin × 2, until round 2"]);
});

test("whoever goes Down because a healing is undone is in the chronicle", async ({ open }) => {
  const table = await open({ players: 1 });
  await hit(table, "Brannoc", 10);
  const healing = await hit(table, "Brannoc", { damage: "10", heals: true });
  await hit(table, "Brannoc", 6);
  await press(table, healing, "undo");
  expect(await healthOf(table, "Brannoc")).toBe(0);
  expect(await lines(table)).toEqual(["Brannoc went Down"]);
});

test("the chronicle says that a task is finished once its points needed are lowered", async ({ open }) => {
  const table = await open({ players: 1 });
  const uuid = await asGm(
    table,
    async () =>
      (await Item.create({ type: "task", name: "Raft", ownership: { default: 2 }, system: { needed: 9 } })).uuid,
  );
  await table.player1.dice(WIN);
  await table.player1.run(async (t) => void (await fromUuidSync(t).use()), uuid);
  await asGm(table, async (t) => void (await fromUuidSync(t).update({ "system.needed": 2 })), uuid);
  expect(await lines(table)).toEqual(["Raft: finished"]);
});

test("a task that was worked at before it was shown is in the chronicle once it is shown", async ({ open }) => {
  const table = await open({ players: 1 });
  await workAt(table, "Raft", false);
  await asGm(table, () => game.items.getName("Raft").showInChat());
  expect(await lines(table)).toEqual(["Raft: finished"]);
});

test("whoever is marked Down or Dead is in the chronicle", async ({ open }) => {
  const table = await open();
  await toggle(table, "Brannoc", "down", table.player1);
  await toggle(table, "Brannoc", "down", table.player1);
  await toggle(table, "Isaude", "dead");
  await toggle(table, "Goblin 1", "dead");
  expect(await page(table)).toEqual(["Brannoc went Down", "Isaude died"]);
});

test("Previously… gives each one's last level, however large the party", async ({ open }) => {
  const table = await open({ players: 4 });
  await levelUpParty(table, 3);
  await asGm(table, async () => void (await game.actors.getName("Brannoc").takeLevelBack()));
  await changeSession(table, "endSession");
  await clearChat(table);
  await changeSession(table, "startSession");
  const levels = await table.player1.cards().first().locator("li").allTextContents();
  expect(levels.map((line) => line.replace(/^(?!Brannoc).* reaches/, "…"))).toEqual([
    "Brannoc reaches level 3",
    ...Array(3).fill("… level 4"),
  ]);
});

test("what the party takes back out of a stash is not loot, and what it finds besides is", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const [mine, stash] = [await characterOf(player1), await newStash(table, [potion(1)], { money: 30 })];
  const pay = async (from, to, amount) =>
    expect(await send(player1, { action: "pay", from, to, amount })).toEqual([null]);
  await update(table, "Brannoc", { "system.money": 50 });
  await pay(mine, stash, 50);
  await pay(stash, mine, 50);
  expect(await lines(table)).toEqual([]);
  await pay(mine, stash, 50);
  await pay(stash, mine, 80);
  for (const [from, to] of [
    [stash, mine],
    [mine, stash],
    [stash, mine],
  ])
    expect(await giveTo(player1, from, to)).toBe(true);
  expect(await page(table)).toEqual(["Brannoc got 30 coins from Chest.", "Brannoc got Potion from Chest."]);
});

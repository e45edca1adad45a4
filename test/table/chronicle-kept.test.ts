// No reload, flush, refusal or absent GM loses a line of the chronicle, or tells it twice.
import { LOSE } from "../browser/steps/dice.ts";
import { refuse } from "../browser/steps/history.ts";
import { characterOf, giveTo, newStash, potion } from "../browser/steps/loot.ts";
import { expectNotice } from "../browser/steps/page.ts";
import { callCool, refereeIsIdle, roll } from "../browser/steps/play.ts";
import { changeSession, readChronicle } from "../browser/steps/sessions.ts";
import { chronicleOf, clearChat, settingOf, update } from "../browser/steps/world.ts";
import { CRITICAL, page } from "./support/chronicle.ts";
import { dropAfter } from "./support/drops.ts";
import { expect, test } from "./support/index.ts";

test("a refused journal is told, and the session still ends", async ({ open }) => {
  const table = await open({ players: 1 });
  await table.gm.run(() => void Hooks.on("preCreateJournalEntry", () => false));
  await changeSession(table, "endSession");
  await expectNotice(table.gm, /saved/);
  expect(await settingOf(table.gm, "session")).toMatchObject({ ended: true });
});

test("loot that is taken back is on no page, though the session ends while it is under way", async ({ open }) => {
  const table = await open({ players: 1 });
  const [mine, stash] = [await characterOf(table.player1), await newStash(table, [potion(1)])];
  await table.gm.run(() => {
    // A module takes its time to refuse the new stack, and the session ends meanwhile.
    CONFIG.Item.documentClass.prototype._preCreate = async () => {
      await new Promise((done) => setTimeout(done, 500));
      await game.system.api.endSession();
      return false;
    };
  });
  expect(await giveTo(table.player1, stash, mine)).toBe(false);
  await expect(await readChronicle(table.player1)).not.toContainText("Potion");
});

test("a chronicle page that is refused is on the recap instead", async ({ open }) => {
  const table = await open({ players: 1 });
  await update(table, "Brannoc", { "system.health.value": 0 });
  await refuse(table, "preCreateJournalEntry");
  await changeSession(table, "endSession");
  await expect(table.player1.lastCard()).toContainText("Brannoc went Down");
});

async function withoutGM(table, play) {
  await table.drop(table.gm);
  await play();
  await table.settled();
  await table.rejoin(table.gm);
  await refereeIsIdle(table);
}

test("a cool moment outlasts a flush and a reload straight after it", async ({ open }) => {
  const table = await open({ players: 1 });
  await callCool(
    table,
    table.player1,
    await roll(table.player1, "rollTest", { attribute: "str" }, LOSE),
    "doubleAction",
  );
  await clearChat(table);
  await table.reload(table.gm);
  await refereeIsIdle(table);
  expect(await page(table)).toEqual(["Brannoc called the rule of cool: STR test"]);
});

test("what happens with no GM connected is in the chronicle once, even if its card is deleted", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await withoutGM(table, async () => {
    const id = await roll(player1, "rollTest", { attribute: "str" }, CRITICAL);
    await player1.run(async (card) => {
      await game.messages.get(card).delete();
      await game.user.character.update({ "system.health.value": 0 });
    }, id);
  });
  expect(await page(table)).toEqual(["Brannoc rolled a critical success: STR test", "Brannoc went Down"]);
  await changeSession(table, "startSession");
  await table.reload(gm);
  await refereeIsIdle(table);
  const stored = await chronicleOf(gm);
  expect(
    stored.filter(({ session }) => session === 2),
    "the old lines are no news",
  ).toEqual([]);
});

test("a critical from the GM's absence outlasts a flush as soon as they are back", async ({ open }) => {
  const table = await open({ players: 1 });
  await table.drop(table.gm);
  await roll(table.player1, "rollTest", { attribute: "str" }, CRITICAL);
  await table.rejoin(table.gm);
  await clearChat(table);
  await table.reload(table.gm);
  await refereeIsIdle(table);
  expect(await page(table)).toEqual(["Brannoc rolled a critical success: STR test"]);
});

test("a critical is in the chronicle if the GM dropped while starting its session", async ({ open }) => {
  const table = await open({ players: 1 });
  await dropAfter(table, 1);
  await table.gm.run(() => void game.system.api.startSession());
  await table.settled();
  await roll(table.player1, "rollTest", { attribute: "str" }, CRITICAL);
  await table.rejoin(table.gm);
  await refereeIsIdle(table);
  expect(await page(table)).toEqual(["Brannoc rolled a critical success: STR test"]);
});

test("a line that is being written as the session ends is on its page", async ({ open }) => {
  const table = await open({ players: 1 });
  for (const change of ["endSession", "startSession"] as const) await changeSession(table, change);
  await table.delay(table.gm, 200);
  await table.gm.run(() => {
    Hooks.on("preUpdateSetting", ({ key }) => {
      if (key.endsWith(".session")) void parent.frames.player1.game.user.character.update({ "system.health.value": 0 });
    });
  });
  expect(await page(table)).toEqual(["Brannoc went Down"]);
});

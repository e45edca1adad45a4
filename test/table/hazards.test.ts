// The links and commands for damage, healing and conditions, and what a search's link carries.
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { button, closeWindows, expectNotice } from "../browser/steps/page.ts";
import { rigAnswer } from "../browser/steps/play.ts";
import { choose } from "../browser/steps/room.ts";
import { configure, healthOf, nextRound, stateOf, update, writeJournal } from "../browser/steps/world.ts";
import { asGm, fight, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

async function press(table, seat, action: string) {
  await button(seat.lastCard(), action).first().click();
  await table.settled();
}

async function answer(table, seat, dice) {
  await rigAnswer(table, seat, dice);
  await press(table, seat, "rollAttempt");
}

test("a damage link posts one card for the targets, with saves, tags, Apply and Undo", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await update(table, GOBLIN, { "system.resists": ["fire"] });
  const health = async () => [await healthOf(table, HERO), await healthOf(table, GOBLIN)];
  const [hero, goblin] = await health();
  const journal = await gm.openSheet(await writeJournal(table, "<p>[[/damage 2d6 fire save=dex dl=3]]{Jet}</p>"));
  await gm.target(HERO, GOBLIN);
  await gm.dice([4, 2]);
  await journal.locator("button.roc-link").click();
  await expect(player1.cards()).toHaveCount(1);
  await expect(player1.lastCard().locator(".roc-title")).toHaveText("Jet");
  expect(await gm.run(() => game.messages.contents[0].system.attempts.map(({ difficulty }) => difficulty))).toEqual([
    3, 3,
  ]);
  await answer(table, player1, WIN);
  await answer(table, gm, LOSE);
  await press(table, gm, "apply");
  expect(await health()).toEqual([hero - 3, goblin - 3]);
  await press(table, gm, "undo");
  expect(await health()).toEqual([hero, goblin]);
});

test("healing and a condition go to the selected tokens, and the condition runs out", async ({ open }) => {
  const table = await fight(open);
  const { gm } = table;
  await update(table, HERO, { "system.health.value": 1 });
  await choose(gm, HERO);
  await gm.dice([4]);
  await gm.chat("/heal 1d6");
  await press(table, gm, "apply");
  await gm.chat("/condition prone rounds=1");
  await press(table, gm, "apply");
  expect(await stateOf(table, HERO)).toMatchObject({ health: 5, statuses: ["prone"] });
  await nextRound(table);
  await nextRound(table);
  expect((await stateOf(table, HERO)).statuses).toEqual([]);

  await gm.chat("/condition held save=str");
  await answer(table, table.player1, WIN);
  await expect(button(gm.lastCard(), "apply")).toHaveCount(0);
});

test("a player's hazard reaches only their own character, even where hits apply at once", async ({ open }) => {
  const table = await open();
  const { player1 } = table;
  await configure(table, { autoApply: true });
  const before = await healthOf(table, HERO);
  for (const name of [GOBLIN, "Isaude"]) {
    await player1.target(name);
    await player1.chat("/damage 3");
    await expectNotice(player1, `You do not own ${name}`);
    await player1.target(name);
  }
  await expect(player1.cards()).toHaveCount(0);
  await player1.chat("/damage 3");
  await expect(table.player2.lastCard()).toContainText(HERO);
  await expect(button(table.player2.lastCard(), "apply")).toHaveCount(0);
  await press(table, player1, "apply");
  expect(await healthOf(table, HERO)).toBe(before - 3);
});

const JET = "Damage: 2d6 + 1 fire · Save: DEX · DL −3";
const READINGS = [
  ["damage 2d6+1 fire save=dex dl=-3", JET],
  [" DAMAGE&nbsp; DL = − 3  Save = DEX, Fire 2 D 6 + 1 ", JET],
  ["damage 2d6 +1 fire damage, dex save dl -3", JET],
  ["damage2d6+1 fire save dex dl=-3", JET],
  ['damage d4 “Cold Iron”, magic condition="in cover" 2 rounds', "Damage: 1d4 cold iron, magic · In cover · Rounds: 2"],
  ["Heal 4", "Healing: 4"],
  ["condition rounds 1 PRONE", "Prone · Rounds: 1"],
  ["condition In Cover until save", "In cover · Until a save ends it"],
  ["damage fire", "Give dice or a number above 0"],
  ["heal -2", "Give dice or a number above 0"],
  ["damage 2d6 3", "“3” is one word or number too many"],
  ["damage 2x6", "“2x6” cannot be read"],
  ["damage 1,5", "“1,5” cannot be read"],
  ["damage 2d6 dl=3", "need a save"],
  ["damage 2d6 rounds=1", "need a condition"],
  ["damage 2d6 save=wit", "“wit” is not one of str, dex, knw, luck"],
  ["damage 2d6 save=dex dl=2.5", "is a fraction"],
  ["damage 2d6 save=dex save=str", "“save=str” is one word or number too many"],
  ["damage 2d6 dc=12", "“dc” is not one of save, dl"],
  ["heal 1d6 save=dex", "“save=dex” is one word or number too many"],
  ["condition dead", "“dead” is not one of"],
  ["condition", "Condition: nothing is chosen yet"],
  ["condition prone rounds=0", "Rounds"],
  ['search 12 find="a key', "not closed"],
  ["test str find=key", "“find” is one word or number too many"],
  ["cue", "Name a cue"],
];

test("a link reads the same however it is typed, and one that cannot be read tells the GM alone why", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const uuid = await writeJournal(table, READINGS.map(([words]) => `<p>[[/${words}]]</p>`).join(""));
  const [own, theirs] = [await table.gm.openSheet(uuid), await table.player1.openSheet(uuid)];
  const readable = READINGS.slice(0, 8).map(([, text]) => text);
  await expect(own.locator("button.roc-link")).toHaveText(readable);
  await expect(own.locator(".roc-broken")).toContainText(READINGS.slice(8).map(([, cause]) => cause));
  await expect(theirs.locator(".journal-page-content p")).toHaveText([...readable, ...READINGS.slice(8).fill("")]);
});

const pageOf = (seat) => seat.run(() => document.body.outerHTML);

test("a search's link is one click, and a player meets its find, hint and trap only when told", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await asGm(table, async () => {
    const trap = await Actor.create({ name: "Zzpit", type: "trap", system: { concealment: 14 } });
    await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Zzpit", actorId: trap.id, hidden: true }]);
  });
  const link = "[[/Search FIND = “A Zzkey, &lt;b&gt; 50% {gold}” trap=zzpit hint=The Zzrug is crooked]]{Look}";
  const journal = await gm.openSheet(await writeJournal(table, `<p>${link}</p>`));
  await player1.openSheet(await gm.run(() => game.journal.getName("Notes").uuid));
  await journal.locator("button.roc-link").click();
  await expect(player1.lastCard()).toContainText("Look");
  expect(await gm.run(() => game.messages.contents[0].system.attempts[0].difficulty)).toBe(14);
  expect(await pageOf(player1)).not.toMatch(/zz(key|rug|pit)/i);
  expect(await gm.run(() => JSON.stringify(game.messages.contents))).not.toMatch(/zz(key|rug|pit)/i);

  await answer(table, player1, [1, 1, 2]);
  await press(table, gm, "tellHint");
  await expect(player1.lastCard()).toContainText("The Zzrug is crooked");
  expect(await pageOf(player1)).not.toMatch(/zz(key|pit)/i);
  await answer(table, player2, [6, 6, 5]);
  await expect(player1.lastCard()).toContainText("A Zzkey, <b> 50% {gold}");
  await expect(player1.token("Zzpit")).toBeVisible();

  await player1.chat("/search 3 find=gold");
  await expectNotice(player1, "Only a GM");
  await gm.chat("/search trap=Noose");
  await expectNotice(gm, "No trap on this scene is named “Noose”");
});

test("a find stays off a player's page however its link is broken", async ({ open }) => {
  const table = await open({ players: 1 });
  const uuid = await writeJournal(
    table,
    `<p>A [[/search 12 find="a <strong>zzgold</strong> zzring"]]{zzlabel} B</p>
    <p>C [[/search 12 find="@UUID[Actor.nobody]{zzsword} and [[2d6]] zzcoins"]] D</p>
    <p>E [[/search 12 fnid="zzkey"]] F [[/cue zzambush]] [[/fight zzambush]]{Go}</p>
    <p>G [[/search 12 find="zzone</p><p>zztwo"]] H</p>
    <p>I [[/search 12 find="zzopen <em>zzstill</em></p><p>J [[/luck 3]]</p>`,
  );
  const page = (await table.player1.openSheet(uuid)).locator(".journal-page-content");
  await expect(page.locator("p")).toHaveText(["A B", "C D", "E F Go", "G", "H", "I", "J Luck save · DL 3"]);
  expect(await page.evaluate((element) => element.innerHTML)).not.toContain("zz");
  await closeWindows(table.player1);
  await expect((await table.gm.openSheet(uuid)).locator(".roc-broken")).toHaveCount(5);
});

test("a find with a link inside it stays out of a player's exported log", async ({ open }) => {
  const table = await open({ players: 1 });
  await asGm(table, async () => {
    const description = `<p>A [[/search 12 find="zzgem and [[/heal 1d6]] zzpotion"]] B</p>`;
    await (await Item.create({ name: "Chest", type: "gear", system: { description } })).showInChat();
  });
  const log = await table.player1.run(() => game.messages.contents.at(-1).export());
  expect(log).toMatch(/A +B/);
  expect(log).not.toContain("zz");
});

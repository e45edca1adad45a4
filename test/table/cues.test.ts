// Save as a cue, Start the fight, and the editor's menu.
import { refuse } from "../browser/steps/history.ts";
import { button, dialog, expectNotice, submit } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { choose, openMenu, saveCue, stageOf, tool } from "../browser/steps/room.ts";
import { nextTurn, settingOf, update, writeJournal } from "../browser/steps/world.ts";
import { dropAfter } from "./support/drops.ts";
import { asGm, HERO } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

/** A hero, and hidden: a troll, two rats that are minions, a trap and a stash. */
async function dungeon(open, options = {}) {
  const table = await open({ players: 1, ...options });
  await asGm(table, async () => {
    const scene = game.scenes.active;
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.filter(({ actorLink }) => !actorLink).map(({ id }) => id),
    );
    await scene.tokens.contents[0].move({ x: 100, y: 100, action: "displace" });
    const [troll, rat, pit, chest] = await Actor.create([
      { name: "Troll", type: "creature" },
      { name: "Rat", type: "creature", system: { role: "minion" } },
      { name: "Pit", type: "trap" },
      { name: "Chest", type: "stash" },
    ]);
    const placed = { Troll: troll, "Rat 1": rat, "Rat 2": rat, Pit: pit, Chest: chest };
    const tokens = Object.entries(placed).map(([name, { id }], index) => ({
      name,
      actorId: id,
      x: index * 100,
      y: 500,
    }));
    await scene.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => ({ ...token, hidden: true, disposition: -1 })),
    );
  });
  return table;
}

const walk = (table, x: number) =>
  asGm(table, (to) => game.scenes.active.tokens.getName("Brannoc").move({ x: to, y: 100, action: "displace" }), x);

const shown = async (table) =>
  (await stageOf(table)).filter((token) => !token.endsWith("hidden")).map((token) => token.replace(/ \d+,500/, ""));

async function say(table, command: string) {
  await table.gm.chat(command);
  return shown(table);
}

async function fights(table) {
  await table.settled();
  return table.gm.run(() =>
    game.combats.map(({ round, active, combatants }) => ({
      round,
      active,
      rolled: combatants
        .filter(({ initiative }) => initiative !== null)
        .map(({ name }) => name)
        .toSorted(),
      size: combatants.size,
    })),
  );
}

const begun = (...rolled: string[]) => [{ round: 1, active: true, rolled, size: rolled.length }];

test("a cue keeps the party's places and its creatures, under any name, and saving again replaces it", async ({
  open,
}) => {
  const table = await dungeon(open);
  const odd = "1. “Den” [a.b] {x} <i> 100%25 @UUID[x] –=";
  const links = await saveCue(table, odd, "Troll", "Rat 1");
  await walk(table, 700);
  expect(await saveCue(table, "Nest", "Rat 1", "Rat 2")).toBe("[[/cue Nest]] [[/fight Nest]]");
  const journal = await table.gm.openSheet(await writeJournal(table, `<p>${links.replace(/</g, "&lt;")}</p>`));
  await expect(journal.locator("button.roc-link")).toHaveText([`Cue: ${odd}`, `Start the fight: ${odd}`]);
  await journal.locator("button.roc-link").first().click();
  expect(await shown(table)).toEqual([`${HERO} 100,100`, "Rat 1", "Troll"]);
  expect(await say(table, "/CUE  nest ")).toEqual([`${HERO} 700,100`, "Rat 1", "Rat 2"]);

  await walk(table, 300);
  await saveCue(table, " NEST", "Troll");
  await walk(table, 900);
  await asGm(table, () => game.scenes.active.tokens.getName("Rat 2").update({ hidden: true }).then(Boolean));
  expect(await say(table, "/cue Nest")).toEqual([`${HERO} 300,100`, "Troll"]);
  expect(await table.gm.run(() => Object.keys(game.scenes.active.getFlag("rule-of-cool", "cues")))).toHaveLength(2);
  await table.gm.chat("/cue Attic");
  await expectNotice(table.gm, "a cue named “Attic”");
  for (const command of ["/cue Nest", "/fight Nest"]) {
    await table.player1.chat(command);
    await expectNotice(table.player1, "Only a GM");
  }
});

test("of a scene and its copy, a cue goes to the one in play, or else the original, until it is saved anew", async ({
  open,
}) => {
  const table = await dungeon(open);
  await saveCue(table, "Den", "Troll");
  const original = await asGm(table, async () => {
    await Scene.create([{ ...game.scenes.active.toObject(), name: "Copy", active: false }, { name: "Road" }]);
    return game.scenes.active.name;
  });
  const go = (name) => asGm(table, (wanted) => game.scenes.getName(wanted).activate().then(Boolean), name);
  async function reachedFrom(name: string) {
    await go(name);
    expect(await say(table, "/cue den")).toEqual([`${HERO} 100,100`, "Troll"]);
    return table.gm.run(() => game.scenes.active.name);
  }
  expect([await reachedFrom("Road"), await reachedFrom("Copy")]).toEqual([original, "Copy"]);
  await saveCue(table, "Den", "Troll");
  expect([await reachedFrom("Road"), await reachedFrom(original)]).toEqual(["Copy", "Copy"]);
});

test("a cue as the released formats stored it is given, fought and replaced", async ({ open }) => {
  const table = await dungeon(open);
  await asGm(table, async () => {
    const scene = game.scenes.active;
    await scene.update({ "flags.rule-of-cool.cues": { fondue: { x: 200, y: 300 } } });
    await scene.tokens.getName("Troll").update({ "flags.rule-of-cool.cue": "fondue" });
  });
  expect(await say(table, "/fight fondue")).toEqual([`${HERO} 200,300`, "Troll"]);
  expect(await fights(table)).toEqual(begun(HERO, "Troll"));
  await saveCue(table, "Fondue", "Rat 1");
  expect(await say(table, "/cue fondue")).toContain("Rat 1");
});

test("one click starts a fight of the selected creatures and the party, and later ones join it", async ({ open }) => {
  const table = await dungeon(open);
  const { gm } = table;
  await saveCue(table, "Nest", "Rat 2");
  await walk(table, 700);
  await choose(gm, "Pit", "Chest", HERO);
  await tool(gm, "rocStartFight").click();
  await expectNotice(gm, "None of these is a creature");
  await choose(gm, "Troll", "Rat 1", "Pit", "Chest");
  await tool(gm, "rocStartFight").click();
  expect(await fights(table)).toEqual(begun(HERO, "Rat 1", "Troll"));
  expect(await shown(table)).toEqual([`${HERO} 700,100`, "Rat 1", "Troll"]);
  await expect(table.player1.cards().locator(".roc-initiative li")).toHaveCount(3);

  await nextTurn(table, 2);
  const order = () =>
    gm.run(() => [game.combat.combatant.name, ...new Set(game.combat.turns.map(({ initiative }) => initiative))]);
  const before = await order();
  expect(await say(table, "/fight Nest")).toEqual([`${HERO} 700,100`, "Rat 1", "Rat 2", "Troll"]);
  expect(await fights(table)).toEqual(begun(HERO, "Rat 1", "Rat 2", "Troll"));
  expect(await order()).toEqual(before);

  await asGm(table, () => game.combat.delete().then(Boolean));
  await update(table, "Rat 2", { "system.health.value": 0 });
  await gm.chat("/fight Nest");
  await expectNotice(gm, "can still fight");
});

test("two GMs who click twice each start one fight, with one roll each", async ({ open }) => {
  const table = await dungeon(open, { gms: 2 });
  await saveCue(table, "Den", "Troll");
  await asGm(table, () => game.scenes.active.tokens.getName("Brannoc").delete().then(Boolean));
  for (const seat of table.seats) await table.delay(seat, 100);
  await table.clearWrites();
  for (const seat of [table.gm, table.gm2, table.gm, table.gm2]) await seat.chat("/fight Den");
  await wait(10_000);
  expect(await fights(table)).toEqual(begun(HERO, "Troll"));
  expect(await shown(table)).toEqual([`${HERO} 100,100`, "Troll"]);
  const writes = (await table.writes()).filter((write) => write.type === "Combatant");
  expect(writes.map(({ action }) => action)).toEqual(["create", "update"]);
});

// The plan, the hero's move, the troll, the scene, the fight, its combatants, their dice, and the rest.
for (const count of [1, 3, 5, 6, 7, 9])
  test(`a fight whose GM drops at write ${count} is started once`, async ({ open }) => {
    const table = await dungeon(open);
    await saveCue(table, "Den", "Troll", "Rat 1", "Rat 2");
    await walk(table, 700);
    await dropAfter(table, count);
    await table.gm.run(() => void ui.chat.processMessage("/fight Den"));
    await wait(1000);
    expect(await table.writes()).toHaveLength(count);
    await table.rejoin(table.gm);
    await refereeIsIdle(table);
    expect(await fights(table)).toEqual(begun(HERO, "Rat 1", "Rat 2", "Troll"));
    expect(await shown(table)).toEqual([`${HERO} 100,100`, "Rat 1", "Rat 2", "Troll"]);
    await expect(table.player1.cards()).toHaveCount(1);
    expect(await settingOf(table.gm, "openJobs")).toEqual([]);
  });

test("a fight that a module refuses in part says so, and the next click finishes it", async ({ open }) => {
  const table = await dungeon(open);
  await saveCue(table, "Den", "Troll");
  const allow = await refuse(table, "preCreateCombatant", "Troll");
  await table.gm.chat("/fight Den");
  await expectNotice(table.gm, /saved/);
  await allow();
  await table.gm.chat("/fight Den");
  expect(await fights(table)).toEqual(begun(HERO, "Troll"));
});

test("the editor's menu writes every link, and names a slip in its dialog", async ({ open }) => {
  const table = await dungeon(open);
  const { gm } = table;
  await asGm(table, () => game.scenes.active.tokens.getName("Pit").update({ hidden: false }).then(Boolean));
  const journal = await gm.openSheet(await writeJournal(table, ""));
  await button(journal, "editPage").click();
  const editor = gm.locator(".application.journal-entry-page");
  const written = [];
  for (const [entry, answers, link] of [
    ["saveCue", { name: "Den" }, "[[/cue Den]] [[/fight Den]]"],
    ["cue", { command: "fight", label: "Go {now}" }, "[[/fight Den]]{Go %7Bnow%7D}"],
    [
      "roll",
      { attribute: "dex", difficulty: " −3", riskLevel: "+2", group: "most" },
      "[[/test dex -3 risk=2 group=most]]",
    ],
    ["roll", { kind: "luck" }, "[[/luck]]"],
    ["check", { stat: "mind", skill: "lore", target: "12" }, "[[/check mind lore 12]]"],
    ["search", { find: 'A "key"\n[[1d6]]', trap: "Pit" }, '[[/search trap="Pit" find="A %22key%22 %5B%5B1d6%5D%5D"]]'],
    [
      "damage",
      { damage: "2 D6", tags: "Fire, cold iron", save: "dex", difficulty: "3", condition: "prone", rounds: "1" },
      '[[/damage 2d6 fire "cold iron" save=dex dl=3 condition=prone rounds=1]]',
    ],
    ["heal", {}, "[[/heal 1d6]]"],
    ["condition", { condition: "inCover", until: "nextTurn" }, "[[/condition inCover until=nextTurn]]"],
  ]) {
    await openMenu(editor, entry);
    if (entry === "heal") {
      await submit(gm, { healing: "lots" });
      await expect(dialog(gm)).toContainText("Healing: “lots” cannot be read");
      await dialog(gm).locator("[name=healing]").fill("d6");
    }
    await submit(gm, answers);
    written.push(link);
    await expect(editor.locator(".editor-content")).toHaveText(written.join(" "));
    await expect(gm.locator(".roc-dialog")).toHaveCount(0);
  }
  expect(await stageOf(table)).toContain("Pit 300,500 hidden");

  await openMenu(editor, "heal");
  await expect(dialog(gm)).toBeVisible();
  await button(editor, "close").click();
  await expect(editor).toHaveCount(0);
  await submit(gm);
  await expect(gm.locator(".roc-dialog [name=link]")).toHaveValue("[[/heal 1d6]]");
  const page = await gm.openSheet(await writeJournal(table, `<p>${written.join(" ")}</p>`));
  await expect(page.locator("button.roc-link")).toHaveCount(written.length + 1);
});

test("starting a cue's fight that is running goes back to its map, and moves nobody", async ({ open }) => {
  const table = await dungeon(open);
  await saveCue(table, "Lair", "Troll");
  await say(table, "/fight lair");
  await walk(table, 400);
  await asGm(table, async () => void (await (await Scene.create({ name: "Elsewhere" })).activate()));
  expect(await say(table, "/fight lair")).toEqual([`${HERO} 400,100`, "Troll"]);
});

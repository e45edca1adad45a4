// Plays a world that holds some of everything that the current format stores.
import { dealCards, furnish } from "../../browser/gallery/index.ts";
import { characterOf, giveTo, newStash, potion } from "../../browser/steps/loot.ts";
import { buildWall, place } from "../../browser/steps/map.ts";
import { layTrap, walk } from "../../browser/steps/moving.ts";
import { button } from "../../browser/steps/page.ts";
import { use } from "../../browser/steps/play.ts";
import { saveCue } from "../../browser/steps/room.ts";
import { endFight, playComeback, turnForecast } from "../../browser/steps/story.ts";
import { FIREBALL } from "../../browser/steps/turn.ts";
import { give, startFight, update, writeJournal } from "../../browser/steps/world.ts";
import { SAMPLES } from "../../unit/rules/stat-block-samples.ts";
import { asGm } from "./fights.ts";
import { expect, type Table } from "./index.ts";

async function prepare(table: Table) {
  const { gm } = table;
  await asGm(table, async (text) => void (await game.system.api.importCreatures(text)), SAMPLES.fifth2014);
  await place(table, { Brannoc: [1, 1], Isaude: [1, 2], "Goblin 1": [8, 1], "Goblin 2": [8, 2], "Goblin 4": [9, 1] });
  await buildWall(table, [12, 0, 12, 6], { door: 1 });
  await layTrap(table, [3, 2]);
  await writeJournal(table, `<p>${await saveCue(table, "The den", "Goblin 4")} [[/damage 2d6 fire save=dex dl=3]]</p>`);
  await gm.run(() => game.system.api.openGmScreen());
  const forecast = gm.locator(".roc-gm-forecast");
  await forecast.locator("button[data-threat=easy]").click();
  await expect(forecast.locator(".roc-proposal").first()).toBeVisible();
  await button(forecast, "applyTuning").first().click();
  await table.settled();
}

/** The fight is left running, with its curve and its walks. */
async function fightOnTheMap(table: Table) {
  const { gm, player2 } = table;
  await give(player2, { ...FIREBALL, system: { ...FIREBALL.system, roll: "none", castingTime: { value: 1 } } });
  await give(player2, {
    type: "gear",
    name: "Lamp",
    effects: [{ name: "Lit", flags: { "rule-of-cool": { light: 4 } } }],
  });
  await startFight(table, ["Isaude", "Brannoc", "Goblin 1"]);
  await turnForecast(table);
  await walk(table, player2, "Isaude", [5, 2]);
  await player2.target("Goblin 1");
  await use(player2, "Fireball");
  await gm.target("Isaude");
  await gm.chat("/condition prone rounds=1");
  await button(gm.lastCard(), "apply").first().click();
  await table.settled();
}

export async function playEverything(table: Table) {
  await playComeback(table, "Off the chandelier");
  await endFight(table);
  // The gallery has an ogre of its own.
  await asGm(table, async () => {
    await game.actors.getName("Brannoc").restForTheNight();
    for (const ogre of [game.scenes.active.tokens.getName("Ogre"), game.actors.getName("Ogre")]) await ogre.delete();
  });
  await furnish(table);
  await dealCards(table);
  await give(table.player2, {
    type: "armor",
    name: "Ward",
    effects: [{ name: "Ward", changes: [{ key: "system.moment", mode: 2, value: "1" }] }],
  });
  await asGm(table, async () => {
    await game.combat?.delete();
    await game.actors.getName("Brannoc").restForTheNight();
  });
  const shop = await newStash(table, [potion(2)], { shop: true });
  expect(await giveTo(table.player1, shop, await characterOf(table.player1), 1)).toBe(true);
  await prepare(table);
  await fightOnTheMap(table);
  await update(table, "Brannoc", { "system.health.value": 0, "system.moment": 2 });
}

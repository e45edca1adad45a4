// Plays one short fight with rigged dice, and photographs it for the README and the manual.
import { endFight, playComeback } from "../../test/browser/steps/story.ts";
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Locator } from "@playwright/test";
import UPNG from "upng-js";
import { addFoes } from "../../test/browser/steps/crowd.ts";
import { d3 } from "../../test/browser/steps/dice.ts";
import { beginLastFight, MARGE, onLaptops } from "../../test/browser/steps/last-fight.ts";
import { place } from "../../test/browser/steps/map.ts";
import { button, option, verdict } from "../../test/browser/steps/page.ts";
import { propose, roll, use } from "../../test/browser/steps/play.ts";
import { action, choice } from "../../test/browser/steps/turn.ts";
import { startFight, toggle, update } from "../../test/browser/steps/world.ts";
import { expect, type Table, test } from "../../test/browser/support/index.ts";

const IMAGES = path.resolve(import.meta.dirname, "../../docs/images");
const UNSEEN = "#notifications, #roc-waiting, .message-timestamp { display: none !important }";
const PITCH = "I swing from the chandelier and land boots first in the soup";

/** Puts an actor of a compendium on the scene. A player who is named owns it, and plays it if they have nobody else. */
const enter = ({ gm }: Table, pack: string, name: string, player = "") =>
  gm.run(
    async (given) => {
      const all = await game.packs.get(`rule-of-cool.${given.pack}`).getDocuments();
      const user = game.users.getName(given.player);
      const source = all.find((each) => each.name === given.name).toObject();
      const actor = await Actor.create({ ...source, ownership: user ? { [user.id]: 3 } : {} });
      const token = { ...actor.toObject().prototypeToken, actorId: actor.id };
      await game.scenes.active.createEmbeddedDocuments("Token", [token]);
      if (user && !user.character) await user.update({ character: actor.id });
    },
    { pack, name, player },
  );

/** Gives the players two of the ready-made characters, and puts the goblins' boss on the scene. */
async function castTheScene(table: Table) {
  await table.gm.run(async () => {
    const scene = game.scenes.active;
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => id),
    );
    for (const user of game.users.players) await user.update({ character: null });
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
  });
  await enter(table, "characters", "Brunna Flint", "Player 1");
  await enter(table, "characters", "Ysolde Vane", "Player 2");
  await enter(table, "creatures", "Big Marge");
  await update(table, "Brunna Flint", { "system.health.value": 12 });
}

test("the manual's images", async ({ open, page }) => {
  const table = await open({ theme: "light", viewport: { width: 3000, height: 880 } });
  const { gm, player1, player2 } = table;

  async function shoot(name: string, subject: Locator) {
    await table.settled();
    for (const seat of table.seats) await expect(seat.locator(".roc-flourish")).toHaveCount(0);
    await page.mouse.move(0, 0);
    await subject.screenshot({ path: path.join(IMAGES, `${name}.png`), style: UNSEEN });
  }

  await castTheScene(table);
  await player1.target("Big Marge");
  const attack = await use(player1, "Sword", [6, 6, 6, d3(2), d3(3), d3(2)]);
  await expect(verdict(player1.card(attack))).toHaveText("Critical hit");
  await button(gm.card(attack), "apply").click();

  const stunt = await roll(player2, "rollTest", { attribute: "dex", difficulty: 3 }, [5, 3, 2, 4, 6, 2]);
  await propose(player2, player2.card(stunt), PITCH);
  await button(gm.card(stunt), "voteYes").click();
  await player1.openSheet();
  await shoot("table", page.locator("iframe[name=player1]"));

  await button(player1.card(stunt), "voteYes").click();
  await expect(button(player2.card(stunt), "chooseCool")).toHaveCount(4);
  await shoot("rule-of-cool", player2.card(stunt));

  await page.setViewportSize({ width: 4400, height: 881 });
  await enter(table, "characters", "Pip Tumbledown", "Player 1");
  await enter(table, "characters", "Brother Odo", "Player 2");
  const goblins = await addFoes(table, { name: "Goblin", role: "minion", level: 1 }, 6);
  await startFight(table, ["Brunna Flint", "Ysolde Vane", "Pip Tumbledown", "Brother Odo", "Big Marge", ...goblins]);
  await toggle(table, "Brother Odo", "prone");
  await use(player1, "Sword", [5, 4, 3, d3(2), d3(2)]);
  await roll(player2, "declare", "I read the goblins their own bylaws.");
  await gm.run(async () => {
    const task = (await game.packs.get("rule-of-cool.tasks").getDocuments()).find(({ system }) => system.rollLimit);
    await Item.create(task.toObject());
    await game.system.api.openGmScreen();
  });
  await expect(gm.locator(".roc-forecast-word")).toBeVisible();
  await shoot("gm-screen", gm.locator(".roc-gm-screen"));
});

test("the README's picture of the last fight", async ({ open, page }) => {
  test.slow();
  const table = await open({ ...onLaptops(5), theme: "light", empty: true, adventure: true });
  const ysolde = table.players[2];
  await beginLastFight(table);
  await place(table, {
    "Brunna Flint": [8, 2],
    "Pip Tumbledown": [5, 6],
    "Ysolde Vane": [4, 4],
    "Brother Odo": [6, 5],
  });
  await action(ysolde, "Fireball").click();
  await choice(ysolde, MARGE).hover();
  await table.settled();
  await page.locator(`iframe[name=${ysolde.name}]`).screenshot({ path: path.join(IMAGES, "fight.png") });
});

test("the story of a fight", async ({ open }) => {
  const table = await open({ theme: "light", players: 1 });
  await playComeback(table, "Off the chandelier, boots first");
  const card = table.player1.card(await endFight(table));
  await card.screenshot({ path: path.join(IMAGES, "story.png"), style: UNSEEN });
});

test("the README's moving picture of a vote", async ({ open, page }) => {
  const table = await open({ theme: "dark", viewport: { width: 3000, height: 760 } });
  const { gm, player1, player2 } = table;
  const frames: { image: ReturnType<typeof UPNG.decode>; milliseconds: number }[] = [];
  const seat = page.locator("iframe[name=player2]");

  async function film(milliseconds: number) {
    await table.settled();
    await page.mouse.move(0, 0);
    const png = await seat.screenshot({ style: UNSEEN });
    frames.push({ image: UPNG.decode(png), milliseconds });
  }

  await castTheScene(table);
  await player1.target("Big Marge");
  await button(gm.card(await use(player1, "Sword", [5, 4, 3, d3(2), d3(2)])), "apply").click();
  // So narrow a seat shows only its chat, and the ribbon falls across that.
  await seat.evaluate(({ style }) => void (style.cssText = "flex: none; width: 346px; height: 560px"));
  const id = await roll(player2, "rollTest", { attribute: "dex", difficulty: 3 }, [5, 3, 2, 4, 6, 2]);
  await film(1800);
  await propose(player2, player2.card(id), PITCH);
  await film(1800);
  await button(gm.card(id), "voteYes").click();
  await film(1000);
  await button(player1.card(id), "voteYes").click();
  const ribbon = player2.locator(".roc-flourish");
  await ribbon.evaluate((each) => {
    for (const animation of each.getAnimations({ subtree: true })) {
      animation.pause();
      animation.currentTime = 1500;
    }
  });
  await film(1800);
  await ribbon.evaluate((each) => each.remove());
  await film(2600);
  await option(player2.card(id), "doubleAction").dispatchEvent("click");
  await expect(verdict(player2.card(id))).toHaveText("Success");
  await film(3200);

  const { width, height } = frames[0].image;
  const pixels = frames.map(({ image }) => UPNG.toRGBA8(image)[0]);
  const delays = frames.map(({ milliseconds }) => milliseconds);
  writeFileSync(path.join(IMAGES, "vote.png"), new Uint8Array(UPNG.encode(pixels, width, height, 0, delays)));
});

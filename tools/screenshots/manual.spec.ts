// Plays one short fight with rigged dice, and photographs it for the README and the manual.
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Locator } from "@playwright/test";
import UPNG from "upng-js";
import { d3 } from "../../test/browser/steps/dice.ts";
import { button, option, verdict } from "../../test/browser/steps/page.ts";
import { roll, use } from "../../test/browser/steps/play.ts";
import { startFight } from "../../test/browser/steps/world.ts";
import { expect, type Table, test } from "../../test/browser/support/index.ts";

const IMAGES = path.resolve(import.meta.dirname, "../../docs/images");
const UNSEEN = "#notifications, .message-timestamp, .roc-flourish { display: none !important }";
const PITCH = "I swing from the chandelier and land boots first in the soup";

/** Gives the players two of the ready-made characters, and puts the goblins' boss on the scene. */
async function castTheScene(table: Table) {
  await table.gm.run(async () => {
    const [scene, standIns] = [game.scenes.active, game.actors.filter(({ type }) => type === "character")];
    async function enter(pack, name, player?) {
      const source = (await game.packs.get(`rule-of-cool.${pack}`).getDocuments()).find((each) => each.name === name);
      const ownership = player ? { [player.id]: 3 } : {};
      const actor = await Actor.create({ ...source.toObject(), ownership });
      await scene.createEmbeddedDocuments("Token", [{ ...actor.toObject().prototypeToken, actorId: actor.id }]);
      await player?.update({ character: actor.id });
    }
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => id),
    );
    await enter("characters", "Brunna Flint", game.users.getName("Player 1"));
    await enter("characters", "Ysolde Vane", game.users.getName("Player 2"));
    await enter("creatures", "Big Marge");
    await Actor.deleteDocuments(standIns.map(({ id }) => id));
    await game.actors.getName("Brunna Flint").update({ "system.health.value": 12 });
  });
  await table.settled();
}

test("the manual's images", async ({ open, page }) => {
  const table = await open({ theme: "light", viewport: { width: 3000, height: 880 } });
  const { gm, player1, player2 } = table;

  async function shoot(name: string, subject: Locator) {
    await table.settled();
    await page.mouse.move(0, 0);
    await subject.screenshot({ path: path.join(IMAGES, `${name}.png`), style: UNSEEN });
  }

  await castTheScene(table);
  await player1.target("Big Marge");
  const attack = await use(player1, "Sword", [6, 6, 6, d3(2), d3(3), d3(2)]);
  await expect(verdict(player1.card(attack))).toHaveText("Critical hit");
  await button(gm.card(attack), "apply").click();

  const stunt = await roll(player2, "rollTest", { attribute: "dex", difficulty: 3 }, [5, 3, 2, 4, 6, 2]);
  await player2.card(stunt).locator(".roc-propose input").fill(PITCH);
  await button(player2.card(stunt), "proposeCool").click();
  await button(gm.card(stunt), "voteYes").click();
  await player1.openSheet();
  await shoot("table", page.locator("iframe[name=player1]"));

  await button(player1.card(stunt), "voteYes").click();
  await expect(button(player2.card(stunt), "chooseCool")).toHaveCount(4);
  await shoot("rule-of-cool", player2.card(stunt));

  await page.setViewportSize({ width: 4200, height: 880 });
  await startFight(table, ["Brunna Flint", "Ysolde Vane", "Big Marge"]);
  await use(player1, "Sword", [5, 4, 3, d3(2), d3(2)]);
  await roll(player2, "declare", "I read the goblins their own bylaws.");
  await gm.run(async () => {
    const task = (await game.packs.get("rule-of-cool.tasks").getDocuments()).find(({ system }) => system.rollLimit);
    await Item.create(task.toObject());
    await game.system.api.openGmScreen();
  });
  await expect(gm.locator(".roc-forecast")).toBeVisible();
  await shoot("gm-screen", gm.locator(".roc-gm-screen"));
});

test("the README's moving picture of a vote", async ({ open, page }) => {
  const table = await open({ theme: "dark", viewport: { width: 3000, height: 760 } });
  const { gm, player1, player2 } = table;
  const frames: { image: ReturnType<typeof UPNG.decode>; milliseconds: number }[] = [];

  async function film(milliseconds: number) {
    await table.settled();
    await page.mouse.move(0, 0);
    const png = await player2.locator("#chat").screenshot({ style: UNSEEN, animations: "disabled" });
    frames.push({ image: UPNG.decode(png), milliseconds });
  }

  await castTheScene(table);
  const id = await roll(player2, "rollTest", { attribute: "dex", difficulty: 3 }, [5, 3, 2, 4, 6, 2]);
  await film(1800);
  await player2.card(id).locator(".roc-propose input").fill(PITCH);
  await button(player2.card(id), "proposeCool").click();
  await film(1800);
  await button(gm.card(id), "voteYes").click();
  await film(1000);
  await button(player1.card(id), "voteYes").click();
  await film(2600);
  await option(player2.card(id), "doubleAction").click();
  await expect(verdict(player2.card(id))).toHaveText("Success");
  await film(3200);

  const { width, height } = frames[0].image;
  const pixels = frames.map(({ image }) => UPNG.toRGBA8(image)[0]);
  const delays = frames.map(({ milliseconds }) => milliseconds);
  writeFileSync(path.join(IMAGES, "vote.png"), new Uint8Array(UPNG.encode(pixels, width, height, 0, delays)));
});

import type { Locator } from "@playwright/test";
import { expect, type Table } from "../support/index.ts";
import { addFoes } from "../steps/crowd.ts";
import { d3 } from "../steps/dice.ts";
import { roll, use } from "../steps/play.ts";
import { startFight, toggle } from "../steps/world.ts";
import { WORLD_ITEMS } from "./furnish.ts";

/** Opens the GM screen on a small laptop, in a fight of six against five, with a task and two things that wait. */
export async function crowdGmScreen(table: Table): Promise<Locator> {
  const { gm, player1, page } = table;
  const foes = [
    ...(await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 4)),
    ...(await addFoes(table, { name: "Big Marge", role: "elite", level: 3 })),
  ];
  const heroes = await gm.run(
    async ([names, items]) => {
      const ownership = { [game.users.getName("Player 1").id]: 3 };
      const party = () => game.actors.filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
      for (const name of names.slice(party().length - 1)) {
        const actor = await Actor.create({ type: "character", name, ownership });
        await game.scenes.active.createEmbeddedDocuments("Token", [{ name, actorId: actor.id, actorLink: true }]);
      }
      await Item.createDocuments(items);
      return party().map(({ name }) => name);
    },
    [["Odo", "Brunna Flint", "Ysolde Vane", "Pip Underbough", "Tamsin"], WORLD_ITEMS],
  );
  await startFight(table, [...heroes, ...foes]);
  await toggle(table, "Brannoc", "poisoned");
  await toggle(table, "Rat 2", "prone");
  await player1.target("Big Marge");
  await use(player1, "Dagger", [6, 5, 5, d3(3), d3(1)]);
  await roll(player1, "declare", "I kick the brazier over.");
  await page.locator("iframe[name=gm]").evaluate(({ style }) => {
    Object.assign(style, { position: "fixed", inset: 0, width: "1366px", height: "650px", zIndex: 9 });
  });
  await gm.run(() => game.system.api.openGmScreen());
  await expect(gm.locator(".roc-forecast-word")).toBeVisible();
  return gm.locator(".roc-gm-screen");
}

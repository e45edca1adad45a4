// The story of a fight: on the GM screen while it lasts, and then in the panel. Its card stays in the chat.
import { panel } from "../steps/page.ts";
import { endFight, playComeback, storyIn } from "../steps/story.ts";
import { expect, type Table } from "../support/index.ts";
import { close, type Visit } from "./visit.ts";

export async function tourStory(table: Table, visit: Visit) {
  const { gm, player1 } = table;
  // The furnished hero would never be in doubt against a common club.
  await playComeback(table, "", { bonus: 15, damage: "3d6 + 10" });
  await gm.run(() => game.system.api.openGmScreen());
  const screen = gm.locator(".roc-gm-screen");
  await expect(screen.locator(".roc-gm-curve")).toBeAttached();
  await visit("GM screen with a fight's curve", screen, gm);
  await close(screen);

  await endFight(table);
  await expect(storyIn(player1)).toBeAttached();
  await visit("waiting panel with a fight's story", panel(player1), player1);
}

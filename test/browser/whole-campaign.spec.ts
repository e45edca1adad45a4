import { character, openBuilder } from "./steps/builder.ts";
import { importExample } from "./steps/campaign.ts";
import { choose } from "./steps/levels.ts";
import { characterOf, holdings, newStash } from "./steps/loot.ts";
import { button, closeWindows } from "./steps/page.ts";
import { clearChat, lastRoll, writeJournal } from "./steps/world.ts";
import { expect, test } from "./support/index.ts";

test("a campaign of your own, from its import to its chronicle", async ({ open }) => {
  test.slow();
  const table = await open({ players: 1, empty: true });
  const { gm, player1 } = table;
  await importExample(table);
  await closeWindows(gm);

  const { pick, finish } = await openBuilder(player1);
  await pick("Class", "Pilot");
  await finish();
  await closeWindows(player1);

  const journal = await player1.openSheet(await writeJournal(table, "<p>[[/check mind piloting 12]]</p>"));
  await journal.locator("button.roc-link").click();
  expect(await lastRoll(table)).toContain("check mind piloting 12");
  await closeWindows(player1);

  const [pilot, drone, papers] = [await characterOf(player1), "Attack Drone", "Forged Papers"];
  const stock = (name: string) =>
    gm.run(async (wanted) => {
      const items = await game.packs.get("rule-of-cool.smugglers").getDocuments();
      return items.filter((item) => item.name === wanted).map((item) => item.toObject());
    }, name);
  const [purse] = await holdings(player1, pilot);
  const wreck = await player1.openSheet(await newStash(table, await stock(papers), { money: 50 }, { name: "Wreck" }));
  await wreck.getByRole("button", { name: `Take: ${papers}` }).click();
  await button(wreck, "splitMoney").click();
  await expect.poll(() => holdings(player1, pilot, papers)).toEqual([purse + 50, 1]);
  await closeWindows(player1);
  const shop = await player1.openSheet(await newStash(table, await stock(drone), { shop: true }, { name: "Dock 9" }));
  await shop.getByRole("button", { name: `Buy: ${drone}` }).click();
  await expect.poll(() => holdings(player1, pilot, drone)).toEqual([purse + 10, 1]);
  await closeWindows(player1);

  await gm.run(async () => void (await game.system.api.openGmScreen()));
  for (const level of [2, 3]) {
    await gm.getByRole("button", { name: "Level up the party" }).click();
    await expect(player1.lastCard()).toContainText(`reaches level ${level}`);
    await table.settled();
  }
  await choose(table, player1, "Itchy Feet");
  expect((await character(player1)).granted).toEqual(["Itchy Feet", "Slippery"]);

  await button(gm.locator(".roc-gm-session"), "endSession").click();
  await table.settled();
  await clearChat(table);
  const chronicle = await player1.openSheet(await player1.run(() => game.journal.getName("Chronicle").uuid));
  for (const line of [`got ${papers} from Wreck`, `bought ${drone} from Dock 9 for 40 credits`, "level 3"])
    await expect(chronicle).toContainText(line);
});

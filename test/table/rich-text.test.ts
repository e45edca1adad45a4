import { showTab } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { configure, give, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

async function show(table, seat, uuid) {
  await seat.run((item) => fromUuidSync(item).showInChat(), uuid);
  await table.settled();
}

test("an inline roll in a shown item is one number, for all and for good", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await show(table, player1, await give(player1, { name: "Lot", type: "gear", system: { description: "[[1d1000]]" } }));
  const number = (seat) => seat.lastCard().locator(".inline-result");
  const first = await number(player1).textContent();
  await expect(number(gm)).toHaveText(first);
  await table.reload(player1);
  await expect(number(player1)).toHaveText(first);
  expect(await gm.run(() => game.messages.contents.at(-1).export().split("\n").at(-1))).toBe(first.trim());
});

test("rich text reads its actor's numbers, in notes, on an item and in the chat", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const text = "<p>[[@str + @level]]</p>";
  await update(table, "Brannoc", { "system.notes": text });
  const uuid = await give(player1, { name: "Belt", type: "gear", system: { description: text } });
  for (const [sheet, tab] of [
    [await player1.openSheet(), "notes"],
    [await player1.openSheet(uuid), "description"],
  ] as const) {
    await showTab(sheet, tab);
    await expect(sheet.locator(".inline-result")).toHaveText("3");
  }
  await show(table, player1, uuid);
  await expect(table.gm.lastCard().locator(".inline-result")).toHaveText("3");
});

test("a shown item keeps its secret sections back, and each reader's links are their own", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await configure(table, { hideNumbers: true });
  const description = '<p>[[/test str 77]]</p><section class="secret">Cursed</section>';
  const data = { name: "Idol", type: "gear", system: { description } };
  await show(table, gm, await gm.run(async (item) => (await Item.create(item)).uuid, data));
  await expect(gm.lastCard().locator("button.roc-link")).toContainText("77");
  await expect(player1.lastCard().locator("button.roc-link")).toHaveText("STR test");
  const stored = await player1.run(() => {
    const message = game.messages.contents.at(-1);
    return [message.system.description, message.export().split("\n").at(-1)];
  });
  expect(stored).toEqual(["<p>[[/test str 77]]</p>", "STR test"]);
});

test("an export holds the text of a used item", async ({ open }) => {
  const table = await open({ players: 1 });
  await give(table.player1, {
    type: "spell",
    name: "Lot",
    system: { roll: "none", description: "<p>You draw [[@level + 2]].</p>" },
  });
  await use(table.player1, "Lot");
  expect(await table.gm.run(() => game.messages.contents.at(-1).export())).toContain("You draw");
});

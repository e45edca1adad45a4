import { LOSE } from "../browser/steps/dice.ts";
import { option } from "../browser/steps/page.ts";
import { propose, roll, use, winVote } from "../browser/steps/play.ts";
import { give, uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const STR = { attribute: "str", difficulty: 6 };

test("a card carries its item's description, but neither its secrets nor a creature's", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const description = '<p>A cold flame.</p><section class="secret"><p>It is cursed.</p></section>';
  const light = { type: "spell", name: "Light", system: { roll: "none", description } };
  await give(player1, light);
  await use(player1, "Light");
  await expect(gm.lastCard().locator(".roc-description[open] .roc-prose")).toHaveText("A cold flame.");
  const stored = () => player1.run(() => JSON.stringify(game.messages.contents.at(-1).toObject()));
  expect(await stored()).not.toContain("cursed");

  await gm.run(
    async ([uuid, item]) => void (await (await Item.create(item, { parent: fromUuidSync(uuid) })).use()),
    [await uuidOf(table, "Goblin 1"), light],
  );
  await table.settled();
  await expect(player1.lastCard()).toContainText("Light");
  expect(await stored()).not.toContain("cold flame");
});

test("a passed vote shows at every seat, once, and not again after a reload", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 6 }, LOSE);
  await winVote(table, player1, id, "A <b>backflip</b>");
  for (const seat of table.seats) await expect(seat.locator("body > .roc-flourish")).toContainText("A <b>backflip</b>");

  await gm.run(() => document.querySelector(".roc-flourish").remove());
  await table.reload(player1);
  await gm.run(async (card) => void (await game.messages.get(card).update({ flavor: "Changed" })), id);
  await table.settled();
  await option(player1.card(id), "doubleAction").click();
  await table.settled();
  for (const seat of table.seats) await expect(seat.locator(".roc-flourish")).toHaveCount(0);
});

test("what a module adds to a card stays, from Foundry's hook or from ours", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await gm.run(() => {
    for (const hook of ["renderChatMessageHTML", "ruleOfCool.renderCard"])
      Hooks.on(hook, (message, html) => html.querySelector(".roc-card")?.append(` ${hook} ${message.id}`));
  });
  const id = await roll(player1, "rollTest", STR, LOSE);
  await propose(player1, player1.card(id));
  await expect(gm.card(id)).toContainText("The table votes");
  await expect(gm.card(id)).toContainText(`renderChatMessageHTML ${id} ruleOfCool.renderCard ${id}`);
});

test("Change the ruling stays open when its card is redrawn", async ({ open }) => {
  const { gm, player1 } = await open({ players: 1 });
  const card = gm.card(await roll(player1, "declare", "I leap"));
  await card.locator("[data-ruling=done]").click();
  await expect(card.locator("button[data-ruling=impossible]")).toBeHidden();
  await card.getByText("Change the ruling").click();
  await card.locator("button[data-ruling=impossible]").click();
  await expect(card.locator(".roc-ruling")).toHaveAttribute("data-ruling", "impossible");
  await expect(card.locator("button[data-ruling=done]")).toBeVisible();
});

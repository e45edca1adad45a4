import { holdings, newStash, potion } from "../browser/steps/loot.ts";
import { button, dialog, enter, expectNotice, field, showTab } from "../browser/steps/page.ts";
import { give, healthOf, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const notesOf = (seat) => seat.run(() => game.user.character.system.notes);

async function write(sheet, html) {
  await showTab(sheet, "notes");
  await sheet.locator("prose-mirror button").click();
  await sheet.locator(".ProseMirror").evaluate((editor, more) => void (editor.innerHTML += more), html);
}

test("a draft in Notes outlives a hit and another user's save, and both texts are kept", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await update(table, "Brannoc", { "system.notes": "<p>Luck [[1d1000]]</p>" });
  const sheet = await player1.openSheet();
  await write(sheet, "<p>Mine</p>");
  await update(table, "Brannoc", { "system.health.value": 4 });
  await update(table, "Brannoc", { "system.notes": "<p>Luck [[1d1000]]</p><p>Theirs</p>" });
  await expect(field(sheet, "health.value")).toHaveValue("4");
  await expect(sheet.locator(".ProseMirror")).toContainText("Mine");
  await button(sheet.locator("prose-mirror"), "save").click();
  await expect.poll(() => notesOf(player1)).toBe("<p>Luck [[1d1000]]</p><p>Mine</p><p>Theirs</p>");
  await expect(sheet.locator("prose-mirror")).toContainText("Theirs");

  // An editor in which nothing was written undoes nobody's work.
  await write(sheet, "");
  await update(table, "Brannoc", { "system.notes": "<p>Rewritten</p>" });
  await button(sheet, "close").click();
  await table.settled();
  expect(await notesOf(player1)).toBe("<p>Rewritten</p>");
});

test("a value that is changed and changed back on a slow line ends as it was typed last", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await table.delay(player1, 250);
  await field(sheet, "moment").evaluate((box) => {
    for (box.value of ["3", "0"]) box.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await table.settled();
  expect(await player1.run(() => game.user.character.system.moment)).toBe(0);
});

test("a pitch is proposed on Enter in any field, and is carried over a plain roll", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  const pitches = () => player1.run(() => game.messages.contents.at(-1)?.system.votes.map(({ pitch }) => pitch));
  const pitch = async (words) => {
    await button(sheet, "roll")
      .first()
      .click({ modifiers: ["Shift"] });
    await dialog(player1).locator("[name=pitch]").fill(words);
  };
  await pitch("From the chandelier");
  await dialog(player1).locator("[name=modifier]").press("Enter");
  await expect.poll(pitches).toEqual(["From the chandelier"]);
  await expect(dialog(player1)).toHaveCount(0);

  await pitch("Blindfolded");
  await dialog(player1).locator("[data-value=roll]").click();
  await expect.poll(pitches).toEqual([]);
  await expect(dialog(player1)).toHaveCount(0);
  await button(player1.lastCard(), "proposeCool").dispatchEvent("click");
  await expect(dialog(player1).locator("[name=pitch]")).toHaveValue("Blindfolded");
});

test("a new spell that heals, or that affects its caster, meets no defense", async ({ open }) => {
  const table = await open({ players: 2 });
  const { player1, player2 } = table;
  const friend = await player2.run(() => game.user.character.name);
  await give(player2, { type: "armor", name: "Walls", system: { bonus: 20 } });
  await update(table, friend, { "system.health.value": 1 });
  const uuid = await give(player1, { type: "spell", name: "Balm", system: { stat: "" } });
  const sheet = await player1.openSheet(uuid);
  await enter(field(sheet, "damage"), "+999999999");
  await expectNotice(player1, "adds or subtracts more than 9999");
  await enter(field(sheet, "damage"), "4");
  await field(sheet, "heals").check();
  await expect(field(sheet, "roll")).toHaveValue("none");
  await player1.target(friend);
  await player1.run(async (spell) => void (await fromUuidSync(spell).use()), uuid);
  await button(player2.lastCard(), "apply").first().click();
  expect(await healthOf(table, friend)).toBe(5);

  await field(sheet, "heals").uncheck();
  await expect(field(sheet, "roll")).toHaveValue("attack");
  await field(sheet, "onSelf").check();
  await expect(field(sheet, "roll")).toHaveValue("none");
});

test("each of several quick differences counts on a slow line, typed on the sheet or into a token's bar", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await table.delay(player1, 250);
  await field(sheet, "health.value").evaluate((box) => {
    for (box.value of ["-3", "-3", "+1"]) box.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(field(sheet, "health.value")).toHaveValue("9");
  await table.settled();
  expect(await healthOf(table, "Brannoc")).toBe(9);
  await player1.run(async () => {
    await Promise.all([-2, -2].map((by) => game.user.character.modifyTokenAttribute("health", by, true, true)));
  });
  await table.settled();
  expect(await healthOf(table, "Brannoc")).toBe(5);
});

test("a signed quantity is added, as money is", async ({ open }) => {
  const table = await open({ players: 1 });
  const chest = await newStash(table, [potion(5)], { money: 10 });
  await enter(field(await table.gm.openSheet(chest), "money"), "+5");
  await table.settled();
  expect(await holdings(table.gm, chest)).toEqual([15, 5]);
  const item = await table.gm.run((uuid) => fromUuidSync(uuid).items.contents[0].uuid, chest);
  await enter(field(await table.gm.openSheet(item), "quantity"), "+2");
  await table.settled();
  expect(await holdings(table.gm, chest)).toEqual([15, 7]);
});

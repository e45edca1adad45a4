// What is typed into a form, a dialog or a card is kept, and does what was meant.
import { openBuilder } from "../browser/steps/builder.ts";
import { openScreen } from "../browser/steps/open-screen.ts";
import { button, dialog, edit, enter, expectNotice, field, panel } from "../browser/steps/page.ts";
import { give, healthOf, update } from "../browser/steps/world.ts";
import { expect, test, wait } from "./support/index.ts";

test("a pitch is proposed on Enter in any field, and is carried over a plain roll", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  const pitches = () => player1.run(() => game.messages.contents.at(-1)?.system.votes.map(({ pitch }) => pitch));
  const pitch = async (words) => {
    await sheet.locator("[data-kind=test][data-attribute=str]").click({ modifiers: ["Shift"] });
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

test("a roll straight after a rename bears the new name", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await edit(await player1.openSheet());
  await table.delay(player1, 100);
  await sheet.locator("[name=name]").fill("Bo");
  await sheet.locator("[data-kind=test][data-attribute=str]").click();
  await expect.poll(() => player1.run(() => game.messages.contents.at(-1)?.system.actor.name)).toBe("Bo");
});

test("a pitch outlives its floating card and a reload", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await player1.run(() => ui.sidebar.collapse());
  await player1.run(async () => void (await game.user.character.rollTest({ attribute: "str" })));
  await button(player1.floatingCards(), "proposeCool").click();
  const box = dialog(player1).locator("[name=pitch]");
  await box.fill("From the chan");
  await wait(6000);
  await expect(player1.floatingCards()).toHaveCount(0);
  await expect(box).toHaveValue("From the chan");
  await expect(box).toBeFocused();
  await table.reload(player1);
  await button(panel(player1), "proposeCool").click();
  await expect(box).toHaveValue("From the chan");
});

test("the GM's request and the builder's name outlive a reload", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const words = async () => (await openScreen(gm)).locator("[name=words]");
  const name = async () => {
    const { window, go } = await openBuilder(player1);
    await go("Summary");
    return window.locator("[name=name]");
  };
  await (await words()).fill("The floor gives");
  await (await name()).fill("Bran the");
  for (const seat of table.seats) await table.reload(seat);
  await expect(await words()).toHaveValue("The floor gives");
  await expect(await name()).toHaveValue("Bran the");
});

import { button, closeWindows, dialog, showTab, slot, submit, unfold } from "../browser/steps/page.ts";
import { give, lastRoll } from "../browser/steps/world.ts";
import { expect, type Seat, test } from "./support/index.ts";

/** Wraps each roll method as a module would. The returned function gives the calls since it was last asked. */
async function wrapMethods(seat: Seat) {
  await seat.run(() => {
    globalThis.calls = [];
    for (const { prototype } of [CONFIG.Actor.documentClass, CONFIG.Item.documentClass]) {
      for (const name of Object.getOwnPropertyNames(prototype).filter((each) => /^(roll|use$|declare$)/.test(each))) {
        const wrapped = prototype[name];
        prototype[name] = function (...args) {
          globalThis.calls.push(`${this.name}.${name}`);
          return wrapped.apply(this, args);
        };
      }
    }
  });
  return () => seat.run(() => globalThis.calls.splice(0));
}

test("each roll on a sheet calls its public method once, with or without the dialog", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const calls = await wrapMethods(player1);
  const sheet = await player1.openSheet();
  await player1.target("Goblin 1");
  await unfold(sheet, "commands");
  for (const [tab, selector, method, rolled] of [
    ["scores", "[data-kind=test][data-attribute=dex]", "Brannoc.rollTest", "test dex"],
    ["scores", "[data-kind=save][data-attribute=luck]", "Brannoc.rollSave", "save luck"],
    ["scores", "[data-kind=contest][data-attribute=knw]", "Brannoc.rollContest", "contest knw"],
    ["scores", "[data-kind=check][data-skill=lore]", "Brannoc.rollCheck", "check mind lore"],
    ["scores", "[data-kind=search]", "Brannoc.rollSearch", "search"],
    ["scores", "[data-kind=interrogate]", "Brannoc.rollInterrogation", "interrogate presence charm"],
    ["scores", "[data-kind=arm]", "Brannoc.rollTrap", "arm"],
    ["scores", "[data-kind=disarm]", "Brannoc.rollTrap", "disarm"],
    ["items", "[data-reach=ranged]", "Brannoc.rollStrike", "attack body finesse"],
    ["items", "[data-action=useItem]", "Dagger.use", "attack body strength"],
  ]) {
    await showTab(sheet, tab);
    await sheet.locator(selector).first().click();
    expect(await calls()).toEqual([method]);
    expect(await lastRoll(table)).toContain(`Brannoc ${rolled}`);
    await sheet
      .locator(selector)
      .first()
      .click({ modifiers: ["Shift"] });
    await submit(player1, { riskLevel: "3" });
    expect(await calls()).toEqual([method]);
    expect(await lastRoll(table)).toMatch(new RegExp(`^Brannoc ${rolled}.* risk 3$`));
  }
});

test("so do a chat command, a link, a macro and a task", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const calls = await wrapMethods(player1);
  await player1.chat("/check mind lore insight 9");
  expect(await lastRoll(table)).toBe("Brannoc check mind lore insight 9");
  await player1.chat("[[/save dex 4]]");
  await player1.locator("#chat .roc-link").click();
  expect(await lastRoll(table)).toBe("Brannoc save dex 4");
  const sheet = await player1.openSheet();
  await sheet.locator("[data-kind=test][data-attribute=str]").dragTo(slot(player1, 1));
  await closeWindows(player1);
  await slot(player1, 1).click();
  await gm.run(async () => (await Item.create({ name: "Dig", type: "task" })).showInChat());
  await button(player1.lastCard(), "contribute").click();
  expect(await calls()).toEqual(["Brannoc.rollCheck", "Brannoc.rollSave", "Brannoc.rollTest", "Dig.use"]);
});

test("so does a declaration", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const calls = await wrapMethods(player1);
  await button(await player1.openSheet(), "declare").click();
  await submit(player1, { declaration: "I bar the door" });
  await expect(player1.lastCard()).toContainText("I bar the door");
  expect(await calls()).toEqual(["Brannoc.declare"]);
});

test("a refusal by the method shows in the dialog, which keeps what was typed", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const uuid = await give(player1, { name: "Potion", type: "gear", system: { quantity: 0, consumed: true } });
  await player1.run((item) => game.system.api.useItem(item, { shiftKey: true }), uuid);
  await submit(player1, { visibility: "gm" });
  await expect(dialog(player1).locator(".roc-warning")).toContainText("Potion");
  await expect(dialog(player1).locator("[name=visibility]")).toHaveValue("gm");
  expect(await player1.notices()).toEqual([]);
});

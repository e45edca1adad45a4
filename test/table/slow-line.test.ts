// With 250 ms each way, a user is faster than the server.
import { LOSE } from "../browser/steps/dice.ts";
import { button, dialog, edit, field, showTab, slot, submit, totals } from "../browser/steps/page.ts";
import { roll } from "../browser/steps/play.ts";
import { give, settingOf, startFight } from "../browser/steps/world.ts";
import { expect, type Seat, test } from "./support/index.ts";

const SLOW = 250;
const POTION = { name: "Potion", type: "gear", system: { quantity: 3, consumed: true } };

/** Clicks, waits for the control to be drawn anew if `redraw` is given, and clicks again before the work is done. */
async function clickTwice(seat: Seat, selector: string, redraw?: "itself" | "hotbar" | "combat" | "chat") {
  const busy = await seat.run(
    async ([wanted, part]) => {
      const find = () => [...document.querySelectorAll(wanted)].at(-1);
      const tick = () => new Promise((resolve) => setTimeout(resolve, 10));
      const click = (control) =>
        control.dispatchEvent((window.event = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 })));
      const first = find();
      click(first);
      const atOnce = first.getAttribute("aria-busy");
      if (part === "chat") for (const message of game.messages.contents) void ui.chat.updateMessage(message);
      else if (part && part !== "itself") void ui[part].render();
      const awaitsRedraw = () => part && (!find() || find() === first);
      do await tick();
      while (awaitsRedraw());
      const later = find().getAttribute("aria-busy");
      click(find());
      return [atOnce, later];
    },
    [selector, redraw ?? ""],
  );
  expect(busy, `${selector} is busy`).toEqual(["true", "true"]);
  await expect(seat.locator("[aria-busy]")).toHaveCount(0);
}

const messages = (seat: Seat) => seat.run(() => game.messages.size);
const actionTotal = (card) => totals(card).first();

test("a roll uses the score that was just typed, from the sheet and from the hotbar", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await edit(await player1.openSheet());
  const strength = sheet.locator("[data-kind=test][data-attribute=str]");
  await strength.dragTo(slot(player1, 1));
  await table.settled();
  await table.delay(player1, SLOW);
  // Three dice of 2, level 1, and the score's bonus.
  for (const [score, control, total] of [
    ["20", strength, "12"],
    ["10", slot(player1, 1), "7"],
  ] as const) {
    await player1.dice([2, 2, 2, 1, 2, 3]);
    await field(sheet, "attributes.str.score").fill(score);
    await control.click();
    await table.settled();
    await expect(actionTotal(player1.lastCard())).toHaveText(total);
  }
});

test("a roll uses what was just typed on the item's own sheet", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await showTab(sheet, "items");
  const dagger = await player1.openSheet(await player1.run(() => game.user.character.items.getName("Dagger").uuid));
  await table.delay(player1, SLOW);
  await dagger.locator("[name=name]").fill("Dirk");
  await button(sheet.locator("[data-item-id]").filter({ hasText: "Dagger" }), "useItem").click();
  await expect(player1.lastCard().locator(".roc-title")).toContainText("Dirk");
});

test("a second click drinks no second potion, from the sheet or the hotbar, though either is redrawn", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const uuid = await give(player1, POTION);
  const left = () => player1.run((item) => fromUuidSync(item).system.quantity, uuid);
  const sheet = await player1.openSheet();
  await showTab(sheet, "items");
  const row = `[data-item-id="${uuid.split(".").at(-1)}"]`;
  await player1.run((item) => Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid: item }, "1"), uuid);
  await table.settled();
  await table.delay(player1, SLOW);

  // The payment itself redraws the row, a round trip before the card is posted.
  await clickTwice(player1, `${row} [data-action=useItem]`, "itself");
  expect([await left(), await messages(player1)]).toEqual([2, 1]);
  await clickTwice(player1, "#hotbar [data-slot='1']", "hotbar");
  expect([await left(), await messages(player1)]).toEqual([1, 2]);
});

test("a program may call a macro's roll twice at once", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  await player1.run(async () => {
    for (const event of [undefined, new MouseEvent("click")])
      await Promise.all([1, 2].map(() => game.system.api.roll({ attribute: "str" }, event)));
  });
  expect(await messages(player1)).toBe(4);
});

test("a second click does nothing on a card, a link or a dialog", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 6 }, LOSE);
  await player1.chat("[[/luck]]");
  const sheet = await player1.openSheet();
  await button(sheet, "declare").click();
  await dialog(player1).locator("[name=declaration]").fill("I climb");
  await table.delay(player1, SLOW);

  await button(player1.card(id), "proposeCool").click();
  await button(player1.card(id), "proposeCool").click();
  await expect(player1.locator(".roc-dialog [name=pitch]")).toHaveCount(1);
  await clickTwice(player1, ".roc-dialog:has([name=pitch]) [type=submit]");
  await expect(button(table.gm.card(id), "voteYes")).toBeVisible();
  await expect(player1.locator(".roc-dialog [name=pitch]")).toHaveCount(0);
  for (const [selector, redraw] of [[".roc-dialog [type=submit]"], ["#chat .roc-link", "chat"]]) {
    const before = await messages(player1);
    await clickTwice(player1, selector, redraw);
    await table.settled();
    expect(await messages(player1)).toBe(before + 1);
  }
  expect((await player1.notices()).filter(({ type }) => type === "warn")).toEqual([]);
});

test("a second click does nothing on the GM screen or in the tracker", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await roll(table.player1, "rollStrike", {}, LOSE);
  await gm.run(() => game.system.api.openGmScreen());
  const session = (await settingOf(gm, "session")).number;
  await table.delay(gm, SLOW);

  await table.clearWrites();
  await clickTwice(gm, "#combat button.roc-pip.roc-spent", "combat");
  expect(await table.writes()).toHaveLength(1);
  await clickTwice(gm, "#roc-gm-screen [data-action=startSession]");
  expect((await settingOf(gm, "session")).number).toBe(session + 1);
  const before = await messages(gm);
  await clickTwice(gm, "#roc-gm-screen [type=submit]");
  expect(await messages(gm)).toBe(before + 1);
});

test("a second click does nothing on the welcome card", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  await expect(table.gm.locator("#chat .roc-welcome")).toBeVisible();
  await table.gm.run(() => Actor.deleteDocuments(game.actors.map(({ id }) => id)).then(Boolean));
  await table.settled();
  await table.delay(table.gm, SLOW);
  await clickTwice(table.gm, "#chat button[data-chore=characters]");
  expect(await table.gm.run(() => game.actors.size)).toBe(1);
});

test("a roll counts an effect that was switched on a moment before", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await submit(player1, { key0: "system.bonuses.tests", value0: "4" });
  await button(sheet, "toggleEffect").click();
  await table.delay(player1, SLOW);
  await player1.dice([2, 2, 2, 1, 2, 3]);
  await sheet.evaluate((form) => {
    form.querySelector("[data-action=toggleEffect]").click();
    form.querySelector("[data-kind=test][data-attribute=str]").click();
  });
  // The dice, STR, level and the effect.
  await expect(actionTotal(player1.lastCard())).toHaveText(`${6 + 2 + 1 + 4}`);
});

test("a button whose dialog is open opens no second one, and what was typed stays", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const [first, second] = [
    await roll(player1, "rollTest", { attribute: "str" }, LOSE),
    await roll(player1, "rollTest", { attribute: "str" }, LOSE),
  ];
  const press = async (id) => {
    await button(gm.card(id), "writeConsequence").click();
    await table.settled();
  };
  await press(first);
  await dialog(gm).locator("textarea").fill("The rope");
  await press(first);
  await expect(gm.locator(".roc-dialog")).toHaveCount(1);
  await expect(dialog(gm).locator("textarea")).toHaveValue("The rope");
  await press(second);
  await expect(gm.locator(".roc-dialog")).toHaveCount(2);
  await dialog(gm).locator("textarea").fill("Never mind");
  await dialog(gm).locator("textarea").press("Escape");
  await press(second);
  await expect(dialog(gm).locator("textarea")).toHaveValue("");
});

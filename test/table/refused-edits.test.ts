// An edit that a module refuses is told, and what was typed is kept.
import { openBuilder } from "../browser/steps/builder.ts";
import { refuse } from "../browser/steps/history.ts";
import {
  agree,
  button,
  dialog,
  edit,
  enter,
  expectNotice,
  field,
  showTab,
  submit,
  unfold,
} from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { give, settingOf, update, uuidOf } from "../browser/steps/world.ts";
import { expect, type Seat, test } from "./support/index.ts";

const ONE = { players: 1 };

/** A module refuses the next such write, and the seat is told once. */
async function expectTold(table, seat: Seat, hook: string, act: () => Promise<unknown>) {
  const told = (await seat.notices()).length;
  await seat.run((name) => void Hooks.once(name, () => false), hook);
  await act();
  await table.settled();
  expect((await seat.notices()).slice(told), hook).toMatchObject([{ text: expect.stringContaining("not saved") }]);
}

test("notes that are refused outlast a redraw, and are saved later beside what others wrote", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await showTab(sheet, "notes");
  await sheet.locator("prose-mirror button").click();
  await sheet.locator(".ProseMirror").evaluate((editor) => void (editor.innerHTML = "<p>Mine</p>"));
  await expectTold(table, player1, "preUpdateActor", () => button(sheet.locator("prose-mirror"), "save").click());
  await update(table, "Brannoc", { "system.notes": "<p>Theirs</p>" });
  await expect(sheet.locator("prose-mirror")).toContainText("Mine");
  await button(sheet, "saveProse").click();
  await expect(button(sheet, "saveProse")).toHaveCount(0);
  expect(await player1.run(() => game.user.character.system.notes)).toBe("<p>Mine</p><p>Theirs</p>");
});

test("a plain text that is refused outlasts a redraw, and is saved with the next change", async ({ open }) => {
  const table = await open(ONE);
  const { gm } = table;
  const goblin = await uuidOf(table, "Goblin 1");
  const stored = async () => (await table.settled(), gm.run((uuid) => fromUuidSync(uuid).system.secrets, goblin));
  const before = await stored();
  const sheet = await gm.openSheet(goblin);
  await showTab(sheet, "secrets");
  const box = sheet.locator("textarea");
  await expectTold(table, gm, "preUpdateActor", () => enter(box, "The chief is ill."));
  await update(table, "Goblin 1", { "system.health.value": 3 });
  await expect(box).toHaveValue("The chief is ill.");
  expect(await stored()).toBe(before);

  await enter(box, "The chief is dead.");
  expect(await stored()).toBe("The chief is dead.");
  await update(table, "Goblin 1", { "system.secrets": "Rewritten" });
  await expect(box).toHaveValue("Rewritten");
});

test("a name that is refused is told, and leaves its box", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const box = (await edit(await player1.openSheet())).locator("[name=name]");
  await expectTold(table, player1, "preUpdateActor", () => enter(box, "Bran"));
  await expect(box).toHaveValue("Brannoc");
});

test("each button of a sheet, the effect dialog and the hotbar tell of a refused write", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const mail = await give(player1, { type: "armor", name: "Mail" });
  const sheet = await edit(await player1.openSheet());
  const press = (action) => () => button(sheet, action).first().dispatchEvent("click");
  await expectTold(table, player1, "preCreateItem", press("createItem"));
  await expectTold(table, player1, "preUpdateItem", press("wear"));
  await expectTold(table, player1, "preDeleteItem", () => press("deleteItem")().then(() => agree(player1)));
  await expectTold(table, player1, "preCreateActiveEffect", press("toggleCondition"));

  await press("createEffect")();
  await player1.run(() => void Hooks.once("preCreateActiveEffect", () => false));
  await submit(player1, { name: "Lucky" });
  await expect(dialog(player1)).toContainText("not saved");
  await submit(player1);
  await expect(sheet).toContainText("Lucky");
  await expectTold(table, player1, "preUpdateActiveEffect", press("toggleEffect"));

  const uuid = mail.replace(/\w+$/, await player1.run(() => game.user.character.items.getName("Dagger").id));
  const drop = () =>
    player1.run((item) => void Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid: item }, 1), uuid);
  await expectTold(table, player1, "preCreateMacro", drop);
  await expectTold(table, player1, "preUpdateUser", drop);
  const told = (await player1.notices()).length;
  for (let times = 0; times < 2; times++) await drop().then(() => table.settled());
  expect(await player1.notices(), "a drop on the same slot is no refusal").toHaveLength(told);
});

test("the builder's draft and an origin's grants tell of a refused write", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  const builder = await openBuilder(player1);
  await expectTold(table, player1, "preUpdateActor", () => builder.press("Surprise me"));

  const rope = await gm.run(async () => (await Item.create({ type: "gear", name: "Rope" })).uuid);
  await table.settled();
  await player1.run(() => void Hooks.on("preCreateItem", ({ name }) => name !== "Rope"));
  const told = (await player1.notices()).length;
  await give(player1, { type: "origin", name: "Sailor", system: { kind: "background", grants: [rope] } });
  await expect
    .poll(async () => (await player1.notices()).slice(told))
    .toMatchObject([{ text: expect.stringContaining("not saved") }]);
});

test("a job of the welcome card that is refused is not ticked, and leaves nothing half made", async ({ open }) => {
  const table = await open({ ...ONE, empty: true });
  const { gm } = table;
  const press = (chore) => () => gm.locator(`#chat button[data-chore=${chore}]`).click();
  await gm.run(async () => void (await Actor.deleteDocuments(game.actors.map(({ id }) => id))));
  await refereeIsIdle(table);
  await expectTold(table, gm, "preUpdateUser", press("characters"));
  expect(await gm.run(() => game.actors.size)).toBe(0);
  await expectTold(table, gm, "preCreateJournalEntry", press("starter"));
  expect(await gm.run(() => game.messages.contents[0].flags["rule-of-cool"] ?? {})).toEqual({});
});

test("a typed value that a module refuses is told, and leaves its box", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const sheet = await player1.openSheet();
  await player1.run(() => void Hooks.on("preUpdateActor", () => false));
  await enter(field(sheet, "moment"), "3");
  await expectNotice(player1, /not saved|refused/);
  await expect(field(sheet, "moment")).toHaveValue("0");
});

test("a switch on the GM screen that is refused says so, and goes back", async ({ open }) => {
  const table = await open({ players: 1 });
  await table.gm.run(() => game.system.api.openGmScreen());
  for (const hook of ["preCreateSetting", "preUpdateSetting"]) await refuse(table, hook);
  await unfold(table.gm.locator("#roc-gm-screen"), "standing");
  const box = table.gm.locator("#roc-gm-screen [name=hideNumbers]");
  await box.click();
  await expectNotice(table.gm, "not saved");
  await expect(box).not.toBeChecked();
  expect(await settingOf(table.gm, "hideNumbers")).toBe(false);
});

// Unsaved typing outlives a reload, and notes are merged when two people save them.
import { button, dialog, field, showTab } from "../browser/steps/page.ts";
import { healthOf, update, uuidOf } from "../browser/steps/world.ts";
import { expect, type Seat, test, wait } from "./support/index.ts";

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

test("notes are kept by a change of tab, and by a reload in the middle of a word", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const sheet = await player1.openSheet();
  await write(sheet, "<p>One</p>");
  await showTab(sheet, "items");
  expect(await notesOf(player1)).toBe("<p>One</p>");

  await sheet.locator(".ProseMirror").evaluate((editor) => void (editor.innerHTML += "<p>Tw</p>"));
  await table.drop(player1);
  await gm.run(
    async () => void (await game.actors.getName("Brannoc").update({ "system.notes": "<p>GM</p><p>One</p>" })),
  );
  await table.rejoin(player1);
  expect(await notesOf(player1)).toBe("<p>GM</p><p>One</p><p>Tw</p>");
  await table.clearWrites();
  await table.reload(player1);
  expect(await table.writes()).toEqual([]);
});

test("a box, a dialog's words and a refused text outlive a reload, and a difference counts once", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await field(await player1.openSheet(), "health.value").fill("-3");
  await table.reload(player1);
  await table.reload(player1);
  expect(await healthOf(table, "Brannoc")).toBe(11);

  await button(await player1.openSheet(), "declare").click();
  await dialog(player1).getByRole("textbox").fill("I swing from");
  await table.reload(player1);
  const sheet = await player1.openSheet();
  await button(sheet, "declare").click();
  await expect(dialog(player1).getByRole("textbox")).toHaveValue("I swing from");

  await player1.run(() => void Hooks.on("preUpdateActor", () => false));
  await write(sheet, "<p>Refused</p>");
  await button(sheet.locator("prose-mirror"), "save").click();
  await expect(sheet).toContainText("not saved yet");
  await table.reload(player1);
  expect(await notesOf(player1)).toBe("<p>Refused</p>");
});

test("of two edits to one paragraph the later stands, and edits to different ones are all kept", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  const html = (text) =>
    text.replace(/\[(.*)\]/, "<ul>$1</ul>").replaceAll(/([\w ]+);/g, text.includes("[") ? "<li>$1</li>" : "<p>$1</p>");
  for (const [old, theirs, mine, merged] of [
    ["We owe 5;", "We owe 6;", "We owe 7;", "We owe 7;"],
    ["A;B;C;", "A2;B;", "A;B2;C;", "A2;B2;"],
    ["We owe 5;End;", "News;We owe 6;End;", "We owe 7;End;More;", "News;We owe 7;End;More;"],
    ["Old;<p></p>", "Old;Lamp;", "Old;Key;", "Old;Key;Lamp;"],
    ["[Rope;]", "[Rope;Lamp;]", "[Rope;Key;]", "[Rope;Key;Lamp;]"],
  ].map((texts) => texts.map(html))) {
    await update(table, "Brannoc", { "system.notes": old });
    await write(sheet, "");
    await sheet.locator(".ProseMirror").evaluate((editor, text) => void (editor.innerHTML = text), mine);
    await update(table, "Brannoc", { "system.notes": theirs });
    await button(sheet.locator("prose-mirror"), "save").click();
    expect(await notesOf(player1)).toBe(merged);
  }
});

test("saves of one note that cross on a slow line are all kept, though the last writer drops", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const { gm, gm2, player1 } = table;
  await update(table, "Brannoc", { "system.notes": "<p>Old</p>" });
  const uuid = await uuidOf(table, "Brannoc");
  const paragraphs = async (seat) =>
    (await seat.run((actor) => fromUuidSync(actor).system.notes, uuid)).match(/(?<=<p>)\w+/g).toSorted();
  async function saveAtOnce(words: [Seat, string][]) {
    for (const [seat, word] of words) await write(await seat.openSheet(uuid), `<p>${word}</p>`);
    for (const [index, [seat]] of words.entries()) await table.delay(seat, 200 + 100 * index);
    await Promise.all(
      words.map(([seat]) => seat.run(() => document.querySelector("prose-mirror [data-action=save]").click())),
    );
  }
  await saveAtOnce([
    [gm, "A"],
    [gm2, "B"],
    [player1, "C"],
  ]);
  await table.settled();
  for (const seat of table.seats) expect(await paragraphs(seat)).toEqual(["A", "B", "C", "Old"]);

  await saveAtOnce([
    [gm, "D"],
    [player1, "E"],
  ]);
  await wait(350);
  await table.drop(player1);
  await table.settled();
  expect(await paragraphs(gm)).toEqual(["A", "B", "C", "D", "E", "Old"]);

  // A macro's text is meant whole.
  await update(table, "Brannoc", { "system.notes": "<p>New</p>" });
  expect(await paragraphs(gm)).toEqual(["New"]);
});

test("what is typed outlives a crash, and what was saved before it does not count again", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  async function crash() {
    await wait(1000);
    await player1.run(() => window.addEventListener("pagehide", (event) => event.stopImmediatePropagation(), true));
    await table.reload(player1);
  }
  const sheet = await player1.openSheet();
  await write(sheet, "<p>Half a wo</p>");
  await sheet.locator(".ProseMirror").dispatchEvent("input");
  await crash();
  expect(await notesOf(player1)).toBe("<p>Half a wo</p>");

  const health = field(await player1.openSheet(), "health.value");
  await health.fill("-3");
  await wait(1000);
  await health.press("Enter");
  await table.settled();
  await update(table, "Brannoc", { "system.health.value": 14 });
  await crash();
  expect(await healthOf(table, "Brannoc")).toBe(14);
});

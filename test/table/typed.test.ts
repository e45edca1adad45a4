import { openBuilder } from "../browser/steps/builder.ts";
import { openScreen } from "../browser/steps/open-screen.ts";
import { holdings, newStash, potion } from "../browser/steps/loot.ts";
import { button, dialog, edit, enter, expectNotice, field, panel, showTab } from "../browser/steps/page.ts";
import { give, healthOf, stateOf, update, uuidOf } from "../browser/steps/world.ts";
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

test("a click in a number selects it, so that +2 is added to a pain of 0", async ({ open }) => {
  const table = await open({ players: 1 });
  const pain = field(await table.player1.openSheet(), "pain.value");
  const type = async (keys) => {
    const text = await pain.evaluate(
      (box, typed) => box.value.slice(0, box.selectionStart) + typed + box.value.slice(box.selectionEnd),
      keys,
    );
    await pain.fill(text);
    await pain.press("Enter");
    return (await stateOf(table, "Brannoc")).pain;
  };
  await pain.evaluate((box) => box.setSelectionRange(0, 0));
  await pain.click();
  expect([await type("+2"), await type("+1")]).toEqual([2, 3]);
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

test("a pitch outlives its floating card and a reload, and the keys go on into it", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await player1.run(() => ui.sidebar.collapse());
  await player1.run(async () => void (await game.user.character.rollTest({ attribute: "str" })));
  await player1.floatingCards().locator(".roc-propose input").fill("From the chan");
  await wait(6000);
  await expect(player1.floatingCards()).toHaveCount(0);
  const box = panel(player1).locator(".roc-propose input");
  await expect(box).toHaveValue("From the chan");
  await expect(box).toBeFocused();
  await table.reload(player1);
  await expect(box).toHaveValue("From the chan");
  await expect(player1.lastCard().locator(".roc-propose input")).toHaveValue("From the chan");
});

test("money or a quantity out of range is refused in a sentence, from a macro too", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const chest = await newStash(table, [potion(5)], { money: 10 });
  await enter(field(await gm.openSheet(chest), "money"), "-11");
  await expectNotice(gm, "You cannot take that much away: the most is 10.");
  await gm.run(async (uuid) => void (await fromUuidSync(uuid).update({ "system.money": 1e9 })), chest);
  await expectNotice(gm, "money cannot hold “1000000000”");
  await gm.run(
    async (uuid) => void (await fromUuidSync(uuid).items.contents[0].update({ "system.quantity": 10_000 })),
    chest,
  );
  await expectNotice(gm, "quantity cannot hold “10000”");
  expect(await holdings(gm, chest)).toEqual([10, 5]);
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

test("one coin is no plural", async ({ open }) => {
  const table = await open({ players: 1 });
  const sheet = await table.player1.openSheet();
  for (const money of [1, 3]) await update(table, "Brannoc", { "system.money": money });
  await showTab(sheet, "history");
  await expect(sheet.locator("[data-tab=history].tab")).toHaveText(/\+2 coins.*\+1 coin\b/s);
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

test("an actor or item with a number out of range is not created, but an import opens whole", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const made = await gm.run(async () => {
    const hero = game.actors.getName("Brannoc");
    const arrows = (system) => ({ name: "Arrows", type: "gear", system });
    const copy = hero.items.getName("Dagger").toObject();
    const refused = [
      await Item.create(arrows({ quantity: 10_000 })),
      await Item.create({ ...copy, system: { ...copy.system, price: -1 } }),
      await Item.create({ name: "Raft", type: "task", "system.needed": 1001 }),
      await Actor.create({ name: "Hoard", type: "stash", system: { money: 1e9 } }),
      await Actor.create({ name: "Quiver", type: "stash", items: [arrows({ quantity: 10_001 })] }),
    ];
    const some = await hero.createEmbeddedDocuments(
      "Item",
      [10_002, 9999].map((quantity) => arrows({ quantity })),
    );
    // Foundry reads a file or a compendium into a document first.
    const read = new Item.implementation(arrows({ quantity: 10_003 })).toObject();
    const imported = [await Item.create(arrows({ format: 2, quantity: 10_004 })), await Item.create(read)];
    const target = await Item.create(arrows({}));
    await target.update({ system: read.system }, { diff: false, recursive: false });
    const opened = [...some, ...imported, target].map(({ system }) => [
      system.quantity,
      system.salvaged[0]?.value ?? "",
    ]);
    return { refused: refused.filter(Boolean).length, opened };
  });
  expect(made).toEqual({
    refused: 0,
    opened: [
      [9999, ""],
      [9999, "10004"],
      [9999, "10003"],
      [9999, "10003"],
    ],
  });
  const told = (await gm.notices()).map(({ text }) => Number(/cannot hold “(.*)”/.exec(text)?.[1]));
  expect(told).toEqual([10_000, -1, 1001, 1e9, 10_001, 10_002]);
});

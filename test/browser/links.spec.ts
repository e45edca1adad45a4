import { button, configure, dialog, expectNotice, submit, update, uuidOf, verdict, WIN } from "./play.ts";
import { expect, test, violations } from "./support/index.ts";

async function writeJournal(table, content) {
  const uuid = await table.gm.run(async (text) => {
    const pages = [{ name: "Page", text: { content: text } }];
    return (await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages })).uuid;
  }, content);
  await table.settled();
  return uuid;
}

const closeWindows = (seat) =>
  seat.run(async () => {
    await Promise.all([...foundry.applications.instances.values()].map((app) => app.close()));
  });

const slot = (seat, number) => seat.locator(`#hotbar [data-slot="${number}"]`);

async function lastRoll(table) {
  await table.settled();
  return table.gm.run(() => {
    const { attempts, groupMode, words } = game.messages.contents.at(-1).system;
    const rolls = attempts.map(({ actor, kind, attribute, stat, skills, difficulty, risk }) =>
      [
        actor.name,
        kind,
        attribute,
        stat,
        ...skills.map(({ key }) => key),
        difficulty,
        risk.level && `risk ${risk.level}`,
      ]
        .filter((word) => word !== "" && word !== null)
        .join(" "),
    );
    return [...rolls, groupMode, words].filter(Boolean).join(", ");
  });
}

test("a link rolls for a player and asks the table for the GM", async ({ open, page }) => {
  const table = await open();
  const { gm, player1 } = table;
  const uuid = await writeJournal(
    table,
    `<p>[[/test str 6]] [[/SAVE&nbsp; Dex dl = −3]] [[/luck 6]] [[/check mind lore 12]] [[/search 12]]
    [[/test str 9 risk=3 group=most]]{Heave &lt;b&gt;ho} [[/test wit 7]] [[/testing 1]]</p>`,
  );
  const journal = await player1.openSheet(uuid);
  const links = journal.locator("button.roc-link");
  await expect(links).toHaveText([
    "STR test · DL 6",
    "DEX save · DL −3",
    "Luck save · DL 6",
    "Mind + Lore check · Target number 12",
    "Search · Target number 12",
    "Heave <b>ho",
  ]);
  await expect(journal.locator(".roc-link.roc-broken")).toContainText("“wit” is not one of str, dex, knw");
  await expect(journal).toContainText("[[/testing 1]]");
  expect(await violations(page, { seat: "player1", selector: ".journal-page-content" })).toEqual([]);
  const rolls = ["test str 6", "save dex -3", "save luck 6", "check mind lore 12", "search awareness insight 12"];
  for (const [index, expected] of [...rolls, "test str 9 risk 3"].entries()) {
    await links.nth(index).press("Enter");
    expect(await lastRoll(table)).toBe(`Brannoc ${expected}`);
  }
  await links.first().click({ modifiers: ["Shift"] });
  await expect(dialog(player1).locator("[name=difficulty]")).toHaveValue("6");

  const asked = (await gm.openSheet(uuid)).locator("button.roc-link");
  await asked.last().click();
  const heave = "Brannoc test str 9 risk 3, Isaude test str 9 risk 3, most, Heave <b>ho";
  expect(await lastRoll(table)).toBe(heave);
  const screen = gm.locator("#roc-gm-screen");
  for (const [index, expected] of [...rolls.entries()].slice(2)) {
    await asked.nth(index).dispatchEvent("click", { shiftKey: true });
    await table.settled();
    await screen.getByRole("button", { name: "Ask the table" }).click();
    expect(await lastRoll(table)).toBe(`Brannoc ${expected}, Isaude ${expected}`);
  }
  await asked.last().dispatchEvent("click", { shiftKey: true });
  await expect(screen.locator("[name=group]")).toHaveValue("most");
  await screen.getByRole("button", { name: "Ask the table" }).click();
  expect(await lastRoll(table)).toBe(heave);

  await configure(table, { hideNumbers: true, groupActions: false, surpassing: false });
  await asked.last().dispatchEvent("click");
  expect(await lastRoll(table)).toBe("Brannoc test str 9, Isaude test str 9, Heave <b>ho");
  await closeWindows(player1);
  await player1.openSheet(uuid);
  await expect(links.first()).toHaveText("STR test");
  await expect(links.last()).toHaveAttribute("data-tooltip-text", "STR test");
  await expect(journal.locator("enriched-content")).not.toContainText([/\d/]);
});

test("the same words are chat commands, and a refused one stays in the box", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  await player1.chat("/Test  STR dl = −3");
  expect(await lastRoll(table)).toBe("Brannoc test str -3");
  await expect(player1.locator("#chat-message")).toHaveValue("");
  await gm.chat("/save dex 8 {Rocks & rubble}");
  expect(await lastRoll(table)).toBe("Brannoc save dex 8, Isaude save dex 8, Rocks & rubble");

  await player1.chat("Try [[/luck 6]]");
  await player1.lastCard().locator("button.roc-link").click();
  expect(await lastRoll(table)).toBe("Brannoc save luck 6");

  await configure(table, { majorActions: false });
  await update(table, "Brannoc", { "system.health.value": 0 });
  await table.clearWrites();
  for (const [seat, command, cause] of [
    [player1, "/test str 6.5", "is a fraction"],
    [player1, "/test str 6", "Brannoc is Down"],
    [gm, "/search 12", "switched that rule off"],
  ] as const) {
    await seat.chat(command);
    await expect(seat.locator("#chat-message")).toHaveValue(command);
    expect((await seat.notices()).at(-2).text).toContain(cause);
  }
  expect(await table.writes()).toEqual([]);
});

test("whatever rolls can be dragged to the hotbar, once", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const name = `Bo"); throw 1; // <b>`;
  await update(table, "Brannoc", { name });
  const sheet = await player1.openSheet();
  const drags = [
    ["[data-kind=save][data-attribute=dex]", "DEX save", "save dex 0"],
    ["[data-skill=lore]", "Mind + Lore check", "check mind lore 12"],
    ["[data-kind=search]", "Search", "search awareness insight"],
    ["[data-reach=melee]", "Unarmed strike", "attack body strength"],
    ["[data-item-id]:has-text('Bow')", "Bow", "attack body finesse"],
  ];
  for (const [index, [selector, title, expected]] of drags.entries()) {
    if (index === 3) await sheet.locator("button[data-tab=items]").click();
    await sheet.locator(selector).dragTo(slot(player1, index + 1));
    await expect(slot(player1, index + 1)).toHaveAccessibleName(`${name}: ${title}`);
    await slot(player1, index + 1).click();
    expect(await lastRoll(table)).toBe(`${name} ${expected}`);
  }
  await sheet.locator(drags[4][0]).dragTo(slot(player1, 6));
  await expect(slot(player1, 6)).toHaveAccessibleName(`${name}: Bow`);
  expect(await player1.run(() => game.macros.size)).toBe(drags.length);
  await slot(player1, 1).click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText("DEX save");
  await player1.run(async () => (await game.user.character.items.getName("Bow").delete()).id);
  await slot(player1, 5).click();
  await expectNotice(player1, "no longer exists");

  const goblin = await gm.openSheet(await uuidOf(table, "Goblin 3"));
  await goblin.locator("[data-kind=test][data-attribute=str]").dragTo(slot(gm, 1));
  await goblin.locator("button[data-tab=items]").click();
  await goblin.locator("[data-item-id]").dragTo(slot(gm, 2));
  await expect(slot(gm, 2)).toHaveAccessibleName("Goblin 3: Rusty spear");
  await slot(gm, 1).click();
  expect(await lastRoll(table)).toBe("Goblin 3 test str 0");
  await slot(gm, 2).click();
  expect(await lastRoll(table)).toBe("Goblin 3 attack body strength");

  await gm.run(async () => (await Item.create({ name: "Dig", type: "task", ownership: { default: 2 } })).id);
  await closeWindows(player1);
  await player1.locator("#sidebar-tabs [data-tab=items]").click();
  await player1.locator("#items .directory-item").dragTo(slot(player1, 7));
  await expect(slot(player1, 7)).toHaveAccessibleName("Dig");
  await slot(player1, 7).click();
  await expect.poll(() => gm.run(() => game.items.getName("Dig").system.progress.rolls)).toBe(1);
});

// Who sees the verdict: the player who rolled, another player, and the GM.
const SEEN = {
  public: [true, true, true],
  gm: [true, false, true],
  blind: [false, false, true],
  self: [true, false, false],
};

test("every way of starting a roll honours every visibility mode", async ({ open }) => {
  test.slow();
  const table = await open();
  const { gm, player1, player2 } = table;
  const uuid = await writeJournal(table, "<p>[[/test str 0]]</p>");
  const [own, gms] = [await player1.openSheet(uuid), await gm.openSheet(uuid)];
  await gm.run(() => game.system.api.openGmScreen());
  const strength = (await player1.openSheet()).locator("[data-kind=test][data-attribute=str]");
  await strength.dragTo(slot(player1, 1));

  await gm.run(
    async () =>
      (await Item.create({ name: "Dig", type: "task", system: { needed: 99 }, ownership: { default: 2 } })).id,
  );

  const rolls = {
    sheet: () => strength.click(),
    async dialog() {
      await strength.click({ modifiers: ["Shift"] });
      await submit(player1);
    },
    api: () => player1.run(async () => (await game.user.character.rollTest({ attribute: "str" })).id),
    macro: () => slot(player1, 1).click(),
    link: () => own.locator(".roc-link").dispatchEvent("click"),
    command: () => player1.chat("/test str 0"),
    item: () => player1.run(async () => (await game.user.character.items.getName("Dagger").use()).id),
    task: () => player1.run(async () => (await game.items.getName("Dig").use()).id),
  };
  const requests = {
    screen: () => gm.getByRole("button", { name: "Ask the table" }).click(),
    link: () => gms.locator(".roc-link").dispatchEvent("click"),
    command: () => gm.chat("/test str 0"),
    async declaration() {
      await player1.run(async () => (await game.user.character.declare("I leap")).id);
      await table.settled();
      await gm.lastCard().locator("[data-action=rule][data-ruling=roll]").click();
      await submit(gm);
    },
  };
  const ids = new Set();
  async function seen() {
    await table.settled();
    const id = await gm.run(() => game.messages.contents.at(-1).id);
    expect(ids.has(id), "a new card").toBe(false);
    ids.add(id);
    return Promise.all([player1, player2, gm].map(async (seat) => (await verdict(seat.card(id)).count()) > 0));
  }

  for (const mode of ["public", "gm", "blind", "self"] as const) {
    for (const seat of [player1, gm]) await seat.setMode(mode);
    for (const [way, start] of Object.entries(rolls)) {
      await player1.dice(WIN);
      await start();
      expect(await seen(), `${way}, ${mode}`).toEqual(SEEN[mode]);
    }
    for (const [way, start] of Object.entries(requests)) {
      await start();
      await table.settled();
      await button(player1.lastCard(), "rollAttempt").click();
      // Whoever is asked has to see the request, so the GM's "only me" is private.
      expect(await seen(), `request by ${way}, ${mode}`).toEqual(SEEN[mode === "self" ? "gm" : mode]);
    }
  }
});

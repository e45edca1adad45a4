import { expect, test, violations } from "./index.ts";

test("a rigged roll reaches every seat, and survives a reload of a seat or of the page", async ({ open }) => {
  const table = await open();
  await table.clearWrites();
  await table.player1.dice([6, 2, [3, 3]]);
  await table.player1.chat("/roll 2d6 + 1d3");
  for (const seat of table.seats) await expect(seat.lastCard().locator(".dice-total")).toHaveText("11");
  expect(await table.writes()).toHaveLength(1);
  await table.reload("player2");
  await expect(table.player2.cards()).toHaveCount(1);
  await table.reloadPage();
  await expect(table.gm.lastCard().locator(".dice-total")).toHaveText("11");
});

test("a blind roll shows its total and its 3D dice to the GM alone", async ({ open }) => {
  const table = await open({ diceSoNice: true });
  await table.player1.setMode("blind");
  await table.player1.dice([5, 4]);
  await table.holdDice();
  await table.player1.chat("/roll 2d6");
  await table.settled();
  await expect(table.gm.lastCard()).toBeHidden();
  await table.releaseDice();
  await expect(table.gm.lastCard().locator(".dice-total")).toHaveText("9");
  await expect(table.player1.lastCard().locator(".dice-total")).toHaveText("?");
  expect(await Promise.all(table.seats.map((seat) => seat.diceShown()))).toEqual([[[5, 4]], [], []]);
});

test("the log hides another's whisper through an update, but shows it if a system asks", async ({ open }) => {
  const table = await open({ players: 1 });
  await table.gm.run(async () => {
    const whisper = await ChatMessage.create({ content: "psst", whisper: [game.user.id] });
    await whisper.update({ content: "hush" });
  });
  await table.settled();
  expect(await table.player1.cards().count()).toBe(0);
  await table.player1.run(() => ui.chat.updateMessage(game.messages.contents[0]));
  await expect(table.player1.cards()).toHaveCount(1);
});

test("generation 14 hands the chatMessage hook a paragraph", async ({ open, generation }) => {
  const { gm } = await open({ players: 1 });
  await gm.run(
    () => void Hooks.on("chatMessage", (_log, text) => void ui.notifications.info("{text}", { format: { text } })),
  );
  await gm.chat("hello");
  expect((await gm.notices()).at(-1)?.text).toBe(generation === 14 ? "<p>hello</p>" : "hello");
});

test("a table has settled only when delayed messages have arrived, in second tabs too", async ({ open }) => {
  const table = await open({ players: 1 });
  const tab = await table.openTab("gm");
  await table.delay("player1", 150);
  await table.player1.chat("hello");
  await table.settled();
  expect(await tab.cards().count()).toBe(1);
  await table.drop("player1");
  await table.settled();
  expect(await tab.run(() => game.users.filter((user) => user.active).length)).toBe(1);
});

test("a token's controls change that token alone, and start a combat", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const health = () =>
    gm.run(() =>
      game.scenes.active.tokens.filter((token) => !token.actorLink).map((token) => token.actor.system.health.value),
    );
  const before = await health();
  await gm.getByLabel("Controls for Goblin 3").click();
  await gm.getByLabel(/^health \(/).fill("-3");
  await gm.getByLabel(/^health \(/).press("Enter");
  await expect.poll(health).toEqual(before.with(2, before[2] - 3));
  await gm.getByRole("button", { name: "In combat" }).click();
  await expect(player1.locator("li.combatant .token-name")).toContainText("Goblin 3");
  await player1.target("Goblin 3");
  expect(await player1.run(() => [...game.user.targets].map((token) => token.document.name))).toEqual(["Goblin 3"]);
  await gm.getByRole("button", { name: "Hidden" }).click();
  await expect(player1.token("Goblin 3")).toHaveCount(0);
  expect(await player1.run(() => game.user.targets.size)).toBe(0);
});

test("the GM creates an actor, changes its portrait, and deletes it only once that is confirmed", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const question = gm.locator(".practice-window");
  const portrait = () => gm.run(() => game.actors.getName("Mira")?.img);
  await gm.getByRole("button", { name: "Actors" }).click();
  await gm.getByRole("button", { name: "Create Actor" }).click();
  await question.getByLabel("Name").fill(" Mira ");
  await question.getByLabel("Name").press("Enter");
  await gm.locator(".sheet img[data-edit]").click();
  await question.getByLabel("Path or URL").fill("icons/svg/skull.svg");
  await question.getByRole("button", { name: "Confirm" }).click();
  await expect.poll(portrait).toBe("icons/svg/skull.svg");

  await gm.getByRole("button", { name: "Delete Mira" }).click();
  await question.getByRole("button", { name: "Confirm" }).press("Escape");
  await expect(question).toHaveCount(0);
  expect(await portrait()).toBeDefined();
  await gm.getByRole("button", { name: "Delete Mira" }).click();
  await question.getByRole("button", { name: "Confirm" }).click();
  await expect(gm.windows()).toHaveCount(0);
  expect(await portrait()).toBeUndefined();
});

test("a language is found however it is typed, and an unknown one is English", async ({ open }) => {
  for (const [lang, found] of Object.entries({ pt_br: "pt-BR", "no such": "en" })) {
    const { gm } = await open({ players: 1, lang });
    await gm.chat("hello");
    await expect(gm.lastCard()).toContainText("hello");
    expect(await gm.run(() => game.i18n.lang)).toBe(found);
  }
});

test("on a laptop, each of eight seats can open its sheet and still use its chat", async ({ open }) => {
  const table = await open({ players: 6, gms: 2, viewport: { width: 1366, height: 768 } });
  for (const player of table.players) await player.getByRole("button", { name: "My sheet", exact: true }).click();
  for (const player of table.players) await expect(player.windows()).toHaveCount(1);
  for (const seat of table.seats) await seat.locator("#chat-message").click();
  await table.gm2.chat("hello");
  for (const seat of table.seats) await expect(seat.lastCard()).toContainText("hello");
});

for (const theme of ["light", "dark"] as const) {
  test(`axe finds nothing on the ${theme} practice table`, async ({ open, page }) => {
    const table = await open({ players: 1, theme });
    await table.player1.chat("/roll 3d6");
    await table.gm.getByLabel("Controls for Goblin 1").click();
    await table.gm.getByRole("button", { name: "In combat" }).click();
    await table.player1.getByRole("button", { name: "Settings" }).click();
    await table.player1.getByRole("button", { name: "Actors" }).click();
    await table.settled();
    expect(await violations(page)).toEqual([]);
  });
}

test("axe looks inside the seats", async ({ open, page }) => {
  const { gm } = await open({ players: 1 });
  await gm.run(() => document.querySelector("#windows").append(document.createElement("input")));
  expect(await violations(page, { seat: "gm", selector: "#windows" })).toEqual([expect.stringMatching(/^label:/)]);
});

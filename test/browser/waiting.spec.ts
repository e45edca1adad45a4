import { HIT, LOSE, WIN } from "./steps/dice.ts";
import { button, option, panel, tabTo, verdict, waitingItems } from "./steps/page.ts";
import { propose, request, rigAnswer, roll } from "./steps/play.ts";
import { healthOf, startFight } from "./steps/world.ts";
import { expect, type Seat, test, violations } from "./support/index.ts";

const STR = { attribute: "str", difficulty: 6 };
/** A laptop's screen for each seat. */
const laptops = (seats: number) => ({ width: seats * 1380, height: 860 });
const hasFocus = (seat: Seat) => seat.run(() => document.activeElement !== document.body);
const cornerOf = (seat: Seat) => panel(seat).evaluate(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]);

test("a table plays on a slow line, and nobody opens the chat", { tag: "@v13" }, async ({ open }) => {
  const table = await open({ closed: true, viewport: laptops(3) });
  const { gm, player1, player2 } = table;
  const slowDown = () => Promise.all(table.seats.map((seat) => table.delay(seat, 100)));
  await slowDown();
  const sheet = await player1.openSheet();

  await player1.dice([3, 3, 3, 5, 5, 5]);
  await sheet.locator("[data-kind=test][data-attribute=str]").click();
  await expect(verdict(panel(player1))).toHaveText("Failure");

  await propose(player1, panel(player1), "Off the chandelier");
  await expect(panel(player2)).toContainText("Off the chandelier");
  await table.drop(player2);
  await button(panel(gm), "voteYes").click();
  await expect(panel(player1)).toContainText(/Gamemaster\s+yes.*Player 2\s+awaited, disconnected/s);
  await table.rejoin(player2);
  await slowDown();
  await button(panel(player2), "voteYes").click();
  await option(panel(player1), "doubleAction").click();
  await expect(verdict(panel(player1))).toHaveText("Success");

  await request(table, ["Isaude"], { kind: "save", attribute: "dex", difficulty: 3 });
  await rigAnswer(table, player2, WIN);
  await button(panel(player2), "rollAttempt").click();
  await expect(panel(player2).locator(".roc-last-roll")).toContainText(/DEX save.*Success/s);

  await startFight(table, ["Brannoc", "Goblin 1"]);
  for (const seat of table.seats) await seat.showTab("combat");
  const before = await healthOf(table, "Goblin 1");
  await sheet.locator("[data-action=tab][data-tab=items]").click();
  await player1.pressT("Goblin 1");
  await player1.dice(HIT);
  await sheet.locator("[data-action=useItem]").filter({ hasText: "Dagger" }).first().click();
  await expect(verdict(panel(player1))).toHaveText("Hit");
  await expect(waitingItems(gm)).toContainText(["Against Goblin 1"]);
  await button(panel(gm), "apply").click();
  await expect(panel(gm)).toHaveCount(0);
  expect(await healthOf(table, "Goblin 1")).toBe(before - 5);

  for (const seat of table.seats) {
    await expect(seat.locator("#combat")).toBeVisible();
    await expect(seat.locator("#chat")).toBeHidden();
  }
});

test("the panel is clear of Foundry's controls, takes no focus, and stays where it is put", async ({ open, page }) => {
  const table = await open({ players: 1, closed: true, viewport: laptops(2) });
  const { gm, player1 } = table;
  await gm.locator("#chat-message").fill("Half a sen");
  for (let deed = 0; deed < 6; deed++) await roll(player1, "declare", "I leap the pit");
  await expect(waitingItems(gm).last()).toBeInViewport();
  await expect(gm.locator("#chat-message")).toBeFocused();
  expect(await gm.covered(panel(gm))).toEqual([]);
  expect(await violations(page, { seat: "gm", selector: "#roc-waiting" })).toEqual([]);

  const [left, top] = await cornerOf(gm);
  const head = await panel(gm).locator("h2").boundingBox();
  await page.mouse.move(head.x + 10, head.y + 10);
  await page.mouse.down();
  await page.mouse.move(head.x + 310, head.y + 50);
  await page.mouse.up();
  await button(panel(gm), "rule").first().click();
  await expect(waitingItems(gm)).toHaveCount(5);
  expect(await hasFocus(gm)).toBe(false);
  await gm.press("Escape");
  await table.settled();
  await expect(panel(gm)).toBeVisible();
  await table.reload(gm);
  expect(await cornerOf(gm)).toEqual([left + 300, top + 40]);
});

test("on a small laptop a centred sheet leaves the panel free, and a passed vote shows every option", async ({
  open,
  page,
}) => {
  const table = await open({ players: 1, closed: true, viewport: laptops(2) });
  const { gm, player1 } = table;
  await page.locator("iframe[name=player1]").evaluate(({ style }) => {
    Object.assign(style, { position: "fixed", inset: 0, width: "1280px", height: "650px", zIndex: 9 });
  });
  const sheet = await player1.openSheet();
  await roll(player1, "rollTest", STR, LOSE);
  const [own, centred] = [await panel(player1).boundingBox(), await sheet.boundingBox()];
  expect(own.x + own.width).toBeLessThanOrEqual(centred.x);

  await propose(player1, panel(player1));
  await button(panel(gm), "voteYes").dispatchEvent("click");
  await expect(button(panel(player1), "chooseCool")).toHaveCount(4);
  for (const each of await button(panel(player1), "chooseCool").all()) await expect(each).toBeInViewport({ ratio: 1 });
});

test("the panel works by keyboard alone", async ({ open, page }) => {
  const table = await open({ players: 1, closed: true });
  const { gm, player1 } = table;
  const id = await roll(player1, "rollTest", STR, LOSE);
  await player1.press("KeyN");
  const [left, top] = await cornerOf(player1);
  await tabTo(panel(player1).locator(".roc-grip"));
  await page.keyboard.press("ArrowDown");
  expect(await cornerOf(player1)).toEqual([left, top + 20]);
  await page.keyboard.press("Home");
  expect(await cornerOf(player1)).toEqual([left, top]);
  await tabTo(button(panel(player1), "proposeCool"));
  await page.keyboard.press("Enter");
  await expect(player1.locator(".roc-dialog [name=pitch]")).toBeFocused();
  await page.keyboard.type("A backflip\n");
  await expect(panel(gm)).toContainText("A backflip");
  await expect(panel(player1).locator(":focus")).toHaveCount(1);

  await gm.press("KeyN");
  await tabTo(button(panel(gm), "voteYes"));
  await page.keyboard.press("Space");
  await expect(button(panel(player1), "chooseCool")).toHaveCount(4);
  await player1.press("KeyN");
  await tabTo(option(panel(player1), "doubleAction"));
  await page.keyboard.press("Enter");
  await expect(panel(player1)).toContainText("Rule of cool!");
  await expect(button(panel(player1), "fold")).toBeFocused();
  await tabTo(button(panel(player1), "showCard"));
  await page.keyboard.press("Enter");
  await expect(player1.card(id).locator(".roc-card")).toBeFocused();
});

test("a new item comes over a window, and opens the chat at its card, however old", async ({ open }) => {
  const table = await open({ players: 1, closed: true });
  const { gm, player1 } = table;
  const sheet = await player1.openSheet();
  const id = await request(table, ["Brannoc"], { kind: "test", ...STR });
  await button(panel(player1), "rollAttempt").click({ trial: true });
  await sheet.locator(".window-title").click();
  await sheet.locator("[data-kind=test][data-attribute=str]").click({ trial: true });

  const chatter = Array.from({ length: 90 }, (_, line) => ({ content: `Line ${line}` }));
  await gm.run(async (lines) => void (await ChatMessage.createDocuments(lines)), chatter);
  await table.reload(player1);
  await expect(player1.card(id)).toHaveCount(0);
  await button(panel(player1), "showCard").click();
  await expect(player1.card(id)).toBeInViewport({ ratio: 0.9 });
});

test("a log at its end stays there when a card grows, popped out too, and one scrolled up stays put", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const popout = await gm.popOut("chat");
  for (let card = 0; card < 6; card++) await roll(player1, "rollTest", STR, LOSE);
  const logs = [gm.locator("#chat"), popout].map((log) => log.locator(".chat-scroll"));
  const left = (log) =>
    log.evaluate(({ scrollHeight, scrollTop, clientHeight }) => scrollHeight - scrollTop - clientHeight);
  await propose(player1, player1.lastCard());
  for (const log of logs) {
    await expect(button(log, "voteYes")).toHaveCount(1);
    await expect.poll(() => left(log)).toBeLessThan(2);
  }

  await logs[1].evaluate((log) => log.scrollTo(0, 0));
  await expect.poll(() => gm.run(() => ui.chat.popout.isAtBottom)).toBe(false);
  await button(logs[0], "voteYes").click();
  await expect(option(player1.lastCard(), "fixResistance")).toBeInViewport();
  await gm.lastCard().locator("summary").first().click();
  await expect.poll(() => left(logs[0])).toBeLessThan(2);
  expect(await logs[1].evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test("the welcome card and the tours open the chat", async ({ open }) => {
  const { gm } = await open({ players: 1, closed: true, empty: true });
  await expect(gm.locator("#chat .roc-welcome")).toBeInViewport({ ratio: 0.9 });
  await gm.run(() => ui.sidebar.collapse());
  await expect(gm.locator("#chat")).toBeHidden();
  await gm.run(async () => {
    const tour = game.tours.get("rule-of-cool.gm");
    await tour.start();
    while (tour.currentStep.id !== "cards") await tour.next();
  });
  await expect(gm.getByText("Cards do the sums")).toBeVisible();
  await expect(gm.locator("#chat")).toBeInViewport({ ratio: 0.99 });
});

import { OLD_FASHIONED } from "../../src/rules/index.ts";
import { crowdGmScreen } from "./gallery/crowded-screen.ts";
import { overflows } from "./steps/overflow.ts";
import { d3, LOSE, WIN } from "./steps/dice.ts";
import { agree, button, dialog, expectNotice, submit, unfold } from "./steps/page.ts";
import { roll, use } from "./steps/play.ts";
import { configure, healthOf, settingOf, startFight, stateOf, update } from "./steps/world.ts";
import { openScreen, SCREEN } from "./steps/open-screen.ts";
import { expect, test, violations } from "./support/index.ts";

const control = (screen, name) => screen.locator(`[name=${name}]`);
const member = (screen, name) => screen.locator(".roc-gm-party tbody tr").filter({ hasText: name });
const odds = (screen) => screen.locator(".roc-gm-odds .roc-lines > div");
const askTable = (screen) => screen.getByRole("button", { name: "Ask the table" }).click();

test("the party is shown live, and what the GM types survives it", async ({ open, page }) => {
  const table = await open();
  const { gm, player1 } = table;
  await expect(player1.locator(".roc-open-gm-screen")).toHaveCount(0);
  await player1.run(() => game.system.api.openGmScreen());
  await expectNotice(player1, "Only a GM");

  const screen = await openScreen(gm);
  const brannoc = member(screen, "Brannoc");
  await expect(brannoc.locator("td")).toHaveText(["14 / 14", "0", "12"]);
  await control(screen, "difficulty").fill("6");
  await control(screen, "words").pressSequentially("The hut");
  await update(table, "Brannoc", { "system.health.value": 5, "system.pain.value": 3 });
  await player1.run(async () => Boolean(await game.user.character.toggleStatusEffect("inCover")));
  await expect(brannoc.locator("td")).toHaveText(["5 / 14", "3", "14"]);
  await expect(brannoc).toContainText("In cover");
  await expect(odds(screen).first()).toHaveText("Brannoc 8%");
  await page.keyboard.type(" door");
  await configure(table, { standingDifficulty: 2 });
  await page.keyboard.press("Shift+Tab");
  await expect(control(screen, "difficulty")).toHaveAttribute("placeholder", "2");
  await expect(control(screen, "words")).toHaveValue("The hut door");
  await expect(control(screen, "difficulty")).toHaveValue("6");
  await expect(screen.getByRole("button", { name: "Hard 13" })).toBeFocused();

  await startFight(table, ["Brannoc", "Goblin 1"]);
  await roll(player1, "rollTest", { attribute: "str" }, WIN);
  await expect(brannoc.locator(".roc-spent")).toHaveCount(1);
  expect(await violations(page, { seat: "gm", selector: SCREEN })).toEqual([]);
  await button(brannoc, "giveBack").click();
  await expect(brannoc.locator(".roc-spent")).toHaveCount(0);

  await button(screen, "breather").click();
  await expect(brannoc.locator("td")).toHaveText(["5 / 14", "0", "14"]);
  await button(screen, "night").click();
  await agree(gm);
  await expect(brannoc.locator("td").first()).toHaveText("14 / 14");
  await table.settled();
  expect(await gm.run(() => game.actors.getName("Brannoc").system.rest.nights)).toBe(1);

  const session = await settingOf(gm, "session");
  await configure(table, {
    session: { ...session, spent: [{ user: await player1.run(() => game.user.id), roll: "x" }] },
  });
  await expect(brannoc.getByRole("img", { name: "Once-a-session use spent" })).toBeVisible();
  await button(screen, "endSession").click();
  await expect(player1.lastCard()).toContainText("Game session 1: the recap");
  await button(screen, "startSession").click();
  await expect(screen.locator(".roc-gm-session h2")).toHaveText("Game session 2");
  await expect(brannoc.getByRole("img", { name: "Once-a-session use left" })).toBeVisible();

  await control(screen, "kind").selectOption("check");
  await configure(table, { ...OLD_FASHIONED, ruleOfCool: false });
  await expect(control(screen, "kind").locator("option")).toHaveText(["Test", "Save", "Luck save"]);
  await expect(screen).not.toContainText(/pain|risk|task|group|find/i);
  await expect(screen.locator(".roc-gm-use")).toHaveCount(0);
  await askTable(screen);
  await expect(player1.lastCard()).toContainText("Request: STR test");
});

test("an assistant GM settles from the screen all that waits, without the log being read again", async ({
  open,
  page,
}) => {
  const table = await open({ gms: 2, theme: "dark" });
  const { gm, gm2, player1, player2 } = table;
  await roll(player1, "declare", "I leap the <i>pit</i>");
  const screen = await openScreen(gm2);
  const waiting = screen.locator(".roc-waiting-item");
  await expect(waiting).toContainText(["I leap the <i>pit</i>"]);
  await gm2.run(() => {
    const contents = game.messages.contents;
    globalThis.scans = 0;
    Object.defineProperty(game.messages, "contents", { get: () => (globalThis.scans++, contents) });
  });

  await player1.target("Goblin 1");
  await use(player1, "Dagger", [5, 5, 5, d3(1), d3(1)]);
  const search = await roll(player2, "rollSearch", {}, [5, 5, 5, d3(1)]);
  await roll(player2, "rollTest", { attribute: "str", pitch: "A backflip" });
  await roll(player1, "rollTest", { attribute: "str", difficulty: 0, riskLevel: -4 }, LOSE);
  await expect(waiting).toContainText(["Declared action", "Against Goblin 1", "Search", "A backflip", "Risk: Brannoc"]);
  expect(await violations(page, { seat: "gm2", selector: SCREEN })).toEqual([]);

  await screen.getByRole("button", { name: "Take as pain" }).click();
  await expect(waiting).toHaveCount(4);
  expect((await stateOf(table, "Brannoc")).pain).toBe(3);
  await screen.getByRole("button", { name: "It is done" }).click();
  await expect(waiting).toHaveCount(3);
  await button(screen, "apply").click();
  await expect(waiting).toHaveCount(2);
  expect(await healthOf(table, "Goblin 1")).toBe(4);
  await button(screen, "prepareFind").click();
  await submit(gm2, { concealment: "12", find: "A key" });
  await expect(player2.card(search)).toContainText("A key");
  await button(screen, "voteYes").click();
  await button(screen, "markAway").click();
  await expect(waiting).toHaveCount(0);

  await roll(player1, "declare", "I sing");
  await expect(waiting).toHaveCount(1);
  await gm.run(async () => (await game.messages.contents.at(-1).delete()).id);
  await expect(waiting).toHaveCount(0);
  expect(await gm2.run(() => globalThis.scans)).toBe(0);
});

test("the GM sets what stands and starts a task, in a window that fits a laptop", async ({ open, page }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const screen = await openScreen(gm);

  await unfold(screen, "standing");
  await button(screen, "standingDifficulty").click();
  await submit(gm, { difficulty: "−2" });
  await expect(button(screen, "standingDifficulty")).toHaveText("Standing DL −2");
  await button(screen, "standingRisk").click();
  await submit(gm, { riskLevel: "3", riskTo: "soak" });
  await expect(control(screen, "riskLevel")).toHaveValue("3");
  await expect(control(screen, "riskLevel")).toBeVisible();
  await expect.poll(() => settingOf(player1, "standingRisk")).toEqual({ level: 3, to: "soak" });
  await button(screen, "liftRisk").click();
  await expect(control(screen, "riskLevel")).toHaveValue("");
  await button(screen, "standingFind").click();
  await submit(gm, { concealment: "10", find: "A ring" });
  await expect(button(screen, "standingFind")).toContainText("Ready");
  await table.settled();
  const search = await roll(player1, "rollSearch", {}, [5, 5, 5, d3(1)]);
  await expect(player1.card(search)).toContainText("A ring");
  await button(screen, "clearFind").click();
  await expect(button(screen, "standingFind")).toContainText("None");
  for (const name of ["hideNumbers", "autoApply"]) {
    await control(screen, name).check();
    await expect.poll(() => settingOf(player1, name)).toBe(true);
  }

  await button(screen, "newTask").click();
  await submit(gm, { needed: "0" });
  await expect(dialog(gm)).toContainText("Name cannot be empty");
  await submit(gm, { name: "Mend the <b>bridge</b>" });
  await expect(dialog(gm)).toContainText("Points needed must be from 1 to 1000");
  await submit(gm, { needed: "8", difficulty: "0", rollLimit: "4" });
  await expect(screen.locator(".roc-gm-task")).toContainText("Mend the <b>bridge</b>");
  await player1.dice(WIN);
  await button(player1.lastCard(), "contribute").click();
  await expect(screen.locator(".roc-gm-task")).toContainText("4 of 8 points");
  await button(screen, "showTask").click();
  await expect(player1.lastCard()).toContainText("4 of 8 points");

  await page.locator("iframe[name=gm]").evaluate(({ style }) => {
    Object.assign(style, { position: "fixed", inset: 0, width: "1366px", height: "768px", zIndex: 9 });
  });
  await gm.run(async () => {
    await foundry.applications.instances.get("roc-gm-screen").close();
    await game.system.api.openGmScreen();
  });
  for (const name of ["End the session", "Ask the table", "New task", "Standing DL"])
    await expect(screen.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
});

test("with six characters and a fight, all of the screen shows at 1366×650, and what waits is on top", async ({
  open,
  page,
}) => {
  const table = await open({ players: 1, viewport: { width: 1400, height: 700 } });
  const screen = await crowdGmScreen(table);
  await expect(screen.locator(".roc-gm-party tbody tr")).toHaveCount(6);
  await expect(screen.locator(".roc-gm-foes li")).toHaveCount(5);
  await expect(screen.locator(".roc-waiting-item")).toHaveCount(2);
  await expect(screen).toBeInViewport({ ratio: 1 });

  const faults = await screen.evaluate((root) => {
    const isCovered = (each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const scrolling = shown(".window-content, [data-application-part], .roc-gm-names").filter(
      (each) => each.scrollHeight > each.clientHeight + 1,
    );
    return [...scrolling, ...shown("button, input, select").filter(isCovered)].map((each) =>
      each.outerHTML.slice(0, 90),
    );
  });
  expect(faults).toEqual([]);
  expect(await overflows(screen)).toEqual([]);
  const [bar, waiting] = await Promise.all(
    [".roc-gm-session", ".roc-gm-waiting"].map((part) => screen.locator(part).boundingBox()),
  );
  expect(waiting.y).toBeCloseTo(bar.y + bar.height, 0);
  expect(await violations(page, { seat: "gm", selector: SCREEN })).toEqual([]);
});

test("the odds chart fits the narrowest screen that has four columns", async ({ open }) => {
  const { gm } = await open({ players: 1, viewport: { width: 2800, height: 700 } });
  const screen = await openScreen(gm);
  await screen.evaluate((root) => (root.style.width = "990px"));
  await expect.poll(() => screen.evaluate((root) => root.offsetWidth)).toBe(990);
  await expect(screen.locator(".roc-gm-chart dd")).toHaveCount(7);
  expect(await overflows(screen)).toEqual([]);
});

test("a screen whose script cannot be loaded says so", async ({ open, page, errors }) => {
  const { gm } = await open({ players: 0 });
  await page.route("**/systems/rule-of-cool/screen-*.mjs", (route) => route.abort());
  await gm.locator("#scene-controls [data-tool=rocGmScreen]").click();
  await expect(gm.locator("#notifications")).toContainText("could not be loaded");
  expect(errors.splice(0).join()).toContain("/screen-");
});

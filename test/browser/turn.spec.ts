import { addFoes } from "./steps/crowd.ts";
import { HIT } from "./steps/dice.ts";
import { countClicks, fitLaptops, onLaptops, ownElements, shareUnder } from "./steps/last-fight.ts";
import { place } from "./steps/map.ts";
import { button, panel, tabTo, verdict } from "./steps/page.ts";
import { act, action, choice, choices, endTurn, FIREBALL, turnTitle, whoseTurn } from "./steps/turn.ts";
import { configure, give, healthOf, startFight } from "./steps/world.ts";
import { expect, test, violations } from "./support/index.ts";

test("a turn, a creature's attack and a fireball on five keep to their clicks, and to a fifth of the map", async ({
  open,
}) => {
  const table = await open(onLaptops(2));
  const { gm, player1 } = table;
  await fitLaptops(table);
  const ogres = await addFoes(table, { name: "Ogre", role: "standard", level: 5 }, 5);
  await place(table, Object.fromEntries(ogres.map((name, at) => [name, [20 + (at % 3), 5 + (at % 2)]])));
  await give(player1, FIREBALL);
  await startFight(table, ["Brannoc", "Goblin 1"]);
  const clicksOf = await countClicks(table);
  const apply = async () => {
    await table.settled();
    if (await button(panel(gm), "apply").count()) await button(panel(gm), "apply").click();
  };
  async function clicksToHurt(names: string[], job: () => Promise<unknown>) {
    const before = await Promise.all(names.map((name) => healthOf(table, name)));
    const clicks = await clicksOf(() => job().then(apply));
    for (const [index, name] of names.entries()) expect(await healthOf(table, name)).toBeLessThan(before[index]);
    return clicks;
  }

  const counts = [];
  for (const autoApply of [false, true]) {
    await configure(table, { autoApply });
    await player1.dice([6, 6, 5, 1, 1]);
    const fireball = await clicksToHurt(ogres, async () => {
      await action(player1, "Fireball").click();
      await expect(choice(player1, "Ogre 2")).toContainText("Catches 5");
      expect(await shareUnder(ownElements(player1))).toBeLessThanOrEqual(1 / 5);
      expect(await player1.covered(panel(player1))).toEqual([]);
      await choice(player1, "Ogre 2").click();
      await button(panel(gm), "rollAll").click();
    });
    await endTurn(player1);
    await gm.dice([6, 6, 5]);
    counts.push({ fireball, creature: await clicksToHurt(["Brannoc"], () => act(gm, "Spear", "Brannoc")) });
    await endTurn(gm);
  }
  expect(counts).toEqual([
    { fireball: 4, creature: 3 },
    { fireball: 3, creature: 2 },
  ]);

  await player1.dice(HIT);
  expect(await clicksOf(() => act(player1, "Dagger", "Goblin 2").then(() => endTurn(player1)))).toBe(3);
  await expect(verdict(panel(player1))).toHaveText("Hit");
  expect(await whoseTurn(table)).toBe("3: Goblin 1");
  for (const seat of table.seats) await expect(seat.windows()).toHaveCount(0);
});

test("a turn is played by keyboard, a sheet opens beside the panel, and the GM screen shrinks to a strip", async ({
  open,
  page,
}) => {
  const table = await open(onLaptops(2));
  const { gm, player1 } = table;
  await fitLaptops(table);
  await startFight(table, ["Brannoc", "Goblin 1", "Goblin 2"]);
  await expect(action(player1, "Dagger")).toBeVisible();
  expect(await violations(page, { seat: "player1", selector: "#roc-waiting" })).toEqual([]);
  await player1.dice(HIT);
  await player1.press("KeyN");
  await expect(action(player1, "Dagger")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(choices(player1).first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(verdict(panel(player1))).toHaveText("Hit");

  const head = await panel(player1).locator("h2").boundingBox();
  await page.mouse.move(head.x + 10, head.y + 10);
  await page.mouse.down();
  await page.mouse.move(head.x + 210, head.y + 10);
  await page.mouse.up();
  await button(panel(player1), "openSheet").click();
  const own = await panel(player1).boundingBox();
  await expect.poll(async () => (await player1.windows().boundingBox()).x).toBeGreaterThanOrEqual(own.x + own.width);
  await endTurn(player1);

  // A second Enter finds no button under it.
  await expect(turnTitle(gm)).toHaveText("Your turn: Goblin 1");
  await gm.press("KeyN");
  await tabTo(button(panel(gm), "endTurn"));
  await page.keyboard.press("Enter");
  await expect(turnTitle(gm)).toHaveText("Your turn: Goblin 2");
  await page.keyboard.press("Enter");
  await table.settled();
  expect(await whoseTurn(table)).toBe("1: Goblin 2");

  await gm.run(() => game.system.api.openGmScreen());
  const screen = gm.locator("#roc-gm-screen");
  const whole = await screen.boundingBox();
  await screen.locator("[name=words]").fill("Half a sen");
  await screen.getByRole("button", { name: "Shrink to a strip" }).click();
  await expect(screen.locator(".roc-gm-strip")).toContainText(/Brannoc\s+\d+\/\d+.*Goblin 2/s);
  await expect.poll(() => shareUnder(ownElements(gm))).toBeLessThanOrEqual(1 / 5);
  await screen.getByRole("button", { name: "Show the whole screen" }).click();
  await expect.poll(() => screen.boundingBox()).toEqual(whole);
  await expect(screen.locator("[name=words]")).toHaveValue("Half a sen");
});

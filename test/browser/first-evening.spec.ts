import type { Locator } from "@playwright/test";
import { aim, heroButton, named, PARTY, sheetOf } from "./steps/adventure.ts";
import { booksOf, undoInHistory } from "./steps/books.ts";
import { d3, LOSE, WIN } from "./steps/dice.ts";
import { button, closeWindows, dialog, enter, field, option, panel, submit, verdict } from "./steps/page.ts";
import { refereeIsIdle, rigAnswer } from "./steps/play.ts";
import { tool } from "./steps/room.ts";
import { readChronicle } from "./steps/sessions.ts";
import { uuidOf } from "./steps/world.ts";
import { expect, type Face, type Seat, test, violations } from "./support/index.ts";

/** Counts every press of the pointer or a key in the seat, whatever it lands on. */
const countPresses = (seat: Seat) =>
  seat.run(() => {
    globalThis.presses = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.presses++, true);
  });

const LAPTOPS = { width: 3 * 1380, height: 860 };
const LATENCY = 100;
const [BRUNNA, PIP] = PARTY;
const MARGE = "Big Marge";
const RIDE = "I run on top of it, backwards";

test(
  "a table plays the starter adventure from an empty world to its recap, on a slow line, with the chat closed",
  { tag: "@main-job" },
  async ({ open }) => {
    test.slow();
    const table = await open({ empty: true, adventure: true, closed: true, viewport: LAPTOPS });
    const { gm, players, seats } = table;
    const [brunna, pip] = players;
    const slowDown = () => Promise.all(seats.map((seat) => table.delay(seat, LATENCY)));
    await slowDown();

    const journal = gm.locator(".journal-sheet");
    const openJournal = () => gm.openSheet("JournalEntry.TheGreatCheeseRo");
    const click = async (control: Locator) => {
      await control.click();
      await table.settled();
    };
    const follow = (label: string) => click(named(journal, label));
    const lastRoll = (seat: Seat) => verdict(panel(seat).locator(".roc-last-roll"));
    const answer = async (seat: Seat, dice: Face[]) => {
      await rigAnswer(table, seat, dice);
      await click(button(panel(seat), "rollAttempt"));
    };
    const expectEverywhere = async (name: string, books: object) => {
      for (const seat of seats) expect(await booksOf(table, name, seat), `at ${seat.name}'s seat`).toMatchObject(books);
    };

    await test.step("the first roll takes at most 3 clicks from the GM and 2 from each player", async () => {
      expect(await gm.run(() => game.actors.size + game.scenes.size + game.journal.size)).toBe(0);
      for (const seat of seats) await countPresses(seat);
      await gm.getByRole("button", { name: "Import the starter set" }).click();
      for (const [index, seat] of players.entries()) await heroButton(seat, PARTY[index]).click();
      await expect(gm.locator("#map .piece:not(.hidden-token)")).toHaveCount(players.length);
      // Foundry's journal shows one page at a time.
      await journal.getByRole("link", { name: "the empty plinth" }).click();
      await follow("Whose footprints are these?");
      await answer(brunna, LOSE);
      await answer(pip, WIN);
      await expect(lastRoll(brunna)).toHaveText("Failure");
      await expect(lastRoll(pip)).toHaveText("Success");
      expect(await Promise.all(seats.map((seat) => seat.run(() => globalThis.presses)))).toEqual([3, 2, 2]);
    });

    await test.step("Pip catches the lookout, and both jump the millrace", async () => {
      await follow("Bring on the lookout");
      await aim(pip, "Snitch");
      await pip.dice(WIN);
      await click(named(await sheetOf(pip), "DEX Contest"));
      await expect(panel(pip)).toContainText(/DEX contest.*Success/is);

      await follow("Go to the millrace");
      await follow("Jump for the bank!");
      for (const seat of players) {
        await answer(seat, WIN);
        await expect(panel(seat)).toContainText(/DEX save.*Success/s);
      }
    });

    await test.step("Pip spots the trap at the door, and disarms it", async () => {
      const anvil = "Anvil on a String";
      await follow("Go to the door");
      await follow("Look the door over");
      await answer(brunna, [2, 2, 3]);
      await answer(pip, [5, 5, 4]);
      await expect(lastRoll(pip)).toHaveText("Success");
      await closeWindows(gm);
      await aim(pip, anvil);
      await pip.dice([6, 5, 5]);
      await click(named(await sheetOf(pip), "Disarm trap"));
      await expectEverywhere(anvil, { armed: false });
    });

    const strike = async (seat: Seat, attacker: string, weapon: string, target: string, dice: Face[]) => {
      await aim(seat, target);
      await seat.dice(dice);
      await click(named(await sheetOf(seat, "items", await uuidOf(table, attacker)), weapon));
      await click(button(panel(gm), "apply"));
    };
    const tracker = gm.locator("#combat");
    const { health: unhurt } = await booksOf(table, MARGE);

    await test.step("the fight begins, and Marge hits Pip", async () => {
      await openJournal();
      await follow("Bring on the goblins");
      await closeWindows(gm);
      await gm.select(MARGE);
      await click(tool(gm, "rocStartFight"));
      await gm.showTab("combat");
      await expect(tracker.locator(".combatant")).toHaveCount(3);

      await strike(brunna, BRUNNA, "Sword", MARGE, [4, 4, 4, d3(2), d3(3)]);
      await strike(pip, PIP, "Bow", MARGE, [4, 4, 4, d3(2), d3(2), d3(2), d3(2)]);
      await strike(gm, MARGE, "Ladle", PIP, [5, 5, 5, 1, 1]);
      await expectEverywhere(MARGE, { health: unhurt - 14 });
      expect((await booksOf(table, PIP)).health).toBeLessThan(13);
    });

    await test.step("everybody reloads, and the GM undoes that hit", async () => {
      const hurt = await booksOf(table, PIP);
      await table.reloadPage();
      await slowDown();
      await refereeIsIdle(table);
      await expectEverywhere(PIP, hurt);
      await undoInHistory(table, PIP, "Ladle");
      await expectEverywhere(PIP, { health: 13 });
      await expectEverywhere(MARGE, { health: unhurt - 14 });
    });

    await test.step("Marge goes Down in round 2", async () => {
      // Two more rounds of the same would show nothing new.
      await enter(field(await gm.openSheet(await uuidOf(table, MARGE)), "health.value"), "6");
      await closeWindows(gm);
      await gm.showTab("combat");
      await click(button(tracker, "nextRound"));
      await strike(brunna, BRUNNA, "Sword", MARGE, [4, 4, 4, d3(2), d3(3)]);
      await expectEverywhere(MARGE, { health: 0, conditions: ["down"] });
      await click(button(tracker, "endCombat"));
    });

    await test.step("the table votes for Pip's ride, and Brunna faints as she stops the cheese", async () => {
      await openJournal();
      await follow("Go to the hillside");
      await click(named(await sheetOf(pip), "Declare an action"));
      await dialog(pip).getByRole("textbox").fill(RIDE);
      await submit(pip);
      await click(named(panel(gm), "Rule of cool"));
      await submit(gm, { attribute: "dex", difficulty: "6" });
      await expect(panel(brunna)).toContainText(RIDE);
      await click(button(panel(brunna), "voteYes"));
      await rigAnswer(table, pip, [3, 3, 3, 4, 4, 4]);
      await click(option(panel(pip), "doubleAction"));
      await expect(panel(pip)).toContainText(/Declared action.*Success.*Rule of cool!/s);

      await follow("Stop the cheese");
      await answer(brunna, [3, 3, 3, 4, 4, 4]);
      await click(named(panel(brunna), "Take as pain"));
      await answer(brunna, LOSE);
      await expectEverywhere(BRUNNA, { pain: 5, conditions: ["fainted"] });
    });

    await test.step("the party rests and gains a level, and the session ends with its recap", async () => {
      await follow("Go back to the village");
      await closeWindows(gm);
      await gm.showTab("actors");
      await click(named(gm.locator("#actors"), "GM screen"));
      await click(named(gm.windows(), "Breather"));
      await expectEverywhere(BRUNNA, { pain: 0, conditions: [] });
      await click(named(gm.windows(), "Level up the party"));
      await click(named(gm.windows(), "End the session"));

      for (const seat of seats) await expect(seat.locator("#chat")).toBeHidden();
      await closeWindows(pip);
      await pip.showTab("chat");
      const recap = pip.cards().filter({ hasText: "Game session 1: the recap" });
      await expect(recap).toContainText(`${PIP} called the rule of cool`);
      const chronicle = await readChronicle(brunna);
      for (const line of [RIDE, `The party fought ${MARGE}, until round 2`, "level 2"])
        await expect(chronicle).toContainText(line);
    });

    for (const seat of seats) expect((await seat.notices()).filter(({ type }) => type !== "info")).toEqual([]);
  },
);

test("a visitor reaches the adventure in one click, and sees the tokens where they stand", async ({ open, page }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await page.getByRole("button", { name: "Play the starter adventure" }).click();
  await expect(heroButton(player1, PARTY[0])).toBeVisible();
  expect(await violations(page, { seat: "player1", selector: "#roc-waiting" })).toEqual([]);
  await heroButton(player1, PARTY[0]).click();
  await named(gm.windows(), "Bring on the lookout").click();
  await table.settled();
  await closeWindows(player1);

  const image = player1.locator(".map-sheet > img");
  await expect(image).toHaveJSProperty("naturalWidth", 1800);
  const snitch = player1.locator("#map [data-name=Snitch]");
  const [map, token] = [await image.boundingBox(), await snitch.boundingBox()];
  expect([map.width, token.x - map.x, token.y - map.y].map((pixels) => Math.round(pixels / token.width))).toEqual([
    18, 15, 2,
  ]);
  await snitch.hover();
  await page.keyboard.press("t");
  await expect(player1.token("Snitch")).toHaveClass(/targeted/);

  await page.getByRole("button", { name: "Back to the ready party" }).click();
  await expect(player1.token("Brannoc")).toBeVisible();
});

import { heroButton, named, PARTY } from "./steps/adventure.ts";
import { button, closeWindows } from "./steps/page.ts";
import { expect, type Seat, test, violations } from "./support/index.ts";

/** Counts every press of the pointer or a key in the seat, whatever it lands on. */
const countPresses = (seat: Seat) =>
  seat.run(() => {
    globalThis.presses = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.presses++, true);
  });

test("with the chat closed, the first roll takes at most 3 clicks from the GM and 2 from each player", async ({
  open,
}) => {
  const table = await open({ empty: true, adventure: true, closed: true });
  const { gm, players } = table;
  expect(await gm.run(() => game.actors.size + game.scenes.size + game.journal.size)).toBe(0);
  for (const seat of table.seats) await countPresses(seat);

  await gm.getByRole("button", { name: "Import the starter set" }).click();
  for (const [index, seat] of players.entries()) await heroButton(seat, PARTY[index]).click();
  await expect(gm.locator("#map .piece:not(.hidden-token)")).toHaveCount(players.length);
  // Foundry's journal shows one page at a time.
  await gm.windows().getByRole("link", { name: "the empty plinth" }).click();
  await named(gm.windows(), "Whose footprints are these?").click();
  for (const seat of players) await button(seat.locator("#roc-waiting"), "rollAttempt").click();

  for (const seat of players) await expect(seat.locator("#roc-waiting .roc-verdict")).toBeVisible();
  expect(await Promise.all(table.seats.map((seat) => seat.run(() => globalThis.presses)))).toEqual([3, 2, 2]);
});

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

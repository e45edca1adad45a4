import { heroButton, named } from "./steps/adventure.ts";
import { WIN } from "./steps/dice.ts";
import { button, expectNotice, verdict } from "./steps/page.ts";
import { rigAnswer } from "./steps/play.ts";
import { follow } from "./steps/tours.ts";
import { done, press, welcome } from "./steps/welcome.ts";
import { expect, type Table, test } from "./support/index.ts";

/** The practice table gives every player a character, which a new Foundry world does not. */
async function removeCharacters(table: Table) {
  await table.gm.run(() => Actor.deleteDocuments(game.actors.map(({ id }) => id)).then(() => {}));
  await table.settled();
}

test("the players' tour opens what it shows, and a player without a character is told", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  const start = async () => {
    await player1.getByRole("button", { name: "Settings" }).click();
    await expect(player1.windows().last()).not.toContainText("Rule of Cool for GMs");
    await player1.locator('[data-key="rule-of-cool.player"]').click();
  };
  await player1.getByRole("button", { name: "Actors" }).click();
  await start();
  expect(await follow(player1)).toEqual([
    "Your character",
    "Tests and saves",
    "Say what you do",
    "What you carry",
    "The rule of cool",
  ]);
  await removeCharacters(table);
  await start();
  await expectNotice(player1, "you have no character yet");
  await expect(player1.locator(".tour-step")).toHaveCount(0);
});

test("clicks alone lead from an empty world, through the welcome card and the builder, to the first test", async ({
  open,
}) => {
  const table = await open({ players: 1, empty: true, adventure: true });
  const { gm, player1 } = table;
  await press(gm, "Full game");
  await press(gm, "Import the starter set");

  await heroButton(player1, "Build your own").click();
  const builder = player1.locator(".roc-builder");
  const next = () => builder.getByRole("button", { name: "Next" }).click();
  await next();
  for (const name of ["Human", "Mage", "Scholar"]) {
    await builder.getByRole("radio", { name }).click();
    await next();
  }
  for (const skill of ["Lore", "Insight", "Charm"])
    await builder.getByRole("button", { name: `Place a rank in ${skill}` }).click();
  await next();
  await expect(builder.getByLabel("Staff")).toBeChecked();
  await next();
  await builder.getByRole("button", { name: "Finish" }).click();
  await player1.getByRole("button", { name: "My sheet", exact: true }).click();
  await expect(player1.locator(".roc-origins")).toContainText("Mage");

  await named(gm.windows(), "Whose footprints are these?").click();
  await expect(player1.lastCard()).toContainText("Whose footprints are these?");
  await rigAnswer(table, player1, WIN);
  await button(player1.lastCard(), "rollAttempt").click();
  for (const seat of [gm, player1]) await expect(verdict(seat.lastCard())).toContainText("Success");
  // 17 on the dice, level 1 and KNW 9 + 3, against 4 on the dice and DL 2.
  expect(await gm.run(() => game.messages.contents.at(-1).system.result.margin)).toBe(13);
});

test("the welcome card works by keyboard", async ({ open, page }) => {
  const { gm } = await open({ players: 1, empty: true });
  await welcome(gm).getByRole("button", { name: "Full game" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => done(gm)).toContain("preset");
  await expect(welcome(gm).getByRole("button", { name: "Old-fashioned", pressed: true })).toBeFocused();
});

// The table of the starter adventure.
import type { Locator } from "@playwright/test";
import { button, closeWindows, dialog, showTab, submit } from "./page.ts";
import { rigAnswer } from "./play.ts";
import { expect, type Face, type Seat, type Table } from "../support/index.ts";

export const PARTY = ["Brunna Flint", "Pip Tumbledown", "Ysolde Vane", "Brother Odo"];

export const heroButton = (seat: Seat, name: string) => named(seat.locator("#roc-waiting"), name);

export async function importStarterSet(table: Table) {
  await table.gm.getByRole("button", { name: "Import the starter set" }).click();
  await expect(table.gm.windows()).toContainText("The Great Cheese Robbery");
  await table.settled();
}

/** For a table opened with `adventure` and `empty`. Each player picks a hero, in the party's order. */
export async function setUp(table: Table) {
  await importStarterSet(table);
  for (const [index, seat] of table.players.entries()) {
    await heroButton(seat, PARTY[index]).click();
    await expect(seat.windows()).toContainText(PARTY[index]);
  }
  await table.settled();
}

export const named = (within: Locator, name: string) => within.getByRole("button", { name }).first();

export async function sheetOf(seat: Seat, tab = "scores", uuid?: string) {
  const sheet = await seat.openSheet(uuid);
  await showTab(sheet, tab);
  return sheet;
}

/** Targets these tokens and no others. */
export async function aim(seat: Seat, ...names: string[]) {
  await closeWindows(seat);
  const targeted = await seat.locator("#tokens .token.targeted").all();
  for (const token of targeted.toReversed()) await button(token, "target").click();
  await seat.target(...names);
}

/** The steps of playing from the journal. Each checks that the scene in hand says what the table then finds. */
export async function followJournal(table: Table) {
  const { gm, players } = table;
  const journal = await gm.openSheet("JournalEntry.TheGreatCheeseRo");
  const pages = await gm.run(() => game.journal.get("TheGreatCheeseRo").pages.map(({ name, text }) => [name, text]));
  let sceneText = "";
  async function scene(title: string, play: () => Promise<void>) {
    sceneText = pages.find(([name]) => name === title)[1].content.replaceAll(/\s+/g, " ");
    await play();
  }

  /** Clicks a button that the current scene names in bold. */
  async function click(within: Locator, words: string) {
    expect(sceneText.replaceAll("&#39;", "'")).toContain(`<strong>${words}</strong>`);
    await named(within, words).click();
    await table.settled();
  }

  async function ask(label: string) {
    await named(journal, label).click();
    await expect(gm.lastCard()).toContainText(label);
  }

  /** Sets the stage, with a button of the current scene. */
  async function cue(label: string) {
    expect(sceneText).toContain(`]]{${label}}`);
    await named(journal, label).click();
    await table.settled();
  }

  async function answer(seat: Seat, dice: Face[]) {
    await rigAnswer(table, seat, dice);
    await button(seat.lastCard(), "rollAttempt").first().click();
    await table.settled();
  }

  async function answerAll(...dice: Face[][]) {
    for (const [index, seat] of players.entries()) await answer(seat, dice[index]);
  }

  /** The scene quotes the chance that the system itself works out. */
  async function expectChance(shown: Locator, percent: number) {
    expect(sceneText).toContain(`${percent}%`);
    const chance = async () => Number(/([\d.]+)%/.exec(await shown.innerText())?.[1]);
    await expect.poll(async () => Math.abs((await chance()) - percent)).toBeLessThanOrEqual(0.5);
  }

  /** Opens the roll's dialog to read its odds, and rolls from there. */
  async function rollAt(seat: Seat, control: Locator, percent: number, dice: Face[]) {
    await control.click({ modifiers: ["Shift"] });
    await expectChance(dialog(seat), percent);
    await seat.dice(dice);
    await submit(seat);
    await table.settled();
  }

  async function declare(seat: Seat, words: string) {
    await click(await sheetOf(seat), "Declare an action");
    await dialog(seat).getByRole("textbox").fill(words);
    await submit(seat);
    await expect(gm.lastCard()).toContainText(words);
  }

  return { scene, click, cue, ask, answer, answerAll, expectChance, rollAt, declare };
}

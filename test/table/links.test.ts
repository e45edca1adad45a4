import { configure, lastRoll, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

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
    [player1, "/test foo", "foo"],
    [player1, "/test str 6", "Brannoc is Down"],
    [gm, "/search 12", "switched that rule off"],
  ] as const) {
    const told = (await seat.notices()).length;
    await seat.chat(command);
    await expect(seat.locator("#chat-message")).toHaveValue(command);
    expect((await seat.notices()).slice(told).map(({ text }) => text)).toEqual([expect.stringContaining(cause)]);
  }
  expect(await table.writes()).toEqual([]);
});

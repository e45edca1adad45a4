import { button, dialog, expectNotice, showTab, submit } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { configure, give, nextRound, startFight, stateOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("two actions a round, one of them an attack: off, warn or block", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await startFight(table, ["Brannoc", "Goblin 1"]);
  const sheet = await player1.openSheet();
  const act = (kind) => sheet.locator(`[data-kind=${kind}][data-attribute=str]`).click();
  await use(player1, "Dagger");
  await act("save");
  await expect(sheet.locator(".roc-spent")).toHaveCount(2);
  await expect(gm.card(await use(player1, "Dagger"))).toContainText("Over this round's limit");
  await expectNotice(player1, "has already attacked");

  await configure(table, { actionLimit: "block" });
  await act("test");
  await expectNotice(player1, "has no action left");
  await expect(gm.cards()).toHaveCount(3);
  await gm.locator("li.combatant button[data-kind=action]").first().click();
  await expect(sheet.locator(".roc-spent")).toHaveCount(2);
  expect(await use(player1, "Dagger")).toBeUndefined();
  await act("test");
  await expect(gm.cards()).toHaveCount(4);

  await configure(table, { actionLimit: "off" });
  await expect(player1.locator(".roc-pips")).toHaveCount(0);
  expect(await use(player1, "Dagger")).toBeDefined();
});

test("effects end with their time, or with the fight if they count rounds", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await startFight(table, ["Brannoc"]);
  const sheet = await player1.openSheet();
  await showTab(sheet, "effects");
  for (const [value0, duration, units] of [
    ["1", "9", "rounds"],
    ["2", "10", "minutes"],
    ["4", "", "rounds"],
  ]) {
    await button(sheet, "createEffect").click();
    await submit(player1, { key0: "system.bonuses.defense", value0, duration, units });
    await expect(dialog(player1)).toHaveCount(0);
  }
  const defense = async () => (await stateOf(table, "Brannoc")).defense;
  await nextRound(table);
  expect(await defense()).toBe(19);
  await gm.run(async () => void (await game.combat.delete()));
  expect(await defense()).toBe(18);
  await gm.run(async () => void (await game.time.advance(600)));
  expect(await defense()).toBe(16);
  await expect(sheet.locator("[data-effect-uuid]").filter({ hasText: "New effect" })).toHaveCount(1);
});

test("a timed effect that an item lends its bearer ends, and runs again when it is switched on", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const charm = await player1.openSheet(await give(player1, { type: "gear", name: "Charm" }));
  await showTab(charm, "effects");
  await button(charm, "createEffect").click();
  await submit(player1, { key0: "system.bonuses.defense", value0: "2", duration: "1", units: "minutes" });
  await expect(dialog(player1)).toHaveCount(0);
  const defense = async () => (await stateOf(table, "Brannoc")).defense;
  for (let round = 0; round < 2; round++) {
    expect(await defense()).toBe(14);
    await gm.run(async () => void (await game.time.advance(60)));
    expect(await defense()).toBe(12);
    await expect(charm).toContainText("Ended");
    await button(charm, "toggleEffect").click();
  }

  // A copy's time starts when it is given, not when the first one's did.
  const copy = await player1.run(() => game.user.character.items.getName("Charm").toObject());
  await table.settled();
  await gm.run(async () => void (await game.time.advance(60)));
  await give(player1, { ...copy, effects: copy.effects.map((effect) => ({ ...effect, disabled: false })) });
  for (const expected of [14, 12]) {
    await table.settled();
    await gm.run(async () => void (await game.time.advance(30)));
    expect(await defense()).toBe(expected);
  }
});

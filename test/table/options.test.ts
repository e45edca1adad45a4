import { OLD_FASHIONED } from "../../src/rules/index.ts";
import { LOSE } from "../browser/steps/dice.ts";
import { button, expectNotice, field, submit, totals, verdict } from "../browser/steps/page.ts";
import { roll, use } from "../browser/steps/play.ts";
import { configure, give, healthOf, settingOf, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("the old-fashioned preset plays the hut door and a fight, and switching back loses nothing", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  await give(player1, { type: "spell", name: "Spark" });
  await update(table, "Brannoc", { "system.pain.value": 3 });
  const old = await roll(player1, "rollTest", { attribute: "str", difficulty: 40 }, [6, 6, 6, 1, 1, 1]);
  const sheet = await player1.openSheet();
  const stored = () => player1.run(() => JSON.stringify(game.user.character.toObject().system));
  const before = await stored();

  await configure(table, OLD_FASHIONED);
  await expect(sheet).not.toContainText(/Pain|Finesse|Search|Spark/);
  await expect(field(sheet, "health.value")).toHaveValue("17");
  await expect(verdict(gm.card(old))).toHaveText("Critical success");
  await expect(
    totals(gm.card(await roll(player1, "rollTest", { attribute: "str", difficulty: 3 }, [3, 4, 5, 5]))),
  ).toHaveText(["10", "13"]);
  expect(await use(player1, "Spark")).toBeUndefined();
  await expectNotice(player1, "switched that rule off");

  await gm.run(async () => {
    const parent = game.scenes.active.tokens.getName("Goblin 1").actor;
    await Item.create({ type: "armor", name: "Hide", system: { bonus: 2 } }, { parent });
  });
  await player1.target("Goblin 1");
  const melee = gm.card(await use(player1, "Dagger", [3, 3, 3, 3, 4]));
  await expect(totals(melee)).toHaveText(["10", "8"]);
  await button(melee, "apply").click();
  expect(await healthOf(table, "Goblin 1")).toBe(5);
  const ranged = gm.card(await use(player1, "Bow", [3, 3, 3, 4, 1]));
  await expect(totals(ranged)).toHaveText(["9", "9"]);
  await expect(verdict(ranged)).toHaveText("Miss");
  await button(ranged, "correctDifficulty").click();
  await submit(gm, { difficulty: "0" });
  await expect(verdict(ranged)).toHaveText("Hit");

  await configure(table, { majorActions: true, surpassing: true, ruleOfCool: false });
  await expect(sheet).toContainText(/Pain[\s\S]*Finesse[\s\S]*Spark/);
  await expect(sheet).not.toContainText("Once-a-session");
  await roll(player1, "rollTest", { attribute: "str" }, LOSE);
  await expect(player1.locator("[data-action=proposeCool]")).toHaveCount(0);
  expect(await stored()).toBe(before);
});

test("a preset leaves the action limit as it is", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  await configure(table, { actionLimit: "block" });
  for (const preset of ["oldFashioned", "full"]) {
    await gm.run(
      async () => void (await new (game.settings.menus.get("rule-of-cool.options").type)().render({ force: true })),
    );
    const window = gm.locator(".roc-optional-rules");
    await window.locator(`[data-preset=${preset}]`).click();
    await window.locator("[type=submit]").click();
    await expect(window).toHaveCount(0);
    expect([await settingOf(gm, "tasks"), await settingOf(gm, "actionLimit")]).toEqual([preset === "full", "block"]);
  }
});

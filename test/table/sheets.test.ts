import { d3, LOSE } from "../browser/steps/dice.ts";
import { agree, button, dialog, edit, enter, expectNotice, field, showTab, submit } from "../browser/steps/page.ts";
import { roll, use } from "../browser/steps/play.ts";
import { give, stateOf, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("a name shows as typed everywhere, and a limited viewer sees only name and portrait", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const name = "<b>Bo</b> [x] @str";
  const sheet = await edit(await player1.openSheet());
  await enter(sheet.locator("[name=name]"), name);
  await give(player1, { type: "weapon", name, system: { bonus: 1 } });
  await player1.target(name);
  const id = await use(player1, name, [4, 4, 4, d3(1), d3(1)]);
  await expect(gm.card(id).locator(".roc-title")).toHaveText(name);
  await expect(gm.card(id).locator(".roc-target .roc-heading")).toHaveText(name);
  await sheet.locator("[data-kind=test][data-attribute=str]").click({ modifiers: ["Shift"] });
  await expect(dialog(player1).locator(".window-title")).toHaveText(`${name}: STR test`);
  await update(table, name, { "system.health.value": 0 });
  await submit(player1);
  await expect(dialog(player1)).toContainText(`${name} is Down`);
  await roll(player1, "rollTest", { attribute: "str" }, LOSE);
  await expectNotice(player1, `${name} is Down`);
  for (const seat of table.seats) await expect(seat.locator("b")).toHaveCount(0);

  await update(table, name, { "ownership.default": 2 });
  const theirs = await edit(await player2.openSheet("Actor.hero100000000000"));
  await expect(field(theirs, "level")).toBeDisabled();
  await showTab(theirs, "items");
  await update(table, name, { "ownership.default": 1 });
  await expect(theirs.locator(".window-content")).toHaveText(name);
  await expect(theirs.locator(".window-content img")).toHaveCount(1);
});

test("a character's token is linked, and a creature's is not", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const made = await gm.run(async () => {
    const actors = await Actor.createDocuments([
      { type: "character", name: "A" },
      { type: "creature", name: "B" },
      { type: "creature", name: "C", prototypeToken: { actorLink: true } },
    ]);
    return actors.map(({ prototypeToken, system }) => [prototypeToken.actorLink, system.health.value]);
  });
  expect(made).toEqual([
    [true, 12],
    [false, 12],
    [true, 12],
  ]);
});

test("an effect shows by name, and never climbs into the base value", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await edit(await player1.openSheet());
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await submit(player1, {
    name: "Blessed",
    key0: "system.attributes.str.score",
    value0: "+1",
    key1: "system.bonuses.tests",
    value1: "2",
  });
  await expect(sheet.locator("[data-effect-uuid]")).toContainText("STR +1 · Tests +2");
  for (const name of ["Bo", "Bob", "Brannoc"]) await enter(sheet.locator("[name=name]"), name);
  const id = await roll(player1, "rollTest", { attribute: "str" }, LOSE);
  await expect(player1.card(id).locator(".roc-lines").first()).toHaveText(/STR\s*\+3\s*Level\s*\+1\s*Blessed\s*\+2/);

  await sheet.locator("button[data-condition=inCover]").click();
  expect((await stateOf(table, "Brannoc")).defense).toBe(14);
  await sheet.locator("button[data-condition=inCover]").click();
  await sheet.locator("button[data-condition=exposed]").click();
  expect((await stateOf(table, "Brannoc")).defense).toBe(10);
  await button(sheet.locator("[data-effect-uuid]").filter({ hasText: "Blessed" }), "deleteEffect").click();
  await agree(player1);
  await expect.poll(() => player1.run(() => game.user.character.system.attributes.str.score)).toBe(15);
});

test("a double click rolls once, and a second tab repeats nothing that follows a change", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await table.openTab(player1);
  const sheet = await player1.openSheet();
  await sheet.locator("[data-kind=test][data-attribute=str]").dblclick();
  await enter(field(sheet, "pain.value"), "5");
  await enter(field(sheet, "health.value"), "0");
  await table.settled();
  await expect(gm.locator(".roc-title")).toHaveText(["STR test", "Fainting save"]);
  expect(await player1.run(() => game.user.character.effects.size)).toBe(1);
});

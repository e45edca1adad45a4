import { HIT } from "../browser/steps/dice.ts";
import { button, expectNotice, showTab } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { give, stateOf, toggle, update, uuidOf } from "../browser/steps/world.ts";
import { statusesOf } from "./support/actors.ts";
import { fight, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

test("a condition says what it does on the sheet, the tracker, the token HUD and the GM screen", async ({ open }) => {
  const table = await fight(open);
  const { gm } = table;
  await toggle(table, HERO, "grabbed");
  const does = "Moment −2 · Cannot move";
  const sheet = await gm.openSheet(await uuidOf(table, HERO));
  await showTab(sheet, "effects");
  await expect(sheet.locator("[data-effect-id]")).toContainText(does);
  await gm.locator("#scene-controls [data-tool=rocGmScreen]").click();
  for (const place of [sheet, gm.locator(".combatant"), gm.locator(".roc-gm-party")])
    await expect(place.locator(".roc-badge[data-condition=grabbed]").first()).toHaveAttribute(
      "data-tooltip-text",
      does,
    );
  await button(gm.locator("#tokens [data-token-id]").filter({ hasText: HERO }), "hud").click();
  await expect(gm.locator("[data-status-id=burning]")).toHaveAttribute(
    "data-tooltip-text",
    "Burning: 1d3 damage (fire) each turn · DEX save at DL 0, rising, ends it",
  );
  for (const id of ["prone", "dead"]) await expect(gm.locator(`[data-status-id=${id}]`)).toHaveCount(1);
});

test("only the GM declares a death, and then healing and rests do nothing", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await toggle(table, HERO, "dead", player1);
  await expectNotice(player1, "Only the GM");
  const effects = [{ name: "Doom", statuses: ["dead"], transfer: false }];
  const system = { damage: "5", heals: true, condition: "dead" };
  await gm.run(
    async ([uuid, data]) => void (await Item.create(data, { parent: fromUuidSync(uuid) })),
    [await uuidOf(table, GOBLIN), { type: "ability", name: "Touch", system, effects }],
  );
  const touch = async () => {
    const id = await gm.run(
      async ([from, to]) =>
        (
          await fromUuidSync(from)
            .items.getName("Touch")
            .use({ targets: [fromUuidSync(to)] })
        ).id,
      [await uuidOf(table, GOBLIN), await uuidOf(table, HERO)],
    );
    await button(gm.card(id), "apply").click();
    return stateOf(table, HERO);
  };
  await update(table, HERO, { "system.health.value": 1 });
  expect(await touch()).toMatchObject({ health: 6, statuses: [] });

  await toggle(table, HERO, "dead");
  await toggle(table, HERO, "dead", player1);
  await player1.run(async () => void (await game.user.character.restForTheNight()));
  expect(await touch()).toMatchObject({ health: 6, statuses: ["dead", "down"] });
  expect(await use(player1, "Dagger")).toBeUndefined();
  await expectNotice(player1, "Brannoc is dead");
  await toggle(table, HERO, "dead");
  expect(await statusesOf(table, HERO)).toEqual([]);
});

test("a card says when somebody goes Down, and a row and a card give the range and the area", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await give(player1, { type: "weapon", name: "Flail", system: { range: "2 paces", area: "an arc", targets: 3 } });
  const sheet = await player1.openSheet();
  await expect(sheet.locator(".roc-items [data-item-id]").filter({ hasText: "Flail" })).toContainText(
    "2 paces · an arc",
  );
  await update(table, GOBLIN, { "system.health.value": 2 });
  await player1.target(GOBLIN);
  const id = await use(player1, "Flail", HIT);
  await expect(player1.card(id)).toContainText("2 paces · an arc · usually 3 targets");
  await button(gm.card(id), "apply").click();
  await expect(player1.card(id).locator(".roc-down")).toHaveText("Goes Down");
  await expect(player1.card(id)).toContainText("Down: No actions");
  await button(gm.card(id), "undo").click();
  await expect(player1.card(id).locator(".roc-down")).toHaveCount(0);
});

test("the game's conditions come first, and core's Blind and Invisible stay, each once", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const ids = await gm.run(() => CONFIG.statusEffects.map(({ id }) => id));
  expect(ids[0]).toBe("down");
  expect(ids).toEqual(expect.arrayContaining(["blind", "invisible"]));
  expect(new Set(ids).size).toBe(ids.length);
});

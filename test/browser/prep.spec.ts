// An evening's prep, as docs/prep.md tells it, and then the first room from the journal.
import type { Locator } from "@playwright/test";
import { named } from "./steps/adventure.ts";
import { button, dialog, panel } from "./steps/page.ts";
import { rigAnswer } from "./steps/play.ts";
import { openMenu } from "./steps/room.ts";
import { act, whoseTurn } from "./steps/turn.ts";
import { healthOf, nextTurn } from "./steps/world.ts";
import { expect, test } from "./support/index.ts";

const BLOCKS = `Cellar Leech
4 HP, 8 STR, 12 DEX, 4 WIL, bite (d6)
- Immune to poison.

Vat Crawler
AC 6 [13], HD 2 (9hp), Att 2 × claw (1d3 + paralysis), MV 90' (30'), ML 8

Cinder Hound
Medium monstrosity, unaligned
Armor Class 13
Hit Points 22 (4d8 + 4)
Speed 40 ft.
STR 14 (+2) DEX 13 (+1) CON 12 (+1) INT 4 (−3) WIS 11 (+0) CHA 6 (−2)
Damage Resistances fire
Challenge 1 (200 XP)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.

Mash Troll
AC 5 [14], HD 5 (22hp), Att 1 × paddle (1d10), MV 90' (30'), ML 10
Regeneration: Regains 3 hit points each round.

Cask Bat
Small beast, unaligned
Armor Class 12
Hit Points 7 (2d6)
Speed 30 ft.
STR 6 (−2) DEX 15 (+2) CON 10 (+0) INT 2 (−4) WIS 12 (+1) CHA 5 (−3)
Challenge 1/4 (50 XP)
Actions
Swoop. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage, and the target must succeed on a DC 11 Strength saving throw or be knocked prone.`;

const [COLUMNS, ROWS] = [18, 12];
const CELLAR = ["Brannoc", "Cask Bat", "Cellar Leech", "Isaude", "Torvald", "Wren"];
const FIND = "A brass key to the vat room";

test("three rooms are prepared in 40 clicks, and the first is played from the journal @full", async ({ open }) => {
  test.setTimeout(600_000);
  const table = await open({ players: 4, viewport: { width: 1920, height: 1080 } });
  const { gm, player1, player2, page } = table;
  // The GM has a party and a bare map, on a screen of their own.
  await page.locator("iframe[name=gm]").evaluate(({ style }) => {
    style.cssText = "position: fixed; z-index: 9; inset: 0; width: 100%; height: 100%";
  });
  await gm.run(
    async ([columns, rows]) => {
      const background = { src: "systems/rule-of-cool/maps/down-the-hill.svg" };
      const map =
        game.release.generation < 14
          ? { background }
          : { levels: [{ ...game.scenes.active.toObject().levels[0], background }] };
      const size = { width: columns * 100, height: rows * 100, padding: 0 };
      await (await Scene.create({ name: "The brewery", ...size, ...map })).activate();
      // Every press of the pointer counts, and so does a drag, or a key that works a control in its stead.
      globalThis.clicks = 0;
      addEventListener("pointerdown", () => globalThis.clicks++, true);
      addEventListener(
        "keydown",
        ({ key, target }) => ["Tab", "Enter"].includes(key) && !target.isContentEditable && globalThis.clicks++,
        true,
      );
    },
    [COLUMNS, ROWS],
  );
  await table.settled();

  const map = gm.locator(".map-sheet");
  const editor = gm.locator(".application.journal-entry-page");
  const entry = (name: string) => gm.locator(".directory-item:visible", { hasText: name }).first();
  /** Types wherever the focus is, so a field that needs a click gets none for free. */
  async function type(into: Locator, text: string) {
    await expect(into).toBeFocused();
    await page.keyboard.insertText(text);
  }
  async function drag(from: Locator, column: number, row: number) {
    const { width, height } = await map.boundingBox();
    const targetPosition = { x: ((column + 0.5) * width) / COLUMNS, y: ((row + 0.5) * height) / ROWS };
    await from.dragTo(map, { targetPosition });
    await table.settled();
  }
  const hero = gm.locator(".piece[data-name=Brannoc]");
  const text = editor.getByRole("textbox");
  async function saveCue(name: string, threat = "") {
    await openMenu(editor, "saveCue");
    await type(dialog(gm).locator("[name=name]"), name);
    await dialog(gm).locator(`[type=submit][data-value="${threat}"]`).click();
    await expect(text).toContainText(`[[/fight ${name}]]`);
    if (!threat) return;
    const screen = gm.locator("#roc-gm-screen");
    await button(screen, "applyTuning").click({ timeout: 60_000 });
    await expect(button(screen, "undoTuning")).toBeVisible();
    await expect(screen.locator(".roc-forecast-word")).toHaveAttribute("data-threat", threat, { timeout: 30_000 });
    await button(screen, "close").click();
  }

  await test.step("a trap, a journal and five monsters", async () => {
    await gm.showTab("compendium");
    await gm.locator('[data-pack="rule-of-cool.traps"] summary').click();
    await drag(entry("Covered Pit"), 2, 3);
    await gm.showTab("journal");
    await button(gm.locator("#journal"), "createEntry").click();
    await type(gm.windows().locator("[name=name]"), "The brewery");
    await page.keyboard.press("Enter");
    await button(gm.windows(), "createPage").click();
    await type(gm.windows().locator("[name=name]"), "Three rooms");
    await page.keyboard.press("Enter");
    await expect(editor).toBeVisible();
    await gm.showTab("actors");
    await gm.locator("#actors .roc-open-paste").click();
    await type(gm.locator("#roc-paste textarea"), BLOCKS);
    await expect(gm.locator(".roc-pasted")).toHaveCount(5);
    await gm.locator("#roc-paste [type=submit]").click();
    await expect(gm.locator("#roc-paste")).toHaveCount(0);
  });

  await test.step("the cellar, with its find and a fair fight", async () => {
    await drag(entry("Brannoc"), 1, 2);
    await drag(entry("Cellar Leech"), 1, 5);
    await drag(entry("Cask Bat"), 2, 5);
    await openMenu(editor, "search");
    await type(dialog(gm).locator("[name=find]"), FIND);
    await dialog(gm).locator("[type=submit]").click();
    await type(text, "The cellar drips. ");
    await saveCue("Cellar", "fair");
  });

  await test.step("the kiln", async () => {
    await drag(hero, 1, 8);
    await drag(entry("Cinder Hound"), 3, 10);
    await saveCue("Kiln");
    await type(text, "Past the kiln, something stirs the vats. ");
  });

  await test.step("the vats, with a hard fight", async () => {
    await drag(hero, 15, 1);
    await drag(entry("Vat Crawler"), 15, 8);
    await drag(entry("Mash Troll"), 16, 9);
    await saveCue("Vats", "hard");
    await named(editor, "Save the page").click();
  });

  const clicks = await gm.run(() => globalThis.clicks);
  test.info().annotations.push({ type: "clicks", description: `${clicks}` });
  expect(clicks).toBeLessThanOrEqual(40);

  const tricks = await gm.run(() => {
    const of = (name) => game.scenes.active.tokens.find((token) => token.baseActor.name === name).actor;
    const riders = (name) => of(name).items.map(({ system }) => system.condition);
    return {
      leech: [...of("Cellar Leech").system.immuneTo],
      crawler: riders("Vat Crawler"),
      hound: [...of("Cinder Hound").system.resists],
      troll: of("Mash Troll").appliedEffects.map((effect) => effect.getFlag("rule-of-cool", "eachTurn")?.heals),
      bat: riders("Cask Bat"),
    };
  });
  expect(tricks).toEqual({
    leech: expect.arrayContaining(["poison"]),
    crawler: ["held"],
    hound: ["fire"],
    troll: [true],
    bat: ["prone"],
  });

  await test.step("the cellar is played", async () => {
    const journal = gm.locator(".journal-sheet");
    const seen = () =>
      player1.run(() =>
        [
          ...new Set(game.scenes.active.tokens.filter(({ hidden }) => !hidden).map(({ baseActor }) => baseActor.name)),
        ].toSorted(),
      );
    await named(journal, "Cue: Cellar").click();
    await expect.poll(seen).toEqual(CELLAR);
    await named(journal, "Search").click();
    await page.locator("iframe[name=gm]").evaluate(({ style }) => void (style.cssText = ""));
    await page.setViewportSize({ width: 3000, height: 1660 });
    await expect(button(panel(player2), "rollAttempt")).toBeVisible();
    await expect(player2.locator("body")).not.toContainText(FIND);
    await rigAnswer(table, player2, [6, 6, 5]);
    await button(panel(player2), "rollAttempt").click();
    await expect(player2.lastCard()).toContainText(FIND);
    await expect.poll(seen).toContain("Covered Pit");

    await named(journal, "Start the fight: Cellar").click();
    await expect(player1.locator("#combat")).toContainText("Round 1");
    const fighters = await gm.run(() =>
      game.combat.turns.map(({ token, initiative }) => [token.baseActor.name, initiative]),
    );
    expect(new Set(fighters.map(([name]) => name))).toEqual(new Set(CELLAR));
    expect(fighters.map(([, initiative]) => initiative)).not.toContain(null);
    const threat = await gm.run(async () => {
      const actors = game.combat.combatants.map(({ actor }) => actor);
      const [party, foes] = [true, false].map((side) => actors.filter((actor) => actor.hasPlayerOwner === side));
      return (await game.system.api.forecast({ party, foes })).threat;
    });
    expect(threat).toBe("fair");

    while (!(await whoseTurn(table)).endsWith("Brannoc")) await nextTurn(table);
    const unhurt = await healthOf(table, "Cask Bat (1)");
    await player1.dice([6, 6, 5]);
    await act(player1, "Bow", "Cask Bat (1)");
    await button(panel(gm), "apply").click();
    expect(await healthOf(table, "Cask Bat (1)")).toBeLessThan(unhurt);
  });
});

// What is built with a form's defaults does what its builder meant.
import { heroButton, importStarterSet, named, PARTY } from "../browser/steps/adventure.ts";
import { character, openBuilder } from "../browser/steps/builder.ts";
import { setCampaign } from "../browser/steps/campaign.ts";
import { button, closeWindows, dialog, panel, showTab, submit } from "../browser/steps/page.ts";
import { LOSE } from "../browser/steps/dice.ts";
import { roll } from "../browser/steps/play.ts";
import { give, stateOf, update, uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const NEW_WORLD = { players: 1, empty: true, adventure: true };
const DEFENSE = { key0: "system.bonuses.defense", value0: "2" };

test("a timed effect on a potion or an ability starts on use, under its item's name", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  let { defense } = await stateOf(table, "Brannoc");
  for (const item of [
    { type: "gear", name: "Barkskin", system: { consumed: true } },
    { type: "gear", name: "Wand" },
    { type: "ability", name: "Brace" },
  ]) {
    const uuid = await give(player1, item);
    const sheet = await player1.openSheet(uuid);
    await showTab(sheet, "effects");
    await button(sheet, "createEffect").click();
    await submit(player1, { ...DEFENSE, duration: "3" });
    await closeWindows(player1);
    expect((await stateOf(table, "Brannoc")).defense).toBe(defense);
    await player1.run(async (own) => void (await fromUuidSync(own).use()), uuid);
    await button(player1.lastCard(), "apply").first().click();
    expect((await stateOf(table, "Brannoc")).defense).toBe((defense += 2));
  }
  const names = await player1.run(() => game.user.character.effects.map(({ name }) => name));
  expect(names).toEqual(["Barkskin", "Wand", "Brace"]);

  const ring = await player1.openSheet(await give(player1, { type: "gear", name: "Ring" }));
  await showTab(ring, "effects");
  await button(ring, "createEffect").click();
  await submit(player1, DEFENSE);
  expect((await stateOf(table, "Brannoc")).defense).toBe(defense + 2);
});

test("a GM's own origin is offered beside the example, with its kit, or its sheet says why not", async ({ open }) => {
  const table = await open(NEW_WORLD);
  const { gm, player1 } = table;
  const isExampleListed = () => gm.locator("body").evaluate((body) => !body.matches(".roc-no-example"));
  expect(await isExampleListed()).toBe(false);
  await setCampaign(table, { compendia: ["rule-of-cool.smugglers"] });
  expect(await isExampleListed()).toBe(true);
  const uuid = await gm.run(async () => {
    const gear = await Item.create({ type: "gear", name: "Ladle" });
    const flags = { "rule-of-cool": { kit: [gear.uuid] } };
    const data = { type: "origin", name: "Cook", system: { kind: "class" }, ownership: { default: 2 }, flags };
    return (await Item.create(data)).uuid;
  });
  await heroButton(player1, "Build your own").click();
  await closeWindows(player1);
  const { pick, finish } = await openBuilder(player1);
  await pick("Class", "Cook");
  await finish();
  expect((await character(player1)).gear).toEqual(["Ladle"]);

  const sheet = await gm.openSheet(uuid);
  await expect(sheet.locator(".roc-warning")).toHaveCount(0);
  await setCampaign(table, { folders: ["someOtherFolder0"] });
  await expect(sheet.locator(".roc-warning")).toContainText("The builder does not offer this");
});

test("a player with a blank character can still pick a ready hero, who is described", async ({ open }) => {
  const table = await open({ ...NEW_WORLD, players: 2 });
  const { gm, player1, player2 } = table;
  await importStarterSet(table);
  await heroButton(player1, "Build your own").click();
  await player1.locator(".roc-builder").press("Escape");
  await named(gm.locator("#chat"), "Give each a blank character").click();
  await expect(heroButton(player1, PARTY[0])).toContainText("A dwarf fighter");
  await table.gm.run(async (name) => {
    const hero = game.actors.getName(name);
    const notes = `<section class="secret"><p>A spy</p></section><p>Owes @UUID[${hero.uuid}]{herself} [[2 + 3]] ales</p>`;
    await hero.update({ "system.notes": notes });
  }, PARTY[0]);
  await expect(heroButton(player1, PARTY[0])).toContainText("Owes herself 5 ales");
  await heroButton(player1, PARTY[0]).click();
  await expect(heroButton(player2, PARTY[1])).toHaveCount(1);
  await player2.run(async () => void (await game.user.character.update({ "system.notes": "<p>Mine</p>" })));
  await expect(heroButton(player2, PARTY[1])).toHaveCount(0);
  const world = await gm.run(() => [
    game.actors.filter((actor) => actor.hasPlayerOwner).map(({ name }) => name),
    game.scenes.active.tokens.filter(({ hidden }) => !hidden).map(({ name }) => name),
  ]);
  for (const names of world) expect(names.toSorted()).toEqual([PARTY[0], "Player 2"]);
});

test("importing again after a fight brings the creatures back as they came", async ({ open }) => {
  const table = await open(NEW_WORLD);
  const { gm } = table;
  await importStarterSet(table);
  const fallen = (seat) =>
    seat.run(
      () => game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actor }) => actor.system.isDown)).length,
    );
  const count = () => gm.run(() => game.scenes.map(({ tokens }) => tokens.size));
  const before = await count();
  await gm.run(async () => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    await tokens.find(({ actor }) => actor.type === "creature").actor.update({ "system.health.value": 0 });
  });
  await table.settled();
  expect(await fallen(table.player1)).toBe(1);
  await named(gm.locator("#chat"), "Import again").click();
  await named(gm.locator(".dialog"), "Overwrite").click();
  for (const seat of table.seats) expect(await fallen(seat)).toBe(0);
  expect(await count()).toEqual(before);
});

test("a surprise puts the best scores where its class needs them", async ({ open }) => {
  const { player1 } = await open(NEW_WORLD);
  await heroButton(player1, "Build your own").click();
  const NEEDS = { Fighter: ["str", "body"], Rogue: ["dex", "body"], Mage: ["knw", "mind"], Priest: ["presence"] };
  for (let tries = 0; tries < 8; tries++) {
    await named(player1.locator(".roc-builder"), "Surprise me").click();
    const { name, scores } = await player1.run(async () => {
      const draft = game.user.character.getFlag("rule-of-cool", "draft");
      return { name: (await fromUuid(draft.origins.class)).name, scores: draft.scores };
    });
    for (const need of NEEDS[name]) {
      const set = ["str", "dex", "knw"].includes(need) ? ["str", "dex", "knw"] : ["body", "mind", "presence"];
      expect(scores[need], `${name}'s ${need}`).toBe(Math.max(...set.map((key) => scores[key])));
    }
    await named(player1.locator(".roc-builder"), "Scores").click();
  }
});

test("a sheet in play shows its scores, an attack's condition and save, and whom a contest is against", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const sheet = await player1.openSheet();
  await expect(sheet.locator("[data-kind=test][data-attribute=str] .roc-shown-score")).toHaveText("15");
  await player1.target("Goblin 1");
  await sheet.locator("[data-kind=contest][data-attribute=str]").click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText("Against Goblin 1");

  const system = { condition: "poisoned", save: { attribute: "str", difficulty: 4 } };
  const uuid = await uuidOf(table, "Goblin 1");
  await gm.run(
    async ([goblin, data]) => void (await Item.create(data, { parent: fromUuidSync(goblin) })),
    [uuid, { type: "weapon", name: "Fang", system }],
  );
  await expect(await gm.openSheet(uuid)).toContainText("Fang Melee · Poisoned · STR save, DL 4");
});

test("a print leaves pain out of the bonuses, reads its actor's numbers into texts, and names a track that the table lacks", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await update(table, "Brannoc", { "system.pain.value": 3, "system.notes": "<p>Lifts [[100 + @str]] kg</p>" });
  await give(player1, { name: "Sling", type: "gear", system: { description: "<p>Throws [[20 + @str]] m</p>" } });
  await player1.run(async () => {
    const changes = [{ key: "system.tracks.heat.value", value: 1 }];
    const data =
      game.release.generation < 14
        ? { changes: [{ ...changes[0], mode: 2 }] }
        : { system: { changes: [{ ...changes[0], type: "add" }] } };
    await ActiveEffect.create({ name: "Wanted", ...data }, { parent: game.user.character });
  });
  const sheet = await player1.openSheet();
  await expect(sheet.locator("[data-kind=test][data-attribute=str] .roc-value").first()).toHaveText("+0");
  await button(sheet, "print").click();
  const html = await player1.locator("#roc-paper-frame").evaluate((frame) => frame.srcdoc);
  const text = html.replaceAll(/(<[^>]*>|\s)+/g, " ");
  for (const words of ["Pain 3 / ", "STR 15 Test +3 Save +3", "Wanted heat +1", "Lifts 102 kg", "Throws 22 m"])
    expect(text).toContain(words);
});

test("the GM's panel tells a private risk from a public one", async ({ open }) => {
  const { gm, player1 } = await open({ players: 1 });
  for (const visibility of ["public", "gm"])
    await roll(player1, "rollTest", { attribute: "str", riskLevel: 4, visibility }, LOSE);
  await expect(panel(gm).locator(".roc-waiting-item .roc-note")).toHaveText(["Risk: Brannoc", "Private risk: Brannoc"]);
});

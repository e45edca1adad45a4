import { character, openBuilder } from "../browser/steps/builder.ts";
import { importExample, openEditor, setCampaign } from "../browser/steps/campaign.ts";
import { d3, HIT, WIN } from "../browser/steps/dice.ts";
import { button, damage, dialog, edit, enter, expectNotice, field, submit, totals } from "../browser/steps/page.ts";
import { roll, use } from "../browser/steps/play.ts";
import { give, lastRoll, settingOf, startFight, stateOf, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const PILOTING = { key: "piloting", name: "Piloting", stat: "mind" };
const HEAT = { key: "heat", name: "Heat", max: 6 };
const MARATHON = { attribute: "str", modifier: 1, difficulty: 10, riskLevel: 3 };
const RISK_OF_9 = [6, 5, 5, 1, 2, 3];

const trackOf = (seat, key) => seat.run((key) => game.user.character.system.tracks[key].value, key);

test("names reach every seat at once and stay text, and old cards keep their words", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  const before = await roll(player1, "rollTest", { attribute: "knw" }, WIN);
  await setCampaign(table, { names: { knw: "ROC.Term.dex", body: "<b>Hull</b>", strength: "ROC.Term.str" } });
  await expect(sheet.locator(".roc-attribute").nth(2)).toContainText("ROC.Term.dex");
  await expect(sheet.locator(".roc-stat").first()).toContainText("<b>Hull</b>");
  const test = await roll(player1, "rollTest", { attribute: "knw" }, WIN);
  const check = await roll(player1, "rollCheck", { stat: "body", skills: ["strength"] });

  await setCampaign(table, { names: { knw: "Tech" } });
  await table.reload("player1");
  await expect(player1.card(before)).toContainText("KNW test");
  await expect(player1.card(before)).not.toContainText("Tech");
  await expect(player1.card(test)).toContainText("ROC.Term.dex test");
  await expect(player1.card(check)).toContainText("<b>Hull</b> + ROC.Term.str check");
  await expect(player1.card(check).locator(".roc-lines").first()).toHaveText(/ROC.Term.str.*<b>Hull<\/b>/s);
  await player1.chat("/test tech 3");
  await expect(player1.lastCard()).toContainText("Tech test");
});

test("a GM's skill rolls by its name or on a weapon, and keeps its rank while it is gone", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const campaign = { skills: [{ ...PILOTING, name: "Zero-G Flight (2)" }] };
  await setCampaign(table, campaign);
  const sheet = await edit(await player1.openSheet());
  await enter(field(sheet, "skills.piloting.rank"), "2");
  await update(table, "Brannoc", { "system.stats.mind.score": 14 });
  await player1.chat("/check mind + zero-g  flight (2) 9");
  expect(await lastRoll(table)).toBe("Brannoc check mind piloting 9");

  await give(player1, { type: "weapon", name: "Drone", system: { stat: "mind", skill: "piloting" } });
  await player1.target("Goblin 1");
  const card = player1.card(await use(player1, "Drone", [4, 4, 4, d3(1), d3(2), d3(3), d3(3)]));
  await expect(totals(card).first()).toHaveText("19");
  await expect(damage(card)).toHaveText("10");

  await setCampaign(table, {});
  await expect(field(sheet, "skills.piloting.rank")).toHaveCount(0);
  await setCampaign(table, campaign);
  await expect(field(sheet, "skills.piloting.rank")).toHaveValue("2");
});

test("a rule that names a hidden skill rolls it at rank 0", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await update(table, "Brannoc", { "system.skills.awareness.rank": 3, "system.skills.insight.rank": 0 });
  await setCampaign(table, { hiddenSkills: ["awareness"] });
  await expect(await player1.openSheet()).not.toContainText("Awareness");
  for (const [method, options] of [
    ["rollSearch", {}],
    ["rollCheck", { skills: ["awareness"] }],
  ] as const) {
    await expect(totals(player1.card(await roll(player1, method, options, [2, 3, 4]))).first()).toHaveText("9");
  }
});

test("a GM's condition is in the token HUD and on items, and its bearers follow an edit", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const statuses = () => player1.run(() => CONFIG.statusEffects.map(({ name }) => game.i18n.localize(name)));
  const [usual, { defense }] = [await statuses(), await stateOf(table, "Goblin 1")];
  await setCampaign(table, { conditions: [{ key: "stun", name: "ROC.Term.str", modifiers: { moment: -3 } }] });
  expect(await statuses()).toContain("ROC.Term.str");

  await give(player1, { type: "weapon", name: "Stunner", system: { condition: "stun" } });
  await player1.target("Goblin 1");
  const id = await use(player1, "Stunner", HIT);
  await button(gm.card(id), "apply").click();
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ defense: defense - 3, statuses: ["stun"] });
  await setCampaign(table, { conditions: [{ key: "stun", name: "Dazed", modifiers: { moment: -1 } }] });
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ defense: defense - 1 });

  await setCampaign(table, {});
  expect((await statuses()).toSorted()).toEqual(usual.toSorted());
  await button(gm.card(id), "undo").click();
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ defense, statuses: [] });
});

test("a track stays within its range on the sheet, in a token's bar and under an effect", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await setCampaign(table, { tracks: [HEAT] });
  const input = field(await player1.openSheet(), "tracks.heat.value");
  await enter(input, "7");
  await expectNotice(player1, "Heat must be from 0 to 6");
  await update(table, "Brannoc", { "system.tracks.heat.value": 99 });
  await enter(input, "−4");
  await expect.poll(() => trackOf(player1, "heat")).toBe(2);

  const bars = await player1.run(async () => {
    const actor = game.user.character;
    const [token] = actor.getActiveTokens(true, true);
    await token.update({ "bar2.attribute": "tracks.heat" });
    const changes = [{ key: "system.tracks.heat.value", mode: 2, value: "2" }];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Wanted", changes }]);
    const seen = [];
    for (const step of [1, 9]) {
      await actor.modifyTokenAttribute("tracks.heat", step, true);
      const { value, max, editable } = token.getBarAttribute("bar2");
      seen.push([value, max, editable, actor.system._source.tracks.heat.value]);
    }
    return [...seen, CONFIG.Actor.trackableAttributes.character.bar];
  });
  expect(bars).toEqual([
    [5, 6, true, 3],
    [6, 6, true, 6],
    ["health", "pain", "tracks.heat"],
  ]);

  await setCampaign(table, { tracks: [{ ...HEAT, max: 3 }] });
  await expect(input).toHaveValue("3");
  await setCampaign(table, {});
  await setCampaign(table, { tracks: [HEAT] });
  await expect(input).toHaveValue("6");
});

test("a risk fills a track or drains a full one, and Undo returns what it really took", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const fuel = { key: "fuel", name: "Fuel", max: 20, drains: true };
  await setCampaign(table, { tracks: [HEAT, fuel] });
  await update(table, "Brannoc", { "system.tracks.heat.value": 1 });
  const id = await roll(player1, "rollTest", { ...MARATHON, riskTo: "heat" }, RISK_OF_9);
  const click = async (seat, name) => {
    await seat.card(id).getByRole("button", { name, exact: true }).click();
    await table.settled();
    return [await trackOf(player1, "heat"), await trackOf(player1, "fuel")];
  };
  expect(await click(player1, "Take as Heat")).toEqual([6, 20]);
  await update(table, "Brannoc", { "system.health.value": 5 });
  await setCampaign(table, { tracks: [{ ...HEAT, name: "Infamy" }, fuel] });
  await table.reload("player1");
  await expect(player1.card(id)).toContainText("Heat +5");
  expect(await click(gm, "Undo")).toEqual([1, 20]);
  expect(await click(gm, "Take as Fuel")).toEqual([1, 11]);
  expect(await click(gm, "Undo")).toEqual([1, 20]);
});

test("a bad campaign gets a message that names the place, and changes nothing", async ({ open }) => {
  const table = await open({ players: 1 });
  const skill = (more) => ({ skills: [PILOTING, { name: "Hacking", stat: "mind", ...more }] });
  const condition = (more) => ({ conditions: [{ name: "Sick", ...more }] });
  await table.clearWrites();
  for (const [campaign, message] of [
    [null, "Campaign: this must be a JSON object"],
    [[], "Campaign: this must be a JSON object"],
    [{ type: "character" }, "Campaign: “type” is not one of names, skills"],
    [skill({ key: "PILOTING" }), "Skills 2 (Hacking) › Key: “piloting” is already in use"],
    [skill({ key: "body" }), "“body” is already in use"],
    [skill({ key: "a.b" }), "“a.b” cannot be a key"],
    [skill({ key: "__proto__" }), "cannot be a key"],
    [skill({ key: "constructor" }), "is a reserved word"],
    [skill({ stat: "soul" }), "Skills 2 (Hacking) › Stat: “soul” is not one of body, mind, presence"],
    [skill({ name: " " }), "Skills 2 needs a name"],
    [{ names: { wis: "Wisdom" } }, "Names: “wis” is not one of"],
    [{ hiddenSkills: ["cooking"] }, "Hidden skills: “cooking” is not one of"],
    [{ tracks: [{ ...HEAT, max: 0 }] }, "Tracks 1 (Heat) › Maximum must be from 1"],
    [{ tracks: Array.from({ length: 101 }, () => HEAT) }, "Tracks: there are more than 100"],
    [condition({ key: "down" }), "“down” is already in use"],
    [condition({ icon: "sick.txt" }), "Conditions 1 (Sick) › Icon: “sick.txt” is not an image"],
    [condition({ damage: "lots" }), "Conditions 1 (Sick) › Damage each turn"],
    [condition({ modifiers: { moment: "x" } }), "Conditions 1 (Sick) › Modifiers › moment needs a whole number"],
  ] as const) {
    await setCampaign(table, campaign);
    await expectNotice(table.gm, message);
  }
  await table.player1.run(() => game.system.api.setCampaign({ currency: "gold" }));
  await expectNotice(table.player1, "Only a GM");
  expect(await table.writes()).toEqual([]);
});

test("a campaign as people type it is the same as a clean one", async ({ open }) => {
  const table = await open({ players: 1 });
  await setCampaign(table, { names: { knw: "Tech" }, skills: [PILOTING], hiddenSkills: ["lore"], tracks: [HEAT] });
  const clean = await settingOf(table.gm, "campaign");
  await setCampaign(table, {});
  await setCampaign(table, {
    Names: { KNW: " Tech ", str: "" },
    skills: [{}, { name: "Piloting ", stat: "Mind" }, null],
    hiddenSkills: [" Lore", "", "lore"],
    tracks: [{ key: "Heat", name: "Heat", max: " +6" }],
    currency: null,
  });
  expect(await settingOf(table.gm, "campaign")).toEqual(clean);
});

test("the editor saves what is typed, says what is wrong, and loses nothing when it is closed", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const editor = await openEditor(gm);
  const add = (name) => editor.getByRole("button", { name }).click();
  const control = (name) => editor.locator(`[name="${name}"]`);
  await editor.getByLabel("KNW").fill("Tech");
  await control("hiddenSkills.lore").check();
  await add("Add a track");
  await add("Add a skill");
  await control("skills.0.name").fill("Piloting");
  await expect(editor.locator(".roc-warning")).toContainText("Skills 1 (Piloting) › Stat");
  await control("skills.0.stat").selectOption("mind");
  await add("Add a condition");
  await control("conditions.0.name").fill("Sick");
  await add("Add a modifier");
  await control("conditions.0.modifiers.0.key").selectOption("piloting");
  await control("conditions.0.modifiers.0.value").fill("−1");
  await control("conditions.0.modifiers.0.value").press("Escape");
  await expect(editor).toHaveCount(0);

  await openEditor(gm);
  await add("Save");
  await expect(editor).toHaveCount(0);
  expect(await settingOf(table.player1, "campaign")).toMatchObject({
    names: { knw: "Tech" },
    skills: [PILOTING],
    hiddenSkills: ["lore"],
    conditions: [{ key: "sick", name: "Sick", modifiers: { piloting: -1 } }],
    tracks: [],
  });

  await openEditor(gm);
  await button(editor, "example").click();
  await expect(dialog(gm)).toHaveText(/Skills: new\s*Hacking · Mind.*Conditions: removed\s*Sick · Piloting −1/s);
  await expect(dialog(gm)).not.toContainText("KNW");
  expect((await settingOf(gm, "campaign")).currency).toBe("");
  await submit(gm);
  await expect(control("currency")).toHaveValue("credits");
  const imported = await settingOf(gm, "campaign");
  await add("Save");
  await expect(editor).toHaveCount(0);
  expect(await settingOf(gm, "campaign")).toEqual(imported);
});

test("the builder draws on the chosen compendia and folders, and on the example only if asked", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { gm, player1 } = table;
  const classes = async () => {
    const { window, go } = await openBuilder(player1);
    await go("Class");
    const offered = await window
      .getByRole("radio")
      .evaluateAll((all) => all.map(({ value }) => fromUuidSync(value).name));
    await window.getByRole("heading", { level: 2 }).press("Escape");
    return offered;
  };
  const folder = await gm.run(async () => {
    const outer = await Folder.create({ name: "Ours", type: "Item" });
    const inner = await Folder.create({ name: "Classes", type: "Item", folder: outer.id });
    const origin = { type: "origin", system: { kind: "class" }, ownership: { default: 2 } };
    await Item.createDocuments([
      { ...origin, name: "Cook", folder: inner.id },
      { ...origin, name: "Loose" },
    ]);
    return outer.id;
  });
  expect(await classes()).toEqual(["Cook", "Fighter", "Loose", "Mage", "Priest", "Rogue"]);
  await setCampaign(table, { folders: [folder] });
  expect(await classes()).toEqual(["Cook"]);

  await importExample(table);
  const { window, pick, finish } = await openBuilder(player1);
  await expect(window.getByLabel("Tech")).toHaveCount(1);
  await expect(window).not.toContainText("Ancestry");
  await pick("Class", "Pilot");
  await expect(window).toContainText("Piloting +2");
  await finish();
  expect(await character(player1)).toMatchObject({
    ranks: { piloting: 2 },
    gear: ["Blaster", "Med Patch", "Vacuum Suit"],
  });
});

test("a GM's condition deals its damage each turn", async ({ open }) => {
  const table = await open({ players: 1 });
  await setCampaign(table, { conditions: [{ key: "leaking", name: "Leaking Air", damage: "2" }] });
  await startFight(table, ["Goblin 1", "Brannoc"]);
  const { health } = await stateOf(table, "Brannoc");
  await table.player1.run(async () => void (await game.user.character.toggleStatusEffect("leaking")));
  await table.gm.run(async () => void (await game.combat.nextTurn()));
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: health - 2 });
});

test("the forecast counts a GM's skill, and not while it is hidden", async ({ open }) => {
  const table = await open({ players: 1 });
  await setCampaign(table, { skills: [PILOTING] });
  await update(table, "Brannoc", { "system.skills.piloting.rank": 5 });
  await give(table.player1, { type: "weapon", name: "Drone", system: { stat: "mind", skill: "piloting" } });
  const rounds = () =>
    table.gm.run(async () => {
      const [party, foes] = [[game.actors.getName("Brannoc")], [game.actors.getName("Goblin")]];
      return (await game.system.api.forecast({ party, foes, seed: 1 })).rounds;
    });
  const skilled = await rounds();
  await setCampaign(table, { skills: [PILOTING], hiddenSkills: ["piloting"] });
  expect(await rounds()).toBeGreaterThan(skilled);
});

import { openEditor, setCampaign } from "../browser/steps/campaign.ts";
import { button, clickAtOnce, dialog, expectNotice, submit } from "../browser/steps/page.ts";
import { settingOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const PILOTING = { key: "piloting", name: "Piloting", stat: "mind" };
const HEAT = { key: "heat", name: "Heat", max: 6 };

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
  await control("conditions.0.save").selectOption("str");
  await control("conditions.0.rising").check();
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
  expect(await table.player1.run(() => CONFIG.RULE_OF_COOL.conditions.sick.save)).toEqual({
    attribute: "str",
    difficulty: 0,
    rising: true,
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

test("two GMs who save the editor at once keep both their edits, over a reload too", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const { gm, gm2 } = table;
  await setCampaign(table, { skills: [PILOTING], tracks: [HEAT] });
  const [one, other] = [await openEditor(gm), await openEditor(gm2)];
  await one.getByLabel("KNW").fill("Tech");
  await one.locator('[name="tracks.0.max"]').fill("9");
  await other.locator("[name=currency]").fill("credits");
  await other.locator('[name="tracks.0.name"]').fill("Trouble");
  await button(other.locator('[data-row="skills.0"]'), "removeRow").click();
  await table.reload(gm2);
  await openEditor(gm2);
  await clickAtOnce([gm, gm2], ".roc-campaign [type=submit]");
  await expect(other).toHaveCount(0);
  await expect(one).toHaveCount(0);
  expect(await settingOf(table.player1, "campaign")).toMatchObject({
    names: { knw: "Tech" },
    currency: "credits",
    skills: [],
    tracks: [{ key: "heat", name: "Trouble", max: 9 }],
  });
});

test("a condition follows a new skill whose name is corrected, and an import warns of unsaved typing", async ({
  open,
}) => {
  const { gm } = await open({ players: 1 });
  const editor = await openEditor(gm);
  const add = (name) => editor.getByRole("button", { name }).click();
  const control = (name) => editor.locator(`[name="${name}"]`);
  await add("Add a skill");
  await control("skills.0.name").fill("Pilotng");
  await control("skills.0.stat").selectOption("mind");
  await add("Add a condition");
  await control("conditions.0.name").fill("Sick");
  await add("Add a modifier");
  await control("conditions.0.modifiers.0.value").fill("-1");
  await expect(editor.locator(".roc-warning")).toHaveText("Conditions 1 (Sick) › Modifiers: nothing is chosen yet.");
  await control("conditions.0.modifiers.0.key").selectOption("Pilotng");
  for (const name of ["", "Piloting"]) await control("skills.0.name").fill(name);
  await expect(control("conditions.0.modifiers.0.key")).toHaveValue("piloting");
  await button(editor, "example").click();
  await expect(dialog(gm)).toContainText("is not saved, and importing discards it");
  await add("Save");
  await expect(editor).toHaveCount(0);
  expect((await settingOf(gm, "campaign")).conditions).toMatchObject([{ modifiers: { piloting: -1 } }]);
});

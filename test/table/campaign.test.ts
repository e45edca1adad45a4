import { character, openBuilder } from "../browser/steps/builder.ts";
import { importExample, setCampaign } from "../browser/steps/campaign.ts";
import { d3, HIT, WIN } from "../browser/steps/dice.ts";
import { button, damage, edit, enter, field, totals } from "../browser/steps/page.ts";
import { roll, use } from "../browser/steps/play.ts";
import { give, lastRoll, startFight, stateOf, toggle, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const PILOTING = { key: "piloting", name: "Piloting", stat: "mind" };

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

test("a campaign's own Held stands in place of ours, and stops nobody", async ({ open }) => {
  const table = await open({ players: 1 });
  const stateNow = () =>
    table.player1.run(() => {
      const { canAct, speed, moment } = game.user.character.system;
      return { canAct, speed, moment };
    });
  await setCampaign(table, { conditions: [{ name: "Held", modifiers: { moment: -1 } }] });
  await toggle(table, "Brannoc", "held");
  expect(await stateNow()).toEqual({ canAct: true, speed: 6, moment: -1 });
  await setCampaign(table, {});
  expect(await stateNow()).toMatchObject({ canAct: false, speed: 0 });
});

import { addFoes, FIREBALL, groupAttack, joinFight } from "../browser/steps/crowd.ts";
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { refuse } from "../browser/steps/history.ts";
import { button, dialog, expectNotice, panel, submit } from "../browser/steps/page.ts";
import { request, use } from "../browser/steps/play.ts";
import { BEGGAR, expectNoSecrets, LURKER, plantSecrets } from "../browser/steps/secrets.ts";
import { configure, give, healthOf, startFight, update, uuidOf } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const GOBLINS = ["Goblin 1", "Goblin 2", "Goblin 3"];
const [HITS, MISSES] = [
  [6, 6, 5],
  [1, 1, 2],
];
const RAT = { name: "Rat", role: "minion", level: 1 };

const rows = (card) => card.locator(".roc-fold-head");
const forAll = (card, action) => button(card.locator(".roc-all-targets"), action);
const spent = ({ gm }) => gm.run(() => game.combat.turns.map(({ actor }) => actor.system.turn.actions));
const order = ({ gm }) => gm.run(() => game.combat.turns.map(({ name }) => name));

test("a group attacks on one card, spread over the targets, with one Apply and one Undo", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const [rat] = await addFoes(table, { ...RAT, role: "elite" });
  await startFight(table, GOBLINS);
  const full = await healthOf(table, "Brannoc");
  const id = await groupAttack(table, GOBLINS, ["Brannoc", rat], [...HITS, ...MISSES, ...HITS]);
  const card = gm.card(id);
  await expect(rows(card)).toHaveText([
    /Goblin 1 → Brannoc\s+Hit/,
    /Goblin 2 → Rat\s+Miss/,
    /Goblin 3 → Brannoc\s+Hit/,
  ]);
  expect(await spent(table)).toEqual([1, 1, 1]);
  const dealt = (await rows(card).locator(".roc-amount").allTextContents()).map((text) => Number(text.slice(1)));
  await expect(panel(player1)).toContainText(`−${dealt[0] + dealt[1]}`);

  await forAll(card, "apply").click();
  expect(await healthOf(table, "Brannoc")).toBe(full - dealt[0] - dealt[1]);
  expect(await gm.run((card) => game.messages.get(card).rolls.filter((roll) => "margin" in roll).length, id)).toBe(3);
  await forAll(card, "undo").click();
  expect(await healthOf(table, "Brannoc")).toBe(full);

  // One correction holds for all who met that defense.
  await forAll(card, "apply").click();
  await rows(card).first().click();
  await button(card, "correctDifficulty").first().click();
  await submit(gm, { difficulty: "40" });
  await expect(card).toContainText("Hits 0 of 3");
  await forAll(card, "putRight").click();
  expect(await healthOf(table, "Brannoc")).toBe(full);
  await button(card, "setTargets").click();
  await dialog(gm).getByLabel("Brannoc").uncheck();
  await submit(gm);
  await expect(rows(card)).toHaveText([/→ Rat\s+Hit/, /→ Rat\s+Miss/, /→ Rat\s+Hit/]);
});

test("a group attack that cannot be made says why, and costs nobody anything", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  await startFight(table, GOBLINS);
  await configure(table, { actionLimit: "block" });
  await groupAttack(table, ["Goblin 2"], ["Brannoc"]);
  const refused = async (attackers, targets, cause) => {
    expect(await groupAttack(table, attackers, targets)).toBeUndefined();
    await expectNotice(gm, cause);
    expect(await spent(table)).toEqual([0, 1, 0]);
  };
  await refused([], ["Brannoc"], "no attackers");
  await refused(GOBLINS, ["Goblin 1"], "no targets");
  await refused(GOBLINS, ["Brannoc"], "Goblin 2 has already attacked");
  await gm.run(
    async (uuid) => void (await fromUuidSync(uuid).items.contents[0].delete()),
    await uuidOf(table, "Goblin 3"),
  );
  await refused(["Goblin 1", "Goblin 3"], ["Brannoc"], "Goblin 3 has no attack");
  await update(table, "Goblin 3", { "system.health.value": 0 });
  await expect(rows(gm.card(await groupAttack(table, ["Goblin 1", "Goblin 3"], ["Brannoc"])))).toHaveCount(1);
});

test("Roll all answers what is this user's to roll, with their own dice", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await give(player1, FIREBALL);
  await player1.target("Brannoc", ...GOBLINS);
  const id = await use(player1, "Fireball", [3, 3]);
  await button(panel(gm), "rollAll").click();
  await expect(button(gm.card(id), "rollAttempt")).toHaveCount(1);
  await expect(button(gm.card(id), "rollAll")).toHaveCount(0);

  await gm.run(async () => void (await game.actors.getName("Goblin").update({ ownership: { default: 3 } })));
  const asked = await request(table, ["Brannoc", "Goblin 1"], { kind: "test", attribute: "str" });
  await player1.dice([...WIN.slice(0, 3), ...LOSE.slice(0, 3)]);
  await button(player1.card(asked), "rollAll").click();
  await table.settled();
  const faces = await gm.run((card) => game.messages.get(card).system.attempts.map((each) => each.actionDice), asked);
  expect(faces).toEqual([WIN.slice(0, 3), LOSE.slice(0, 3)]);
});

test("every initiative roll ends on one card, and ties go to player characters, then DEX, then name", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await update(table, "Goblin 3", { "system.attributes.dex.score": 11 });
  await joinFight(table, ["Goblin 2", "Goblin 1", "Goblin 3", "Brannoc"]);
  await gm.dice(Array(9).fill(4));
  await gm.run(async () => void (await game.combat.rollNPC()));
  await player1.dice([1, 2, 3]);
  await player1.locator("li.combatant [data-action=rollInitiative]").first().click();
  const lines = player1.lastCard().locator(".roc-initiative > li");
  await expect(lines).toHaveText([/12\s+Goblin 3/, /12\s+Goblin 1/, /12\s+Goblin 2/, /Brannoc/]);
  expect(await gm.run(() => game.messages.contents.map(({ rolls }) => rolls.map(({ dice }) => dice[0].total)))).toEqual(
    [[12, 12, 12, 6]],
  );
  await gm.run(async () => void (await game.combat.combatants.getName("Brannoc").update({ initiative: 12 })));
  await expect(lines.first()).toHaveText(/12\s+Brannoc/);
  expect(await order(table)).toEqual(["Brannoc", "Goblin 3", "Goblin 1", "Goblin 2"]);
});

test("minions of one actor share their initiative, and one turn in which each member's turn starts", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const rats = await addFoes(table, RAT, 3);
  await joinFight(table, ["Rat 1", "Brannoc", "Rat 2"]);
  await gm.dice([...HITS, ...MISSES]);
  await gm.run(async () => {
    window.started = [];
    Hooks.on("ruleOfCool.startTurn", ({ actor }) => started.push(actor.token?.name ?? actor.name));
    await game.combat.rollAll();
  });
  await joinFight(table, ["Rat 3"]);
  await expect(gm.lastCard().locator(".roc-initiative > li")).toHaveText([/Rat 1 and 2 more/, /Brannoc/]);
  const step = async (method) => {
    await gm.run(async (name) => void (await game.combat[name]()), method);
    await table.settled();
    return gm.run(() => `${game.combat.round} ${game.combat.combatant.name}`);
  };
  expect(await step("startCombat")).toBe("1 Rat 1");
  await expect(gm.locator("#combat li.combatant.active")).toHaveCount(3);
  expect(await step("nextTurn")).toBe("1 Brannoc");
  expect(await step("nextTurn")).toBe("2 Rat 1");
  expect(await gm.run(() => started)).toEqual([...rats, "Brannoc", ...rats]);
  await step("nextTurn");
  await step("previousTurn");
  expect(await step("previousTurn")).toBe("1 Brannoc");

  await gm.run(async () => void (await game.combat.combatants.getName("Rat 2").update({ initiative: -5 })));
  await expect.poll(() => order(table)).toEqual(["Brannoc", ...rats]);
});

test("neither card gives away a hidden token or a true name", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await plantSecrets(table);
  await joinFight(table, [LURKER, BEGGAR]);
  await gm.run(async () => void (await game.combat.rollInitiative([game.combat.combatants.getName("Lurker").id])));
  await expect(gm.cards()).toHaveCount(0);
  await gm.run(async () => void (await game.combat.rollAll()));
  await expect(gm.lastCard().locator(".roc-initiative > li")).toHaveCount(2);
  await expect(player1.lastCard().locator(".roc-initiative > li")).toHaveCount(1);
  expect(await player1.run(() => game.messages.contents[0].rolls.length)).toBe(1);
  await groupAttack(table, [LURKER, BEGGAR], ["Brannoc"]);
  await expect(player1.lastCard()).toContainText("Someone unseen → Brannoc");
  await expectNoSecrets(table, player1, "initiative and a group attack");
});

test("a creature's macro works for whichever tokens are selected", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const spear = await gm.run((uuid) => fromUuidSync(uuid).items.contents[0].uuid, await uuidOf(table, "Goblin 3"));
  await gm.run(async (uuid) => {
    Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid }, 1);
    await game.scenes.active.tokens.getName("Goblin 3").delete();
  }, spear);
  await gm.target("Brannoc");
  await gm.select("Goblin 1", "Goblin 2");
  await gm.run(async () => void (await game.macros.get(game.user.hotbar[1]).execute()));
  await expect(rows(gm.lastCard())).toHaveText([/Goblin 1 → Brannoc/, /Goblin 2 → Brannoc/]);
});

test("if the turn cannot stay with whoever has it, the GM is told, and the roll stands", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await refuse(table, "preUpdateCombat");
  await gm.dice([3]);
  await gm.run(async () => void (await game.combat.rollInitiative(game.combat.turns[1].id, { formula: "1d6 + 96" })));
  await expectNotice(gm, "not saved");
  await expect(gm.lastCard()).toContainText("99");
});

test("the initiative card drops a combatant who is taken out", async ({ open }) => {
  const table = await open({ players: 1 });
  await joinFight(table, ["Brannoc", "Goblin 1", "Goblin 2"]);
  await asGm(table, async () => void (await game.combat.rollAll()));
  await asGm(table, async () => void (await game.combat.combatants.getName("Goblin 2").delete()));
  await expect(table.player1.lastCard()).not.toContainText("Goblin 2");
});

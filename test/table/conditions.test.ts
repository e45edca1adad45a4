import { setCampaign } from "../browser/steps/campaign.ts";
import { d3, HIT, LOSE, WIN } from "../browser/steps/dice.ts";
import { button, dialog, expectNotice, panel, showTab, submit, waitingItems } from "../browser/steps/page.ts";
import { refereeIsIdle, rigAnswer, use } from "../browser/steps/play.ts";
import {
  clearChat,
  configure,
  give,
  healthOf,
  nextRound,
  nextTurn,
  startFight,
  stateOf,
  toggle,
  update,
  uuidOf,
} from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const [HERO, GOBLIN] = ["Brannoc", "Goblin 1"];

const statusesOf = async (table, name) => (await stateOf(table, name)).statuses;
const cardCount = ({ gm }) => gm.run(() => game.messages.size);
const lastCardId = ({ gm }) => gm.run(() => game.messages.contents.at(-1).id);

async function track(table, data) {
  await table.gm.run(async (changes) => void (await game.combat.update(changes)), data);
  await table.settled();
}

async function answer(table, dice) {
  await rigAnswer(table, table.player1, dice);
  await button(panel(table.player1), "rollAttempt").first().click();
  await table.settled();
}

/** It is the goblin's turn, and the hero's comes next. */
async function fight(open, options = {}) {
  const table = await open({ players: 1, ...options });
  await startFight(table, [GOBLIN, HERO]);
  await clearChat(table);
  return table;
}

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
    "Burning: 1d3 damage each turn · DEX save at DL 0 ends it",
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

test("burning hurts as a turn starts, and its save finds the player with the chat closed", async ({ open }) => {
  const table = await fight(open, { closed: true });
  const full = await healthOf(table, HERO);
  await toggle(table, HERO, "burning");
  await table.gm.dice([d3(3)]);
  await nextTurn(table);
  expect(await healthOf(table, HERO)).toBe(full - 3);
  await expect(waitingItems(table.player1)).toHaveCount(0);
  await nextTurn(table);
  await expect(waitingItems(table.player1)).toContainText("Burning: DEX save to end it");
  await answer(table, LOSE);
  await table.gm.dice([d3(1)]);
  await nextTurn(table, 2);
  await answer(table, WIN);
  expect(await stateOf(table, HERO)).toMatchObject({ health: full - 4, statuses: [] });
  await nextTurn(table, 2);
  expect(await cardCount(table)).toBe(4);
});

test("the damage and the save are undone like any change, even once their cards are gone", async ({ open }) => {
  const table = await fight(open);
  const full = await healthOf(table, HERO);
  await toggle(table, HERO, "poisoned");
  await nextTurn(table);
  await button(table.gm.lastCard(), "undo").click();
  expect(await healthOf(table, HERO)).toBe(full);
  await nextTurn(table);
  await answer(table, WIN);
  await expect(table.gm.lastCard()).toContainText("Poisoned ends");
  await clearChat(table);
  const sheet = await table.player1.openSheet();
  await showTab(sheet, "history");
  await sheet.locator("[data-tab=history] li").filter({ hasText: "Poisoned ends" }).locator("button").click();
  expect(await statusesOf(table, HERO)).toEqual(["poisoned"]);
});

test("a turn hurts once and asks once, whatever is done to the tracker", async ({ open }) => {
  const table = await fight(open);
  const full = await healthOf(table, HERO);
  await toggle(table, HERO, "poisoned");
  for (const place of [{ turn: 1 }, { turn: 0 }, { turn: 1 }, { round: 2, turn: 0 }, { round: 1, turn: 1 }])
    await track(table, place);
  // As if the referee had dropped before it noted these turns.
  await track(table, { "flags.rule-of-cool.turns": { seen: null, open: [], taken: [] } });
  await table.reload(table.gm);
  await refereeIsIdle(table);
  await track(table, { round: 2, turn: 0 });
  expect([await healthOf(table, HERO), await cardCount(table)]).toEqual([full - 1, 2]);
  for (const waiting of [0, 1]) {
    await toggle(table, HERO, "fainted");
    await expect(waitingItems(table.player1)).toHaveCount(waiting);
  }
  await toggle(table, HERO, "poisoned");
  await expect(waitingItems(table.player1)).toHaveCount(0);
  await expect(table.player1.lastCard()).toContainText("No longer called for");
});

test("burning creatures share their cards and need no click, and a hidden one's are the GM's", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const goblins = [GOBLIN, "Goblin 2", "Goblin 3"];
  await gm.run(async () => {
    const scene = game.scenes.active;
    const { _id, ...token } = scene.tokens.getName("Goblin 2").toObject();
    await scene.tokens.getName("Goblin 3")?.delete();
    await scene.createEmbeddedDocuments("Token", [{ ...token, name: "Goblin 3", hidden: true }]);
  });
  await startFight(table, [HERO, ...goblins]);
  for (const name of goblins) await toggle(table, name, "burning");
  const full = await healthOf(table, GOBLIN);
  await clearChat(table);
  await gm.dice([d3(1), d3(2), d3(3), ...WIN, ...LOSE, ...WIN]);
  await nextRound(table);
  const states = await Promise.all(goblins.map((name) => stateOf(table, name)));
  expect(states.map(({ health, statuses }) => [full - health, ...statuses])).toEqual([[1], [2, "burning"], [3]]);
  await expect(gm.cards()).toHaveCount(4);
  await expect(player1.cards()).toHaveCount(2);
  await expect(waitingItems(gm)).toHaveCount(0);
});

test("an effect built on the form heals each turn, and a GM's own condition works as ours do", async ({ open }) => {
  const table = await fight(open);
  const { player1 } = table;
  await setCampaign(table, { conditions: [{ key: "bleeding", name: "Bleeding", damage: "2", save: "knw" }] });
  await toggle(table, HERO, "bleeding");
  await update(table, HERO, { "system.health.value": 5 });
  const sheet = await player1.openSheet();
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await submit(player1, { name: "Mending", eachTurn: "lots" });
  await expect(dialog(player1)).toContainText("Damage each turn");
  await dialog(player1).locator("[name=heals]").check();
  await submit(player1, { eachTurn: " +3 " });
  await expect(sheet.locator("[data-effect-id]").filter({ hasText: "Mending" })).toContainText("Heals 3 each turn");
  await nextTurn(table, 2);
  await expect(waitingItems(player1)).toContainText("Bleeding: KNW save to end it");
  await answer(table, WIN);
  expect(await stateOf(table, HERO)).toMatchObject({ health: 6, statuses: [] });
});

test("a last stand follows the turn's damage, may be cool, and is won once in a fight", async ({ open }) => {
  const table = await fight(open, { closed: true });
  const { gm, player1 } = table;
  await update(table, HERO, { "system.health.value": 1 });
  await toggle(table, HERO, "poisoned");
  await nextTurn(table);
  await toggle(table, HERO, "poisoned");
  await expect(waitingItems(player1)).toContainText(/Last stand[\s\S]*Luck save[\s\S]*DL 3/);
  await answer(table, [3, 3, 3, 3, 3, 3]);
  expect(await statusesOf(table, HERO)).toEqual(["down"]);
  await button(panel(player1), "proposeCool").click();
  await button(panel(gm), "voteYes").click();
  await panel(player1).locator("[data-option=doubleAction]").click();
  expect(await stateOf(table, HERO)).toMatchObject({ health: 1, statuses: [] });

  const won = await lastCardId(table);
  await update(table, HERO, { "system.health.value": 0 });
  await nextTurn(table, 2);
  expect(await lastCardId(table)).toBe(won);
  await gm.run(async () => void (await game.combat.delete()));
  await startFight(table, [HERO, GOBLIN]);
  await expect(waitingItems(player1)).toHaveCount(1);
  await gm.run(async () => void (await game.combat.delete()));
  await expect(waitingItems(player1)).toHaveCount(0);
});

test("healing ends the call for a last stand, and creatures, the dead and other tables have none", async ({ open }) => {
  const table = await fight(open);
  for (const name of [HERO, GOBLIN]) await update(table, name, { "system.health.value": 0 });
  await nextTurn(table);
  await expect(waitingItems(table.player1)).toHaveCount(1);
  for (const value of [4, 0]) await update(table, HERO, { "system.health.value": value });
  await expect(waitingItems(table.player1)).toHaveCount(0);
  await configure(table, { lastStand: false });
  await nextTurn(table, 2);
  await configure(table, { lastStand: true });
  await toggle(table, HERO, "dead");
  await nextTurn(table, 2);
  expect(await cardCount(table)).toBe(1);
});

test("damage each turn takes roll data: its bearer's, or that of whoever inflicted it", async ({ open }) => {
  const table = await fight(open);
  const { player1 } = table;
  await update(table, HERO, { "system.level": 3 });
  await update(table, HERO, { "system.health.value": 5 });
  const sheet = await player1.openSheet();
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await submit(player1, { name: "Mending", eachTurn: "@luckiness" });
  await expect(dialog(player1)).toContainText("@luckiness");
  await dialog(player1).locator("[name=heals]").check();
  await submit(player1, { eachTurn: "1 + @level" });
  await nextTurn(table);
  expect(await healthOf(table, HERO)).toBe(9);

  const rot = { name: "Rot", transfer: false, flags: { "rule-of-cool": { eachTurn: { damage: "@level" } } } };
  await give(player1, { type: "ability", name: "Curse", system: { roll: "none" }, effects: [rot] });
  await player1.target(GOBLIN);
  await button(table.gm.card(await use(player1, "Curse", [])), "apply")
    .first()
    .click();
  await table.settled();
  const before = await healthOf(table, GOBLIN);
  await nextTurn(table);
  expect(await healthOf(table, GOBLIN)).toBe(before - 3);
});

test("a save is due again when its bearer wakes, and no other card is read to find it", async ({ open }) => {
  const table = await fight(open);
  const { player1 } = table;
  await toggle(table, HERO, "poisoned");
  await nextTurn(table, 2);
  await player1.run(() => {
    globalThis.reads = 0;
    const { system } = game.messages.find((card) => card.system.eachTurn);
    Object.defineProperty(system, "ending", { get: () => void globalThis.reads++, configurable: true });
  });
  await update(table, "Goblin 3", { "system.money": 1 });
  expect(await player1.run(() => globalThis.reads)).toBe(0);
  const saves = waitingItems(player1).filter({ hasText: "save to end it" });
  await toggle(table, HERO, "fainted");
  await expect(saves).toHaveCount(0);
  await toggle(table, HERO, "fainted");
  await expect(saves).toHaveCount(1);
});

// Damage and healing as a turn starts, and the saves that end them.
import { setCampaign } from "../browser/steps/campaign.ts";
import { d3, LOSE, WIN } from "../browser/steps/dice.ts";
import { hit, press, refuse } from "../browser/steps/history.ts";
import { button, dialog, showTab, submit, waitingItems } from "../browser/steps/page.ts";
import { refereeIsIdle, rigAnswer, use } from "../browser/steps/play.ts";
import { BEGGAR, expectNoSecrets, plantSecrets } from "../browser/steps/secrets.ts";
import {
  clearChat,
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
import { statusesOf } from "./support/actors.ts";
import { answer, asGm, cardCount, fight, GOBLIN, HERO, track } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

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
  await expect(player1.lastCard()).toContainText("Heals 4 each turn");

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

const eachTurn = (data) => ({ flags: { "rule-of-cool": { eachTurn: data } } });

const addEffect = async (table, name, data) =>
  asGm(
    table,
    async ([uuid, effect]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [effect])),
    [await uuidOf(table, name), data],
  );

test("a creature's own effect is not named to the players by its turn's card", async ({ open }) => {
  const table = await open({ players: 1 });
  await plantSecrets(table);
  await asGm(
    table,
    async () =>
      void (await game.actors
        .getName("The Vampire")
        .effects.contents[0].update({ "flags.rule-of-cool.eachTurn": { damage: "2", heals: true } })),
  );
  await hit(table, BEGGAR, 5);
  await startFight(table, ["Brannoc", BEGGAR]);
  await nextTurn(table);
  await expectNoSecrets(table, table.player1, "the beggar's turn");
});

test.for([
  [true, "Healing each turn", 4],
  [false, "Damage each turn", 0],
])(
  "players see a creature's own effect at work, but not its name, its formula or the health that is left: %s",
  async ([heals, title, left], { open }) => {
    const table = await open({ players: 1 });
    await startFight(table, [HERO, GOBLIN]);
    await update(table, GOBLIN, { "system.health.value": 1 });
    await addEffect(table, GOBLIN, { name: "Old Blood", ...eachTurn({ damage: "1d3 + 1", heals }) });
    await table.gm.dice([d3(2)]);
    await nextTurn(table);
    expect(await healthOf(table, GOBLIN)).toBe(left);
    await expect(table.gm.lastCard()).toContainText(/Old Blood.*1d3/s);
    await expect(table.player1.lastCard()).toContainText(new RegExp(`${title}.*${GOBLIN}.*[+−]3`, "s"));
    await expect(table.player1.lastCard()).not.toContainText(/Old Blood|1d3/);
  },
);

test("a hidden creature heals each turn with no card for the players", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, [HERO, GOBLIN]);
  await update(table, GOBLIN, { "system.health.value": 1 });
  await addEffect(table, GOBLIN, { name: "Old Blood", ...eachTurn({ damage: "2", heals: true }) });
  await asGm(
    table,
    async (name) => void (await game.combat.combatants.getName(name).token.update({ hidden: true })),
    GOBLIN,
  );
  await clearChat(table);
  await nextTurn(table);
  expect(await healthOf(table, GOBLIN)).toBe(3);
  await expect(table.player1.cards()).toHaveCount(0);
});

test("a combatant that is hidden in the tracker gets no public card for its Burning", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await asGm(table, async () => void (await game.combat.combatants.getName("Goblin 1").update({ hidden: true })));
  await toggle(table, "Goblin 1", "burning");
  await clearChat(table);
  await nextTurn(table);
  await expect(table.player1.cards()).toHaveCount(0);
});

test("undoing the save that ended an effect does not bring it back once its time is up", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Goblin 1", "Brannoc"]);
  await addEffect(table, "Brannoc", {
    name: "Webbed",
    duration: { rounds: 2 },
    changes: [{ key: "system.moment", mode: 2, value: "-2" }],
    ...eachTurn({ save: { attribute: "str", difficulty: 0 } }),
  });
  await nextTurn(table, 2);
  const id = await table.gm.run(() => game.messages.contents.at(-1).id);
  await answer(table, WIN);
  await nextTurn(table, 6);
  await press(table, id, "undo");
  expect((await stateOf(table, "Brannoc")).defense).toBe(12);
});

test("a save ends its own effect and no namesake, also when it is undone and applied again", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Goblin 1", "Brannoc"]);
  for (const difficulty of [0, 40])
    await addEffect(table, "Brannoc", { name: "Venom", ...eachTurn({ save: { attribute: "str", difficulty } }) });
  await nextTurn(table, 2);
  const easy = await table.gm.run(
    () => game.messages.find(({ system }) => system.ending && system.attempts[0].difficulty === 0).id,
  );
  await rigAnswer(table, table.player1, WIN);
  await button(table.player1.card(easy), "rollAttempt").click();
  await table.settled();
  const left = () =>
    table.player1.run(() =>
      game.user.character.effects.map(({ flags }) => flags["rule-of-cool"].eachTurn.save.difficulty),
    );
  expect(await left()).toEqual([40]);
  await press(table, easy, "undo");
  expect(await left()).toEqual([40, 0]);
  await press(table, easy, "apply");
  expect(await left()).toEqual([40]);
});

test("with DLs hidden, the DL of a save that ends an effect is hidden too", async ({ open }) => {
  const table = await open({ players: 1 });
  await plantSecrets(table);
  await startFight(table, ["Goblin 1", "Brannoc"]);
  await addEffect(table, "Brannoc", {
    name: "Venom",
    ...eachTurn({ damage: "1", save: { attribute: "str", difficulty: 77 } }),
  });
  await nextTurn(table, 2);
  await expectNoSecrets(table, table.player1, "the save's card");
  await showTab(await table.player1.openSheet(), "effects");
  await expectNoSecrets(table, table.player1, "the sheet");
});

test("damage each turn that was refused waits on somebody", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Goblin 1", "Brannoc"]);
  await toggle(table, "Brannoc", "poisoned");
  const allow = await refuse(table, "preUpdateActor");
  await nextTurn(table);
  await allow();
  expect((await waitingItems(table.gm).count()) + (await waitingItems(table.player1).count())).toBe(1);
});

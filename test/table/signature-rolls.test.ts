// Each kind of roll as a signature move, and each way to make one.
import { HIT } from "../browser/steps/dice.ts";
import { press, refuse, takePain } from "../browser/steps/history.ts";
import { button, dialog, dropItem, expectNotice, panel, slot, submit, verdict } from "../browser/steps/page.ts";
import { request, rigAnswer, roll, use } from "../browser/steps/play.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { action, act, FIREBALL } from "../browser/steps/turn.ts";
import { configure, give, lastRoll, nextRound, startFight, update } from "../browser/steps/world.ts";
import { dropAfter } from "./support/drops.ts";
import { cardCount, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";
import { cheered, choose, coin, rowOf, SHORT, WALTZ } from "./support/moves.ts";
import { contribute, newTask } from "./support/props.ts";

const ONE = { players: 1 };
const USED = "Signature move!";

/** What a card rolls, with what and against whom. */
const deedOn = ({ gm }, card) =>
  gm.run((id) => {
    const { attempts, use: used, contest, interrogation, trap } = game.messages.get(id).system;
    const [{ kind, attribute, stat, skills, difficulty }] = attempts;
    const whom = [...(used?.targets ?? []), (contest ?? interrogation ?? trap)?.subject].map((each) => each?.name);
    return {
      kind,
      attribute,
      stat,
      skills: skills.map(({ key }) => key),
      difficulty,
      whom,
      used: [used?.name, used?.weapon],
    };
  }, card);

const withItem = (item) => async (table) => {
  await give(table.player1, item);
  return use(table.player1, item.name, [5, 5, 5]);
};

const DEEDS = {
  "a luck save": ({ player1 }) => roll(player1, "rollSave", { attribute: "luck" }),
  "a check": ({ player1 }) => roll(player1, "rollCheck", { stat: "mind", skills: ["lore", "insight"] }),
  "a search": ({ player1 }) => roll(player1, "rollSearch", {}),
  "an interrogation": ({ player1 }) => roll(player1, "rollInterrogation", { skill: "resolve" }),
  "setting a trap": ({ player1 }) => roll(player1, "rollTrap", { arm: true }),
  "a maneuver": ({ player1 }) => roll(player1, "maneuver", "shove"),
  "a thrown stone": ({ player1 }) => roll(player1, "rollStrike", { kind: "ranged" }),
  "an area spell": withItem(FIREBALL),
  "an ability with a weapon": withItem({ type: "ability", name: "Lunge", system: { withWeapon: true } }),
  gear: withItem({ type: "gear", name: "Net", system: { roll: "attack", quantity: 2, consumed: true } }),
};

test.for(Object.keys(DEEDS))("%s is made again as it was", async (name, { open }) => {
  const table = await open(ONE);
  await table.player1.target(GOBLIN);
  const first = await coin(table, await choose(table, await DEEDS[name](table)));
  const again = await use(table.player1, WALTZ);
  await expect(table.gm.card(again)).toContainText(USED);
  expect(await deedOn(table, again)).toEqual(await deedOn(table, first));
});

test("a task's move is a test, which also answers a group's request and a ruling", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await update(table, HERO, { "system.level": 5 });
  const task = await newTask(table, { attribute: "str", needed: 20 });
  for (const name of [WALTZ, "The Tango"])
    await coin(table, await choose(table, await contribute(table, player1, task, SHORT)), { name });
  const group = await request(table, [HERO, GOBLIN], { kind: "test", attribute: "str", group: "all" });
  expect(await use(player1, WALTZ)).toBe(group);
  const card = await roll(player1, "declare", "I lift the gate");
  await gm.card(card).locator("[data-ruling=roll]").click();
  await submit(gm);
  await button(player1.card(card), "useMove").click();
  for (const id of [group, card]) await expect(gm.card(id)).toContainText(USED);
});

test("a move that is a save answers a fainting save", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  await coin(table, await choose(table, await roll(player1, "rollSave", { attribute: "str" })));
  const card = await takePain(table, 5);
  await rigAnswer(table, player1, [5, 5, 5, 5, 5, 5]);
  await button(panel(player1), "useMove").click();
  await expect(player1.card(card)).toContainText(/Fainting save[^]*Success[^]*Signature move!/);
});

test("a move that is a search takes up the find that the GM has ready", async ({ open }) => {
  const table = await open(ONE);
  await coin(table, await choose(table, await roll(table.player1, "rollSearch", {})));
  await configure(table, { standingFind: { concealment: 20, find: "A brass key", hint: "", trap: "" } });
  await expect(table.player1.card(await use(table.player1, WALTZ, [5, 5, 5]))).toContainText("A brass key");
});

test("a spell of two actions is one click in the turn, and spends the move only as it is rolled", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await coin(table, await choose(table, await withItem(FIREBALL)(table)));
  await startFight(table, [HERO, GOBLIN]);
  await use(player1, WALTZ);
  await expect(gm.lastCard()).not.toContainText(USED);
  await nextRound(table);
  await act(player1, WALTZ, GOBLIN);
  await expect(gm.lastCard()).toContainText(/Fireball[^]*Signature move!/);
});

test("the dialog and the turn give the chance with the move's option", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await coin(table, await cheered(table));
  const chance = await player1.run(() =>
    game.system.api.rules.testOdds({ modifier: 3, difficulty: 0, cool: "doubleAction" }),
  );
  const percent = `${(100 * chance).toFixed(1)}%`;
  await button(await rowOf(table, WALTZ), "useItem").click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText(percent);
  await startFight(table, [HERO, GOBLIN]);
  await expect(action(player1, WALTZ)).toContainText(percent);
  await submit(player1, { difficulty: "7", visibility: "gm" });
  expect(await lastRoll(table)).toBe("Brannoc test str 7");
  await expect(gm.lastCard()).toContainText(USED);
});

test("a roll that waits has its numbers already, so Shift-click on the move asks for none", async ({ open }) => {
  const table = await open(ONE);
  await coin(table, await cheered(table));
  const card = await request(table, [HERO], { kind: "test", attribute: "str", difficulty: 4 });
  await button(await rowOf(table, WALTZ), "useItem").click({ modifiers: ["Shift"] });
  await expect(table.gm.card(card)).toContainText(USED);
  await expect(dialog(table.player1)).toHaveCount(0);
});

test("from the sheet, it is not spent on a request that an earlier game session has left", async ({ open }) => {
  const table = await open(ONE);
  await coin(table, await cheered(table));
  const card = await request(table, [HERO], { kind: "test", attribute: "str" });
  await wait(1000);
  await changeSession(table, "startSession");
  await expect(table.gm.card(await use(table.player1, WALTZ))).toContainText(USED);
  await expect(button(table.player1.card(card), "rollAttempt")).toHaveCount(1);
});

test("from a token's HUD, a move takes only a target that its roll can be made against", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await coin(table, await choose(table, await roll(player1, "rollTrap", {})));
  await player1.target(GOBLIN);
  await player1.locator("#tokens [data-action=hud]").first().click();
  await player1.locator("#token-hud .roc-hud button").filter({ hasText: WALTZ }).click();
  await expect(gm.lastCard()).toContainText(USED);
  await expect(gm.lastCard()).not.toContainText(GOBLIN);
});

test("a contest keeps the opponent's attribute, though its DL was corrected", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await player1.target(GOBLIN);
  const card = await roll(player1, "rollContest", { attribute: "dex", against: "knw" });
  await button(gm.card(card), "correctDifficulty").click();
  await submit(gm, { difficulty: "9" });
  await coin(table, await choose(table, card));
  await button(await rowOf(table, WALTZ), "useItem").click({ modifiers: ["Shift"] });
  await expect(dialog(player1).locator("[name=modifier]")).toHaveCount(1);
  await expect(dialog(player1).locator("[name=against]")).toHaveCount(0);
  await submit(player1);
  await table.settled();
  expect(await gm.run(() => game.messages.contents.at(-1).system.attempts[0].opposition[0].key)).toBe("knw");
});

test.for([
  ["a rapier", { kind: "melee", skill: "finesse" }, "Dagger"],
  ["a sling", { kind: "ranged", skill: "strength" }, "Bow"],
])("once %s is used up, a weapon of its own kind stands in", async ([, system, standIn], { open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  await coin(table, await choose(table, await withItem({ type: "weapon", name: "Heirloom", system })(table)));
  await player1.run(
    async () => void (await game.user.character.items.getName("Heirloom").update({ "system.quantity": 0 })),
  );
  expect((await deedOn(table, await use(player1, WALTZ))).used[0]).toBe(standIn);
});

test("a move is no stand-in for the ability that it is named after", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const ability = { type: "ability", name: WALTZ, system: { roll: "check" } };
  await coin(table, await choose(table, await withItem(ability)(table)));
  await player1.run(async (name) => void (await game.user.character.items.getName(name).delete()), WALTZ);
  await use(player1, WALTZ);
  await expectNotice(player1, "which this character no longer has");
});

test("from the hotbar it needs a GM, and a second click on a slow line makes no second roll", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await coin(table, await cheered(table));
  await dropItem(slot(player1, 1), await player1.run((name) => game.user.character.items.getName(name).uuid, WALTZ));
  await table.settled();
  const cards = await cardCount(table);
  await table.drop(gm);
  await slot(player1, 1).click();
  await expectNotice(player1, /GM/);
  await table.rejoin(gm);
  await table.delay(player1, 100);
  await slot(player1, 1).click();
  await slot(player1, 1).click();
  await expect(gm.lastCard()).toContainText(USED);
  expect(await cardCount(table)).toBe(cards + 1);
});

test("of two owners who use it at once, one has the move and the other a roll that waits", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await coin(table, await cheered(table));
  await update(table, HERO, { "ownership.default": 3 });
  for (const seat of [player1, player2]) {
    await table.delay(seat, 100);
    await seat.run((name) => void game.actors.getName("Brannoc").items.getName(name).use(), WALTZ);
  }
  await table.settled();
  await expect(gm.cards().filter({ hasText: USED })).toHaveCount(1);
  await expect(button(panel(player1), "rollAttempt")).toHaveCount(1);
});

test("a move does not find a save that a blind result has called for", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await coin(table, await choose(table, await roll(player1, "rollSave", { attribute: "str" })));
  const card = await request(table, [HERO], {
    kind: "test",
    attribute: "str",
    visibility: "blind",
    riskLevel: 9,
    riskTo: "soak",
  });
  await gm.dice(SHORT);
  await button(player1.card(card), "rollAttempt").click();
  await button(gm.card(card), "apply").click();
  await expect(button(gm.card(card), "rollAttempt")).toHaveCount(1);
  expect(await use(player1, WALTZ)).not.toBe(card);
});

test.for(["gm", "blind"])("a move in the mode %s tells the others nothing", async (mode, { open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await player1.target(GOBLIN);
  await coin(table, await choose(table, await use(player1, "Dagger", HIT), "stunt"));
  await player1.setMode(mode);
  const id = await use(player1, WALTZ);
  await expect(gm.card(id)).toContainText(USED);
  await expect(player2.locator("body")).not.toContainText(USED);
  await expect(verdict(player1.card(id))).toHaveCount(mode === "gm" ? 1 : 0);
});

test("with DLs hidden, a move's dialog gives no chance", async ({ open }) => {
  const table = await open(ONE);
  await coin(table, await cheered(table));
  await configure(table, { hideNumbers: true });
  await button(await rowOf(table, WALTZ), "useItem").click({ modifiers: ["Shift"] });
  await expect(dialog(table.player1)).toContainText("Chance of success");
  await expect(dialog(table.player1)).not.toContainText("%");
});

test("a move's roll that a reload or a refusal has left waiting is made from its card", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await player1.target(GOBLIN);
  await coin(table, await choose(table, await use(player1, "Dagger", HIT), "stunt"));
  await dropAfter(table, 1, player1);
  await player1.run((name) => void game.user.character.items.getName(name).use(), WALTZ);
  await table.settled();
  await table.rejoin(player1);
  const cards = await cardCount(table);
  for (const hook of ["preUpdateItem", "preUpdateChatMessage"]) {
    const allow = await refuse(table, hook);
    await button(panel(player1), "useMove").click();
    await table.settled();
    await allow();
    await expect(await rowOf(table, WALTZ)).toContainText("1 of 1");
  }
  await button(panel(player1), "useMove").click();
  await expect(gm.lastCard()).toContainText(/Dagger[^]*Signature move!/);
  expect(await cardCount(table)).toBe(cards);
});

test("Refund gives back what the move's spell spent, and Take it back the move", async ({ open }) => {
  const table = await open(ONE);
  const spell = { type: "spell", name: "Spark", system: { roll: "check", uses: { max: 2 } } };
  await coin(table, await choose(table, await withItem(spell)(table)));
  const card = await use(table.player1, WALTZ);
  await press(table, card, "refund");
  await expect(await rowOf(table, WALTZ)).toContainText("0 of 1");
  await press(table, card, "takeBackCool");
  await expect(table.gm.card(await use(table.player1, WALTZ))).toContainText(USED);
});

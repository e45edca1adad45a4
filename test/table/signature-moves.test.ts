// Signature moves.
import { openBuilder } from "../browser/steps/builder.ts";
import { d3, HIT } from "../browser/steps/dice.ts";
import { press } from "../browser/steps/history.ts";
import { button, dialog, dropItem, expectNotice, panel, showTab, submit, verdict } from "../browser/steps/page.ts";
import { refereeIsIdle, request, rigAnswer, roll, send, use } from "../browser/steps/play.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { act, action } from "../browser/steps/turn.ts";
import { clearChat, configure, give, startFight, stateOf, update, uuidOf } from "../browser/steps/world.ts";
import { page } from "./support/chronicle.ts";
import { dropAfter } from "./support/drops.ts";
import { cardCount, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { cheered, choose, coin, movesOn, rowOf, SHORT, WALTZ } from "./support/moves.ts";
import * as tricks from "./support/tricks.ts";

const ONE = { players: 1 };

test("a cheered deed is named from the panel, and is then one click a game session, with no vote", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await changeSession(table, "startSession");
  const id = await cheered(table);
  await expect(button(gm.card(id), "coinMove")).toHaveCount(0);
  await button(panel(player1), "coinMove").click();
  await expect(dialog(player1).locator("[name=name]")).toHaveValue("Off the chandelier");
  await submit(player1, { name: `  ${WALTZ} ` });
  await expect(gm.card(id)).toContainText(`Now a signature move: ${WALTZ}`);
  await expect(button(player1, "coinMove")).toHaveCount(0);
  const row = await rowOf(table, WALTZ);
  await expect(row).toContainText(/Born in game session 1, cheered by Player 1 and Game ?master/i);

  await rigAnswer(table, player1, SHORT);
  await button(row, "useItem").click();
  await expect(verdict(gm.lastCard())).toHaveText("Success");
  await expect(gm.lastCard()).toContainText(/Signature move!\s*The Waltz\s*Double the action dice/);
  await expect(gm.locator(".roc-flourish")).toContainText("Signature move!");
  for (const offered of ["voteYes", "coinMove", "proposeCool"])
    await expect(button(player1.lastCard(), offered)).toHaveCount(0);

  const cards = await cardCount(table);
  await use(player1, WALTZ);
  await expectNotice(player1, /The Waltz has no uses left/);
  expect(await cardCount(table)).toBe(cards);
  expect(await page(table)).toEqual([
    "Brannoc called the rule of cool: Off the chandelier",
    "Brannoc has a new signature move: The Waltz",
    "Brannoc used a signature move: The Waltz",
  ]);
  await changeSession(table, "startSession");
  await clearChat(table);
  await expect(gm.card(await use(player1, WALTZ))).toContainText("Signature move!");
});

test("a once-a-session option makes no move, and nor does a table with the rule off", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const fixed = await cheered(table, "fixAction");
  expect(await send(player1, { action: "coinMove", card: fixed, attempt: "a0", name: "x" })).toEqual(["notNow"]);
  const id = await coin(table, await cheered(table, "halveResistance"));
  const unnamed = await cheered(table);
  await configure(table, { signatureMoves: false });
  await expect(button(player1.card(unnamed), "coinMove")).toHaveCount(0);
  await expect(await rowOf(table, WALTZ)).toHaveCount(0);
  await use(player1, WALTZ);
  await expectNotice(player1, /Signature moves/);
  await expect(player1.card(id)).toContainText(WALTZ);
});

test("a name is needed, is short, and stays text with its pitch", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  const [name, pitch] = ["<b>Hop</b> [[1d6]] @UUID[x]", "<i>Up</i> [[/r 1d6]]"];
  const id = await cheered(table, "doubleAction", pitch);
  await coin(table, id, { name: " " });
  await expect(dialog(player1)).toContainText("Name cannot be empty.");
  await submit(player1, { name: "x".repeat(61) });
  await expect(dialog(player1)).toContainText("60");
  await submit(player1, { name });
  await table.settled();
  await expect(gm.card(await use(player1, name))).toContainText(name);
  const row = await rowOf(table, name);
  await row.locator("[data-arrow]").click();
  await expect(row.locator(".roc-prose")).toContainText("<i>Up</i>");
  await expect(row.locator("b, .roc-prose i, a")).toHaveCount(0);
  await button(await player1.openSheet(), "print").click();
  const paper = () => player1.run(() => document.getElementById("roc-paper-frame")?.srcdoc ?? "");
  await expect.poll(paper).toMatch(/Signature moves[^]*&lt;b&gt;Hop[^]*Born in game session 1[^]*&lt;i&gt;Up/);
  expect((await page(table)).join().replaceAll("\u200b", "")).toContain(`has a new signature move: ${name}`);
});

test("there is room for one, for two from level 5 and for three from level 10", async ({ open }) => {
  const table = await open(ONE);
  const tries = [];
  for (const level of [4, 4, 5, 9, 10, 20]) {
    await update(table, HERO, { "system.level": level });
    const card = await cheered(table);
    tries.push(...(await send(table.player1, { action: "coinMove", card, attempt: "a0", name: `At ${level}` })));
  }
  expect(tries).toEqual([null, "noRoomForMove", null, "noRoomForMove", null, "noRoomForMove"]);
});

test("a new move retires an old one, which is back if the vote is taken back", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  await coin(table, await cheered(table));
  const id = await coin(table, await cheered(table), { name: "The Tango" });
  await expect(await rowOf(table, WALTZ)).toContainText("retired");
  await use(player1, WALTZ);
  await expectNotice(player1, /retired/);
  await press(table, id, "takeBackCool");
  expect(await movesOn(table)).toEqual([WALTZ]);
  await expect(player1.card(id)).not.toContainText("The Tango");
  await expect(player1.card(await use(player1, WALTZ))).toContainText("Signature move!");
  expect((await page(table)).join()).not.toContain("Tango");
});

test("taking back a move's use gives the use back, and the plain roll stands", async ({ open }) => {
  const table = await open(ONE);
  await coin(table, await cheered(table));
  await rigAnswer(table, table.player1, SHORT);
  const id = await table.player1.run(async (name) => (await game.user.character.items.getName(name).use()).id, WALTZ);
  await press(table, id, "takeBackCool");
  await expect(verdict(table.gm.card(id))).toHaveText("Failure");
  await expect(table.gm.card(await use(table.player1, WALTZ))).toContainText("Signature move!");
});

test("a move answers a request for its kind of roll, from the panel or from the sheet", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  await coin(table, await cheered(table));
  await request(table, [HERO], { kind: "save", attribute: "str" });
  await request(table, [HERO], { kind: "test", attribute: "dex" });
  await expect(button(player1, "useMove")).toHaveCount(0);
  const [first, second] = [
    await request(table, [HERO], { kind: "test", attribute: "str", difficulty: 0 }),
    await request(table, [HERO], { kind: "test", attribute: "str", difficulty: 0 }),
  ];
  await expect(button(table.gm, "useMove")).toHaveCount(0);
  expect(await use(player1, WALTZ)).toBe(second);
  await expect(button(player1, "useMove")).toHaveCount(0);
  await changeSession(table, "startSession");
  await expect(button(player1.card(first), "useMove")).toHaveCount(1);
  await rigAnswer(table, player1, SHORT);
  await button(panel(player1), "useMove").click();
  await expect(verdict(player1.card(first))).toHaveText("Success");
});

test("a stunt is made again from the turn, and with the next weapon once the first is gone", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await player1.target(GOBLIN);
  await coin(table, await choose(table, await use(player1, "Dagger", HIT), "stunt"));
  await give(player1, { type: "weapon", name: "Ladle" });
  await player1.run(async () => void (await game.user.character.items.getName("Dagger").delete()));
  await startFight(table, [HERO, GOBLIN]);
  await rigAnswer(table, player1, [5, 5, 5, d3(2)]);
  await act(player1, WALTZ);
  await expect(gm.lastCard()).toContainText(/Ladle[^]*Signature move!/);
  await button(gm.lastCard(), "apply").click();
  expect((await stateOf(table, GOBLIN)).statuses).toContain("prone");
  await expect(action(player1, WALTZ)).toHaveCount(0);
});

test("a move that is a spell costs the spell's use too, and is refused without it", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const spell = await give(player1, { type: "spell", name: "Spark", system: { roll: "check", uses: { max: 2 } } });
  await coin(table, await choose(table, await use(player1, "Spark", [5, 5, 5])));
  await expect(player1.card(await use(player1, WALTZ))).toContainText(/Spark[^]*Signature move!/);
  await changeSession(table, "startSession");
  await use(player1, WALTZ);
  await expectNotice(player1, /Spark has no uses left/);
  await player1.run(async (uuid) => void (await fromUuidSync(uuid).delete()), spell);
  await use(player1, WALTZ);
  await expectNotice(player1, "The Waltz is made with Spark, which this character no longer has.");
});

test("a move that is a contest keeps both attributes, and takes the target as its opponent", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  await player1.target(GOBLIN);
  const id = await player1.run(async () => {
    const [{ actor: opponent }] = game.user.targets;
    return (await game.user.character.rollContest({ attribute: "dex", against: "knw", opponent })).id;
  });
  await coin(table, await choose(table, id));
  const termsOf = (card) =>
    player1.run((each) => {
      const [{ kind, attribute, opposition }] = game.messages.get(each).system.attempts;
      return JSON.stringify([kind, attribute, opposition]);
    }, card);
  expect(await termsOf(await use(player1, WALTZ))).toBe(await termsOf(id));
});

test("a refused write, or a GM who drops, makes no move twice and spends no use in vain", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  const card = await cheered(table);
  const coining = { action: "coinMove", card, attempt: "a0", name: WALTZ };
  for (const hook of ["preCreateItem", "preUpdateChatMessage"]) {
    await gm.run((name) => void Hooks.once(name, () => false), hook);
    expect(await send(player1, coining)).toEqual(["notSaved"]);
    expect(await movesOn(table)).toEqual([]);
  }
  const sendUnanswered = (intent) =>
    player1.run((wish) => void game.socket.emit("system.rule-of-cool", { ...wish, id: "lost000000000000" }), intent);
  await dropAfter(table, 1);
  await sendUnanswered(coining);
  await table.settled();
  await table.rejoin(gm);
  await refereeIsIdle(table);
  await coin(table, card);
  expect(await movesOn(table)).toEqual([WALTZ]);

  const asked = await request(table, [HERO], { kind: "test", attribute: "str" });
  const item = await player1.run((name) => game.user.character.items.getName(name).id, WALTZ);
  await dropAfter(table, 1);
  await sendUnanswered({ action: "useMove", card: asked, attempt: "a0", item });
  await table.settled();
  await table.rejoin(gm);
  await refereeIsIdle(table);
  await expect(button(player1.card(asked), "useMove")).toHaveCount(1);

  await dropAfter(table, 1);
  await button(gm.card(card), "takeBackCool").click();
  await table.settled();
  await table.rejoin(gm);
  await refereeIsIdle(table);
  await expect.poll(() => movesOn(table)).toEqual([]);
});

test("a card leads with one offer, and folds the next away", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const id = await choose(table, await roll(player1, "rollTest", { attribute: "str", difficulty: 7 }, SHORT));
  for (const place of [player1.card(id), panel(player1)]) {
    await expect(button(place, "push")).toBeVisible();
    await expect(button(place.locator("details"), "coinMove")).toHaveCount(1);
  }
  await button(player1.card(id), "push").click();
  await expect(button(player1.card(id), "coinMove")).toBeVisible();
  await expect(button(player1.card(id).locator("details"), "coinMove")).toHaveCount(0);
});

test("a reaction leads, wherever on the card the other offers are", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  await give(player1, { type: "ability", name: "Duck", system: { reaction: true } });
  const system = { roll: "attack", damage: "1", save: { attribute: "str", difficulty: 0 } };
  await tricks.giveTo(table, GOBLIN, { type: "ability", name: "Bite", system });
  const card = player1.card(await tricks.act(table, GOBLIN, "Bite", { on: [HERO], dice: [6, 6, 5] }));
  await rigAnswer(table, player1, SHORT);
  await button(card, "rollAttempt").click();
  await expect(button(card.locator("details"), "push")).toHaveCount(1);
  await button(card, "react").click();
  await expect(button(card, "push")).toBeVisible();
});

test("a retired move that is deleted brings back none that it had replaced", async ({ open }) => {
  const table = await open(ONE);
  await update(table, HERO, { "system.level": 5 });
  await coin(table, await cheered(table));
  await coin(table, await cheered(table), { name: "One" });
  for (const [name, old] of [
    ["Two", "One"],
    ["Three", "Two"],
  ]) {
    const replaces = await table.player1.run((each) => game.user.character.items.getName(each).id, old);
    await coin(table, await cheered(table), { name, replaces });
  }
  await table.player1.run(async () => void (await game.user.character.items.getName("Two").delete()));
  await expect(await rowOf(table, "One")).toContainText("retired");
  await expect(await rowOf(table, WALTZ)).not.toContainText("retired");
});

test("a lost level retires the oldest move, also on a copy whose items were made in one write", async ({ open }) => {
  const table = await open(ONE);
  await update(table, HERO, { "system.level": 5 });
  for (const name of [WALTZ, "The Tango"]) await coin(table, await cheered(table), { name });
  await update(table, HERO, { "system.level": 4 });
  await expect(await rowOf(table, WALTZ)).toContainText("retired");
  const copy = await table.gm.run(async () => {
    const { _id, items, ...data } = game.actors.getName("Brannoc").toObject();
    const actor = await Actor.create(data);
    await actor.createEmbeddedDocuments("Item", items, { keepId: true });
    return actor.uuid;
  });
  const sheet = await table.gm.openSheet(copy);
  await showTab(sheet, "items");
  await expect(sheet.locator("[data-type=signature] .roc-row").filter({ hasText: "retired" })).toContainText(WALTZ);
});

test("a move that is dragged to a creature is on its sheet, and not in its turn", async ({ open }) => {
  const table = await open(ONE);
  const { gm } = table;
  await coin(table, await cheered(table));
  const sheet = await gm.openSheet(await uuidOf(table, GOBLIN));
  await dropItem(sheet, await gm.run((name) => game.actors.getName("Brannoc").items.getName(name).uuid, WALTZ));
  await expect(sheet.locator(".roc-row").filter({ hasText: WALTZ })).toContainText("retired");
  await startFight(table, [GOBLIN, HERO]);
  await expect(action(gm, "Shove")).toHaveCount(1);
  await expect(action(gm, WALTZ)).toHaveCount(0);
});

test("the builder, run again, leaves a move as it is", async ({ open }) => {
  const table = await open(ONE);
  await coin(table, await cheered(table));
  const { pick, finish } = await openBuilder(table.player1);
  await pick("Class", "Fighter");
  await finish();
  await table.settled();
  expect(await table.player1.run(() => Boolean(game.user.character.items.getName("Fighter")))).toBe(true);
  await expect(table.gm.card(await use(table.player1, WALTZ))).toContainText("Signature move!");
});

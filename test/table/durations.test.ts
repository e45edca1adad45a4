// Effects end on time, once, whatever is done to the tracker.
import { LOSE } from "../browser/steps/dice.ts";
import { press } from "../browser/steps/history.ts";
import { agree, button, dialog, expectNotice, showTab, submit, unfold } from "../browser/steps/page.ts";
import { request, use } from "../browser/steps/play.ts";
import { endFight } from "../browser/steps/story.ts";
import { configure, nextRound, nextTurn, startFight, stateOf } from "../browser/steps/world.ts";
import { answer, asGm, GOBLIN, leave, passTime, track } from "./support/fights.ts";
import { borne, cast, effect, FREE, HEXED, hexer, learn } from "./support/hexes.ts";
import { expect, test } from "./support/index.ts";
import { giveFromPack } from "./support/props.ts";

test("three rounds end in round 4, even if the turn in which they began is jumped", async ({ open }) => {
  const table = await hexer(open);
  await cast(table);
  await track(table, { turn: 1 });
  await cast(table, { on: "Goblin 2" });
  const seen = [];
  for (let round = 2; round <= 5; round++) {
    await nextRound(table);
    seen.push([await borne(table), await borne(table, "Goblin 2")]);
  }
  expect(seen).toEqual([
    [HEXED, HEXED],
    [HEXED, HEXED],
    [FREE, HEXED],
    [FREE, FREE],
  ]);
});

test("an effect ends on time when the one in whose turn it began has left the fight", async ({ open }) => {
  const table = await hexer(open);
  await track(table, { turn: 1 });
  await cast(table, { on: "Goblin 2" });
  await cast(table);
  await leave(table, GOBLIN);
  await track(table, { round: 4, turn: 0 });
  expect([await borne(table), await borne(table, "Goblin 2")]).toEqual([HEXED, HEXED]);
  await track(table, { turn: 1 });
  expect([await borne(table), await borne(table, "Goblin 2")]).toEqual([FREE, FREE]);
});

test("an effect follows its turn through a new order, and a step back gives it no new start", async ({ open }) => {
  const table = await hexer(open);
  await track(table, { round: 2 });
  await cast(table);
  await asGm(table, async () => void (await game.combat.combatant.update({ initiative: 1 })));
  await track(table, { round: 1, turn: 0 });
  await track(table, { round: 5, turn: 1 });
  expect(await borne(table)).toEqual(HEXED);
  await track(table, { turn: 2 });
  expect(await borne(table)).toEqual(FREE);
});

test("a duration runs from the roll, and what has run out by the click is not put on", async ({ open }) => {
  const table = await hexer(open);
  const [late, tooLate] = [await cast(table, { apply: false }), await cast(table, { apply: false })];
  await track(table, { turn: 2 });
  await press(table, late, "apply");
  await track(table, { round: 3, turn: 2 });
  expect(await borne(table)).toEqual(HEXED);
  await nextRound(table);
  expect(await borne(table)).toEqual(FREE);
  await press(table, tooLate, "apply");
  expect(await borne(table)).toEqual(FREE);
});

test("rounds are counted in the bearer's fight, from before it began, and end with it alone", async ({ open }) => {
  const table = await hexer(open, []);
  await cast(table);
  await passTime(table, 6);
  await startFight(table, [GOBLIN]);
  await asGm(table, async () => {
    const other = await Combat.create({ active: false, round: 1, turn: 0 });
    for (let round = 0; round < 4; round++) await other.nextRound();
    await other.delete();
  });
  await track(table, { round: 2 });
  expect(await borne(table)).toEqual(HEXED);
  await track(table, { round: 3 });
  expect(await borne(table)).toEqual(FREE);
  await cast(table);
  expect(await borne(table)).toEqual(HEXED);
  await endFight(table);
  expect(await borne(table)).toEqual(FREE);
});

test("any rest ends what counts rounds, and a night what it outlasts", async ({ open }) => {
  const table = await hexer(open, []);
  const lasting = [effect("Blessed", 4, { seconds: 600 }), effect("Marked", 8, { seconds: 86_400 })];
  await learn(table.player1, "Rite", ...lasting);
  await cast(table, { spell: "Rite", on: "Brannoc" });
  for (const [rest, left] of [
    ["takeBreather", ["Blessed", "Marked", 12]],
    ["restForTheNight", ["Marked", 8]],
  ]) {
    await cast(table, { on: "Brannoc" });
    await table.player1.run((method) => game.user.character[method](), rest);
    await table.settled();
    expect(await borne(table, "Brannoc")).toEqual(left);
  }
});

test("the compendium's Hex and Bolas end on time, and its Glass Ward with a night from the sheet", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  for (const name of ["Hex", "Glass Ward"]) await giveFromPack(player1, "spells", name);
  await giveFromPack(player1, "equipment", "Bolas");
  const apply = async (name) => press(table, await use(player1, name, [6, 6, 5]), "apply");
  await startFight(table, [GOBLIN, "Brannoc", "Goblin 2"]);
  await player1.target("Goblin 2");
  for (const name of ["Hex", "Bolas"]) await apply(name);
  await leave(table, GOBLIN);
  const seen = [];
  for (let round = 2; round <= 6; round++) {
    await nextRound(table);
    seen.push((await borne(table, "Goblin 2")).slice(0, -1).join());
  }
  expect(seen).toEqual(["Hexed,Grabbed", "Hexed", "", "", ""]);

  await endFight(table);
  await apply("Glass Ward");
  expect((await stateOf(table, "Brannoc")).defense).toBe(15);
  const sheet = await player1.openSheet();
  await unfold(sheet, "commands");
  await button(sheet, "night").click();
  await agree(player1);
  expect((await stateOf(table, "Brannoc")).defense).toBe(12);
});

test("the sheet shows the time that is left, and no row for what has run out", async ({ open }) => {
  const table = await open({ players: 1 });
  await configure(table, { autoApply: true });
  await learn(table.player1, "Blessing", effect("Blessed", 2, { seconds: 600 }));
  const sheet = await table.player1.openSheet();
  await showTab(sheet, "effects");
  const rows = sheet.locator("[data-effect-uuid]").filter({ hasText: "Blessed" });
  for (let count = 0; count < 10; count++) {
    await cast(table, { spell: "Blessing", on: "Brannoc", apply: false });
    await passTime(table, 240);
    await expect(rows).toContainText("minutes left: 6");
    await passTime(table, 360);
    await expect(rows).toHaveCount(0);
  }
});

test("with no GM a player's own effects end, and the rest when a GM is back", async ({ open }) => {
  const table = await hexer(open);
  await cast(table);
  await cast(table, { on: "Brannoc" });
  await table.drop(table.gm);
  await table.player1.run(async () => void (await game.combat.update({ round: 4 })));
  await table.settled();
  expect(await table.player1.run(() => game.user.character.system.moment)).toBe(0);
  await table.reload(table.gm);
  await expect.poll(() => borne(table)).toEqual(FREE);
});

test("an effect with only Foundry's own start, as format 1 stored it, restarts and ends on time", async ({ open }) => {
  const table = await hexer(open);
  await asGm(
    table,
    async (data) => {
      const start = { startTime: game.time.worldTime, combat: game.combat.id, startRound: 1, startTurn: 1 };
      const stored = {
        ...data,
        duration: { rounds: 3, ...start },
        flags: { "rule-of-cool": { receipt: "card-hit-t0-effects" } },
      };
      for (const { actor } of game.combat.turns.slice(1))
        await actor.createEmbeddedDocuments("ActiveEffect", [stored], { ruleOfCool: { recorded: true } });
    },
    effect("Hexed", -2, {}),
  );
  await nextRound(table);
  await cast(table, { on: "Goblin 2" });
  await track(table, { round: 4, turn: 0 });
  expect([await borne(table), await borne(table, "Goblin 2")]).toEqual([HEXED, HEXED]);
  await track(table, { turn: 1 });
  expect([await borne(table), await borne(table, "Goblin 2")]).toEqual([FREE, HEXED]);
});

test("an effect that tokens inherit from their actor ends once", async ({ open }) => {
  const table = await open({ players: 1 });
  await asGm(
    table,
    async (data) => void (await game.actors.getName("Goblin").createEmbeddedDocuments("ActiveEffect", [data])),
    effect("Hexed", -2, { seconds: 60 }),
  );
  expect(await borne(table)).toEqual(HEXED);
  await passTime(table, 60);
  expect(await borne(table)).toEqual(FREE);
});

test("Foundry's own count of a duration neither ends an effect nor suppresses it", async ({ open }) => {
  const table = await hexer(open, ["Brannoc"]);
  await cast(table, { on: "Brannoc" });
  const active = await table.player1.run(() => {
    const [hexed] = game.user.character.effects;
    hexed.duration.expired = true;
    return hexed.active;
  });
  expect(active).toBe(true);
  await table.clearWrites();
  await track(table, { round: 4 });
  const writes = (await table.writes()).filter(({ type }) => type === "ActiveEffect");
  expect(writes.map(({ action }) => action)).toEqual(["delete"]);
});

test("an effect whose end a module refuses is ended at the next turn", async ({ open }) => {
  const table = await hexer(open);
  await cast(table);
  await table.gm.run(() => void Hooks.once("preDeleteActiveEffect", () => false));
  await track(table, { round: 4 });
  expect(await borne(table)).toEqual(HEXED);
  await expectNotice(table.gm, "That was not saved: a module may have refused it");
  await track(table, { turn: 1 });
  expect(await borne(table)).toEqual(FREE);
});

test("the effects of many bearers end side by side", async ({ open }) => {
  const table = await hexer(open);
  for (const on of ["Brannoc", GOBLIN, "Goblin 2"]) await cast(table, { on });
  await table.delay(table.gm, 100);
  await table.gm.run(() => {
    globalThis.steps = [];
    Hooks.on("preDeleteActiveEffect", () => void steps.push("asked"));
    Hooks.on("deleteActiveEffect", () => void steps.push("done"));
  });
  await track(table, { round: 4 });
  expect(await table.gm.run(() => steps)).toEqual(["asked", "asked", "asked", "done", "done", "done"]);
});

test("effects end with their time, or with the fight if they count rounds", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await startFight(table, ["Brannoc"]);
  const sheet = await player1.openSheet();
  await showTab(sheet, "effects");
  for (const [value0, duration, units] of [
    ["1", "9", "rounds"],
    ["2", "10", "minutes"],
    ["4", "", "rounds"],
  ]) {
    await button(sheet, "createEffect").click();
    await submit(player1, { key0: "system.bonuses.defense", value0, duration, units });
    await expect(dialog(player1)).toHaveCount(0);
  }
  const defense = async () => (await stateOf(table, "Brannoc")).defense;
  await nextRound(table);
  expect(await defense()).toBe(19);
  await gm.run(async () => void (await game.combat.delete()));
  expect(await defense()).toBe(18);
  await gm.run(async () => void (await game.time.advance(600)));
  expect(await defense()).toBe(16);
  await expect(sheet.locator("[data-effect-uuid]").filter({ hasText: "New effect" })).toHaveCount(1);
});

test("a minute that begins in a fight's second turn ends at that turn of round 11", async ({ open }) => {
  const table = await hexer(open);
  await learn(table.player1, "Curse", effect("Hexed", -2, { seconds: 60 }));
  await nextTurn(table);
  await cast(table, { spell: "Curse" });
  for (let round = 2; round <= 11; round++) await nextRound(table);
  expect(await borne(table)).toEqual(HEXED);
  await nextTurn(table);
  expect(await borne(table)).toEqual(FREE);
});

test("the world's time ends the rounds of a fight that the table has left open", async ({ open }) => {
  const table = await hexer(open);
  await cast(table, { on: "Brannoc" });
  await asGm(table, async () => {
    await game.scenes.active.update({ active: false });
    await Scene.create({ name: "The inn", active: true });
  });
  const held = () => table.gm.run(() => game.actors.getName("Brannoc").effects.size);
  await passTime(table, 6);
  expect(await held()).toBe(1);
  await passTime(table, 60);
  expect(await held()).toBe(0);
});

test("the effect of a request's risk runs from the roll, not from the GM's choice", async ({ open }) => {
  const table = await hexer(open);
  const card = await request(table, ["Brannoc"], { kind: "test", attribute: "str", riskLevel: 3, riskTo: "effect" });
  await track(table, { round: 2 });
  await answer(table, LOSE);
  await track(table, { round: 4 });
  const hex = await table.player1.run(() => game.user.character.items.getName("Hex").effects.contents[0].uuid);
  await table.gm
    .card(card)
    .locator(".roc-risk")
    .evaluate((risk, uuid) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "ActiveEffect", uuid }));
      risk.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, hex);
  await table.settled();
  expect(await borne(table, "Brannoc")).toEqual(HEXED);
  await track(table, { round: 5 });
  expect(await borne(table, "Brannoc")).toEqual(FREE);
});

// Worlds of other formats than today's: play goes on in an older one, and a newer one is left as it is.
import { hit } from "../browser/steps/history.ts";
import { button, expectNotice, option, row, verdict } from "../browser/steps/page.ts";
import { propose, refereeIsIdle, roll } from "../browser/steps/play.ts";
import { chronicleOf, configure, settingOf, stateOf } from "../browser/steps/world.ts";
import { readJson } from "../files.ts";
import { leavesOf } from "./support/chronicle.ts";
import { expect, test } from "./support/index.ts";

/** A log starts with its newest cards only. */
async function scrollBack(table) {
  for (const seat of table.seats) await seat.run(() => ui.chat.renderBatch(100));
}

async function openFormat1(open, generation, change = (_world) => {}) {
  const { world } = readJson(`test/fixtures/worlds/format-1-v${generation}.json`);
  change(world);
  const table = await open();
  await table.importWorld(world);
  await refereeIsIdle(table);
  await scrollBack(table);
  const cardWhere = (fits) => world.messages.find(({ type, system }) => type === "roll" && fits(system))._id;
  return { table, world, cardWhere };
}

test("a world that chose the old-fashioned preset earlier has the new options off", async ({ open, generation }) => {
  const chosen = { testDice: 2, criticalTests: false, fixedAction: 12, majorActions: false, surpassing: false };
  const { table } = await openFormat1(open, generation, ({ settings }) => {
    for (const [name, value] of Object.entries(chosen))
      settings.push({ _id: name.padEnd(16, "0"), key: `rule-of-cool.${name}`, value: `${value}`, user: null });
  });
  for (const name of ["coolOnHits", "lastStand", "advancement"])
    expect(await settingOf(table.player1, name)).toBe(false);
});

test("format 2's two stores of the chronicle become one, once, even if that is cut off", async ({
  open,
  generation,
}) => {
  const { world } = readJson(`test/fixtures/worlds/format-2-v${generation}.json`);
  const stored = (name) => world.settings.find(({ key }) => key === `rule-of-cool.${name}`);
  const [rolls, deeds] = ["highlights", "moments"].map((name) => JSON.parse(stored(name).value));
  const table = await open({ players: 1 });
  const load = async () => (await table.importWorld(world), await refereeIsIdle(table), chronicleOf(table.gm));

  const lines = await load();
  expect(lines.map(({ session, kind }) => [session, kind])).toEqual([
    ...rolls.map(({ session, kind }) => [session, kind === "cool" ? kind : "critical"]),
    ...deeds.map(({ session, kind }) => [session, kind]),
    // The world was saved before its referee had stored these two, which are read off their cards.
    [2, "cool"],
    [2, "critical"],
  ]);
  expect(lines[0].text).toMatch(/Brannoc.*critical success: STR test/);
  expect(lines.slice(rolls.length, -2)).toEqual(deeds);
  for (const name of ["highlights", "moments"]) expect(await settingOf(table.gm, name)).toEqual([]);

  world.settings.push(...leavesOf(lines));
  expect(await load()).toEqual(lines);
});

const storedCard = async (table, id) => JSON.parse(await table.exportWorld()).messages.find(({ _id }) => _id === id);

test("a format-1 card's open request, vote and Undo still work, and outlast a reload", async ({ open, generation }) => {
  const { table, world, cardWhere } = await openFormat1(open, generation);
  const { gm, player1, player2 } = table;
  const request = cardWhere(({ kind, attempts }) => kind === "request" && !attempts[0].actionDice.length);
  const vote = cardWhere(({ votes }) => votes[0]?.state === "open");
  const hit = cardWhere(({ applied }) => applied[0]?.slot === "hit-t0");
  const health = () =>
    gm.run((id) => fromUuidSync(game.messages.get(id).system.use.targets[0].uuid).system.health.value, hit);
  const before = await health();
  const lost = -world.messages.find(({ _id }) => _id === hit).system.applied[0].changes[0].actual;

  // Brannoc was saved Fainted.
  await player1.run(() => game.user.character.takeBreather());
  await button(row(player1.card(request), "Brannoc"), "rollAttempt").click();
  for (const seat of [player2, gm]) await button(seat.card(vote), "voteYes").click();
  await option(player1.card(vote), "doubleAction").click();
  await button(gm.card(hit), "undo").click();
  await table.settled();
  await table.reloadPage();
  await scrollBack(table);

  await expect(verdict(row(player2.card(request), "Brannoc"))).toBeVisible();
  await expect(player2.card(vote).locator(".roc-cool")).toHaveAttribute("data-state", "chosen");
  await expect(button(gm.card(hit), "apply")).toHaveCount(1);
  expect(await health()).toBe(before + lost);
});

test("an old card stays as it is stored until it is played on, and then holds nothing of its old shape", async ({
  open,
  generation,
}) => {
  const { table, world, cardWhere } = await openFormat1(open, generation);
  expect(await settingOf(table.gm, "format")).toBe(3);
  const id = cardWhere(({ kind, ruling }) => kind === "declaration" && !ruling);
  const old = world.messages.find(({ _id }) => _id === id).system;
  expect((await storedCard(table, id)).system).toEqual(old);

  await table.gm.card(id).locator("[data-ruling=done]").click();
  await table.settled();
  const { system } = await storedCard(table, id);
  expect(system).toMatchObject({ format: 3, declaration: { words: old.words, ruling: "done" } });
  for (const field of ["kind", "words", "told", "use", "targets"]) expect(system).not.toHaveProperty(field);
});

const receipt = (uuid, card, amount, before, actual = amount) => ({
  key: `${card.padEnd(16, "0")}-hit-t0-health`,
  uuid,
  what: "health",
  detail: "",
  amount,
  before,
  actual,
});

/** A wounded Goblin, and on a scene that nobody views its tokens: untouched, bigger, healed, and hit twice. */
function addCellar({ actors, scenes }) {
  const goblin = actors.find(({ name }) => name === "Goblin");
  goblin.system = { ...goblin.system, health: { value: 5 } };
  const uuid = `Scene.cellar0000000000.Token.token30000000000.Actor.${goblin._id}`;
  const receipts = [receipt(uuid, "first", -5, 8), receipt(uuid, "second", -6, 4, -4)];
  const deltas = [
    {},
    { system: { health: { max: 20 } } },
    { system: { health: { value: null } } },
    { system: { health: { value: 1 } }, flags: { "rule-of-cool": { receipts } } },
  ];
  const tokens = deltas.map((delta, at) => ({
    _id: `token${at}0000000000`,
    name: "Goblin",
    actorId: goblin._id,
    delta,
  }));
  scenes.push({ _id: "cellar0000000000", name: "Cellar", tokens });
}

const cellar = ({ gm }) =>
  gm.run(() =>
    game.scenes.getName("Cellar").tokens.map(({ actor }) => {
      const entries = Object.values(
        actor.flags["rule-of-cool"]?.history?.of[actor.uuid.replaceAll(".", "_")]?.entries ?? {},
      );
      return [actor.system.health.value, ...entries.toSorted((a, b) => a.order - b.order).map(({ amount }) => amount)];
    }),
  );

const CELLAR = [[5], [5], [8], [1, -5, 1, -6, 1]];

test("format-1 actors and tokens open with their health, as wounds and a history", async ({ open, generation }) => {
  const { table } = await openFormat1(open, generation, addCellar);
  expect(await cellar(table)).toEqual(CELLAR);
  await table.gm.run(async () => void (await game.actors.getName("Goblin").update({ "system.bonuses.health": 2 })));
  await table.settled();
  expect((await cellar(table)).map(([health]) => health)).toEqual([7, 7, 10, 3]);
  // It was saved at 0 health, and a new maximum raises nobody.
  expect(await stateOf(table, "Goblin 3")).toMatchObject({ health: 0, statuses: ["down"] });
});

test("a conversion that was cut off is finished at the next load, and only once", async ({ open, generation }) => {
  const { table, world } = await openFormat1(open, generation, addCellar);
  const half = JSON.parse(await table.exportWorld());
  half.scenes.find(({ name }) => name === "Cellar").tokens[3] = world.scenes.at(-1).tokens[3];
  await table.importWorld(half);
  await refereeIsIdle(table);
  expect(await cellar(table)).toEqual(CELLAR);
  await table.clearWrites();
  await table.reloadPage();
  await refereeIsIdle(table);
  expect((await table.writes()).filter(({ type }) => type !== "Setting")).toEqual([]);
});

test("a format-1 actor that is imported keeps its health, and its wounds from then on", async ({ open }) => {
  const { world } = readJson("test/fixtures/worlds/format-1-v13.json");
  const table = await open({ players: 1 });
  const bandit = world.actors.find(({ name }) => name === "Bandit");
  await table.gm.run(async (data) => {
    await Actor.create(data);
    await game.actors.getName("Goblin").update({ system: data.system }, { diff: false, recursive: false });
  }, bandit);
  await table.settled();
  const healths = await table.gm.run(() =>
    Promise.all(
      ["Bandit", "Goblin"].map(async (name) => {
        const actor = game.actors.getName(name);
        const { value, max } = actor.system.health;
        await actor.update({ "system.health.max": max + 10 });
        return [value, actor.system.health.value];
      }),
    ),
  );
  const { value } = bandit.system.health;
  expect(value).toBeLessThan(bandit.system.health.max);
  expect(healths).toEqual(Array.from({ length: 2 }, () => [value, value + 10]));
});

test("a plain test stores no part of any other kind of card", async ({ open }) => {
  const table = await open({ players: 1 });
  const { system } = await storedCard(table, await roll(table.player1, "rollTest", { attribute: "str" }));
  const common = [
    "salvaged",
    "format",
    "rules",
    "actor",
    "attempts",
    "consequence",
    "overLimit",
    "unfinished",
    "seal",
    "votes",
    "applied",
    "intents",
    "postedAt",
  ];
  expect(Object.keys(system).toSorted()).toEqual(common.toSorted());
  expect(system.attempts[0]).not.toHaveProperty("risk");
});

test("a world of a newer format gets a warning, and no writes", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const id = await roll(player1, "rollTest", { attribute: "str" });
  await configure(table, { format: 99 });
  const world = await table.exportWorld();
  await table.reloadPage();
  for (const seat of table.seats) await expectNotice(seat, "saved by a newer version");

  expect(await roll(player1, "rollTest", { attribute: "str" })).toBeUndefined();
  await propose(player1, player1.card(id));
  await player1.run(async () => void (await game.user.character.update({ "system.level": 2 })));
  await gm.run(async () => {
    await game.actors.getName("Brannoc").items.contents[0].delete();
    await game.scenes.active.tokens.getName("Goblin 1").actor.update({ "system.health.value": 1 });
    await game.settings.set("rule-of-cool", "standingDifficulty", 3);
    await game.system.api.startSession();
  });
  await table.settled();
  expect(JSON.parse(await table.exportWorld())).toEqual(JSON.parse(world));
});

test("what a former GM refereed on their own card still counts", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const id = await hit(table, "Brannoc", 3);
  const world = JSON.parse(await table.exportWorld());
  const { author, _stats } = world.messages.find(({ _id }) => _id === id);
  expect(_stats.lastModifiedBy).toBe(author);
  world.users.find(({ _id }) => _id === author).role = 1;
  const terms = [{ user: author, from: 0, until: _stats.modifiedTime + 1 }];
  world.settings.push({
    _id: "gmTerms000000000",
    key: "rule-of-cool.gmTerms",
    value: JSON.stringify(terms),
    user: null,
  });
  await table.importWorld(world);
  await expect(button(table.gm2.card(id), "undo")).toHaveCount(1);
});

// What a world stores. `npm run stored` rewrites the snapshots, once a change to them has its migration.
import { playEverything } from "./support/saved-world.ts";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { format } from "prettier";
import { roleNumbers } from "../../src/rules/index.ts";
import { expectNotice } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { healthOf, update } from "../browser/steps/world.ts";
import { readJson } from "../files.ts";
import { expect, type Table, test } from "./support/index.ts";

const WORLDS = "test/fixtures/worlds";

const isUpdating = () => expect.getState().snapshotState.snapshotUpdateState === "all";

async function expectSnapshot(file, value) {
  if (isUpdating()) {
    writeFileSync(file, await format(JSON.stringify(value, null, 2), { parser: "json", printWidth: 120 }));
  }
  expect(value, `${file} differs: stored data may need a migration`).toEqual(readJson(file));
}

/** What a world looks like to its GM: each token's state, and each card's verdicts and totals. */
function readWorld(table: Table) {
  return table.gm.run(async () => {
    const cards = await Promise.all(game.messages.map((message) => message.renderHTML()));
    const readings = (card) =>
      [...card.querySelectorAll(".roc-verdict, .roc-total")].map((each) => each.textContent.trim());
    return {
      tokens: game.scenes.active.tokens.map(({ name, actor }) => [
        name,
        actor.system.health?.value ?? null,
        actor.system.defense ?? null,
        [...actor.statuses],
      ]),
      cards: cards.map((card) => card.querySelector(".roc-card") && readings(card).join(" | ")),
    };
  });
}

function describeStorage() {
  function describe(field) {
    if (field.fields)
      return Object.fromEntries(Object.entries(field.fields).map(([name, each]) => [name, describe(each)]));
    if (field instanceof foundry.data.fields.TypedObjectField) return { "*": describe(field.element) };
    if (field.element) return [describe(field.element)];
    const kind = ["HTMLField", "StringField", "NumberField", "BooleanField", "ObjectField"].find(
      (name) => field instanceof foundry.data.fields[name],
    );
    const range = (field.min ?? field.max) === undefined ? "" : `${field.min ?? ""}..${field.max ?? ""}`;
    return [
      kind,
      field.nullable && "or null",
      range,
      field.choices && [...(field.blank ? [""] : []), ...field.choices.filter(Boolean)].join("|"),
    ]
      .filter(Boolean)
      .join(" ");
  }
  const perType = (name, make) =>
    Object.fromEntries(Object.entries(CONFIG[name].dataModels).map(([type, model]) => [type, make(model)]));
  const defaults = (name) => ({
    types: Object.keys(CONFIG[name].dataModels),
    ...perType(name, (model) => model.schema.clean({})),
  });
  const settings = [...game.settings.settings.values()].filter(({ namespace }) => namespace === "rule-of-cool");
  return {
    template: { Actor: defaults("Actor"), Item: defaults("Item") },
    schema: {
      ...Object.fromEntries(
        ["Actor", "Item", "ChatMessage"].map((name) => [name, perType(name, ({ schema }) => describe(schema))]),
      ),
      settings: Object.fromEntries(settings.map((each) => [each.key, { scope: each.scope, default: each.default }])),
    },
  };
}

test("template.json and the schema snapshot match the data models", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const { template, schema } = await gm.run(describeStorage);
  await expectSnapshot("template.json", template);
  await expectSnapshot("test/fixtures/schema.json", schema);
});

test("the current format has a saved world as its snapshot", async ({ open, generation }) => {
  const table = await open();
  const stamp = await table.gm.run(() => game.settings.get("rule-of-cool", "format"));
  const file = `${WORLDS}/format-${stamp}-v${generation}.json`;
  if (!existsSync(file) && isUpdating()) {
    await playEverything(table);
    const world = JSON.parse(await table.exportWorld());
    writeFileSync(file, `${JSON.stringify({ generation, reading: await readWorld(table), world })}\n`);
  }
  expect(existsSync(file), `${file} is missing`).toBe(true);
});

/** Checks that each text and die of a format-1 card's other fields has moved somewhere, and gives those that stay put. */
function keptOfFormat1({ rules, actor, seal, votes, applied, intents, attempts, ...moved }, opened) {
  const { words, ruling, groupMode, subject, told, targets, costs, use } = moved;
  const leaves = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(leaves) : [value]);
  const { name, img, pools, modifiers, condition, effects, greaterEffect, mishap, save } = use;
  const said = [
    words,
    ruling,
    groupMode,
    subject,
    told,
    targets,
    costs,
    name,
    img,
    pools,
    modifiers,
    condition,
    effects,
  ];
  const values = leaves([said, greaterEffect, mishap, save.attribute && save]).filter(Boolean);
  expect(leaves(opened)).toEqual(expect.arrayContaining(values));
  const rolls = attempts.map(({ risk, ...attempt }) => (risk.level === null ? attempt : { ...attempt, risk }));
  return { rules, actor, seal, votes, applied, intents, attempts: rolls };
}

/** A card's changes have two fields renamed. A character's history has moved, which format-2.test.ts plays on. */
const keptOfFormat2 = ({ history: _moved, ...system }) =>
  JSON.parse(JSON.stringify(system).replaceAll('"what":', '"kind":').replaceAll('"detail":', '"subject":'));

/** The Rats are minions of level 1, and a role's numbers are today's. */
const withTodaysRoles = ({ tokens, cards }) => ({
  cards,
  tokens: tokens.map((token) =>
    token[0].startsWith("Rat ") ? token.with(2, 10 + roleNumbers("minion", 1).bonuses.defense) : token,
  ),
});

// A played world has a purchase half made, which opening it finishes. format-2.test.ts opens those.
for (const file of readdirSync(WORLDS).filter((name) => !name.includes("played"))) {
  test(`the saved world ${file} opens whole`, async ({ open, generation, skip }) => {
    const { generation: savedIn, world, reading } = readJson(`${WORLDS}/${file}`);
    skip(savedIn > generation, "Foundry opens no world of a later generation.");
    const table = await open();
    await table.importWorld(world);
    for (const name of ["actors", "items", "messages"]) {
      const opened = await table.gm.run(
        (collection) => Object.fromEntries(game[collection].map(({ id, _source }) => [id, _source])),
        name,
      );
      for (const { _id, type, system: saved = {}, items = [] } of world[name]) {
        const stored = keptOfFormat2(saved);
        const system = type === "roll" && stored.format === 1 ? keptOfFormat1(stored, opened[_id].system) : stored;
        expect(opened[_id], `${name} ${_id}`).toMatchObject({
          system,
          ...(items.length && { items: items.map((item) => ({ system: item.system ?? {} })) }),
        });
      }
    }
    const flagsIn = ({ scenes, combats = [] }) => [...scenes, ...combats].map(({ flags = {} }) => flags);
    expect(flagsIn(JSON.parse(await table.exportWorld()))).toMatchObject(flagsIn(world));
    expect(await readWorld(table)).toEqual(withTodaysRoles(reading));
  });
}

test("junk in a stored field hides no actor, and the GM is told once", async ({ open }) => {
  const table = await open({ players: 1 });
  const world = JSON.parse(await table.exportWorld());
  const hero = world.actors.find(({ name }) => name === "Brannoc");
  Object.assign(hero.system, { level: "lots", moment: "−2", stats: "strong", health: { value: { a: 1 } } });
  hero.items[0].system.kind = "laser";
  world.scenes[0].tokens.find(({ name }) => name === "Goblin 2").delta = { system: { pain: { value: "ouch" } } };
  await table.importWorld(world);

  const note = table.gm.locator(".roc-list li");
  await expect(note).toHaveText([
    /Brannoc.*level.*lots/,
    /stats.*strong/,
    /health\.value/,
    /pain\.value.*ouch/,
    /Dagger.*kind.*laser/,
  ]);
  await expect(table.player1.cards()).toHaveCount(0);
  await table.reloadPage();
  await expect(await table.player1.openSheet()).toContainText("Defense");
  const { system, flags } = await table.player1.run(() => game.user.character.toObject());
  expect(system).toMatchObject({ level: 1, moment: -2, attributes: { str: { score: 15 } }, salvaged: [] });
  expect(flags["rule-of-cool"].salvaged).toContainEqual({ path: "level", value: "lots" });
  await update(table, "Brannoc", { "system.moment": "plenty" });
  await expectNotice(table.gm, "moment cannot hold “plenty”");
  expect(await table.gm.run(() => game.actors.getName("Brannoc").toObject().system)).toMatchObject({
    moment: -2,
    salvaged: [],
  });
  await refereeIsIdle(table);
  await expect(table.gm.cards()).toHaveCount(1);
});

test("junk whose mending is refused holds up nothing, and is mended and told at the next load", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const { gm, gm2 } = table;
  await gm.run(async () => {
    await Actor.createDocuments(
      ["Ogre", "Troll"].map((name) => ({ name, type: "creature", system: { format: 2, level: "lots" } })),
    );
  });
  await table.settled();
  const lines = gm2.locator(".roc-list li");
  const ogre = () =>
    gm2.run(() => {
      const { system, flags } = game.actors.getName("Ogre").toObject();
      return { waiting: system.salvaged, kept: flags["rule-of-cool"]?.salvaged ?? [] };
    });
  const junk = [{ path: "level", value: "lots" }];

  // A module cannot be in place before a seat loads, so a seat that has one takes over.
  await gm2.run(() => void Hooks.on("preUpdateActor", ({ name }) => name !== "Ogre"));
  await table.drop(gm);
  await refereeIsIdle(table);
  await expectNotice(gm2, "not saved");
  await expect(lines).toHaveText([/Troll.*level.*lots/]);
  expect(await ogre()).toEqual({ waiting: junk, kept: [] });

  await table.reload(gm2);
  await refereeIsIdle(table);
  await expect(lines).toHaveText([/Troll/, /Ogre.*level.*lots/]);
  expect(await ogre()).toEqual({ waiting: [], kept: junk });
});

test("importing what is no world is refused, and the world stays", async ({ open }) => {
  const table = await open({ players: 1 });
  const before = await table.exportWorld();
  const actor = await table.gm.run(() => JSON.stringify(game.actors.getName("Brannoc")));
  for (const junk of ["{}", "null", "[]", '{"actors":[]}', '{"actors":[1]}', actor])
    await expect(table.importWorld(junk)).rejects.toThrow("not a world");
  expect(await table.exportWorld()).toBe(before);
  expect(await healthOf(table, "Brannoc")).toBe(14);
});

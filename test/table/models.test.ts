import { edit } from "../browser/steps/page.ts";
import { readJson } from "../files.ts";
import { expect, test } from "./support/index.ts";

const PILOTING = { label: "Piloting", stat: "mind" };

const offer = (table, section, entries) =>
  Promise.all(
    [table.gm, table.player1].map((seat) =>
      seat.run(
        ([section, entries]) => {
          Object.assign(CONFIG.RULE_OF_COOL[section], entries);
          for (const actor of game.actors) actor.reset();
        },
        [section, entries],
      ),
    ),
  );

test("a skill that CONFIG offers is on the sheet, takes effects, and is in the roll data", async ({ open }) => {
  const table = await open({ players: 1 });
  await offer(table, "skills", { piloting: PILOTING });
  const ranks = () =>
    table.player1.run(() => {
      const actor = game.user.character;
      return [actor.getRollData().skills.piloting.rank, actor.system._source.skills.piloting?.rank ?? null];
    });
  await table.player1.run(async () => {
    const changes = [{ key: "system.skills.piloting.rank", mode: 2, value: "1" }];
    await game.user.character.createEmbeddedDocuments("ActiveEffect", [{ name: "Ace", changes }]);
  });
  expect(await ranks()).toEqual([1, null]);

  const sheet = await edit(await table.player1.openSheet());
  await expect(sheet).toContainText("Piloting");
  await sheet.locator("[name='system.skills.piloting.rank']").fill("+2");
  await sheet.locator("[name='system.skills.piloting.rank']").press("Tab");
  await expect.poll(ranks).toEqual([3, 2]);

  const skills = await table.player1.run(async () => {
    const card = await game.user.character.rollCheck({ stat: "mind", skills: ["piloting"] });
    return card.system.attempts[0].skills;
  });
  expect(skills).toMatchObject([{ key: "piloting", label: "Piloting", rank: 3 }]);
});

test("an item keeps a skill and a condition that are not on offer, and rolls at rank 0", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const used = await player1.run(async () => {
    const system = { roll: "check", stat: "mind", skill: "piloting", condition: "dizzy" };
    const data = [{ type: "ability", name: "Barrel roll", system }];
    const [item] = await game.user.character.createEmbeddedDocuments("Item", data);
    await item.sheet.render({ force: true });
    const [plain] = await game.user.character.createEmbeddedDocuments("Item", [
      { ...data[0], system: { ...system, condition: "" } },
    ]);
    return (await plain.use()).system.attempts[0].skills;
  });
  expect(used).toMatchObject([{ key: "piloting", rank: 0 }]);
  await expect(player1.locator("[name='system.skill']")).toHaveValue("piloting");
  await expect(player1.locator("[name='system.condition']")).toHaveValue("dizzy");
});

test("a track that CONFIG offers starts at 0, and is stored once it moves", async ({ open }) => {
  const table = await open({ players: 1 });
  await offer(table, "tracks", { heat: { label: "Heat", max: 6 } });
  const values = await table.player1.run(async () => {
    const actor = game.user.character;
    const before = actor.system.tracks.heat.value;
    await actor.update({ "system.tracks.heat.value": 2 });
    return [before, actor.toObject().system.tracks];
  });
  expect(values).toEqual([0, { heat: { value: 2 } }]);
});

test("junk under a skill's key or among an origin's grants is salvaged, and the rest stays", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const grants = ["Item.abcdefghijklmnop", "Compendium.old.pack.abcdefghijklmnop"];
  const [actor, origin] = await gm.run((grants) => {
    const skills = { lore: { rank: "lots" }, charm: "some", piloting: { rank: "+2" } };
    return [
      new Actor.implementation({ name: "A", type: "character", system: { skills } }),
      new Item.implementation({ name: "O", type: "origin", system: { grants: ["Sword", ...grants] } }),
    ].map((document) => document.toObject().system);
  }, grants);
  expect(actor.skills).toEqual({ lore: { rank: 0 }, piloting: { rank: 2 } });
  expect(actor.salvaged).toEqual([
    { path: "skills.lore.rank", value: "lots" },
    { path: "skills.charm", value: "some" },
  ]);
  expect(origin).toMatchObject({ grants, salvaged: [{ path: "grants.0", value: "Sword" }] });
});

test("an item's sheet reads numbers as people type them, under the labels of its model", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  await gm.run(async () => {
    await (await Item.create({ name: "Axe", type: "weapon" })).sheet.render({ force: true });
  });
  await expect(gm.getByLabel("Extra damage")).toHaveValue("");
  for (const [typed, bonus] of Object.entries({ "−3": -3, " +2 ": 2 })) {
    await gm.getByLabel("Bonus").fill(typed);
    await gm.getByLabel("Bonus").press("Tab");
    await expect.poll(() => gm.run(() => game.items.getName("Axe").system.bonus)).toBe(bonus);
  }
});

test("each of the system's item types has an icon and a sheet, and any other gets neither", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const looks = await gm.run(async () => {
    const looks = {};
    for (const type of game.documentTypes.Item) {
      // The server stores no "base" item. It stands for a module's type here.
      const data = { name: type, type };
      const { img, sheet } = type === "base" ? new Item.implementation(data) : await Item.create(data);
      await sheet?.render({ force: true });
      looks[type] = [img.includes("rule-of-cool") && (await fetch(img)).ok, sheet?.rendered ?? false];
    }
    return looks;
  });
  const own = Object.keys(readJson("system.json").documentTypes.Item).map((type) => [type, [true, true]]);
  expect(looks).toEqual({ base: [false, false], ...Object.fromEntries(own) });
});

test("every label under FIELDS belongs to a field of a model with that prefix", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const pathsIn = ({ label, ...inner }, path) => [
    ...(label ? [path.join(".")] : []),
    ...Object.entries(inner).flatMap(([name, each]) => pathsIn(each, [...path, name])),
  ];
  const labels = Object.entries(readJson("lang/en.json").ROC).flatMap(([section, { FIELDS = {} }]) =>
    pathsIn(FIELDS, []).map((path) => [`ROC.${section}`, path]),
  );
  expect(labels).toContainEqual(["ROC.Action", "save.difficulty"]);
  const strays = await gm.run((labels) => {
    const models = Object.values({ ...CONFIG.Actor.dataModels, ...CONFIG.Item.dataModels });
    return labels.filter(
      ([prefix, path]) =>
        !models.some((model) => model.LOCALIZATION_PREFIXES.includes(prefix) && model.schema.getField(path)),
    );
  }, labels);
  expect(strays).toEqual([]);
});

test("stored HTML loses scripts, handlers, styles and SVG, and keeps the rest", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const kept = '<section class="secret" id="secret-a"><button type="button" data-job="b">1 &lt; 2</button></section>';
  const notes = await gm.run(async (notes) => {
    return (await Actor.create({ name: "A", type: "character", system: { notes } })).system.notes;
  }, `<script>a()</script><style>p{}</style><svg></svg><p onclick="a()"><a href="javascript:a()">Go</a></p>${kept}`);
  expect(notes).toBe(`<p><a>Go</a></p>${kept}`);
});

import { setCampaign } from "../browser/steps/campaign.ts";
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { place } from "../browser/steps/map.ts";
import { button, dropItem, showTab } from "../browser/steps/page.ts";
import { clearChat, uuidOf } from "../browser/steps/world.ts";
import { readJson } from "../files.ts";
import { expect, test } from "./support/index.ts";

const HIDDEN = ["adventure", "creatures", "starter", "tables", "tasks", "traps"];

/** Every entry as the build wrote it, with its UUID. */
async function entriesOf(table) {
  const packs = await table.gm.run(() => game.packs.map(({ metadata }) => metadata));
  const read = async ({ id, name, type }) => {
    const sources = await (await table.page.request.get(`vtt/packs/${name}.json`)).json();
    return sources.map((source) => ({ pack: name, uuid: `Compendium.${id}.${type}.${source._id}`, source }));
  };
  return (await Promise.all(packs.map(read))).flat();
}

const withItems = (source) => [source, ...(source.items ?? [])];

test("every entry loads whole, with its icons, links and grants", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await setCampaign(table, readJson("campaigns/space-smugglers.json"));
  const entries = await entriesOf(table);
  const unseen = await player1.run(() => game.packs.filter((pack) => !pack.visible).map((pack) => pack.metadata.name));
  expect(unseen.toSorted()).toEqual(HIDDEN);

  const loaded = await gm.run(
    (uuids) => Promise.all(uuids.map(async (uuid) => (await fromUuid(uuid)).toObject())),
    entries.map(({ uuid }) => uuid),
  );
  for (const [index, { source }] of entries.entries()) {
    for (const [order, { name, flags, system, effects, pages, results }] of withItems(source).entries()) {
      const document = withItems(loaded[index])[order];
      expect(document).toMatchObject({ name, ...(system && { system, flags }) });
      expect(document.system?.salvaged ?? [], name).toEqual([]);
      expect(document.effects?.length, name).toBe(effects?.length);
      expect(document.pages?.map(({ text }) => text)).toEqual(pages?.map(({ text }) => text));
      expect(document.results?.map(({ description }) => description)).toEqual(results?.map((each) => each.description));
    }
  }

  const stored = JSON.stringify(entries.map(({ source }) => source));
  const all = (pattern) => [...new Set(Array.from(stored.matchAll(pattern), ([, found]) => found))];
  for (const icon of all(/"(?:img|src)":"([^"]+)"/g)) {
    expect(await (await table.page.request.get(`vtt/${icon}`)).text(), icon).toMatch(/^<svg [^>]*width=.*height=/);
  }
  const lost = await gm.run(
    async ([uuids, keys]) => {
      const found = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
      const [actor] = game.actors;
      const addsTo = (value) => typeof value === "number" || Array.isArray(value);
      return [
        ...uuids.filter((_, index) => !found[index]),
        ...keys.filter((key) => !addsTo(foundry.utils.getProperty(actor, key))),
      ];
    },
    [all(/(Compendium\.[\w.-]+)/g), all(/"key":"([^"]+)"/g)],
  );
  expect(lost).toEqual([]);

  for (const { uuid, source } of entries.filter(({ source }) => source.pages)) {
    const journal = await gm.openSheet(uuid);
    const text = JSON.stringify(source.pages);
    await expect(journal.locator("button.roc-link")).toHaveCount(text.split("[[/").length - 1);
    await expect(journal.locator("a.content-link")).toHaveCount(text.split("@UUID[").length - 1);
    await expect(journal.locator(".roc-link.roc-broken, .content-link.broken")).toHaveCount(0);
    await expect(journal).not.toContainText(/\*\*|\[\[|@\[|\]\(/);
  }
});

test("a player can roll each of the rulebook's examples", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const rulebook = await player1.openSheet("Compendium.rule-of-cool.rulebook.JournalEntry.Rulebook00000000");
  const links = await rulebook.locator(".roc-link").all();
  expect(links).not.toEqual([]);
  for (const [index, link] of links.entries()) {
    await link.click();
    await expect(player1.cards()).toHaveCount(index + 1);
    await expect(player1.lastCard().locator(".roc-verdict").first()).toBeVisible();
  }
});

const snapshot = (table, uuid) =>
  table.gm.run((wanted) => {
    const { system, statuses, items, appliedEffects } = fromUuidSync(wanted);
    // The history keeps an entry that has been undone.
    const { history: _history, ...values } = system.toObject(false);
    // What an effect does each turn, or adds to a hit, shows in no number.
    const later = appliedEffects.flatMap(
      ({ flags }) => flags["rule-of-cool"]?.eachTurn ?? flags["rule-of-cool"]?.extra ?? [],
    );
    const lights = fromUuidSync(wanted)
      .getDependentTokens()
      .map(({ light }) => light.dim);
    return JSON.stringify([[values, later, lights], system.defense, [...statuses], items.size]);
  }, uuid);

const changesSomeone = ({ type, system, effects }) =>
  type === "weapon" ||
  Boolean(system.damage || system.condition || system.withWeapon || system.withRole) ||
  effects.some(({ transfer }) => !transfer);

test("whatever is aimed has a range or a shape, and every creature a speed and a token of its size", async ({
  open,
}) => {
  const entries = await entriesOf(await open({ players: 1 }));
  const all = entries.flatMap(({ source }) => withItems(source));
  const items = all.filter(({ type }) => ["weapon", "spell", "ability", "gear"].includes(type));
  const isAimed = (item) =>
    (item.type === "spell" || changesSomeone(item)) && !item.system.onSelf && !item.system.reaction;
  const isMelee = ({ type, system }) => type === "weapon" && system.kind !== "ranged";
  const isMeasured = (item) => isMelee(item) || item.system.withWeapon || item.system.paces || item.system.shape;
  const namesOf = (list) => list.map(({ name }) => name);
  expect(items.filter(isAimed).length).toBeGreaterThan(150);
  expect(namesOf(items.filter((item) => isAimed(item) && !isMeasured(item)))).toEqual([]);
  expect(namesOf(items.filter(({ system }) => system.range || system.area))).toEqual([]);
  // The forecast has no map, and goes by the usual number of targets.
  expect(namesOf(items.filter(({ system }) => system.shape && !(system.targets > 1)))).toEqual([]);

  const creatures = all.filter(({ type }) => type === "creature");
  expect(namesOf(creatures.filter(({ system }) => !system.speed))).toEqual([]);
  const tokenOf = (wanted) => creatures.find(({ name }) => name === wanted).prototypeToken;
  expect(["Ogre", "Old Dragon"].map(tokenOf)).toMatchObject([2, 4].map((side) => ({ width: side, height: side })));
});

/** Fails any save on the newest card, applies it, sees the subject change, and undoes it. */
async function applyAndUndo(table, subject, { name, system }) {
  const card = table.gm.lastCard();
  const before = await snapshot(table, subject);
  if (system.save?.attribute) {
    await table.gm.dice(LOSE);
    await button(card, "rollAttempt").click();
  }
  await expect(button(card, "apply"), name).toHaveCount(1);
  await button(card, "apply").click();
  await table.settled();
  expect(await snapshot(table, subject), name).not.toBe(before);
  await button(card.locator(".roc-target"), "undo").click();
  await table.settled();
  expect(await snapshot(table, subject), name).toBe(before);
}

/** The one player's character, hurt so that healing shows, and a hurt goblin that everybody targets. */
async function sparring(open) {
  const table = await open({ players: 1 });
  const [hero, foe] = [await uuidOf(table, "Brannoc"), await uuidOf(table, "Goblin 1")];
  await table.gm.run(
    async (uuids) => {
      const actors = uuids.map((uuid) => fromUuidSync(uuid));
      await actors[0].deleteEmbeddedDocuments("Item", [...actors[0].items.keys()]);
      for (const actor of actors) await actor.update({ "system.health": { value: 100, max: 200 } });
    },
    [hero, foe],
  );
  for (const seat of table.seats) await seat.target("Goblin 1");
  return { table, hero, foe };
}

const GOOD_ROLL = [6, 6, 5];

const ITEM_PACKS = ["equipment", "spells", "abilities", "origins"];

test.for(ITEM_PACKS)(
  "every item of %s works once it is dropped on a sheet",
  { tags: "full" },
  async (tried, { open }) => {
    const { table, hero, foe } = await sparring(open);
    const { player1: player } = table;
    const entries = await entriesOf(table);
    const sheet = await player.openSheet();
    await showTab(sheet, "items");
    const held = () => player.run(() => game.user.character.items.map(({ name }) => name));
    const nameAt = (wanted) => entries.find(({ uuid }) => uuid === wanted).source.name;

    async function drop(uuid) {
      await dropItem(sheet, uuid);
      await expect.poll(held).toContain(nameAt(uuid));
      await table.settled();
    }

    for (const { uuid, source } of entries.filter(({ pack }) => pack === tried)) {
      const { name, type, system, effects } = source;
      const [isAura, isForHero] = [system.shape?.kind === "aura", system.onSelf || system.shape?.catches === "friends"];
      const needed = system.withWeapon ? "Sword" : system.components?.material;
      if (needed) await drop(entries.find((entry) => entry.source.name === needed)?.uuid);
      const before = JSON.parse(await snapshot(table, hero)).slice(0, 2);
      await drop(uuid);
      const after = JSON.parse(await snapshot(table, hero)).slice(0, 2);
      const isPassive = type === "armor" || effects.some(({ transfer }) => transfer);
      expect(JSON.stringify(after) !== JSON.stringify(before), `${name} changes its bearer`).toBe(isPassive);

      if (type === "origin") await expect.poll(held).toEqual([name, ...system.grants.map(nameAt)]);
      else if (type !== "armor" && (type !== "gear" || system.roll || system.consumed || system.uses)) {
        // An aura has to reach the goblin, and the widest burst must not reach back to its user.
        if (system.shape) await place(table, { Brannoc: [10, 10], "Goblin 1": [isAura ? 11 : 15, 10] });
        await player.dice(system.roll === "contest" ? WIN : GOOD_ROLL);
        await button(sheet, "useItem").filter({ hasText: name }).click();
        await expect(table.gm.lastCard().locator(".roc-title")).toContainText(name);
        if (changesSomeone(source)) await applyAndUndo(table, isForHero ? hero : foe, source);
      }
      await player.run(async () => {
        const { character } = game.user;
        const own = character.items.filter(({ flags }) => !flags["rule-of-cool"]?.grantedBy).map(({ id }) => id);
        await character.deleteEmbeddedDocuments("Item", own);
      });
      await expect.poll(held).toEqual([]);
      await clearChat(table);
    }
    expect(await player.notices()).toEqual([]);
  },
);

test("every creature can use what it carries, and every trap can be sprung", { tags: "full" }, async ({ open }) => {
  const { table, foe } = await sparring(open);
  const { gm } = table;
  for (const { uuid, source } of (await entriesOf(table)).filter(({ pack }) => /creatures|traps/.test(pack))) {
    const id = await gm.run(
      async (wanted) => (await Actor.create(game.actors.fromCompendium(await fromUuid(wanted)))).id,
      uuid,
    );
    const usable = source.type === "trap" ? [source] : source.items.filter(changesSomeone);
    expect(usable, source.name).not.toEqual([]);
    for (const each of usable) {
      await gm.dice(each.system.roll === "contest" ? WIN : GOOD_ROLL);
      await gm.run(
        async ([actorId, itemId]) => {
          const actor = game.actors.get(actorId);
          await (actor.type === "trap" ? actor.spring() : actor.items.get(itemId).use());
        },
        [id, each._id],
      );
      await expect(gm.lastCard().locator(".roc-title")).toContainText(each.name);
      await applyAndUndo(table, each.system.reaction ? `Actor.${id}` : foe, each);
    }
    await clearChat(table);
  }
  expect(await gm.notices()).toEqual([]);
});

test("a fumbled spell draws from the mishap table", async ({ open }) => {
  const { table } = await sparring(open);
  await table.player1.dice([1, 1, 1]);
  await table.player1.run(async () => {
    const spell = await fromUuid("Compendium.rule-of-cool.spells.Item.FrostLance000000");
    await (await Item.create(spell.toObject(), { parent: game.user.character })).use();
  });
  await table.gm.dice([[9, 12]]);
  await table.gm.lastCard().getByRole("button", { name: "Mishap" }).click();
  await expect(table.gm.getByRole("textbox", { name: "Consequence" })).toHaveValue(/Eleven frogs/);
});

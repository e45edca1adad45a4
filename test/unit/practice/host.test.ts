// @module-tag full
import { afterEach, describe, expect, it, vi } from "vitest";
import { id, openTable } from "./table.ts";

afterEach(() => vi.restoreAllMocks());
const silenceErrors = () => vi.spyOn(console, "error").mockImplementation(() => {});

describe.each([13, 14])("the practice table as generation %i", (generation) => {
  it("cleans an update, sends only what changed and tells every seat", async () => {
    const { server, gm, ann } = await openTable(generation);
    const seen = [];
    gm.Hooks.on("updateActor", (_, changes, options) => seen.push([changes.system, options.why]));
    await ann.actor("hero").update({ "system.health": { value: "2.6", max: 8 }, "system.junk": 1 }, { why: "hit" });
    expect(await ann.actor("hero").update({ "system.health.value": 3 })).toBeUndefined();
    await server.idle();
    expect(seen).toEqual([[{ health: { value: 3 } }, "hit"]]);
    expect(gm.actor("hero")._stats.lastModifiedBy).toBe(id("ann"));
  });

  it("replaces an array whole", async () => {
    const hero = (await openTable(generation)).gm.actor("hero");
    await hero.update({ "system.scars": [{ name: "a", depth: 5 }, { name: "b" }] });
    await hero.update({ "system.scars.0.name": "c" });
    expect(hero.system.scars).toEqual([{ name: "c", depth: 1 }]);
  });

  it("reports an invalid update and sets an invalid stored document aside until it is repaired", async () => {
    silenceErrors();
    const broken = { _id: id("broken"), name: "Broken", type: "hero", system: { health: { value: "lots" } } };
    const { gm } = await openTable(generation, { actors: [broken] });
    expect([...gm.game.actors.invalidDocumentIds]).toEqual([id("broken")]);
    await gm.game.actors.getInvalid(id("broken")).update({ "system.health.value": 4 });
    expect(await gm.actor("broken").update({ "system.health.value": "few" })).toBeUndefined();
    expect(gm.actor("broken").system.health.value).toBe(4);
    expect(await gm.Actor.create({ name: "X", type: "dragon" })).toBeUndefined();
    expect(gm.errors).toEqual([expect.stringMatching(/finite number/), expect.stringMatching(/dragon/)]);
  });

  it("refuses a player what only a GM may do", async () => {
    const { gm, ann, server } = await openTable(generation);
    const theirs = await gm.ChatMessage.create({ content: "hello" });
    const own = await ann.ChatMessage.create({ type: "card" });
    await server.idle();
    ann.game.settings.register("demo", "level", { scope: "world", type: Number });
    await expect(ann.Actor.create({ name: "X", type: "hero" })).rejects.toThrow(/permission/);
    await expect(ann.actor("goblin").update({ name: "X" })).rejects.toThrow(/permission/);
    await expect(ann.token("first").actor.update({ name: "X" })).rejects.toThrow(/permission/);
    await expect(ann.game.messages.get(theirs.id).update({ content: "X" })).rejects.toThrow(/permission/);
    await expect(own.update({ "system.votes": 2 })).rejects.toThrow(/permission/);
    await expect(ann.game.settings.set("demo", "level", 2)).rejects.toThrow(/permission/);
    expect((await own.update({ "system.note": "mine" })).system).toEqual({ note: "mine" });
  });

  it("lets a player create a document with a GM's field only in generation 13", async () => {
    const { gm, ann, server } = await openTable(generation);
    await ann.ChatMessage.create({ type: "card", system: { votes: 0 } }).catch(() => {});
    await server.idle();
    expect([gm.game.messages.size, ann.errors.length]).toEqual(generation === 13 ? [1, 0] : [0, 1]);
  });

  it("rejects an id that is taken", async () => {
    const { gm } = await openTable(generation);
    const twin = { _id: id("hero"), name: "Twin", type: "hero" };
    await expect(gm.Actor.create(twin, { keepId: true })).rejects.toThrow(/already exists/);
  });

  it("keeps an unlinked token's changes from its base and its siblings, across a reload", async () => {
    const { gm, sit, server } = await openTable(generation);
    const { actor } = gm.token("first");
    await actor.update({ "system.health.value": 2 });
    await actor.items.get(id("knife")).createEmbeddedDocuments("ActiveEffect", [{ name: "Rust" }]);
    await actor.toggleStatusEffect("dead");
    await gm.token("second").actor.items.get(id("knife")).delete();
    await gm.actor("goblin").update({ "system.health.max": 9 });
    await server.idle();
    const state = (each) => [each.system.health, each.items.size, each.appliedEffects.length, [...each.statuses]];
    for (const seat of [gm, await sit("again", "gm")]) {
      expect(state(seat.fromUuidSync(actor.uuid))).toEqual([{ value: 2, max: 9 }, 1, 2, ["dead"]]);
      expect(state(seat.token("second").actor)).toEqual([{ value: 8, max: 9 }, 0, 0, []]);
      expect(state(seat.actor("goblin"))).toEqual([{ value: 8, max: 9 }, 1, 0, []]);
    }
  });

  it("applies an effect once, and expires it only in generation 14", async () => {
    const { gm, server } = await openTable(generation);
    const hero = gm.actor("hero");
    const changes = [{ key: "system.health.max", mode: 2, value: "2" }];
    await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Vigour", changes, duration: { seconds: 6 } }]);
    await hero.update({ name: "Renamed" });
    expect([hero.system.health.max, hero._source.system.health.max]).toEqual([10, 8]);
    await gm.game.time.advance(6);
    await server.idle();
    expect(hero.system.health.max).toBe(generation === 14 ? 8 : 10);
  });

  it("orders a combat by initiative and advances the clock each round", async () => {
    const { gm, ann, server } = await openTable(generation);
    await gm.actor("hero").update({ "system.health.value": 20 });
    const combat = await gm.Combat.create({ combatants: [{ actorId: id("goblin") }, { actorId: id("hero") }] });
    await (await (await combat.rollAll()).startCombat()).nextRound();
    await server.idle();
    expect(ann.game.combat.turns.map(({ name }) => name)).toEqual(["Hero", "Goblin"]);
    expect([ann.game.combat.round, ann.game.time.worldTime]).toEqual([2, 6]);
  });

  it("emits in order to every other seat, naming the sender, however messages are delayed", async () => {
    const { gm, ann, sit, server } = await openTable(generation);
    const heard = { gm: [], ann: [], tab: [] };
    for (const [name, seat] of Object.entries({ gm, ann, tab: await sit("tab", "ann") })) {
      seat.game.socket.on("system.demo", (...args) => heard[name].push(args));
      server.delay(name, { min: 0, max: 15, seed: 7 });
    }
    const sent = [1, 2, 3, 4, 5].map((n) => [n, id("ann")]);
    for (const [n] of sent) ann.game.socket.emit("system.demo", n);
    await server.idle();
    expect(heard).toEqual({ gm: sent, ann: [], tab: sent });
    server.drop("gm");
    await server.idle();
    expect(ann.game.users.activeGM).toBeNull();
  });

  it("draws dice left to right, and revives a roll by class name without its data", async () => {
    const { gm, server } = await openTable(generation);
    server.drop("ann");
    const draws = [0, 0.5, 0.99, 0];
    gm.CONFIG.Dice.randomUniform = () => draws.shift();
    class Special extends gm.Roll {}
    const roll = await new Special("3d6kh2[fire] - 1d4 + @bonus", { bonus: -2 }).evaluate();
    expect([roll.dice[0].values, roll.total]).toEqual([[6, 3], 3]);
    expect(() => gm.Roll.fromData(roll.toJSON())).toThrow(/Special/);
    gm.CONFIG.Dice.rolls.push(Special);
    const [revived] = (await roll.toMessage()).rolls;
    expect([revived.constructor, revived.total, revived.data]).toEqual([Special, 3, {}]);
    expect(["1d6 +", "1d6 + fire", "1d6[a[b]]", "2 3"].filter((text) => gm.Roll.validate(text))).toEqual([]);
  });

  it("throws on what this generation lacks or deprecates", async () => {
    const { gm } = await openTable(generation);
    const config = gm.guard("CONFIG", gm.CONFIG);
    const old = [() => gm.ChatMessage.applyRollMode({}, "gmroll"), () => config.Dice.rollModes];
    old.push(() => gm.actor("hero").updateSource({ "flags.-=demo": null }));
    const recent = [() => gm.ChatMessage.applyMode({}, "gm"), () => config.ChatMessage.modes];
    const [present, absent] = generation === 13 ? [old, recent] : [recent, old];
    for (const call of present) expect(call).not.toThrow();
    for (const call of absent) expect(call).toThrow(/deprecated or missing/);
  });
});

it("generation 14 ends an effect that has an expiry event but no duration", async () => {
  const { gm, server } = await openTable(14);
  const hero = gm.actor("hero");
  const timed = { name: "Timed", duration: { value: 3, units: "rounds" } };
  const [cleared] = await hero.createEmbeddedDocuments("ActiveEffect", [timed, timed, { name: "Lasting" }]);
  await cleared.update({ "duration.value": null });
  await (await gm.Combat.create({ combatants: [{ actorId: hero.id }] })).startCombat();
  await server.idle();
  expect(hero.effects.map(({ active }) => active)).toEqual([false, true, true]);
});

it("generation 14 ends an effect on the turn in which it began, whoever bears it", async () => {
  const { gm, server } = await openTable(14);
  const combatants = ["goblin", "hero"].map((name, place) => ({ actorId: id(name), initiative: 9 - place }));
  const combat = await (await gm.Combat.create({ combatants })).startCombat();
  const cursed = { name: "Cursed", duration: { value: 1, units: "rounds" } };
  const [effect] = await gm.actor("hero").createEmbeddedDocuments("ActiveEffect", [cursed]);
  await combat.nextTurn();
  await server.idle();
  expect(effect.active).toBe(true);
  await combat.nextTurn();
  await server.idle();
  expect([combat.combatant.name, effect.active]).toEqual(["Goblin", false]);
});

import { addFoes, groupAttack } from "../browser/steps/crowd.ts";
import { createCreature, forecast, importActors, times } from "../browser/steps/forecast.ts";
import { button, dropItem } from "../browser/steps/page.ts";
import { configure, startFight, update, uuidOf } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";
import { effect, giveTo } from "./support/tricks.ts";

const duel = async (open) => {
  const table = await open({ players: 1 });
  const [hero, foe] = [await uuidOf(table, "Brannoc"), await uuidOf(table, "Goblin 1")];
  return { table, gm: table.gm, hero, foe };
};

test("a seed gives the same forecast again, more foes a worse one, and nothing is written", async ({ open }) => {
  const { table, gm, hero, foe } = await duel(open);
  await table.clearWrites();
  const one = await forecast(gm, [hero], [foe], 7);
  expect(await forecast(gm, [hero], [foe], " 7 ")).toEqual(one);
  expect((await forecast(gm, [hero], [foe], 8)).rounds).not.toBe(one.rounds);
  const many = await forecast(gm, [hero], times(8, foe));
  expect([one.threat, many.threat]).toEqual(["easy", "deadly"]);
  expect(many.down).toBeGreaterThan(one.down);
  expect(await table.writes()).toEqual([]);
});

test("it lets the page work before a browser would call its task long", async ({ open }) => {
  const { gm, hero, foe } = await duel(open);
  const slices = await gm.run(
    async (uuids) => {
      // Each look at the clock takes a millisecond, so that the machine's speed does not matter.
      let now = 0;
      performance.now = () => now++;
      const [party, foes] = uuids.map((uuid) => [fromUuidSync(uuid)]);
      const result = game.system.api.forecast({ party, foes, seed: 1 });
      const lengths = [];
      for (let done; !done;) {
        const start = now;
        done = await Promise.race([result, new Promise((resume) => setTimeout(resume))]);
        lengths.push(now - start);
      }
      return lengths;
    },
    [hero, foe],
  );
  expect(Math.max(...slices)).toBeLessThan(50);
  expect(slices.filter(Boolean).length).toBeGreaterThan(100);
});

test("it reads the actors as they are now: wounds, pain, effects and uses", async ({ open }) => {
  const { table, gm, foe } = await duel(open);
  const [mage] = await importActors(gm, "characters", ["Ysolde Vane"]);
  const read = async () => {
    const { sides, leftOut } = await forecast(gm, [mage], [foe]);
    const ids = await gm.run((id) => game.actors.get(id).items.map((item) => [item.id, item.name]), mage);
    const [fighter] = sides.party;
    return {
      ...fighter,
      leftOut,
      ...Object.fromEntries(fighter.actions.map((each) => [new Map(ids).get(each.id), each])),
    };
  };
  const before = await read();
  expect(before).toMatchObject({
    health: 12,
    defenses: { body: 11, mind: 14 },
    Spark: {
      uses: Infinity,
      roll: { modifier: 3, skillRanks: 2, against: "body" },
      damage: { formula: { flat: 3 } },
    },
    Fireball: { cost: 2, uses: 1, roll: { against: 15 }, save: { attribute: "dex", difficulty: 3 } },
    "Healing Draught": { isAttack: false, uses: 1 },
  });

  await gm.run(async (id) => {
    const actor = game.actors.get(id);
    await actor.update({ "system.health.value": 5, "system.pain.value": 2 });
    await actor.toggleStatusEffect("exposed");
    await actor.items.getName("Slumber").use({ targets: [] });
    await actor.items.getName("Brimstone").delete();
  }, mage);
  await table.settled();
  const after = await read();
  expect(after).toMatchObject({
    health: 5,
    defenses: { body: 9 },
    Spark: { roll: { modifier: 1 } },
    Slumber: { uses: 0 },
  });
  expect(after.leftOut).toContain("Fireball");

  await configure(table, { majorActions: false });
  expect(await read()).toMatchObject({ Staff: { roll: { opposed: true } } });
  expect(await read()).not.toHaveProperty("Spark");
});

test("it reads each trick from the items and effects, and names what it cannot follow", async ({ open }) => {
  const { table, gm, hero, foe } = await duel(open);
  const ability = (name, system, ...effects) => ({ name, type: "ability", system, effects });
  const lent = (...given) => effect(...given, { transfer: true });
  const onlyIf = { condition: "prone", has: true };
  await update(table, "Brannoc", { "system.level": 4, "system.resists": [" Fire "] });
  await giveTo(
    table,
    "Brannoc",
    ability("Sting", {
      withWeapon: true,
      tags: ["Poison"],
      save: { attribute: "str", difficulty: 1, rising: true, onSuccess: "rider" },
      condition: "held",
      conditionUntil: "save",
      uses: { max: 2, per: "fight" },
    }),
    ability("Parry", { reaction: true }, effect("Parry", { "bonuses.defense": 3 })),
    ability("Ring", {}, lent("Ring", { resists: "frost" }, {}), lent("Curled", { moment: 5 }, { onlyIf })),
    ability("Sly", {}, lent("Sly", {}, { extra: { damage: "1d8 + 7" }, onlyIf: { ...onlyIf, has: false } })),
    ability("Might", { onSelf: true }, effect("Giant", { "attributes.str.score": 4 })),
    ability("Smirk", { reaction: true }, effect("Smirk", { "bonuses.attacks": 1 })),
  );
  const { sides, leftOut } = await forecast(gm, [hero], [foe]);
  const [{ actions, effects, traits, lastStand }] = sides.party;
  const names = new Map(await gm.run((uuid) => fromUuidSync(uuid).items.map(({ id, name }) => [id, name]), hero));
  const named = actions.map((each) => [names.get(each.id) ?? each.id.replace(/0+$/, ""), each]);
  const { Sting, Parry, shove, help } = Object.fromEntries(named);
  expect(Sting).toMatchObject({ isAttack: true, uses: 2, save: { difficulty: 4, onSuccess: "rider" } });
  expect(Sting.damage.tags).toContain("poison");
  expect(Sting.effects).toMatchObject([{ stopsActions: true, save: { attribute: "str", difficulty: 4 } }]);
  // Sly's damage is with the effect, which may stop counting.
  expect(Sting.damage.formula).toSatisfy(({ pools, flat }) => flat < 7 && pools.every(({ faces }) => faces !== 8));
  expect(effects).toMatchObject([
    { key: "Curled", adds: { moment: 5 }, onlyIf },
    { key: "Sly", extra: { formula: { flat: 7 } } },
  ]);
  expect(Parry).toMatchObject({ isReaction: true, effects: [{ adds: { defense: 3 } }] });
  expect(shove).toMatchObject({ isAttack: false, aim: "enemies", roll: { against: "str" } });
  expect(help).toMatchObject({ aim: "others", usesPerRound: 1, effects: [{ once: true, until: "usersTurn" }] });
  expect([traits.resists, lastStand.difficulty]).toEqual([["fire", "frost"], 6]);
  expect(leftOut).toEqual(expect.arrayContaining(["Might", "Smirk"]));

  const hasShove = async (actor) =>
    (await forecast(gm, [actor], [foe])).sides.party[0].actions.some(({ id }) => id === shove.id);
  expect(await hasShove(await createCreature(gm, { name: "Rat", role: "minion", level: 1 }))).toBe(false);
  await configure(table, { maneuvers: false });
  expect(await hasShove(hero)).toBe(false);
});

test("during a fight, it goes on from the turn in the tracker", async ({ open }) => {
  const { table, gm, hero, foe } = await duel(open);
  for (const name of ["Brannoc", "Goblin 1"]) await update(table, name, { "system.health.value": 1 });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  const first = await forecast(gm, [hero], [foe]);
  await gm.run(async () => void (await game.combat.nextTurn()));
  const second = await forecast(gm, [hero], [foe]);
  expect(first.down).toBeLessThan(0.02);
  expect(second.down).toBeGreaterThan(0.2);
});

test("no party, no foes, too many and what cannot fight are each refused by name", async ({ open }) => {
  const { gm, hero, foe } = await duel(open);
  const trap = await gm.run(async () => (await Actor.create({ name: "Pit", type: "trap" })).id);
  const cases = [
    [[], [foe], /no party/],
    [[hero], [], /no foes/],
    [[hero], times(100, foe), /at most 100 combatants/],
    [[hero], [trap], /Only characters and creatures/],
    [[hero], [foe], /Seed/, "lucky"],
  ];
  for (const [party, foes, message, seed] of cases) {
    expect(await forecast(gm, party, foes, seed)).toBeUndefined();
    expect((await gm.notices()).at(-1).text).toMatch(message);
  }
});

test("the GM screen forecasts the foes at the table, and any others that the GM picks", async ({ open }) => {
  const { table, gm } = await duel(open);
  await gm.run(() => game.system.api.openGmScreen());
  const part = gm.locator(".roc-gm-forecast");
  const [word, foes] = [part.locator(".roc-forecast-word"), part.locator(".roc-badge")];
  await expect(foes).toHaveText([/6 × Goblin/]);
  await expect(part).toContainText(/Party wins.*Rounds.*Somebody Down.*Most in danger\s*Brannoc.*An estimate/s);

  await startFight(table, ["Brannoc", "Goblin 1"]);
  await expect(foes).toHaveText([/1 × Goblin/]);
  await expect(word).toHaveText("Easy");

  await dropItem(part, "Compendium.rule-of-cool.creatures.Actor.YoungDragon00000");
  await expect(foes).toHaveText([/1 × Goblin/, /1 × Young Dragon/]);
  await expect(word).toHaveText("Deadly");
  await button(foes.first(), "moreFoes").click();
  await button(foes.last(), "fewerFoes").click();
  await expect(foes).toHaveText([/2 × Goblin/]);

  await button(part, "forecastTable").click();
  await expect(word).toHaveText("Easy");
  await update(table, "Brannoc", { "system.health.value": 1 });
  await expect(word).not.toHaveText("Easy");
  await button(foes, "fewerFoes").click();
  await expect(part).toContainText("There are no foes");
  await expect(word).toHaveCount(0);
});

test("a creature made from the forecast joins it", async ({ open }) => {
  const { gm } = await duel(open);
  const aardvark = await createCreature(gm, { name: "Aardvark", role: "minion", level: 1 });
  await gm.run(() => game.system.api.openGmScreen());
  const part = gm.locator(".roc-gm-forecast");
  await button(part, "newCreature").click();
  await gm.locator(".roc-dialog [name=name]").fill("<b>Bruiser</b>");
  await gm.locator(".roc-dialog [type=submit]").click();
  await expect(gm.locator(".roc-dialog")).toHaveCount(0);
  await button(part, "addFoe").click();
  await gm.locator(".roc-dialog select").selectOption(`Actor.${aardvark}`);
  await gm.locator(".roc-dialog [type=submit]").click();
  await expect(part.locator(".roc-badge")).toHaveText([/Goblin/, /1 × <b>Bruiser<\/b>/, /1 × Aardvark/]);
});

test("in a group's turn, each member that has attacked has had its turn", async ({ open }) => {
  const { table, gm, hero } = await duel(open);
  const rats = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 3);
  await startFight(table, [...rats, "Brannoc"]);
  // One number is the whole group's.
  await gm.run(async () => void (await game.combat.combatant.update({ initiative: 60 })));
  await table.settled();
  await groupAttack(table, rats.slice(0, 2), ["Brannoc"]);
  const { sides } = await forecast(gm, [hero], await Promise.all(rats.map((name) => uuidOf(table, name))));
  expect(sides.foes.map(({ turn }) => turn.taken)).toEqual([true, true, false]);
});

async function openForecast({ gm }) {
  await gm.run(() => game.system.api.openGmScreen());
  const part = gm.locator(".roc-gm-forecast");
  return { part, word: part.locator(".roc-forecast-word"), foes: part.locator(".roc-badge") };
}

test("a creature that was picked is followed into its fight", async ({ open }) => {
  const { table, gm } = await duel(open);
  const boss = await createCreature(gm, { name: "Ogre", role: "boss", level: 3 });
  const { part, word, foes } = await openForecast(table);
  await dropItem(part, `Actor.${boss}`);
  await expect(word).toHaveText("Deadly");
  await asGm(
    table,
    async (id) => {
      const token = await game.actors.get(id).getTokenDocument({ actorLink: false });
      await game.scenes.active.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: "Ogre" }]);
    },
    boss,
  );
  await update(table, "Ogre", { "system.health.value": 1, "system.moment": -10 });
  await startFight(table, ["Brannoc", "Ogre"]);
  await expect(foes).toHaveText([/1 × Ogre/]);
  await expect(word).not.toHaveText("Deadly");
});

test("the forecast counts the foes who stand, and one more is a fresh one", async ({ open }) => {
  const { table } = await duel(open);
  const rats = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 8);
  await startFight(table, ["Brannoc", ...rats]);
  for (const rat of rats.slice(2)) await update(table, rat, { "system.health.value": 0 });
  const { word, foes } = await openForecast(table);
  await expect(foes).toHaveText([/^\s*2 × Rat/]);
  for (let count = 3; count <= 14; count++) {
    await button(foes, "moreFoes").click();
    await expect(foes).toContainText(`${count} × Rat`);
  }
  await expect(word).toHaveText("Deadly");
  await button(foes, "fewerFoes").click();
  await expect(foes).toHaveText([/13 × Rat/]);
});

test("a friendly creature in the tracker is not among the foes", async ({ open }) => {
  const { table, gm } = await duel(open);
  await asGm(table, async () => void (await game.scenes.active.tokens.getName("Goblin 2").update({ disposition: 1 })));
  await startFight(table, ["Brannoc", "Goblin 1", "Goblin 2"]);
  await openForecast(table);
  await expect(gm.locator(".roc-gm-foes .roc-gm-name")).toHaveText(["Goblin 1"]);
});

test("closing the GM screen stops its forecast", async ({ open }) => {
  const { gm } = await duel(open);
  await gm.run(async () => {
    // A forecast looks at the clock after each round of each of its 2,000 fights.
    globalThis.looks = 0;
    performance.now = () => {
      if (++looks === 200) void foundry.applications.instances.get("roc-gm-screen").close({ animate: false });
      return looks;
    };
    await game.system.api.openGmScreen();
  });
  await wait(2000);
  await expect(gm.locator("#roc-gm-screen")).toHaveCount(0);
  expect(await gm.run(() => looks)).toBeLessThan(1000);
});

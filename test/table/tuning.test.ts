import { addFoes, joinFight } from "../browser/steps/crowd.ts";
import { importActors } from "../browser/steps/forecast.ts";
import { refuse } from "../browser/steps/history.ts";
import { button } from "../browser/steps/page.ts";
import { propose } from "../browser/steps/play.ts";
import { startFight, update } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

const RAT = { name: "Rat", role: "minion", level: 1 };

/** Two heroes, on a scene with nobody else but these foes. */
async function against(open, creature?, count = 1) {
  const table = await open({ players: 2 });
  await asGm(table, async () => {
    const scene = game.scenes.active;
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.filter(({ actorLink }) => !actorLink).map(({ id }) => id),
    );
  });
  const names = creature ? await addFoes(table, creature, count) : [];
  return { table, gm: table.gm, names };
}

async function openTuning({ gm }) {
  await gm.run(() => game.system.api.openGmScreen());
  return gm.locator(".roc-gm-forecast");
}

async function propose(table, threat) {
  const part = await openTuning(table);
  await part.locator(`button[data-threat=${threat}]`).click();
  await expect(part.locator(".roc-proposal").first()).toBeVisible();
  return part;
}

async function click(table, action) {
  await button(await openTuning(table), action)
    .first()
    .click();
  await table.settled();
}

const foes = ({ gm }) =>
  gm.run(() =>
    game.scenes.active.tokens
      .filter(({ actor }) => !actor.hasPlayerOwner)
      .map((token) => ({
        ...token.toObject(),
        _stats: undefined,
        level: token.actor.system.level,
        wounds: token.actor.system.health.max - token.actor.system.health.value,
        initiative: token.combatant?.initiative,
      }))
      .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
  );

/** Of the party against the scene's foes. */
const call = ({ gm }, method, given = {}) =>
  gm.run(
    async ([name, more]) => {
      const actors = game.scenes.active.tokens.map(({ actor }) => actor);
      const sides = {
        party: game.users.map(({ character }) => character).filter(Boolean),
        foes: actors.filter((actor) => !actor.hasPlayerOwner),
      };
      const result = await game.system.api[name]({ ...sides, ...more });
      const plain = ({ foes: bands, forecast, reached }) => ({
        foes: bands.map(({ actor, count, level }) => [actor.name, count, level]),
        forecast: { ...forecast, sides: undefined },
        reached,
      });
      if (!result?.foes) return result && { ...result, sides: undefined };
      return { ...plain(result), groups: result.groups?.map(plain) };
    },
    [method, given],
  );

test("a proposal writes nothing, and its forecast is that of the fight once it is applied", async ({ open }) => {
  const { table, gm, names } = await against(open, RAT, 2);
  await addFoes(table, { name: "Thug", role: "standard", level: 0 });
  await update(table, "Thug", { "system.health.value": 9 });
  const heroes = await gm.run(() => game.users.players.map(({ character }) => character.name));
  await startFight(table, [heroes[0], ...names, heroes[1], "Thug"]);
  const actors = () => gm.run(() => game.actors.map((actor) => actor.toObject()));
  const before = await actors();
  await table.clearWrites();
  const tuned = await call(table, "tuneFight", { threat: "  Deadly " });
  expect(await table.writes()).toEqual([]);
  expect(tuned).toMatchObject({ reached: true, forecast: { threat: "deadly" } });

  await propose(table, "deadly");
  await click(table, "applyTuning");
  expect(await call(table, "forecast")).toEqual(tuned.forecast);
  expect(await actors()).toEqual(before);
  const after = await foes(table);
  expect(after.map(({ name, level }) => [name.split(" ")[0], level])).toEqual(
    tuned.foes.flatMap(([name, count, level]) => Array.from({ length: count }, () => [name, level])),
  );
  expect(
    after.every(({ initiative }) => initiative !== undefined),
    "all are in the tracker",
  ).toBe(true);
});

test("new tokens are fresh, copy their fellows' hiding and cue, and stand free on their side of a wall", async ({
  open,
}) => {
  const { table } = await against(open, RAT, 2);
  await asGm(table, async () => {
    const scene = game.scenes.active;
    await game.actors.getName("Rat").update({ system: { role: "" } });
    const rats = scene.tokens.filter(({ actorLink }) => !actorLink);
    const flags = { "rule-of-cool": { cue: "cellar" } };
    for (const [index, rat] of rats.entries())
      await rat.update({ x: 1500, y: 1500 + 100 * index, hidden: true, flags });
    await scene.createEmbeddedDocuments("Wall", [{ c: [1600, 0, 1600, 5000] }]);
  });
  await update(table, "Rat 1", { "system.health.value": 1 });
  await propose(table, "deadly");
  await click(table, "applyTuning");
  const after = await foes(table);
  expect(after.length).toBeGreaterThan(3);
  expect(after.map(({ name }) => name)).toEqual(after.map((_, index) => `Rat ${index + 1}`));
  expect(new Set(after.map(({ x, y }) => `${x} ${y}`)).size).toBe(after.length);
  for (const rat of after.slice(2)) {
    // Without a role, its level is not tuned.
    expect(rat).toMatchObject({ hidden: true, level: 1, wounds: 0, flags: { "rule-of-cool": { cue: "cellar" } } });
    expect(rat.x).toBeLessThan(1600);
    expect(Math.hypot(rat.x - 1500, rat.y - 1500)).toBeLessThan(400);
  }
});

test("Undo survives a reload, brings tokens back whole, and leaves what has happened since", async ({ open }) => {
  const { table, gm, names } = await against(open, { name: "Ogre", role: "elite", level: 4 }, 3);
  await update(table, "Ogre 3", { "system.health.value": 70 });
  await startFight(table, ["Ogre 2", "Brannoc", "Ogre 1", "Ogre 3"]);
  const before = await foes(table);
  await propose(table, "hard");
  await click(table, "applyTuning");
  expect((await foes(table)).map(({ name, level }) => [name, level < 4])).toEqual([[names[1], true]]);
  await asGm(table, async () => {
    const { actor } = game.scenes.active.tokens.getName("Ogre 2");
    await actor.update({ "system.health.value": actor.system.health.value - 5 });
  });
  await table.reload(gm);
  await wait(5000);
  await click(table, "undoTuning");
  await expect(button(await openTuning(table), "undoTuning")).toHaveCount(0);
  const after = await foes(table);
  expect([after[0], after[2]]).toEqual([before[0], before[2]]);
  expect(after[1]).toMatchObject({ level: 4, wounds: 5 });
  expect(await gm.run(() => game.combat.combatant.name)).toBe("Ogre 2");
  await asGm(table, async () => void (await game.actors.getName("Ogre").update({ "system.level": 6 })));
  expect((await foes(table)).map(({ level }) => level)).toEqual([6, 6, 6]);
});

test("Undo on a copy of the scene leaves the original's fight alone", async ({ open }) => {
  const { table, gm, names } = await against(open, { name: "Thug", role: "standard", level: 0 }, 4);
  await joinFight(table, names);
  await propose(table, "easy");
  await click(table, "applyTuning");
  const fighters = () => gm.run(() => game.combats.contents[0].combatants.size);
  const left = await fighters();
  expect(left).toBeLessThan(4);
  await asGm(table, async () => {
    const copy = await Scene.create({ ...game.scenes.active.toObject(), name: "Copy", active: false });
    await copy.activate();
  });
  await click(table, "undoTuning");
  expect([(await foes(table)).length, await fighters()]).toEqual([4, left]);
});

test("a refused write leaves the scene as it was, and a reload between two writes finishes once", async ({ open }) => {
  const { table, gm, names } = await against(open, { name: "Thug", role: "standard", level: 0 }, 4);
  await joinFight(table, names);
  const before = await foes(table);
  const {
    foes: [[, count]],
  } = await call(table, "tuneFight", { threat: "easy" });
  await propose(table, "easy");
  const allow = await refuse(table, "preDeleteToken", "Thug 4");
  await click(table, "applyTuning");
  await expect(gm.locator("#notifications")).toContainText("not saved");
  expect((await foes(table)).map(({ _id, level, initiative }) => [_id, level, initiative])).toEqual(
    before.map(({ _id }) => [_id, 0, null]),
  );
  await allow();

  await propose(table, "easy");
  // The tracker is written, and the scene never is.
  await gm.run(() => void (game.scenes.active.deleteEmbeddedDocuments = () => new Promise(() => {})));
  await button(await openTuning(table), "applyTuning").click();
  await wait(1000);
  expect(await gm.run(() => game.combat.combatants.size)).toBe(count);
  await table.reload(gm);
  await wait(5000);
  expect(await foes(table)).toHaveLength(count);
  await click(table, "undoTuning");
  expect((await foes(table)).map(({ _id, initiative }) => [_id, initiative])).toEqual(
    before.map(({ _id }) => [_id, null]),
  );
});

test("with no foes it offers three groups, and one comes on hidden, its actors imported once", async ({ open }) => {
  const { table, gm } = await against(open);
  await gm.run(() => Actor.deleteDocuments(game.actors.filter(({ type }) => type === "creature").map(({ id }) => id)));
  const { groups } = await call(table, "tuneFight", { threat: "fair" });
  expect(groups.map(({ forecast }) => forecast.threat)).toEqual(["fair", "fair", "fair"]);
  const names = groups.flatMap((group) => group.foes.map(([name]) => name));
  expect(new Set(names).size).toBe(names.length);

  const [offered] = groups;
  await propose(table, "fair");
  // Two groups' buttons at once: only the first is placed.
  await gm.run(() =>
    [...document.querySelectorAll("[data-action=applyTuning]")].slice(0, 2).forEach((each) => each.click()),
  );
  await table.settled();
  expect(await call(table, "forecast")).toEqual(offered.forecast);
  expect((await foes(table)).every(({ hidden }) => hidden)).toBe(true);
  const creatures = () => gm.run(() => game.actors.filter(({ type }) => type === "creature").map(({ name }) => name));
  expect(await creatures()).toEqual(offered.foes.map(([name]) => name));
  await click(table, "undoTuning");
  expect(await foes(table)).toEqual([]);
  await propose(table, "fair");
  await click(table, "applyTuning");
  expect(new Set(await creatures()).size).toBe((await creatures()).length);
});

test("a linked creature is not tuned, and a proposal goes when the fight changes", async ({ open }) => {
  const { table } = await against(open, { name: "Dragon", role: "boss", level: 9 });
  await asGm(table, async () => void (await game.scenes.active.tokens.getName("Dragon").update({ actorLink: true })));
  const part = await propose(table, "easy");
  await expect(part).toContainText("No mix that was tried is “Easy”");
  await expect(part.locator(".roc-proposal")).toContainText("1 × Dragon, level 9 (linked");
  await expect(button(part, "applyTuning")).toHaveCount(0);
  await update(table, "Brannoc", { "system.health.value": 1 });
  await expect(part.locator(".roc-proposal")).toHaveCount(0);
});

test("bad input names its cause", async ({ open }) => {
  const { table, gm } = await against(open, RAT);
  const [rat] = await importActors(gm, "creatures", ["Giant Rat"]);
  for (const [given, cause] of [
    [{ threat: "fair", party: [] }, "There is no party"],
    [{ threat: "brutal" }, "Threat: “brutal” is not one of easy, fair, hard, deadly"],
    [{}, "Threat: nothing is chosen"],
    [{ threat: "fair", foes: Array.from({ length: 100 }, () => rat) }, "at most 100"],
  ]) {
    expect(await call(table, "tuneFight", given)).toBeUndefined();
    await expect(gm.locator("#notifications")).toContainText(cause);
  }
});

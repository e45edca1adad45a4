// The starter adventure's walls, doors and light, as a world imports them.
import { isWalledOff } from "../../src/rules/map/walls.ts";
import { setUp } from "../browser/steps/adventure.ts";
import { closeWindows } from "../browser/steps/page.ts";
import { saveCue, stageOf } from "../browser/steps/room.ts";
import { writeJournal } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
/** In paces. A token that is any nearer to a wall is drawn across it. */
const CLEARANCE = 0.3;

const keyOf = ({ x, y }) => `${x} ${y}`;

/** The active scene, in paces, with each token at its centre. */
const mapOf = ({ gm }) =>
  gm.run(() => {
    const { name, width, height, grid, walls, lights, tokens, tokenVision, environment } = game.scenes.active;
    const at = (x, y) => ({ x: x / grid.size, y: y / grid.size });
    return {
      name,
      corner: at(width, height),
      isDark: tokenVision && environment.darknessLevel > 0,
      walls: walls.map(({ c, move, light, door }) => ({ from: at(c[0], c[1]), to: at(c[2], c[3]), move, light, door })),
      lights: lights.map(({ x, y, config }) => ({ ...at(x, y), radius: config.dim / grid.distance })),
      tokens: tokens.map((token) => ({
        ...at(token.x + grid.size / 2, token.y + grid.size / 2),
        name: token.name,
        type: token.actor.type,
        sees: token.sight.enabled,
      })),
    };
  });

/** Every square that can be walked to, with the doors shut and without treading on a square of `avoided`. */
function reachedFrom(start, { walls, corner }, avoided = []) {
  const blocking = walls.filter(({ move }) => move);
  const reached = new Map([[keyOf(start), start]]);
  for (const from of reached.values()) {
    for (const to of NEIGHBOURS.map(({ x, y }) => ({ x: from.x + x, y: from.y + y }))) {
      const isOnMap = to.x > 0 && to.y > 0 && to.x < corner.x && to.y < corner.y;
      const isFree = !avoided.map(keyOf).includes(keyOf(to)) && !isWalledOff(blocking, from, to);
      if (isOnMap && isFree && !reached.has(keyOf(to))) reached.set(keyOf(to), to);
    }
  }
  return reached;
}

const isLit = (token, { isDark, lights, walls }) => {
  const opaque = walls.filter(({ light }) => light);
  const reaches = (light) => Math.hypot(light.x - token.x, light.y - token.y) <= light.radius;
  return !isDark || lights.some((light) => reaches(light) && !isWalledOff(opaque, light, token));
};

const touchesWall = (token, { walls }) =>
  NEIGHBOURS.some(({ x, y }) => isWalledOff(walls, token, { x: token.x + x * CLEARANCE, y: token.y + y * CLEARANCE }));

async function partyOfSix(open) {
  const table = await open({ players: 4, empty: true, adventure: true });
  await setUp(table);
  await asGm(table, async () => {
    const ownership = { [game.users.players[0].id]: 3 };
    await Actor.create(["Fifth", "Sixth"].map((name) => ({ name, type: "character", ownership })));
  });
  const journal = await table.gm.openSheet("JournalEntry.TheGreatCheeseRo");
  const cue = async (label) => {
    await journal.getByRole("button", { name: label }).click();
    await table.settled();
    return mapOf(table);
  };
  return { table, cue };
}

test("at every cue, a party of six stands in the light, clear of the walls, and can walk to all who are there", async ({
  open,
}) => {
  const { table, cue } = await partyOfSix(open);
  const labels = await table.gm.run(() =>
    game.journal
      .get("TheGreatCheeseRo")
      .pages.contents.flatMap(({ text }) => [...text.content.matchAll(/\[\[\/cue \w+]]{(.+?)}/g)])
      .map(([, label]) => label),
  );
  expect(labels).toHaveLength(7);
  for (const label of labels) {
    const map = await cue(label);
    const heroes = map.tokens.filter(({ type, sees }) => type === "character" && sees);
    const reached = reachedFrom(heroes[0], map);
    const isAmiss = (token) => !reached.has(keyOf(token)) || !isLit(token, map) || touchesWall(token, map);
    expect(heroes, label).toHaveLength(6);
    expect(map.walls, label).not.toEqual([]);
    expect(map.tokens.filter(isAmiss), label).toEqual([]);
  }
});

test("the only way into the mill is past the anvil, and one Fireball catches all five foes inside", async ({
  open,
}) => {
  const { table, cue } = await partyOfSix(open);
  const yard = await cue("Go to the door");
  const [hero, anvil] = ["character", "trap"].map((wanted) => yard.tokens.find(({ type }) => type === wanted));
  const opened = { ...yard, walls: yard.walls.filter(({ door }) => !door) };
  const indoors = keyOf({ x: anvil.x + 1, y: anvil.y });
  const ways = [reachedFrom(hero, yard), reachedFrom(hero, opened), reachedFrom(hero, opened, [anvil])];
  expect(ways.map((reached) => reached.has(indoors))).toEqual([false, true, false]);

  expect((await cue("Bring on the goblins")).isDark).toBe(true);
  const ysolde = table.players[2];
  const { targets, area } = await ysolde.run(async () => {
    const marge = game.scenes.active.tokens.getName("Big Marge").actor;
    const card = await game.user.character.items.getName("Fireball").use({ targets: [marge] });
    return card.system.toObject().use;
  });
  expect(targets.map(({ name }) => name)).toEqual(["Big Marge", ...[1, 2, 3, 4].map((each) => `Goblin (${each})`)]);
  expect(area.beyond).toBeUndefined();
});

test("the adventure uses nothing that a GM's own journal and cues cannot", async ({ open }) => {
  const table = await open({ players: 1, empty: true, adventure: true });
  const { gm } = table;
  await setUp(table);
  const flagsOf = () =>
    gm.run(() => {
      const documents = [game.scenes, game.journal].flatMap(({ contents }) => contents);
      const all = documents.flatMap((each) => [each, ...(each.tokens ?? each.pages)]);
      const names = all.flatMap(({ documentName, flags }) => {
        const { cues = {}, starter: _, ...rest } = flags["rule-of-cool"] ?? {};
        return [rest, ...Object.values(cues)].flatMap(Object.keys).map((name) => `${documentName}.${name}`);
      });
      return [...new Set(names)].toSorted();
    });
  const shipped = await flagsOf();
  const text = await gm.run(() =>
    game.journal
      .get("TheGreatCheeseRo")
      .pages.map((page) => page.text.content)
      .join(""),
  );
  expect(text).not.toMatch(/<(button|script|input)|\b(data-\w+|class|id|on\w+)=/);

  // Its words in a journal of the GM's own, with each cue saved anew by hand.
  await closeWindows(gm);
  const journal = await gm.openSheet(await writeJournal(table, text));
  await expect(journal.locator("button.roc-link")).toHaveCount(text.split("[[").length - 1);
  for (const [, name] of text.matchAll(/\[\[\/cue (.+?)]]/g)) {
    await gm.chat(`/cue ${name}`);
    const stage = await stageOf(table);
    const cast = await gm.run(() => game.scenes.active.tokens.filter((each) => !each.hidden).map((each) => each.name));
    await saveCue(table, name, ...(cast.length > 1 ? cast : []));
    await asGm(table, async () => {
      for (const token of game.scenes.active.tokens)
        await (token.actor.hasPlayerOwner ? token.delete() : token.update({ hidden: true }));
    });
    await gm.chat(`/cue ${name}`);
    expect(await stageOf(table), name).toEqual(stage);
  }
  expect(await flagsOf()).toEqual(shipped);
  await journal.getByRole("button", { name: "Start the fight" }).click();
  await expect(gm.locator("#combat .combatant")).toHaveCount(6);
});

import { agree } from "../browser/steps/page.ts";
import { give } from "../browser/steps/world.ts";
import { expect, type Seat, test } from "./support/index.ts";

async function openBuilder(seat: Seat) {
  const sheet = await seat.openSheet();
  await sheet.getByRole("button", { name: "Build character" }).click();
  const window = seat.locator(".roc-builder");
  await expect(window.getByRole("heading", { level: 2 })).toBeFocused();
  const press = (name: string | RegExp) => window.getByRole("button", { name, exact: true }).click();
  const at = (name: string) => expect(window.getByRole("heading", { level: 2 })).toHaveText(name);
  const go = async (step: string, button = step) => {
    await press(button);
    await at(step);
  };
  const pick = async (step: string, name: string) => {
    await go(step);
    await window.getByRole("radio", { name, exact: true }).check();
  };
  const finish = async () => {
    await go("Summary");
    await press("Finish");
    await expect(window).toHaveCount(0);
  };
  const scores = () => window.locator("select").evaluateAll((all) => all.map(({ value }) => Number(value)));
  return { sheet, window, press, go, pick, finish, scores };
}

const character = (seat: Seat) =>
  seat.run(() => {
    const { name, system, items } = game.user.character;
    const { attributes, stats, skills, ranksToPlace } = system._source;
    const scores = (from) => Object.values(from).map(({ score }) => score);
    const ranks = (from) =>
      Object.fromEntries(Object.entries(from).flatMap(([key, { rank }]) => (rank ? [[key, rank]] : [])));
    const named = (...types) =>
      items
        .filter(({ type }) => types.includes(type))
        .map((item) => item.name)
        .toSorted();
    return {
      name,
      attributes: scores(attributes),
      stats: scores(stats),
      str: system.attributes.str.score,
      placed: ranks(skills),
      ranks: ranks(system.skills),
      ranksToPlace,
      origins: named("origin"),
      granted: named("ability", "spell"),
      gear: named("weapon", "armor", "gear"),
    };
  });

// Each throw keeps its middle three dice: 9, 17, 12, 4 and 14, then 8, 18, 11, 3 and 13.
const DICE = ["13336", "66651", "44416", "11126", "55461", "22415", "66666", "34416", "11111", "44526"].flatMap(
  (faces) => Array.from(faces, Number),
);

test("a player builds from rolled scores with no GM, and going back or closing loses nothing", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  await table.drop("gm");
  await table.clearWrites();
  const { window, press, go, pick, finish, scores } = await openBuilder(player1);

  await player1.dice(DICE);
  await window.getByRole("button", { name: "Roll the scores" }).dblclick();
  await expect.poll(scores).toEqual([14, 12, 9, 13, 11, 8]);
  await expect(player1.cards()).toHaveCount(1);
  await expect(player1.lastCard().locator(".roc-rolled-score").first().locator("s")).toHaveText(["1", "6", "17"]);
  await expect(player1.lastCard().locator("strong")).toHaveText(["14", "12", "9", "13", "11", "8"]);
  const thrown = await player1.run(() => game.messages.contents.at(-1).rolls.flatMap(({ dice }) => dice[0].values));
  expect(thrown.toSorted((a, b) => a - b)).toEqual(DICE.toSorted((a, b) => a - b));

  await press("Standard set: 12, 11, 9");
  await expect.poll(scores).toEqual([12, 11, 9, 12, 11, 9]);
  await press("Use the rolled scores");
  await expect.poll(scores).toEqual([14, 12, 9, 13, 11, 8]);
  await window.getByLabel("KNW").selectOption("14");
  await expect.poll(scores).toEqual([9, 12, 14, 13, 11, 8]);

  await pick("Ancestry", "Dwarf");
  await pick("Class", "Fighter");
  await expect(window.locator(".roc-builder-origin:has(:checked)")).toContainText(
    /STR \+2\s+Strength \+1\s+Grants: Second Wind and Mighty Swing/,
  );
  await pick("Background", "Soldier");
  await go("Skills", "Next");
  for (const skill of ["Strength", "Charm", "Lore"]) await press(`Place a rank in ${skill}`);
  await expect(window.getByRole("button", { name: "Place a rank in Insight" })).toBeDisabled();
  await press("Take back a rank from Lore");
  await press("Place a rank in Strength");
  await go("Gear", "Next");
  await expect(window.locator(":checked")).toHaveCount(4);
  await expect(window.locator(".roc-builder-gear", { hasText: "Whip" })).toContainText("−1");
  await window.getByLabel("Rations").uncheck();
  await window.getByLabel("Dagger").check();

  for (const step of ["Skills", "Background", "Class", "Ancestry", "Scores"]) await go(step, "Back");
  await window.press("Escape");
  await expect(window).toHaveCount(0);
  await openBuilder(player1);
  expect(await scores()).toEqual([9, 12, 14, 13, 11, 8]);
  await go("Summary");
  await window.getByLabel("Name").fill("  <b>Brunhild</b> ");
  expect(await table.writes(), "only the card of scores").toHaveLength(1);

  await finish();
  await table.settled();
  expect(await character(player1)).toEqual({
    name: "<b>Brunhild</b>",
    attributes: [9, 12, 14],
    stats: [13, 11, 8],
    str: 12,
    placed: { strength: 2, charm: 1 },
    ranks: { strength: 3, endurance: 1, charm: 1 },
    ranksToPlace: 0,
    origins: ["Dwarf", "Fighter", "Soldier"],
    granted: ["Hard Marching", "Mighty Swing", "Second Wind", "Stand Fast"],
    gear: ["Dagger", "Mail Shirt", "Rope and Hook", "Sword"],
  });
});

test("a character levels up, is built again without doubling, and loses an origin with its grants", async ({
  open,
}) => {
  const table = await open({ players: 1, empty: true });
  const { gm, player1 } = table;
  const { sheet, window, press, go, pick, finish } = await openBuilder(player1);
  await pick("Ancestry", "Elf");
  await pick("Class", "Rogue");
  await go("Skills");
  for (const skill of ["Lore", "Charm", "Resolve"]) await press(`Place a rank in ${skill}`);
  await finish();
  await table.settled();
  expect(await character(player1)).toMatchObject({ attributes: [12, 11, 9], stats: [12, 11, 9], ranksToPlace: 0 });

  const gmSheet = await gm.openSheet(await player1.run(() => game.user.character.uuid));
  await gmSheet.getByRole("button", { name: "Level up" }).click();
  await expect(player1.lastCard()).toContainText("reaches level 2");
  await expect(player1.lastCard()).toContainText("Maximum health rises from 14 to 16.");
  await expect(player1.lastCard()).toContainText("One more skill rank");
  await sheet.getByRole("button", { name: "Place a rank in Lore" }).click();
  await expect.poll(() => character(player1)).toMatchObject({ placed: { lore: 2 }, ranksToPlace: 0 });

  await give(player1, { type: "gear", name: "Loot" });
  await openBuilder(player1);
  await pick("Class", "Priest");
  await go("Summary");
  const warning = window.locator(".roc-warning");
  for (const name of ["scores and skill ranks", "Rogue", "Dirty Trick", "Lockpicks"])
    await expect(warning).toContainText(name);
  await expect(warning).not.toContainText(/Leather Coat|Loot|Elf/);
  await finish();
  await table.settled();
  expect(await character(player1)).toMatchObject({
    attributes: [12, 11, 9],
    placed: { lore: 2, charm: 1, resolve: 1 },
    ranksToPlace: 0,
    origins: ["Elf", "Priest"],
    granted: ["Blessing", "Dread Toll", "Long Memory", "Mend Wounds", "Rally"],
    gear: ["Bandages", "Leather Coat", "Loot", "Mace", "Shield", "Silver Bell"],
  });

  await sheet.getByRole("button", { name: "Items", exact: true }).click();
  await sheet.getByRole("button", { name: "Delete: Priest" }).click();
  await agree(player1);
  await expect.poll(() => character(player1)).toMatchObject({ origins: ["Elf"], granted: ["Long Memory"] });
  expect((await character(player1)).ranks).toEqual({ lore: 2, charm: 1, resolve: 1 });
});

test("surprise me builds a blank character in one click, and asks before it replaces one", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  const { window, press } = await openBuilder(player1);
  await player1.dice(DICE);
  await press("Surprise me");
  await expect(window).toHaveCount(0);
  await table.settled();
  const built = await character(player1);
  expect(built.attributes.toSorted((a, b) => b - a)).toEqual([14, 12, 9]);
  expect(built.stats.toSorted((a, b) => b - a)).toEqual([13, 11, 8]);
  expect(built.origins).toHaveLength(3);
  expect(built.gear.length).toBeGreaterThan(3);
  expect(Object.values(built.placed).reduce((total, rank) => total + rank)).toBe(3);

  await openBuilder(player1);
  await press("Surprise me");
  await expect(window.locator(".roc-warning")).toContainText("replaces this character's scores");
  expect(await character(player1)).toEqual(built);
});

test("with no compendium the world's visible items are offered, and no skill passes rank 5", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { gm, player1 } = table;
  await player1.run(() => game.packs.clear());
  await gm.run(async () => {
    const changes = [{ key: "system.skills.lore.rank", mode: 2, value: "4" }];
    const sage = { type: "origin", system: { kind: "class" }, effects: [{ name: "Sage", transfer: true, changes }] };
    await Item.createDocuments([
      { ...sage, name: "<i>Sage</i>", ownership: { default: 2 } },
      { ...sage, name: "Secret" },
    ]);
  });
  await table.settled();
  const { window, press, go, pick, finish } = await openBuilder(player1);
  for (const step of ["Ancestry", "Gear"]) {
    await go(step);
    await expect(window).toContainText("There is nothing to pick here");
  }
  await go("Skills");
  for (let rank = 0; rank < 3; rank++) await press("Place a rank in Lore");
  await pick("Class", "<i>Sage</i>");
  await expect(window.getByRole("radio")).toHaveCount(1);
  await go("Skills");
  await expect(window).toContainText("Skill ranks to place: 2");
  await expect(window.getByRole("button", { name: "Place a rank in Lore" })).toBeDisabled();
  await finish();
  await table.settled();
  expect(await character(player1)).toMatchObject({ placed: { lore: 1 }, ranks: { lore: 5 }, ranksToPlace: 2 });
});

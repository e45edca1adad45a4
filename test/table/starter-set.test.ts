import { heroButton, importStarterSet, named, PARTY, setUp } from "../browser/steps/adventure.ts";
import { expectNotice } from "../browser/steps/page.ts";
import { expect, type Seat, test } from "./support/index.ts";

const NEW_WORLD = { empty: true, adventure: true };
const [BRUNNA, PIP] = PARTY;

/** The scene that this seat is shown, and the tokens that a player can see on it. */
const stage = (seat: Seat) =>
  seat.run(() => {
    const { name, tokens } = game.scenes.active;
    return [
      name,
      ...tokens.filter(({ hidden }) => !hidden).map((each) => `${each.name} ${each._source.x},${each._source.y}`),
    ];
  });

/** Each player's assigned character, and then all that they own. */
const seating = (seat: Seat) =>
  seat.run(() =>
    game.users.players.map((user) => [
      user.character?.name ?? null,
      ...game.actors.filter((actor) => actor.testUserPermission(user, "OWNER")).map(({ name }) => name),
    ]),
  );

test("every scene keeps its map, every token starts hidden, and links lead to the imported documents", async ({
  open,
}) => {
  const table = await open({ players: 1, ...NEW_WORLD });
  await importStarterSet(table);
  const scenes = await table.gm.run(() => game.scenes.map((scene) => scene.toObject()));
  expect(scenes).toHaveLength(4);
  for (const { background, levels, width, height, tokens } of scenes) {
    const { src } = table.generation === 13 ? background : levels[0].background;
    expect(await (await table.page.request.get(`vtt/${src}`)).text()).toContain(`width="${width}" height="${height}"`);
    expect(tokens.filter(({ hidden }) => !hidden)).toEqual([]);
  }
  const links = table.gm.windows().locator("a.content-link");
  const uuids = await links.evaluateAll((all) => all.map(({ dataset }) => dataset.uuid));
  expect(uuids).toEqual(expect.arrayContaining(["Actor.Goblin0000000000", "JournalEntry.Rulebook00000000"]));
  expect(uuids.filter((uuid) => !uuid || uuid.startsWith("Compendium"))).toEqual([]);
});

test("a cue shows its map, moves the party and brings on its own creatures, and a second click moves nobody", async ({
  open,
}) => {
  const table = await open({ players: 1, ...NEW_WORLD });
  const { gm, player1 } = table;
  await setUp(table);
  const cue = async (label: string) => {
    await named(gm.windows(), label).click();
    await table.settled();
    return stage(player1);
  };
  expect(await stage(player1)).toEqual(["Nether Curdle", `${BRUNNA} 400,600`]);
  expect(await cue("Bring on the lookout")).toEqual(["Nether Curdle", "Snitch 1500,200", `${BRUNNA} 1200,300`]);
  await player1.run(() =>
    game.scenes.active.tokens
      .find(({ isOwner }) => isOwner)
      .update({ x: 1400 })
      .then(() => {}),
  );
  expect(await cue("Bring on the lookout")).toContain(`${BRUNNA} 1400,300`);
  expect(await cue("Go to the door")).toEqual(["The Old Mill", `${BRUNNA} 900,500`]);
  expect(await cue("Go back to the village")).toEqual(["Nether Curdle", `${BRUNNA} 1100,500`]);
  expect(await gm.run(() => game.scenes.filter(({ active }) => active).length)).toBe(1);
});

test("two players who pick the same hero at once do not both get it", async ({ open }) => {
  const table = await open(NEW_WORLD);
  const { gm, player1, player2 } = table;
  await importStarterSet(table);
  await table.delay(gm, 100);
  await table.delay(player2, 50);
  await Promise.all([player1, player2].map((seat) => heroButton(seat, BRUNNA).click()));
  await expectNotice(player2, "Somebody else has just picked that hero");
  await table.settled();
  expect(await seating(gm)).toEqual([[BRUNNA, BRUNNA], [null]]);
  await expect(player1.locator("#roc-waiting")).toHaveCount(0);
  await expect(player2.locator("#roc-waiting")).not.toContainText(BRUNNA);

  await heroButton(player2, "Build your own").dblclick();
  await expect(player2.locator(".roc-builder")).toBeVisible();
  await table.settled();
  expect(await seating(gm)).toEqual([
    [BRUNNA, BRUNNA],
    ["Player 2", "Player 2"],
  ]);
  expect(await stage(gm)).toEqual(["Nether Curdle", `${BRUNNA} 400,600`, "Player 2 500,600"]);
});

test("a refused pick is taken back, and a player who owns a character is offered that alone", async ({ open }) => {
  const table = await open({ players: 1, ...NEW_WORLD });
  const { gm, player1 } = table;
  await importStarterSet(table);
  await gm.run(() => void Hooks.once("preUpdateUser", () => false));
  await heroButton(player1, PIP).click();
  await table.settled();
  expect(await seating(gm)).toEqual([[null]]);

  await heroButton(player1, PIP).click();
  await table.settled();
  await player1.run(() => game.user.update({ character: null }).then(() => {}));
  await expect(player1.locator("#roc-waiting [data-action=pickHero] span")).toHaveText([PIP]);
});

test("importing again asks first, and then resets the set but leaves the players their heroes", async ({ open }) => {
  const table = await open({ players: 1, ...NEW_WORLD });
  const { gm } = table;
  await setUp(table);
  await gm.run(() =>
    game.actors
      .getName("Brunna Flint")
      .update({ "system.level": 3, "system.health.value": 2 })
      .then(() => {}),
  );
  const again = async (answer: string) => {
    await named(gm.locator("#chat"), "Import again").click();
    await named(gm.locator(".dialog"), answer).click();
    await table.settled();
    return gm.run(() => {
      const { level, health } = game.actors.getName("Brunna Flint").system;
      return { level, isWhole: health.value === health.max };
    });
  };
  expect(await again("No")).toEqual({ level: 3, isWhole: false });
  expect(await again("Overwrite")).toEqual({ level: 1, isWhole: true });
  expect(await seating(gm)).toEqual([[BRUNNA, BRUNNA]]);
  expect(await stage(gm)).toEqual(["Nether Curdle", `${BRUNNA} 400,600`]);
});

test("a world with the older set gains the maps, and keeps what it has", async ({ open }) => {
  const table = await open({ players: 1, ...NEW_WORLD });
  const { gm } = table;
  await gm.run(async () => {
    const [heroes, book] = ["characters", "adventure"].map((name) => game.packs.get(`rule-of-cool.${name}`));
    await game.actors.importFromCompendium(heroes, "BrunnaFlint00000", { name: "Brunna the Bold" }, { keepId: true });
    await game.journal.importFromCompendium(book, "TheGreatCheeseRo", {}, { keepId: true });
  });
  await named(await gm.openSheet("JournalEntry.TheGreatCheeseRo"), "Go to the door").click();
  await expectNotice(gm, "import the adventure that it belongs to");
  await table.clearWrites();
  await importStarterSet(table);
  const updated = (await table.writes()).filter(({ action }) => action !== "create").map(({ type }) => type);
  expect(new Set(updated)).toEqual(new Set(["Scene", "Token"]));
  expect(await gm.run(() => [game.scenes.size, game.actors.get("BrunnaFlint00000").name])).toEqual([
    4,
    "Brunna the Bold",
  ]);
});

test("the compendium's own importer brings a set that the journal's first cue starts", async ({ open }) => {
  const table = await open({ players: 1, ...NEW_WORLD });
  const { gm, player1 } = table;
  await named(await gm.openSheet("Compendium.rule-of-cool.starter.Adventure.StarterSet000000"), "Import").click();
  await heroButton(player1, PIP).click();
  await named(gm.locator("#chat"), "Open the adventure").click();
  await named(gm.windows(), "Show the village green").click();
  await table.settled();
  expect(await stage(player1)).toEqual(["Nether Curdle", `${PIP} 400,600`]);
});

import { edit, enter, expectNotice, field } from "../browser/steps/page.ts";
import { request, roll } from "../browser/steps/play.ts";
import { stateOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

test("a number is read as people type it, and anything else is refused by name", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await edit(await player1.openSheet());
  const stored = () => player1.run(() => game.user.character.toObject().system);
  for (const [typed, moment] of [
    ["+2", 2],
    [" 6 ", 6],
    ["−3", -3],
  ]) {
    await enter(field(sheet, "moment"), typed);
    await expect.poll(async () => (await stored()).moment).toBe(moment);
  }
  const refused = {
    strong: /STR needs a whole number, and “strong”/,
    12.5: /STR .* is a fraction/,
    31: /STR must be from 1 to 30/,
    "": /STR needs/,
  };
  for (const [typed, message] of Object.entries(refused)) {
    await enter(field(sheet, "attributes.str.score"), typed);
    await expectNotice(player1, message);
    await expect(field(sheet, "attributes.str.score")).toHaveValue("15");
  }
  await enter(field(sheet, "health.value"), "99");
  await expectNotice(player1, "Health must be from 0 to 14");
  expect((await stored()).attributes.str.score).toBe(15);
});

test("input past a limit is refused, and odd input from a macro is read or refused", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const refused = [
    ["declare", "x".repeat(2001), "longer than 2000 characters"],
    ["rollTest", { attribute: "str", difficulty: 10_000 }, "DL must be from -9999 to 9999"],
    ["rollTest", { attribute: "charm" }, "is not one of str, dex, knw"],
    ["rollCheck", { skills: ["lore", "charm", "insight"] }, "two skills at most"],
    ["rollContest", undefined, "needs an opponent"],
  ];
  for (const [method, given, message] of refused) {
    expect(await roll(player1, method, given)).toBeUndefined();
    await expectNotice(player1, message);
  }
  const check = await roll(player1, "rollCheck", { stat: "Mind", skills: " LORE ", difficulty: "+15" }, [4, 4, 4]);
  expect(await gm.run((id) => game.messages.get(id).system.result.margin, check)).toBe(-3);
  await player1.target("Goblin 1");
  const aimed = await player1.run(
    async () => (await game.user.character.items.getName("Bow").use({ targets: game.user.targets })).system.use.targets,
  );
  expect(aimed).toMatchObject([{ name: "Goblin 1" }]);

  const crowd = await gm.run(async () => {
    const actors = await Actor.createDocuments(Array.from({ length: 101 }, () => ({ type: "creature", name: "Rat" })));
    return (await actors[0].rollStrike({ targets: actors }))?.id;
  });
  expect(crowd).toBeUndefined();
  await expectNotice(gm, "100 targets at most");
  expect(await request(table, ["Brannoc"], { kind: "dance" })).toBeUndefined();
});

test("a signed number typed into health or pain is added, and stops at either end", async ({ open }) => {
  const table = await open(ONE);
  const sheet = await table.player1.openSheet();
  const type = async (what, text) => {
    await enter(field(sheet, `${what}.value`), text);
    const value = (await stateOf(table, "Brannoc"))[what];
    await expect(field(sheet, `${what}.value`)).toHaveValue(`${value}`);
    return value;
  };
  const health = [];
  for (const text of ["10", "+2", "10", "-3", " − 3 ", "+99", "-99"]) health.push(await type("health", text));
  expect(health).toEqual([10, 12, 10, 7, 4, 14, 0]);
  expect([await type("pain", "+3"), await type("pain", "-1"), await type("pain", "-9")]).toEqual([3, 2, 0]);
});

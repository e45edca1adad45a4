// Two people end one condition at once, and neither gets an error.
import { agree, button, expectNotice, showTab } from "../browser/steps/page.ts";
import { toggle, update } from "../browser/steps/world.ts";
import { onActor, statusesOf } from "./support/actors.ts";
import { HERO } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

const ENDINGS = {
  hand: () => game.actors.getName("Brannoc").toggleStatusEffect("prone", { active: false }).then(Boolean),
  rest: () => game.actors.getName("Brannoc").restForTheNight().then(Boolean),
  typing: () => game.actors.getName("Brannoc").update({ "system.money": 3 }).then(Boolean),
};

test.for([
  ["hand", "hand", 0, 100],
  ["hand", "hand", 150, 100],
  ["hand", "hand", 250, 100],
  ["hand", "hand", 0, 700],
  ["rest", "rest", 0, 100],
  ["rest", "hand", 0, 700],
  ["hand", "typing", 50, 100],
])(
  "%s and %s, %i ms apart on a line of %i ms, delete a condition once",
  async ([first, second, lag, line], { open }) => {
    const table = await open({ players: 1 });
    await toggle(table, HERO, "prone");
    await onActor(table, HERO, ({ effects }) => effects.contents[0].update({ duration: { rounds: 3 } }).then(Boolean));
    for (const seat of table.seats) await table.delay(seat, line);
    await Promise.all([table.gm.run(ENDINGS[first]), wait(lag).then(() => table.player1.run(ENDINGS[second]))]);
    await table.settled();
    expect(await statusesOf(table, HERO)).toEqual([]);
    for (const seat of table.seats) expect(await seat.notices()).toEqual([]);
  },
);

test("a rest and a healing that each end a condition at once delete each once", async ({ open }) => {
  const table = await open({ players: 1 });
  await update(table, HERO, { "system.health.value": 0 });
  await toggle(table, HERO, "prone");
  await onActor(table, HERO, ({ effects }) =>
    effects
      .getName("Prone")
      .update({ duration: { rounds: 3 } })
      .then(Boolean),
  );
  for (const seat of table.seats) await table.delay(seat, 100);
  await Promise.all([
    table.gm.run(() => game.actors.getName("Brannoc").update({ "system.health.value": 3 }).then(Boolean)),
    table.player1.run(ENDINGS.rest),
  ]);
  await table.settled();
  expect(await statusesOf(table, HERO)).toEqual([]);
  for (const seat of table.seats) expect(await seat.notices()).toEqual([]);
});

test("of three seats that put one effect on at once, the later two each take their own off", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const { gm, gm2, player1 } = table;
  await table.delay(gm, 100);
  await table.delay(gm2, 110);
  await table.delay(player1, 130);
  await table.clearWrites();
  await Promise.all([
    gm.run(() => game.actors.getName("Brannoc").update({ "system.health.value": 0 }).then(Boolean)),
    gm2.run(() => game.actors.getName("Brannoc").update({ sort: 7 }).then(Boolean)),
    player1.run(() => game.actors.getName("Brannoc").update({ sort: 8 }).then(Boolean)),
  ]);
  await table.settled();
  const writes = (await table.writes()).filter(({ type }) => type === "ActiveEffect");
  expect(writes.map(({ seat, action }) => `${seat} ${action}`)).toEqual([
    "gm create",
    "gm2 create",
    "player1 create",
    "gm2 delete",
    "player1 delete",
  ]);
  expect(await onActor(table, HERO, ({ effects }) => effects.map(({ name }) => name))).toEqual(["Down"]);
  for (const seat of table.seats) expect(await seat.notices()).toEqual([]);
});

test("an effect that another deletes while one is asked to confirm is just gone", async ({ open }) => {
  const table = await open({ players: 1 });
  await toggle(table, HERO, "prone");
  await onActor(table, HERO, ({ effects }) => effects.contents[0].update({ duration: { rounds: 3 } }).then(Boolean));
  const sheet = await table.player1.openSheet();
  await showTab(sheet, "effects");
  await button(sheet, "deleteEffect").dispatchEvent("click");
  await toggle(table, HERO, "prone");
  await agree(table.player1);
  await table.settled();
  expect([await statusesOf(table, HERO), await table.player1.notices()]).toEqual([[], []]);
});

test("no hand deletes the Down of somebody without health", async ({ open }) => {
  const table = await open({ players: 1 });
  await update(table, HERO, { "system.health.value": 0 });
  await Promise.all(
    table.seats.map((seat) => seat.run(() => game.actors.getName("Brannoc").toggleStatusEffect("down").then(Boolean))),
  );
  await expectNotice(table.player1, "stays Down");
  expect(await statusesOf(table, HERO)).toEqual(["down"]);
});

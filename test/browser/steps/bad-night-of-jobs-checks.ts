// What must hold after a night of jobs.
import { playNightOfJobs } from "./bad-night-of-jobs.ts";
import { watchNightOfJobs } from "./bad-night-witness.ts";
import { newStash, potion } from "./loot.ts";
import { refereeIsIdle } from "./play.ts";
import { changeSession, readChronicle } from "./sessions.ts";
import { settingOf } from "./world.ts";
import { expect, type Table } from "../support/index.ts";

/** A night in which one of these never came about would pass some check for nothing. */
const NEEDED = [
  "give",
  "buyRope",
  "pay",
  "undo",
  "drink",
  "level",
  "page",
  "critical",
  "down",
  "groupAttack",
  "drop",
  "dropBeforeCard",
  "refusal",
  "refusedCard",
];

/** There is enough money, stock and health that the last action of the night can do as much as the first. */
async function furnish(table: Table, actions: number) {
  const stock = (quantity) => [potion(quantity), { ...potion(quantity, { price: 3 }), name: "Rope" }];
  await newStash(table, stock(20), { money: 50 });
  await newStash(table, stock(actions), { shop: true }, { name: "Shop" });
  await table.gm.run(async (money) => {
    // The minions have no tokens, which every seat would build anew at each hit on the goblin.
    const rat = await game.system.api.createCreature({ name: "Rat", role: "minion", level: 1 });
    await Actor.createDocuments(Array.from({ length: 51 }, () => rat.toObject()));
    const party = game.users.players.map(({ character }) => character);
    for (const actor of [...party, game.scenes.active.tokens.getName("Goblin 1").actor])
      await actor.update({ system: { money, health: { value: 9000, max: 9000 }, moment: -99 } });
  }, actions);
  await table.settled();
}

/** The money and the gear of each actor, under keys like "Actor.id Rope". */
function holdings() {
  const held = {};
  for (const { uuid, system, itemTypes } of game.actors) {
    held[`${uuid} money`] = system.money;
    for (const { name, system: stack } of itemTypes.gear)
      held[`${uuid} ${name}`] = (held[`${uuid} ${name}`] ?? 0) + stack.quantity;
  }
  return held;
}

const withoutZeros = (numbers: object) => Object.fromEntries(Object.entries(numbers).filter(([, number]) => number));

/** Each transfer is whole or not at all, as the referee said, and none is undone twice. Gives those that were made. */
function expectWholeTransfers({ transfers, records, answers }) {
  const recorded = ({ id, sides }) => sides.filter(({ uuid }) => records.get(uuid)?.has(id));
  const made = [...transfers.values()].filter((transfer) => recorded(transfer).length);
  for (const transfer of made) expect(recorded(transfer), "the sides of a transfer").toEqual(transfer.sides);
  const ids = new Set(made.map(({ id }) => id));
  const belied = [...answers].filter(([id, isDone]) => ids.has(id) !== isDone);
  expect(belied, "answers that are untrue").toEqual([]);
  const undone = made.flatMap(({ undoes }) => undoes ?? []);
  expect(undone, "transfers undone").toEqual([...new Set(undone)]);
  return made;
}

/** Equal totals would pass a transfer that is made twice, so each holder's books are kept. */
async function expectHoldings(table: Table, before: object, made, { deeds }) {
  const books = { ...before };
  const add = (uuid, what, amount) => (books[`${uuid} ${what}`] = (books[`${uuid} ${what}`] ?? 0) + amount);
  for (const { sides, goods } of made) {
    for (const { uuid, money } of sides) add(uuid, "money", money);
    if (!goods) continue;
    add(goods.from.actor, goods.name, -goods.quantity);
    add(goods.to.actor, goods.name, goods.quantity);
  }
  for (const { kind, uuid } of deeds) if (kind === "drink") add(uuid, "Potion", -1);
  for (const seat of table.seats)
    expect(withoutZeros(await seat.run(holdings)), `holdings, to ${seat.name}`).toEqual(withoutZeros(books));
}

function wounds() {
  const actors = [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)];
  const hurt = actors.filter(({ system }) => system.health);
  return Object.fromEntries(hurt.map(({ uuid, system: { health } }) => [uuid, health.max - health.value]));
}

async function expectEachHitOnce(table: Table) {
  const applied = await table.gm.run(() =>
    game.messages.filter(({ system }) => system.groupAttack).flatMap(({ system }) => system.applied),
  );
  const dealt = {};
  for (const { uuid, amount } of applied.filter(({ undone }) => !undone).flatMap(({ changes }) => changes))
    dealt[uuid] = (dealt[uuid] ?? 0) - amount;
  for (const seat of table.seats)
    expect(withoutZeros(await seat.run(wounds)), `wounds, to ${seat.name}`).toEqual(dealt);
}

const partyOf = ({ gm }: Table) =>
  gm.run(() => game.users.players.map(({ character: { name, system } }) => ({ name, level: system.level })));

async function expectEqualLevels(table: Table, { levelCards }) {
  const told = [...levelCards.values()].reduce((level, step) => level + step, 1);
  for (const { name, level } of await partyOf(table)) expect(level, `${name}'s level`).toBe(told);
}

const tally = (lines: string[]) =>
  Object.fromEntries([...Map.groupBy(lines, (line) => line)].map(([line, { length }]) => [line, length]));

/** A player reads the chronicle. It tells of each deed once, on whichever page. */
async function expectEachLineOnce(table: Table, made, { deeds, levelsOfPages }) {
  const names = await table.player1.run(() => game.journal.getName("Chronicle").pages.map(({ name }) => name));
  expect(names, "the pages").toEqual([...new Set(names)]);
  const lines = await (await readChronicle(table.player1)).locator(".journal-page-content li").allTextContents();
  const told = (words: RegExp) => lines.filter((line) => words.test(line));

  const WORDS = { critical: "rolled a critical success: STR test", down: "went Down" };
  const ofDeeds = deeds.flatMap(({ kind, name }) => (WORDS[kind] ? `${name} ${WORDS[kind]}` : []));
  expect(tally(told(/critical|Down/)), "criticals and falls").toEqual(tally(ofDeeds));

  const party = await partyOf(table);
  const ofLevels = levelsOfPages.flatMap((level) =>
    level ? party.map(({ name }) => `${name} reaches level ${level}`) : [],
  );
  expect(tally(told(/level/)), "levels").toEqual(tally(ofLevels));

  const purchases = made.filter(({ undoes, goods, sides }) => !undoes && goods && sides[0].money);
  const lineOf = ({ goods, sides: [buyer] }) =>
    `${buyer.name} bought ${goods.name} from Shop for ${-buyer.money} coins.`;
  const standing = purchases.filter(({ id }) => !made.some(({ undoes }) => undoes === id));
  const [least, most, bought] = [standing.map(lineOf), purchases.map(lineOf), told(/bought/)].map(tally);
  // A purchase that is undone stays on a page that was written before.
  for (const line of Object.keys({ ...most, ...bought })) {
    expect(bought[line] ?? 0, line).toBeGreaterThanOrEqual(least[line] ?? 0);
    expect(bought[line] ?? 0, line).toBeLessThanOrEqual(most[line] ?? 0);
  }
}

export async function expectJobsToSurvive(table: Table, night: { seed: number; actions: number }) {
  const { gm, page } = table;
  await furnish(table, night.actions);
  const before = await gm.run(holdings);
  await page.evaluate(watchNightOfJobs);
  // A swarm costs as much as the rest of a short night.
  const needed = night.actions > 150 ? [...NEEDED, "swarm"] : NEEDED;
  await page.evaluate(playNightOfJobs, { ...night, needed });
  const counts = await page.evaluate(() => witness.counts);
  for (const kind of needed) expect(counts[kind] ?? 0, kind).toBeGreaterThan(0);

  // A job that could be neither finished nor taken back waits for the next referee.
  for (const seat of table.seats.filter(({ name }) => name.startsWith("gm"))) await table.reload(seat);
  await refereeIsIdle(table);
  expect(await settingOf(gm, "openJobs")).toEqual([]);
  for (const change of ["startSession", "endSession"] as const) await changeSession(table, change);

  const seen = await page.evaluate(() => ({ ...witness, count: undefined }));
  const made = expectWholeTransfers(seen);
  await expectHoldings(table, before, made, seen);
  await expectEachHitOnce(table);
  await expectEqualLevels(table, seen);
  await expectEachLineOnce(table, made, seen);
}

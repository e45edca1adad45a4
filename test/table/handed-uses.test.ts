// Gear that changes hands neither gains nor loses a use.
import { newStash } from "../browser/steps/loot.ts";
import { expectNotice } from "../browser/steps/page.ts";
import { startFight, uuidOf } from "../browser/steps/world.ts";
import { onActor } from "./support/actors.ts";
import { GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { act, giveTo } from "./support/tricks.ts";

const FRIEND = "Isaude";

const horn = (uses: object, more = {}) => ({
  name: "Horn",
  type: "gear",
  system: { uses: { max: 1, ...uses }, ...more },
});

/** The hero has a horn of one use, and has used it. */
async function blown(open, per: string, before = async (_table) => {}) {
  const table = await open({ players: 2 });
  await before(table);
  await giveTo(table, HERO, horn({ per }));
  await act(table, HERO, "Horn");
  const [hero, friend] = [await uuidOf(table, HERO), await uuidOf(table, FRIEND)];
  const pass = async (from: string, to: string) => {
    const giving = ([giver, taker]) => fromUuidSync(giver).items.getName("Horn").giveTo(fromUuidSync(taker));
    expect(await table.gm.run(giving, [from, to])).toBe(true);
    await table.settled();
  };
  return { table, hero, friend, pass, works: async (name: string) => Boolean(await act(table, name, "Horn")) };
}

const sleep = (table, name: string) => onActor(table, name, (actor) => actor.restForTheNight());

test("a use per rest stays spent in other hands, until their next night", async ({ open }) => {
  const { table, hero, friend, pass, works } = await blown(open, "rest", (each) => sleep(each, FRIEND));
  await pass(hero, friend);
  expect(await works(FRIEND)).toBe(false);
  await sleep(table, FRIEND);
  expect(await works(FRIEND)).toBe(true);
});

test("a use that a night has brought back is there for a friend who has not slept", async ({ open }) => {
  const { table, hero, friend, pass, works } = await blown(open, "rest");
  await sleep(table, HERO);
  await pass(hero, friend);
  expect(await works(FRIEND)).toBe(true);
});

test("undoing a night from before the gear came brings no use back", async ({ open }) => {
  const { table, hero, friend, pass, works } = await blown(open, "rest", (each) => sleep(each, FRIEND));
  await pass(hero, friend);
  await (await table.gm.openSheet(friend)).locator("[data-action=undoEvent]").dispatchEvent("click");
  await table.settled();
  expect([await onActor(table, FRIEND, (actor) => actor.system.rest.nights), await works(FRIEND)]).toEqual([0, false]);
});

test.for([false, true])("a use comes back in a stash only if its last holder sleeps: %s", async (sleeps, { open }) => {
  const { table, hero, friend, pass, works } = await blown(open, "rest", (each) => sleep(each, FRIEND));
  const stash = await newStash(table, []);
  await pass(hero, stash);
  if (sleeps) await sleep(table, HERO);
  await pass(stash, friend);
  expect(await works(FRIEND)).toBe(sleeps);
});

test.for(["round", "fight", "session", "never"])(
  "a use per %s stays spent through a stash, and for a friend who is not in the fight",
  async (per, { open }) => {
    const { table, hero, friend, pass, works } = await blown(open, per, (each) => startFight(each, [HERO, GOBLIN]));
    const stash = await newStash(table, []);
    await pass(hero, stash);
    await pass(stash, friend);
    expect(await works(FRIEND)).toBe(false);
  },
);

test("two who take from one stack at once share its one use", async ({ open }) => {
  const table = await open({ players: 2 });
  const stash = await newStash(table, [horn({ per: "never", period: "never", spent: 1 }, { quantity: 2 })]);
  const take = (uuid: string) => fromUuidSync(uuid).items.getName("Horn").giveTo(game.user.character, { quantity: 1 });
  await table.delay(table.gm, 100);
  await Promise.all(table.players.map((seat) => seat.run(take, stash)));
  await table.settled();
  const spentBy = (name: string) => onActor(table, name, ({ items }) => items.getName("Horn").system.uses.spent);
  expect([await spentBy(HERO), await spentBy(FRIEND)].toSorted()).toEqual([0, 1]);
});

test("gear with uses cannot be used while it changes hands", async ({ open }) => {
  const table = await open({ players: 2 });
  await giveTo(table, HERO, horn({ per: "rest" }));
  await table.gm.run(() => {
    // A module takes its time over the giver's stack.
    CONFIG.Item.documentClass.prototype._preUpdate = async () => {
      await new Promise((done) => setTimeout(done, 500));
      await parent.frames.player1.game.user.character.items.getName("Horn").use();
      return false;
    };
  });
  await onActor(table, HERO, ({ items }) => items.getName("Horn").giveTo(game.actors.getName("Isaude")));
  await expectNotice(table.player1, "changing hands");
});

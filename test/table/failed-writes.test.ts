// Applying to many, and what is left when one of its writes fails.
import { cast, hit, press, refuse, takePain } from "../browser/steps/history.ts";
import { agree, button, expectNotice } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { healthOf, stateOf, toggle, update } from "../browser/steps/world.ts";
import { onActor } from "./support/actors.ts";
import { borne, cast as castHex, FREE, hexer } from "./support/hexes.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };
const GOBLINS = ["Goblin 1", "Goblin 2", "Goblin 3"];
const BOLT = { damage: "6", condition: "exposed" };
const UNHURT = { health: 8, statuses: [] };
const HURT = { health: 2, statuses: ["exposed"] };
const NOT_SAVED = "not saved";

async function applyToAll(table, id) {
  await table.gm.card(id).getByRole("button", { name: "Apply to all" }).click();
  await table.settled();
}

for (const hook of ["preUpdateActor", "preCreateActiveEffect", "preUpdateChatMessage"]) {
  test(`an Apply that a module's ${hook} refuses changes nothing, says so, and works later`, async ({ open }) => {
    const table = await open(ONE);
    const id = await cast(table, ["Goblin 1"], BOLT);
    const allow = await refuse(table, hook);
    await press(table, id, "apply");
    await expectNotice(table.gm, NOT_SAVED);
    expect(await stateOf(table, "Goblin 1")).toMatchObject(UNHURT);
    await expect(button(table.gm.card(id), "undo")).toHaveCount(0);
    await allow();
    await press(table, id, "apply");
    expect(await stateOf(table, "Goblin 1")).toMatchObject(HURT);
    await press(table, id, "undo");
    expect(await stateOf(table, "Goblin 1")).toMatchObject(UNHURT);
  });
}

for (const hook of ["preUpdateActor", "preDeleteActiveEffect", "preUpdateChatMessage"]) {
  test(`an Undo that a module's ${hook} refuses leaves the change in its place`, async ({ open }) => {
    const table = await open(ONE);
    const id = await hit(table, "Goblin 1", BOLT);
    await hit(table, "Goblin 1", { damage: "3", heals: true });
    await refuse(table, hook);
    await press(table, id, "undo");
    await expectNotice(table.gm, NOT_SAVED);
    expect(await stateOf(table, "Goblin 1")).toMatchObject({ ...HURT, health: 5 });
    await expect(button(table.gm.card(id), "undo")).toHaveCount(1);
  });
}

test("an Undo that is refused brings back no condition or effect that had ended", async ({ open }) => {
  const table = await hexer(open);
  const cards = [await castHex(table), await hit(table, "Goblin 1", BOLT)];
  await toggle(table, "Goblin 1", "exposed");
  await onActor(table, "Goblin 1", (actor) => actor.takeBreather());
  const allow = await refuse(table, "preUpdateChatMessage");
  for (const card of cards) await press(table, card, "undo");
  await expectNotice(table.gm, NOT_SAVED);
  expect(await borne(table)).toEqual(FREE);
  await allow();
  for (const action of ["undo", "apply"]) await press(table, cards[1], action);
  expect(await stateOf(table, "Goblin 1")).toMatchObject(HURT);
});

test("an Undo of pain that is refused leaves its faint", async ({ open }) => {
  const table = await open(ONE);
  const card = await takePain(table, 20);
  await refuse(table, "preUpdateChatMessage");
  await press(table, card, "undo");
  await expectNotice(table.gm, NOT_SAVED);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 20, statuses: ["fainted"] });
});

/** Goblin 1 has been hit, but a module has refused the card's write, and still refuses to let the hit be taken back. */
async function hitLeftOver(open) {
  const table = await open(ONE);
  const id = await cast(table, GOBLINS, BOLT);
  const hook = await table.gm.run(() => {
    Hooks.once("preUpdateChatMessage", () => false);
    return Hooks.on("preUpdateActor", ({ token }, _changes, { ruleOfCool }) => {
      return !ruleOfCool.amends || token.name !== "Goblin 1";
    });
  });
  async function apply(index: number) {
    await button(table.gm.card(id).locator(".roc-target").nth(index), "apply").click();
    await table.settled();
  }
  const states = () => Promise.all(GOBLINS.map((name) => stateOf(table, name)));
  await apply(0);
  expect(await states()).toMatchObject([HURT, UNHURT, UNHURT]);
  const allow = () => table.gm.run((number) => void Hooks.off("preUpdateActor", number), hook);
  return { table, id, apply, states, allow };
}

test("a hit that could not be taken back is, before its card is next written", async ({ open }) => {
  const { table, id, apply, states, allow } = await hitLeftOver(open);
  await allow();
  await table.gm.run(
    async (card) => void (await game.messages.get(card).update({ flags: { world: { seen: 1 } } })),
    id,
  );
  await apply(1);
  expect(await states()).toMatchObject([UNHURT, HURT, UNHURT]);
});

test("while a hit cannot be taken back, its card is written only to note it", async ({ open }) => {
  const { table, id, apply, states } = await hitLeftOver(open);
  await apply(1);
  expect(await states(), "after another Apply").toMatchObject([HURT, UNHURT, UNHURT]);
  for (const index of [0, 1]) await apply(index);
  expect(await states(), "after its own").toMatchObject([HURT, HURT, UNHURT]);
  await expect(button(table.gm.card(id).locator(".roc-target"), "undo")).toHaveCount(2);
});

test("one target that is refused holds up no other", async ({ open }) => {
  const table = await open(ONE);
  const id = await cast(table, GOBLINS, BOLT);
  await refuse(table, "preUpdateActor", "Goblin 2");
  await applyToAll(table, id);
  await expectNotice(table.gm, NOT_SAVED);
  expect(await Promise.all(GOBLINS.map((name) => stateOf(table, name)))).toMatchObject([HURT, UNHURT, HURT]);
  await expect(button(table.gm.card(id).locator(".roc-target"), "undo")).toHaveCount(2);
});

test("a token deleted during Apply to all is skipped, and the others stay as they are after a load", async ({
  open,
}) => {
  const table = await open(ONE);
  const id = await cast(table, GOBLINS, { damage: "9" });
  await table.delay(table.gm, 100);
  await table.gm.run(() => void game.scenes.active.tokens.getName("Goblin 3").delete());
  await applyToAll(table, id);
  await table.reloadPage();
  await refereeIsIdle(table);
  expect([await healthOf(table, "Goblin 1"), await healthOf(table, "Goblin 2")]).toEqual([0, 0]);
  await expect(button(table.gm.card(id).locator(".roc-target"), "undo")).toHaveCount(2);
  await expect(button(table.gm.card(id), "apply")).toHaveCount(0);
  await expect(table.gm.card(id)).toContainText("has been deleted");
});

test("Apply to all writes to its targets side by side", async ({ open }) => {
  const table = await open(ONE);
  const id = await cast(table, GOBLINS, BOLT);
  await table.delay(table.gm, 250);
  await table.clearWrites();
  await applyToAll(table, id);
  const types = (await table.writes()).map(({ type }) => type);
  expect(types).toEqual([...Array(3).fill("Actor"), ...Array(3).fill("ActiveEffect"), "ChatMessage"]);
});

test("a load takes back nothing from a card whose notes were wiped later", async ({ open }) => {
  const table = await open(ONE);
  const id = await hit(table, "Goblin 1", BOLT);
  await table.gm.run(async (card) => void (await game.messages.get(card).update({ "system.applied": [] })), id);
  await table.reloadPage();
  await refereeIsIdle(table);
  expect(await stateOf(table, "Goblin 1")).toMatchObject(HURT);
  await press(table, id, "apply");
  expect(await stateOf(table, "Goblin 1")).toMatchObject(HURT);
});

test("a party's rest that is refused for one is told for the others, or is nobody's", async ({ open }) => {
  const table = await open();
  for (const name of ["Brannoc", "Isaude"]) await update(table, name, { "system.health.value": 3 });
  await table.gm.run(() => game.system.api.openGmScreen());
  await refuse(table, "preUpdateActor", "Isaude");
  await button(table.gm.locator("#roc-gm-screen"), "night").click();
  await agree(table.gm);
  const hasRested = (await healthOf(table, "Brannoc")) === 14;
  expect([await table.gm.cards().count(), await table.gm.run(() => game.time.worldTime > 0)]).toEqual([
    Number(hasRested),
    hasRested,
  ]);
});

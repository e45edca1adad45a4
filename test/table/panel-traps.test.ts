// With the chat closed, a fumble at a trap waits on the GM, and its trap follows a correction.
import { d3, LOSE } from "../browser/steps/dice.ts";
import { button, panel, submit, waitingItems } from "../browser/steps/page.ts";
import { healthOf, update } from "../browser/steps/world.ts";
import { answer, asGm, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { hiddenTrap } from "./support/props.ts";

const ONE = { players: 1, closed: true };

/** The player fumbles a trap of 4 damage, and the GM springs it from the panel. */
async function springFumble(open) {
  const table = await open({ players: 1 });
  const system = { damage: "4", complexity: 13, save: { attribute: "dex", difficulty: 3 } };
  const trap = await asGm(table, async (data) => (await Actor.create(data)).uuid, {
    type: "trap",
    name: "Pit",
    system,
  });
  await table.player1.dice([1, 2, 2, d3(1)]);
  const fumble = await table.player1.run(
    async (uuid) => (await game.user.character.rollTrap({ trap: fromUuidSync(uuid) })).id,
    trap,
  );
  await button(panel(table.gm), "springTrap").click();
  await expect(waitingItems(table.player1)).toHaveText([/DEX save/]);
  return { table, fumble };
}

async function correct(table, card, difficulty) {
  await button(table.gm.card(card), "correctDifficulty").click();
  await submit(table.gm, { difficulty });
  await table.settled();
}

test("a fumble that becomes a success withdraws its trap's save and damage", async ({ open }) => {
  const { table, fumble } = await springFumble(open);
  const { gm, player1 } = table;
  const full = await healthOf(table, HERO);
  await correct(table, fumble, "-5");
  for (const seat of table.seats) await expect(waitingItems(seat)).toHaveCount(0);
  await expect(player1.lastCard()).toContainText("did not go off");
  await expect(gm.lastCard().locator("[data-action=rollAttempt], [data-action=apply]")).toHaveCount(0);

  await correct(table, fumble, "13");
  await answer(table, LOSE);
  await button(panel(player1), "apply").click();
  expect(await healthOf(table, HERO)).toBe(full - 4);
  await correct(table, fumble, "-5");
  expect(await healthOf(table, HERO)).toBe(full);
});

test("a fumble waits on the GM only while its trap is armed", async ({ open }) => {
  const table = await open(ONE);
  const { actor } = await hiddenTrap(table);
  await table.player1.dice([1, 1, 2, d3(1), d3(1)]);
  await table.player1.run(
    async (uuid) => void (await game.user.character.rollTrap({ trap: fromUuidSync(uuid) })),
    actor,
  );
  for (const armed of [false, true]) {
    await update(table, "Pit", { "system.armed": armed });
    await expect(button(panel(table.gm), "springTrap")).toHaveCount(Number(armed));
  }
});

test("a trap whose withdrawal was cut short is withdrawn by the next referee", async ({ open }) => {
  const { table, fumble } = await springFumble(open);
  await table.gm.run((id) => void Hooks.on("preUpdateChatMessage", (card) => card.id === id), fumble);
  await correct(table, fumble, "-5");
  await expect(waitingItems(table.player1)).toHaveCount(1);
  await table.reload(table.gm);
  await expect(waitingItems(table.player1)).toHaveCount(0);
});

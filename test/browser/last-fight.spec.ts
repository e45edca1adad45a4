import { PARTY } from "./steps/adventure.ts";
import { beginLastFight, countClicks, MARGE, onLaptops, ownElements, shareUnder } from "./steps/last-fight.ts";
import { button, panel } from "./steps/page.ts";
import { action, choice, choices, endTurn, move, turnTitle } from "./steps/turn.ts";
import { healthOf } from "./steps/world.ts";
import { expect, type Seat, type Table, test } from "./support/index.ts";

const [BRUNNA, PIP, YSOLDE, ODO] = PARTY;
const ATTACKS = { [BRUNNA]: "Sword", [PIP]: "Bow", [YSOLDE]: "Spark", [ODO]: "Mace", [MARGE]: "Ladle" };
const MOST_TURNS = 60;

/** Those who have the turn and can act walk up to six paces, to a free square near their nearest foe. */
const closeIn = (seat: Seat) =>
  seat.run(async () => {
    const { tokens, grid } = game.scenes.active;
    const { actor, initiative } = game.combat.combatant;
    const foes = tokens.filter(
      (each) => each.actor.hasPlayerOwner !== actor.hasPlayerOwner && !each.actor.system.isDown,
    );
    const apart = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) / grid.size;
    const gap = (square) => Math.min(...foes.map((foe) => apart(square, foe._source)));
    for (const { token } of game.combat.turns.filter((each) => each.initiative === initiative)) {
      const from = token._source;
      if (!token.actor.system.canAct || gap(from) <= 1) continue;
      const [square] = Array.from({ length: 13 * 8 }, (_, at) => ({ x: 1 + (at % 13), y: 1 + Math.floor(at / 13) }))
        .map(({ x, y }) => ({ x: x * grid.size, y: y * grid.size }))
        .filter((each) => apart(each, from) <= 6 && !tokens.some(({ _source }) => apart(each, _source) < 1))
        .toSorted((one, other) => gap(one) - gap(other) || apart(one, from) - apart(other, from));
      await token.move(square);
    }
  });

/** Presses whatever rolls or applies, until nothing of the kind waits. Only the GM applies. */
async function clearWaiting(table: Table) {
  await table.settled();
  for (const seat of table.seats) {
    const wanted = ["rollAll", "rollAttempt", ...(seat === table.gm ? ["apply"] : [])];
    const next = panel(seat).locator(wanted.map((name) => `[data-action=${name}]`).join());
    if (!(await next.count())) continue;
    await next.first().click();
    return clearWaiting(table);
  }
}

test("four players and the GM play the adventure's last fight to its end, with no window open @full", async ({
  open,
}) => {
  test.setTimeout(900_000);
  const table = await open({ ...onLaptops(5), empty: true, adventure: true });
  const { gm, players, seats } = table;
  const goblins = await beginLastFight(table);
  const clicksOf = await countClicks(table);
  const ysolde = players[2];
  for (const seat of seats) await table.delay(seat, 100);

  async function expectClearMap(acting: Seat) {
    for (const seat of new Set([acting, gm])) {
      await expect(seat.windows()).toHaveCount(0);
      await expect(seat.locator("#chat")).toBeHidden();
      expect.soft(await shareUnder(ownElements(seat)), `covered at ${seat.name}'s seat`).toBeLessThanOrEqual(1 / 5);
    }
  }

  await test.step("on 14 Ysolde tries her fireball on the ground, and thinks better of it", async () => {
    await action(ysolde, "Fireball").click();
    await expect(choices(ysolde)).toHaveCount(5);
    await expect(move(ysolde, "place")).toHaveCount(table.generation === 14 ? 1 : 0);
    if (table.generation === 14) {
      await move(ysolde, "place").click();
      await ysolde.locator("#map .ground").waitFor();
      const { x, y, width, height } = await ysolde.locator(`#map [data-name="${PIP}"]`).boundingBox();
      await table.page.mouse.click(x + width * 0.75, y + height / 2);
      await expect(move(ysolde, "roll")).toContainText(`Catches 4: ${BRUNNA} (friend)`);
    }
    await move(ysolde, "back").click();
  });

  await test.step("Ysolde's fireball on five takes four clicks, the GM's included", async () => {
    const foes = [MARGE, ...goblins];
    const before = await Promise.all(foes.map((name) => healthOf(table, name)));
    await ysolde.dice([5, 5, 5]);
    const clicks = await clicksOf(async () => {
      await action(ysolde, "Fireball").click();
      await expect(choice(ysolde, MARGE)).toContainText("Catches 5");
      await expectClearMap(ysolde);
      await choice(ysolde, MARGE).click();
      await button(panel(gm), "rollAll").click();
      await button(panel(gm), "apply").click();
    });
    expect(clicks).toBe(4);
    for (const [index, name] of foes.entries()) expect(await healthOf(table, name)).toBeLessThan(before[index]);
    await endTurn(ysolde);
  });

  const standing = () =>
    gm.run(() => {
      const up = game.combat.turns.filter(({ actor }) => !actor.system.isDown);
      return { heroes: up.filter(({ isNPC }) => !isNPC).length, foes: up.filter(({ isNPC }) => isNPC).length };
    });
  const attacked = new Set<Seat>();

  async function playTurn() {
    const name = await gm.run(() => game.combat.combatant.name);
    const seat = players[PARTY.indexOf(name)] ?? gm;
    await expect(turnTitle(seat)).toContainText("Your turn");
    if (![PIP, YSOLDE].includes(name)) await closeIn(seat);
    await table.settled();
    const attack = action(seat, ATTACKS[name] ?? "").first();
    if (!(await attack.count())) return endTurn(seat);
    attacked.add(seat);
    // The heroes hit, or the fight would take twice as long and show nothing more.
    if (seat !== gm) await seat.dice([6, 5, 5]);
    const toAttack = await clicksOf(async () => {
      await attack.click();
      await expect(choices(seat).first()).toBeVisible();
      await expectClearMap(seat);
      await ((await move(seat, "scatter").count()) ? move(seat, "scatter") : choices(seat).first()).click();
    });
    await expectClearMap(seat);
    const toApply = await clicksOf(() => clearWaiting(table));
    const toEnd = await clicksOf(() => endTurn(seat));
    expect(toAttack + (seat === gm ? toApply : toEnd), `the clicks of ${name}`).toBeLessThanOrEqual(3);
  }

  for (let turns = 0; Object.values(await standing()).every(Boolean); turns++) {
    expect(turns).toBeLessThan(MOST_TURNS);
    await playTurn();
    await clearWaiting(table);
  }
  expect(await standing()).toMatchObject({ foes: 0 });
  expect(attacked.size).toBe(seats.length);

  await gm.showTab("combat");
  await button(gm.locator("#combat"), "endCombat").click();
  for (const seat of seats) {
    await expect(button(panel(seat), "endTurn")).toHaveCount(0);
    await expect(seat.windows()).toHaveCount(0);
    await expect(seat.locator("#chat")).toBeHidden();
    expect((await seat.notices()).filter(({ type }) => type === "error")).toEqual([]);
  }
});

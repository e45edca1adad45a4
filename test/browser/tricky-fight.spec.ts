import type { Locator } from "@playwright/test";
import { readyParty } from "../table/support/fair-fights.ts";
import { close } from "./gallery/visit.ts";
import { aim, named, PARTY, sheetOf } from "./steps/adventure.ts";
import { LOSE, WIN } from "./steps/dice.ts";
import { importActors } from "./steps/forecast.ts";
import { place } from "./steps/map.ts";
import { button, panel, verdict } from "./steps/page.ts";
import { rigAnswer } from "./steps/play.ts";
import { clearChat, healthOf, nextTurn, startFight, stateOf, uuidOf } from "./steps/world.ts";
import { expect, type Face, type Seat, type Table, test } from "./support/index.ts";

const [BRUNNA, PIP, YSOLDE, ODO] = PARTY;
const [TROLL, GHOUL, SKELETON] = ["Troll", "Ghoul", "Skeleton Guard"];
const SKELETONS = [`${SKELETON} 1`, `${SKELETON} 2`];
const ORDER = [PIP, BRUNNA, YSOLDE, TROLL, GHOUL, ODO, ...SKELETONS];
const LEVEL = 8;
const HIT = [6, 6, 5];

/** Each of two players has two of the ready heroes. They and their foes are alone on the map. */
async function setUp(table: Table) {
  for await (const { party } of readyParty(table, LEVEL)) expect(party).toHaveLength(4);
  await importActors(table.gm, "creatures", [TROLL, GHOUL, SKELETON]);
  await table.gm.run(
    async ([heroes, names]) => {
      for (const [index, name] of heroes.entries()) {
        const [hero, user] = [game.actors.getName(name), game.users.getName(`Player ${index < 2 ? 1 : 2}`)];
        // The party has its choices already, so none is left on offer.
        const { id, system } = hero.items.find((item) => item.system.kind === "class");
        const advances = Object.fromEntries(system.byLevel.map(({ level }) => [`${level}-${id}-choice`, "taken"]));
        await hero.update({ ownership: { [user.id]: 3 }, system: { advances } });
        if (index % 2 === 0) await user.update({ character: hero.id });
      }
      const scene = game.scenes.active;
      await scene.deleteEmbeddedDocuments(
        "Token",
        scene.tokens.map(({ id }) => id),
      );
      const tokens = names.map((name) => {
        const { id: actorId, img, type } = game.actors.getName(name.replace(/ \d$/, ""));
        const isHero = type === "character";
        return { name, actorId, actorLink: isHero, disposition: isHero ? 1 : -1, texture: { src: img } };
      });
      await scene.createEmbeddedDocuments("Token", tokens);
    },
    [PARTY, ORDER],
  );
  // The troll stands apart, so that a Fireball catches nobody else.
  await place(table, Object.fromEntries(ORDER.map((name, row) => [name, name === TROLL ? [5, 1] : [1, row]])));
  await startFight(table, ORDER);
  await clearChat(table);
}

test("four level 8 heroes fight a troll, a ghoul and skeletons, with the chat closed", async ({ open }) => {
  test.slow();
  const table = await open({ players: 2, closed: true });
  const { gm, player1, player2 } = table;
  await setUp(table);

  const click = async (control: Locator) => {
    await control.click();
    await table.settled();
  };
  const controlOf = async (seat: Seat, who: string, what: string, tab = "items") =>
    named(await sheetOf(seat, tab, await uuidOf(table, who)), what);
  const act = async (seat: Seat, who: string, what: string, target: string, dice: Face[], tab?: string) => {
    await aim(seat, target);
    await seat.dice(dice);
    const control = await controlOf(seat, who, what, tab);
    await click(control);
    await close(seat.windows());
  };
  const apply = () => click(button(panel(gm), "apply"));
  const statusesOf = async (name: string) => (await stateOf(table, name)).statuses;

  await test.step("Pip's arrow rattles through a skeleton", async () => {
    await act(player1, PIP, "Bow", SKELETONS[0], HIT);
    for (const seat of [gm, player1]) await expect(panel(seat)).toContainText(/resists pierce: \d+ → \d+/);
    await apply();
    await nextTurn(table);
  });

  await test.step("Brunna cuts the troll, and shoves the ghoul over with her second action", async () => {
    await act(player1, BRUNNA, "Sword", TROLL, HIT);
    await apply();
    await act(player1, BRUNNA, "Shove", GHOUL, WIN, "scores");
    await apply();
    expect(await statusesOf(GHOUL)).toEqual(["prone"]);
    await nextTurn(table);
  });

  await test.step("Ysolde keeps her actions, and the troll heals as its turn starts", async () => {
    const wounded = await healthOf(table, TROLL);
    await nextTurn(table);
    expect(await healthOf(table, TROLL)).toBe(wounded + LEVEL);
  });

  await test.step("the troll's hit on Ysolde is applied, and her reaction turns it into a miss", async () => {
    const { health, defense } = await stateOf(table, YSOLDE);
    const formula = await (await controlOf(gm, TROLL, "Long Claws")).innerText();
    const needed = defense + 1 - Number(/3d6 \+ (\d+)/.exec(formula)[1]);
    const barely = [0, 1, 2].map((die) => Math.floor((Math.max(needed, 4) + die) / 3));
    await act(gm, TROLL, "Long Claws", YSOLDE, barely);
    await apply();
    expect(await healthOf(table, YSOLDE)).toBeLessThan(health);
    await expect(panel(player2)).toContainText(/With \d more defense it would miss/);
    await click(named(panel(player2), "Not the Face"));
    await expect(verdict(panel(gm).locator(".roc-last-roll"))).toHaveText("Miss");
    for (const seat of table.seats) {
      expect(await seat.run((name) => game.actors.getName(name).system.health.value, YSOLDE)).toBe(health);
    }
    await nextTurn(table);
  });

  await test.step("the ghoul's claws hold Odo, who loses his turn", async () => {
    await act(gm, GHOUL, "Numbing Claws", ODO, [6, 6, 6]);
    await rigAnswer(table, player2, LOSE);
    await click(button(panel(player2), "rollAttempt"));
    await apply();
    await nextTurn(table);
    expect([await statusesOf(GHOUL), await statusesOf(ODO)]).toEqual([[], ["held"]]);
    await click(await controlOf(player2, ODO, "Guard", "scores"));
    await expect(player2.locator("#notifications")).toContainText(`${ODO} is Held`);
    await nextTurn(table, 5);
    expect(await statusesOf(ODO)).toEqual([]);
  });

  await test.step("Ysolde's Fireball sets the troll alight, and it burns where it would have healed", async () => {
    await act(player2, YSOLDE, "Fireball", TROLL, []);
    await player2.dice(HIT);
    await click(await controlOf(player2, YSOLDE, "Fireball"));
    await gm.dice([1, 1, 2, 6, 6, 5]);
    await click(button(panel(gm), "rollAttempt"));
    await apply();
    expect(await statusesOf(TROLL)).toEqual(["burning"]);
    const scorched = await healthOf(table, TROLL);
    await gm.dice([[2, 3]]);
    await nextTurn(table);
    expect(await healthOf(table, TROLL)).toBe(scorched - 2);
  });

  for (const seat of table.seats) await expect(seat.locator("#chat .chat-log")).not.toBeInViewport();
});

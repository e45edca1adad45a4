// What is offered follows the world as it is now.
import { openBuilder } from "../browser/steps/builder.ts";
import { setCampaign } from "../browser/steps/campaign.ts";
import { d3, HIT, LOSE, WIN } from "../browser/steps/dice.ts";
import { cast } from "../browser/steps/history.ts";
import {
  agree,
  button,
  dialog,
  edit,
  enter,
  expectNotice,
  row,
  submit,
  verdict,
  waitingItems,
} from "../browser/steps/page.ts";
import { request, rigAnswer, roll, send, use } from "../browser/steps/play.ts";
import { configure, give, nextRound, startFight, update } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { giveFromPack, hiddenTrap } from "./support/props.ts";

const DOWN = { "system.health.value": 0 };

test("the odds in a dialog and on a request follow the actor", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const asked = await request(table, ["Brannoc"], { kind: "test", attribute: "str", difficulty: 3 });
  await configure(table, { standingDifficulty: 3 });
  await player1.run(() => game.system.api.roll({ attribute: "str" }, { shiftKey: true }));
  const places = [dialog(player1), player1.card(asked), waitingItems(player1)];
  for (const place of places) await expect(place).toContainText("50%");
  await update(table, "Brannoc", { "system.pain.value": 4 });
  for (const place of places) await expect(place).toContainText("17.6%");
});

test("someone who is Down fails in a group, and loses any contest", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const group = await request(table, ["Brannoc", "Isaude"], { kind: "test", attribute: "str", group: "all" });
  await update(table, "Isaude", DOWN);
  await expect(row(gm.card(group), "Isaude")).toContainText(/\D0%/);
  await rigAnswer(table, player2, WIN);
  await button(player2.card(group), "rollAttempt").click();
  await expect(verdict(row(gm.card(group), "Isaude"))).toHaveText("Failure");

  await update(table, "Goblin 1", DOWN);
  await player1.target("Goblin 1");
  const contest = await roll(player1, "rollContest", { attribute: "str" }, [1, 1, 1, 6, 6, 6]);
  await expect(verdict(gm.card(contest))).toHaveText("Success");
  await expect(gm.card(contest)).toContainText("the contest succeeds");
  expect(await gm.run((id) => game.messages.get(id).rolls[0].outcome, contest)).toBe("success");
  await configure(table, { majorActions: false });
  await update(table, "Goblin 1", DOWN);
  await expect(verdict(gm.card(await use(player1, "Dagger", LOSE)))).toHaveText("Hit");
});

test("a contest or an interrogation is against exactly one other", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  await player1.target("Goblin 1", "Goblin 2");
  for (const method of ["rollContest", "rollInterrogation"])
    expect(await roll(player1, method, { attribute: "str" })).toBeUndefined();
  const several = { text: expect.stringContaining("several are targeted") };
  expect(await player1.notices()).toMatchObject([several, several]);
  await player1.target("Goblin 1", "Goblin 2", "Brannoc");
  expect(await roll(player1, "rollContest", { attribute: "str" })).toBeUndefined();
  await expectNotice(player1, "own opponent");
});

test("a trap that is safe has nothing to spring", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const trap = await hiddenTrap(table);
  const fumble = async () => {
    await player1.dice([1, 1, 2, d3(1), d3(1)]);
    return player1.run(
      async (uuid) => (await game.user.character.rollTrap({ trap: fromUuidSync(uuid) })).id,
      trap.actor,
    );
  };
  const id = await fumble();
  await expect(button(gm.card(id), "springTrap")).toBeVisible();
  await update(table, "Pit", { "system.armed": false });
  await expect(button(gm.card(id), "springTrap")).toHaveCount(0);
  const late = gm.card(await fumble());
  await expect(verdict(late)).toHaveText("Failure");
  await expect(button(late, "springTrap")).toHaveCount(0);
});

test("a casting is lost with its fight, or after a round without it", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const system = { roll: "none", castingTime: { value: 2, units: "rounds" } };
  await give(player1, { type: "spell", name: "Storm", system });
  const sheet = await player1.openSheet();
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await use(player1, "Storm");
  await nextRound(table);
  await expect(button(sheet, "abandonCasting")).toHaveCount(1);
  await nextRound(table);
  await expect(button(sheet, "abandonCasting")).toHaveCount(0);
  expect(await use(player1, "Storm")).toBeUndefined();
  await expect(button(sheet, "abandonCasting")).toHaveCount(1);
  await gm.run(async () => void (await game.combat.delete()));
  await expect(button(sheet, "abandonCasting")).toHaveCount(0);
});

test("a Fireball that is half cast when its fight ends starts again in the next", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await giveFromPack(player1, "spells", "Fireball");
  await giveFromPack(player1, "equipment", "Brimstone");
  for (let fight = 0; fight < 2; fight++) {
    await startFight(table, ["Brannoc", "Goblin 1"]);
    expect(await use(player1, "Fireball")).toBeUndefined();
    await expect(gm.lastCard()).toContainText("Casting: 1 of 2");
    await asGm(table, async () => void (await game.combat.delete()));
  }
});

test("a fight left open on another scene stops no rest", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await update(table, "Brannoc", { "system.health.value": 3 });
  await table.gm.run(async () => {
    await game.scenes.active.update({ active: false });
    await Scene.create({ name: "The inn", active: true });
  });
  await table.settled();
  await roll(table.player1, "restForTheNight", {});
  const { value, max } = await table.gm.run(() => game.actors.getName("Brannoc").system.health);
  expect(value).toBe(max);
});

test("a Rule of cool ruling whose vote is cancelled can be changed", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  const id = await roll(player1, "declare", "I leap");
  await gm.card(id).locator("[data-ruling=cool][data-action=rule]").click();
  await submit(gm);
  await button(gm.card(id), "takeBackCool").click();
  await gm.card(id).getByText("Change the ruling").click();
  await gm.card(id).locator("[data-ruling=done][data-action=rule]").click();
  await expect(player1.card(id).locator(".roc-ruling")).toHaveAttribute("data-ruling", "done");
  await expect(button(player1.card(id), "rollAttempt")).toHaveCount(0);
});

test("the GM may call the rule of cool just while the player is away", async ({ open }) => {
  const table = await open({ players: 1 });
  const card = table.gm.card(await roll(table.player1, "rollTest", { attribute: "str" }, LOSE));
  await expect(button(card, "proposeCool")).toHaveCount(0);
  await table.drop("player1");
  await expect(button(card, "proposeCool")).toBeVisible();
  await table.rejoin("player1");
  await expect(button(card, "proposeCool")).toHaveCount(0);
});

test("tokens and new cards follow a rename on the sheet or in the builder, and a disguise stays", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await gm.run(async () => {
    const beggar = { name: "Old Beggar", actorId: game.actors.getName("Brannoc").id, actorLink: true };
    await game.scenes.active.createEmbeddedDocuments("Token", [beggar]);
  });
  const namesNow = () =>
    gm.run(() => {
      const { id, prototypeToken } = game.users.players[0].character;
      return [prototypeToken, ...game.scenes.active.tokens.filter(({ actorId }) => actorId === id)].map(
        ({ name }) => name,
      );
    });
  const expectNamed = async (name) => {
    await table.settled();
    expect(await namesNow()).toEqual([name, name, "Old Beggar"]);
    const card = gm.card(await roll(player1, "rollTest", { attribute: "str" }, WIN));
    await expect(card.locator(".message-sender")).toHaveText(name);
    await expect(card).not.toContainText("Brannoc");
  };
  await enter((await edit(await player1.openSheet())).locator("[name=name]"), "Bran");
  await expectNamed("Bran");
  const { window, go, finish } = await openBuilder(player1);
  await go("Summary");
  await window.getByLabel("Name").fill("Wolf");
  await finish();
  await expectNamed("Wolf");
});

test("a player's second character is in the party, and rests with it", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const ownership = { [await player1.run(() => game.user.id)]: 3 };
  const squire = { type: "character", name: "Squire", ownership, system: { health: { value: 3 } } };
  await gm.run(async (data) => void (await Actor.create(data)), squire);
  const health = () => gm.run(() => game.actors.getName("Squire").system.health.value);
  expect(await health()).toBe(3);
  await gm.run(() => game.system.api.openGmScreen());
  await expect(gm.locator(".roc-gm-party")).toContainText("Squire");
  await button(gm.locator("#roc-gm-screen"), "night").click();
  await agree(gm);
  await expect.poll(health).toBe(12);
});

test("Apply and Refund are off once what they would change is deleted, and say why", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const spell = await give(player1, { type: "spell", name: "Spark", system: { roll: "none", uses: { max: 1 } } });
  const cast = await use(player1, "Spark");
  await player1.target("Goblin 1");
  const attack = await use(player1, "Dagger", HIT);
  await gm.run(async (uuid) => {
    await fromUuidSync(uuid).delete();
    await game.scenes.active.tokens.getName("Goblin 1").delete();
  }, spell);
  for (const [seat, card, action] of [
    [gm, attack, "apply"],
    [player1, cast, "refund"],
  ] as const) {
    await expect(button(seat.card(card), action)).toHaveCount(0);
    await expect(seat.card(card)).toContainText("has been deleted");
  }
  expect(await send(player1, { action: "refund", card: cast })).toEqual(["gone"]);
});

test("Turn hostile reports no change on a creature that was hostile", async ({ open }) => {
  const { gm, player1 } = await open({ players: 1 });
  await gm.run(async () => void (await game.scenes.active.tokens.getName("Goblin 1").update({ disposition: -1 })));
  await player1.target("Goblin 1");
  const card = gm.card(await roll(player1, "rollInterrogation", { target: 30 }, [1, 1, 2]));
  await button(card, "apply").click();
  await expect(card.locator(".roc-done")).toContainText(/already/i);
});

test("Apply is off once its condition has left the campaign, and says why", async ({ open }) => {
  const table = await open({ players: 1 });
  await setCampaign(table, { conditions: [{ key: "dazed", name: "Dazed" }] });
  const card = table.gm.card(await cast(table, ["Goblin 1"], { condition: "dazed" }));
  await expect(button(card, "apply")).toHaveCount(1);
  await setCampaign(table, {});
  await expect(card).toContainText("has been deleted");
  await expect(button(card, "apply")).toHaveCount(0);
});

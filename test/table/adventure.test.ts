// Follows the starter adventure's own instructions, so its buttons are found by the words that the journal uses.
import { aim, followJournal, named, PARTY, setUp, sheetOf } from "../browser/steps/adventure.ts";
import { d3, LOSE, WIN } from "../browser/steps/dice.ts";
import {
  agree,
  button,
  closeWindows,
  dialog,
  panel,
  row,
  showSidebar,
  submit,
  verdict,
} from "../browser/steps/page.ts";
import { rigAnswer } from "../browser/steps/play.ts";
import { healthOf, stateOf, toggle, update, uuidOf } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, type Face, type Seat, test } from "./support/index.ts";

const GOBLINS = [1, 2, 3, 4].map((number) => `Goblin (${number})`);

test("four players play The Great Cheese Robbery from its journal", async ({ open }) => {
  const table = await open({ players: 4, empty: true, adventure: true });
  const { gm, players } = table;
  const [brunna, pip, ysolde, odo] = players;
  await setUp(table);

  const { scene, click, cue, ask, answer, answerAll, expectChance, rollAt, declare } = await followJournal(table);
  const verdicts = () => gm.lastCard().locator(".roc-attempt .roc-verdict");

  await scene("1. The empty plinth", async () => {
    await declare(odo, "I ask the crowd what it heard");
    await click(gm.lastCard(), "It is done");
    await expect(odo.lastCard()).toContainText("It is done.");
    await declare(ysolde, "I make another cheese");
    await click(gm.lastCard(), "It is impossible");
    await expect(ysolde.lastCard()).toContainText("It is impossible.");
    await declare(pip, "I climb the maypole");
    await click(gm.lastCard(), "Roll for it");
    await submit(gm, { attribute: "dex", difficulty: "0" });
    await expect(pip.lastCard()).toContainText("Roll for it.");
    await answer(pip, WIN);
    await expect(verdict(pip.lastCard())).toHaveText("Success");

    await ask("Whose footprints are these?");
    await expectChance(row(gm.lastCard(), "Ysolde"), 59);
    await answerAll(LOSE, LOSE, WIN, LOSE);
    await expect(verdicts()).toHaveText(["Failure", "Failure", "Success", "Failure"]);
  });

  await scene("2. The lookout", async () => {
    await cue("Bring on the lookout");
    await aim(pip, "Snitch");
    await rollAt(pip, named(await sheetOf(pip), "DEX Contest"), 68, WIN);
    await expect(verdict(gm.lastCard())).toHaveText("Success");

    await aim(brunna, "Snitch");
    await brunna.dice([2, 3, 3]);
    await click(await sheetOf(brunna), "Interrogate");
    await click(gm.lastCard(), "Swap the skill");
    await submit(gm, { skill: "strength" });
    await expect(gm.lastCard()).toContainText("Strength");
    await gm.dice([[4, 12]]);
    await click(gm.lastCard(), "Complication");
    await submit(gm);
    await expect(brunna.lastCard()).toContainText("They burst into tears");

    await aim(odo, "Snitch");
    await rollAt(odo, named(await sheetOf(odo), "Interrogate"), 73, [4, 4, 4, d3(2), d3(2)]);
    await named(gm.lastCard(), "The cheese is in the old mill").click();
    await expect(pip.lastCard()).toContainText("The cheese is in the old mill");
    await expect(pip.lastCard()).not.toContainText("anvil");
  });

  await scene("3. The millrace", async () => {
    await cue("Go to the millrace");
    await ask("Jump for the bank!");
    await expectChance(row(gm.lastCard(), "Odo"), 50);
    await answerAll(WIN, WIN, [3, 3, 3, 4, 4, 4], LOSE);
    await click(panel(ysolde), "Make it anyway");
    await expect(verdicts()).toHaveText(["Success", "Success", "Success", "Failure"]);
    expect(await stateOf(table, "Ysolde Vane")).toMatchObject({ pain: 2 });
    await click(row(gm.lastCard(), "Odo"), "Write a consequence");
    await submit(gm, { text: "Once around the wheel." });
    await expect(row(odo.lastCard(), "Odo")).toContainText("Once around the wheel.");
    await click(await sheetOf(ysolde), "Breather");
    expect(await stateOf(table, "Ysolde Vane")).toMatchObject({ pain: 0 });

    await ask("Who do the geese pick?");
    for (const name of PARTY) await expectChance(row(gm.lastCard(), name), 59);
    await answerAll(LOSE, WIN, WIN, WIN);
    await expect(verdicts()).toHaveText(["Failure", "Success", "Success", "Success"]);

    await ask("Creep up to the mill");
    await answerAll([1, 2, 2, 3, 3, 4], [4, 4, 4], [4, 4, 4], [1, 2, 2]);
    await expect(odo.lastCard()).toContainText("The group succeeds");
  });

  await scene("4. The door", async () => {
    const anvil = "Anvil on a String";
    await cue("Go to the door");
    await ask("Look the door over");
    for (const name of ["Pip", "Ysolde"]) await expectChance(row(gm.lastCard(), name), 38);
    await answer(brunna, [2, 2, 3]);
    await click(gm.lastCard(), "Drop the hint");
    await expect(pip.lastCard()).toContainText("anvil-shaped");
    await expect(pip.token(anvil)).toHaveCount(0);
    await answer(ysolde, [5, 5, 4]);
    await expect(pip.token(anvil)).toBeVisible();

    await aim(pip, anvil);
    await rollAt(pip, named(await sheetOf(pip), "Disarm trap"), 72, [1, 1, 2]);
    await gm.dice([3, 3]);
    await click(gm.lastCard(), "Spring it");
    await answer(pip, WIN);
    await click(gm.lastCard(), "Apply");
    expect(await healthOf(table, "Pip Tumbledown")).toBe(10);
  });

  await scene("5. Fondue", async () => {
    await cue("Bring on the goblins");
    await cue("Start the fight");
    await expect(gm.locator("#combat .combatant")).toHaveCount(9);
    await expect(gm.locator("#combat")).toContainText("Round 1");

    await gm.select(...GOBLINS);
    await ask("Duck into the steam");
    await click(gm.lastCard(), "Apply to all");
    for (const name of GOBLINS) expect((await stateOf(table, name)).statuses).toEqual(["inCover"]);
    await named(gm.lastCard(), "Undo all").click();

    const foe = async (name: string) => sheetOf(gm, "items", await uuidOf(table, name));
    const failSaves = async (count: number) => {
      for (let save = 0; save < count; save++) await answer(gm, LOSE);
    };

    await aim(gm, "Brunna Flint");
    await rollAt(gm, named(await foe(GOBLINS[0]), "Dagger"), 26, [2, 3, 3]);
    await expect(verdict(gm.lastCard())).toHaveText("Miss");

    await aim(gm, "Pip Tumbledown", "Ysolde Vane");
    await gm.dice([2, 2]);
    await click(await foe("Big Marge"), "Boiling Broth");
    await answer(pip, LOSE);
    await answer(ysolde, WIN);
    await click(gm.lastCard(), "Apply to all");
    expect([await healthOf(table, "Pip Tumbledown"), await healthOf(table, "Ysolde Vane")]).toEqual([5, 10]);

    await aim(gm, "Brother Odo");
    await gm.dice(WIN);
    await click(await foe("Big Marge"), "Feint");
    await named(gm.lastCard(), "Apply").click();
    await gm.dice([6, 5, 5]);
    await named(await foe(GOBLINS[1]), "Dagger").click();
    await expect(gm.lastCard()).toContainText("Exposed");

    await aim(brunna, "Big Marge");
    await brunna.dice(WIN);
    await click(await sheetOf(brunna), "Shove");
    await named(gm.lastCard(), "Apply").click();
    expect((await stateOf(table, "Big Marge")).statuses).toEqual(["prone"]);

    await aim(ysolde, ...GOBLINS);
    await ysolde.dice([4, 4, 4, d3(2), d3(2), 3, 4]);
    await click(await sheetOf(ysolde, "items"), "Fireball");
    await expect(gm.lastCard()).toContainText("Casting: 1 of 2");
    await click(await sheetOf(ysolde, "items"), "Fireball");
    await failSaves(GOBLINS.length);
    await click(gm.lastCard(), "Apply to all");
    for (const name of GOBLINS) expect((await stateOf(table, name)).statuses).toContain("down");

    await aim(odo, "Pip Tumbledown");
    await odo.dice([4, 4, 4, d3(2), 3]);
    await click(await sheetOf(odo, "items"), "Mend Wounds");
    await click(gm.lastCard(), "Apply");
    expect(await healthOf(table, "Pip Tumbledown")).toBe(12);

    const strike = async (seat: Seat, item: string, dice: Face[]) => {
      await aim(seat, "Big Marge");
      await seat.dice(dice);
      await named(await sheetOf(seat, "items"), item).click();
      await expect(gm.lastCard().locator(".roc-title")).toContainText(item);
      await click(gm.lastCard(), "Apply");
    };
    const unhurt = await healthOf(table, "Big Marge");
    await strike(brunna, "Sword", [4, 4, 4, d3(2), d3(3)]);
    await strike(pip, "Bow", [4, 4, 4, d3(2), d3(2), d3(2), d3(2)]);
    expect(await healthOf(table, "Big Marge")).toBe(unhurt - 14);
    // Two more rounds of the same would show nothing new.
    await update(table, "Big Marge", { "system.health.value": 6 });
    await button(gm.locator("#combat"), "nextRound").click();
    await table.settled();
    await strike(ysolde, "Spark", [4, 4, 4, d3(2), d3(2), 3]);
    expect((await stateOf(table, "Big Marge")).statuses).toContain("down");
    await button(gm.locator("#combat"), "endCombat").click();
    await closeWindows(gm);
    await gm.openSheet("JournalEntry.TheGreatCheeseRo");
  });

  await scene("6. Runaway cheese", async () => {
    await declare(pip, "I run on top of it, backwards");
    await click(gm.lastCard(), "Rule of cool");
    await dialog(gm).locator("[name=attribute]").selectOption("dex");
    await dialog(gm).locator("[name=difficulty]").fill("6");
    await expectChance(dialog(gm), 32);
    await submit(gm);
    await table.settled();
    for (const voter of [brunna, ysolde, odo]) await click(voter.lastCard(), "Yes");
    await rigAnswer(table, pip, [3, 3, 3, 4, 4, 4]);
    await named(pip.lastCard(), "Double the action dice").click();
    await expect(verdict(odo.lastCard())).toHaveText("Success");
    await expect(odo.lastCard().locator(".roc-was")).toContainText("Failure");
    await click(panel(pip), "Make it a signature move");
    await submit(pip, { name: "The Cheese Dance" });
    await expect(named(await sheetOf(pip), "The Cheese Dance")).toBeVisible();

    await ask("Stop the cheese");
    await expectChance(row(gm.lastCard(), "Brunna"), 68);
    for (const name of PARTY.slice(1)) await click(row(gm.lastCard(), name), "Leave out");
    await answer(brunna, [3, 3, 3, 4, 4, 4]);
    await click(gm.lastCard(), "Take as pain");
    await expect(brunna.lastCard()).toContainText("Fainting save");
    await answer(brunna, LOSE);
    expect(await stateOf(table, "Brunna Flint")).toMatchObject({ pain: 5, statuses: ["fainted"] });
  });

  await scene("7. The long roll home", async () => {
    await closeWindows(gm);
    await showSidebar(gm, "actors");
    const screen = gm.windows().filter({ hasText: "Waiting for you" });
    await click(gm.locator("#actors"), "GM screen");
    await click(screen, "Breather");
    expect(await stateOf(table, "Brunna Flint")).toMatchObject({ pain: 0, statuses: [] });

    await click(screen, "Show to the table");
    const task = (seat: Seat) => seat.locator("#chat .roc-task");
    for (const [seat, dice] of [
      [brunna, [4, 4, 4, 3, 3, 3]],
      [pip, LOSE],
      [odo, [5, 5, 4, 3, 3, 3]],
      [ysolde, [5, 5, 5, 3, 3, 3]],
    ] as const) {
      await seat.dice([...dice]);
      await click(task(seat), "Contribute");
    }
    await expect(task(gm)).toContainText("Finished, with 5 of 5 points");

    await click(screen, "Level up the party");
    for (const seat of players) await expect(panel(seat)).toContainText(/rank/i);
    await click(screen, "Night's rest");
    await agree(gm);
    await table.settled();
    const party = await gm.run(
      (names) => names.map((name) => game.actors.getName(name).system).map((each) => [each.level, each.health.value]),
      PARTY,
    );
    expect(party).toEqual([23, 15, 14, 17].map((health) => [2, health]));
  });

  for (const seat of table.seats) expect((await seat.notices()).filter(({ type }) => type !== "info")).toEqual([]);
});

test("a player whose only character is Dead, and unassigned, may pick another", async ({ open }) => {
  const table = await open({ players: 1 });
  await toggle(table, "Brannoc", "dead");
  await asGm(table, async () => void (await game.users.players[0].update({ character: null })));
  await expect(panel(table.player1)).toContainText("Build your own");
});

test("Pick your hero follows a ready hero's name and origins", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await asGm(table, async () => void (await game.actors.getName("Brannoc").delete()));
  await expect(panel(player1)).toContainText("Build your own");
  await asGm(
    table,
    async () =>
      void (await Actor.create({ name: "Nell", type: "character", flags: { "rule-of-cool": { starter: true } } })),
  );
  await expect(panel(player1)).toContainText("Nell");
  await asGm(table, async () => void (await game.actors.getName("Nell").update({ name: "Nora" })));
  await expect(panel(player1)).toContainText("Nora");
  await asGm(
    table,
    async () =>
      void (await Item.create(
        { type: "origin", name: "Cook", system: { kind: "class" } },
        { parent: game.actors.getName("Nora") },
      )),
  );
  await expect(panel(player1)).toContainText("Cook");
  await asGm(table, async () => void (await game.actors.getName("Nora").delete()));
  await expect(panel(player1)).not.toContainText("Nora");
});

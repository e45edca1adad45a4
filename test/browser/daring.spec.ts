// What no other table has, played with the chat closed: making it anyway, a signature move, and the story of a fight.
import { button, dialog, option, panel, submit, verdict } from "./steps/page.ts";
import { propose, request, rigAnswer } from "./steps/play.ts";
import { changeSession, readChronicle } from "./steps/sessions.ts";
import { endFight, expectTurningPoint, nextForecast, OGRE, startDuel } from "./steps/story.ts";
import { act } from "./steps/turn.ts";
import { give, stateOf, update } from "./steps/world.ts";
import { expect, test } from "./support/index.ts";

const WALTZ = "Chandelier Waltz";

test("one hero makes a leap anyway and faints, and another's signature move turns the next session's fight", async ({
  open,
}) => {
  const table = await open({ closed: true });
  const { gm, player1: brannoc, player2: isaude } = table;
  await changeSession(table, "startSession");

  await update(table, "Isaude", { "system.pain.value": 4 });
  await request(table, ["Isaude"], { kind: "test", attribute: "dex", difficulty: 0, words: "Leap the chasm" });
  await rigAnswer(table, isaude, [4, 4, 4, 4, 4, 4]);
  await button(panel(isaude), "rollAttempt").click();
  await expect(verdict(panel(isaude))).toHaveText("Failure");
  await expect(button(panel(isaude), "push")).toContainText(/Make it anyway: \d pain\s*Calls for a fainting save/);
  await button(panel(isaude), "push").click();
  await expect(verdict(panel(isaude))).toHaveText("Success");
  await rigAnswer(table, isaude, [1, 2, 2, 5, 5, 5]);
  await button(panel(isaude), "rollAttempt").click();
  await expect.poll(async () => (await stateOf(table, "Isaude")).statuses).toEqual(["fainted"]);

  await give(brannoc, { name: "Swing", type: "ability", system: { roll: "attack", damage: "19", uses: { max: 2 } } });
  await brannoc.target("Goblin 1");
  await brannoc.dice([3, 3, 4]);
  await brannoc.run(async () => void (await game.user.character.items.getName("Swing").use()));
  await expect(panel(brannoc)).not.toContainText("At stake");
  await propose(brannoc, panel(brannoc), "Off the chandelier, boots first");
  for (const voter of [isaude, gm]) await button(panel(voter), "voteYes").click();
  await option(panel(brannoc), "doubleAction").click();
  await button(panel(brannoc), "coinMove").click();
  await submit(brannoc, { name: WALTZ });
  await expect(dialog(brannoc)).toHaveCount(0);
  await button(panel(gm), "apply").click();

  await changeSession(table, "startSession");
  await startDuel(table);
  for (const health of [14, 10, 10, 7]) {
    await update(table, "Brannoc", { "system.health.value": health });
    await nextForecast(table);
  }
  await rigAnswer(table, brannoc, [3, 3, 4]);
  await act(brannoc, WALTZ, OGRE);
  await expect(panel(brannoc)).toContainText("Signature move!");
  await button(panel(gm), "apply").click();
  await table.settled();
  await nextForecast(table);
  await update(table, OGRE, { "system.health.value": 0 });
  await endFight(table);
  for (const seat of table.seats) await expectTurningPoint(seat, WALTZ);

  await changeSession(table, "endSession");
  const chronicle = await readChronicle(isaude);
  await expect(chronicle).toContainText(`Brannoc has a new signature move: ${WALTZ}`);
  await expect(chronicle).toContainText(`Brannoc used a signature move: ${WALTZ}`);
  await expect(chronicle).toContainText(new RegExp(`From \\d+% to \\d+%: .*${WALTZ}`));
});

// Who rolls the dice that a card asks for.
import { d3 } from "../browser/steps/dice.ts";
import { button, option } from "../browser/steps/page.ts";
import { request, send, winVote } from "../browser/steps/play.ts";
import { expect, test, wait } from "./support/index.ts";

const TEST = { kind: "test", attribute: "dex", difficulty: 20 };
const CHECK = { kind: "check", stat: "mind", skills: ["lore"] };

/** Asks the first player, whose character gets two ranks of Lore. */
async function ask(table, asked: object) {
  await rankLore(table, 2);
  return request(table, [await table.player1.run(() => game.user.character.name)], asked);
}

async function rankLore(table, rank: number) {
  await table.player1.run(
    async (rank) => void (await game.user.character.update({ "system.skills.lore.rank": rank })),
    rank,
  );
  await table.settled();
}

async function answer(table, id: string) {
  await button(table.player1.card(id), "rollAttempt").click();
  await table.settled();
}

const diceOn = ({ gm }, id: string) =>
  gm.run((id) => {
    const [{ actionDice, skills, resistanceDice }] = game.messages.get(id).system.toObject().attempts;
    return [actionDice, skills.flatMap(({ faces }) => faces), resistanceDice];
  }, id);

const overhear = ({ gm }) =>
  gm.run(() => {
    globalThis.sentDice = [];
    game.socket.on(
      "system.rule-of-cool",
      ({ action, dice }) => action === "rollAttempt" && sentDice.push(dice ?? null),
    );
  });

const setFainted = ({ gm, player1 }, active: boolean) =>
  player1
    .run(() => game.user.character.id)
    .then((id) =>
      gm.run(
        async ([id, active]) => void (await game.actors.get(id).toggleStatusEffect("fainted", { active })),
        [id, active],
      ),
    );

test("a player rolls the action and skill dice, and the referee the resistance and the hook", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  for (const seat of table.seats)
    await seat.run(() => {
      globalThis.heard = 0;
      Hooks.on("ruleOfCool.roll", () => heard++);
    });
  const tested = await ask(table, TEST);
  await player1.dice([1, 2, 3]);
  await gm.dice([4, 5, 6]);
  await answer(table, tested);
  expect(await diceOn(table, tested)).toEqual([[1, 2, 3], [], [4, 5, 6]]);
  const checked = await ask(table, CHECK);
  await player1.dice([2, 3, 4, d3(1), d3(3)]);
  await answer(table, checked);
  expect(await diceOn(table, checked)).toEqual([[2, 3, 4], [1, 3], []]);
  expect(await Promise.all(table.seats.map((seat) => seat.run(() => heard)))).toEqual([2, 0]);
});

test("a blind roll never passes through its player's hands", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await overhear(table);
  const id = await ask(table, { ...TEST, visibility: "blind" });
  await player1.dice([6, 6, 6]);
  await gm.dice([1, 2, 3, 4, 5, 6, 2, 2, 2, 3, 3, 3]);
  await answer(table, id);
  expect([await player1.diceLeft(), await gm.run(() => sentDice)]).toEqual([3, [null]]);
  expect(await diceOn(table, id)).toEqual([[1, 2, 3], [], [4, 5, 6]]);
  const second = await ask(table, { ...TEST, visibility: "blind" });
  await send(player1, { action: "rollAttempt", card: second, attempt: "a0", dice: [[6, 6, 6], []] });
  expect(await diceOn(table, second)).toEqual([[2, 2, 2], [], [3, 3, 3]]);
});

test("the referee refuses faces of the wrong count or range, and writes nothing", async ({ open }) => {
  const table = await open({ players: 1 });
  const id = await ask(table, CHECK);
  const actions = [[6, 6], [6, 6, 6, 6], [7, 1, 1], [0, 1, 1], [1.5, 1, 1], ["6", 1, 1], null];
  const skills = [[1], [1, 1, 1], [4, 1], "11"];
  const wrong = [
    ...actions.map((faces) => [faces, [1, 1]]),
    ...skills.map((faces) => [[1, 2, 3], faces]),
    [],
    null,
    18,
  ];
  await table.clearWrites();
  const reasons = await send(
    table.player1,
    ...wrong.map((dice) => ({ action: "rollAttempt", card: id, attempt: "a0", dice })),
  );
  expect(reasons).toEqual(wrong.map(() => "wrongDice"));
  expect(await table.writes()).toEqual([]);
});

test("a retry over a slow line sends the same faces", async ({ open }) => {
  const table = await open({ players: 1 });
  const id = await ask(table, TEST);
  await overhear(table);
  await table.player1.dice([1, 2, 3, 6, 6, 6]);
  await table.delay(table.player1, 3000);
  await answer(table, id);
  await wait(15_000);
  expect(await table.gm.run(() => sentDice)).toEqual([
    [[1, 2, 3], []],
    [[1, 2, 3], []],
  ]);
});

test("a refusal is no reroll, and a new rank adds only its own die", async ({ open }) => {
  const table = await open({ players: 1 });
  const id = await ask(table, CHECK);
  await table.player1.dice([1, 2, 3, d3(1), d3(2), d3(3), 6, 6, 6]);
  await setFainted(table, true);
  await answer(table, id);
  expect([await diceOn(table, id), await table.player1.diceLeft()]).toEqual([[[], [], []], 4]);
  await setFainted(table, false);
  await rankLore(table, 3);
  await answer(table, id);
  expect(await diceOn(table, id)).toEqual([[1, 2, 3], [1, 2, 3], []]);
});

test("dice that waited on a vote are rolled by whoever chooses the option", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const id = await ask(table, TEST);
  await winVote(table, player1, id);
  await player1.dice([1, 2, 3]);
  await gm.dice([4, 5, 6]);
  await option(player1.card(id), "doubleAction").click();
  await table.settled();
  expect(await diceOn(table, id)).toEqual([[1, 2, 3], [], [4, 5, 6]]);
});

test("physical dice answer a request, d3s included, and the referee is never asked for any", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  for (const seat of table.seats)
    await seat.run(async () => {
      CONFIG.Dice.fulfillment.methods.tray = { label: "Tray", interactive: true };
      await game.settings.set("core", "diceConfiguration", { d6: "tray", d3: "tray" });
    });
  const throwByHand = async (id: string, ...dice: [string, number][]) => {
    await answer(table, id);
    expect(await player1.run((dice) => dice.every((die) => Roll.registerResult("tray", ...die)), dice)).toBe(true);
    await table.settled();
    return diceOn(table, id);
  };
  const checked = await throwByHand(await ask(table, CHECK), ["d6", 5], ["d3", 2], ["d6", 4], ["d6", 1], ["d3", 3]);
  expect(checked).toEqual([[5, 4, 1], [2, 3], []]);
  // A face that no d6 has is refused, and only that die is asked for again.
  const tested = await ask(table, TEST);
  await gm.dice([4, 5, 6]);
  expect(await throwByHand(tested, ["d6", 2], ["d6", 9], ["d6", 3])).toEqual([[], [], []]);
  expect(await throwByHand(tested, ["d6", 1])).toEqual([[2, 3, 1], [], [4, 5, 6]]);
});

// Every card, in every state that has a look of its own.
import { expect, type Table } from "../support/index.ts";
import { addFoes, joinFight } from "../steps/crowd.ts";
import { d3, LOSE, WIN } from "../steps/dice.ts";
import { giveClass } from "../steps/levels.ts";
import { configure, nextRound, nextTurn, toggle, update } from "../steps/world.ts";
import { type Dealer, dealerAt } from "./dealer.ts";
import { FOES } from "./furnish.ts";

const PITCH = "I swing from the chandelier and land boots first";
const STRENGTH = { attribute: "str", difficulty: 6 };
const HIT = [6, 5, 4, d3(2)];

async function dealRolls({ gm }: Table, { note, post }: Dealer) {
  await post("success", "rollTest", STRENGTH, WIN);
  await post("failure", "rollSave", { attribute: "dex", difficulty: 6 }, LOSE);
  await post("tie", "rollTest", { attribute: "knw", difficulty: 0, modifier: 0 }, [3, 3, 4, 3, 3, 4, 2]);
  await post("critical success", "rollTest", STRENGTH, [6, 6, 6, 1, 2, 3]);
  await post("critical failure", "rollTest", STRENGTH, [1, 1, 1, 1, 2, 3]);
  await post("check", "rollCheck", { stat: "body", skills: ["strength", "finesse"], target: 12 }, [4, 3, 5, d3(2)]);

  await post("blind", "rollTest", { ...STRENGTH, visibility: "blind" }, WIN);

  await gm.run(async () => {
    const roll = await game.system.api.dice.TestRoll.from({ modifier: 3, difficulty: 6 }).evaluate();
    await roll.toMessage({ flavor: "The leap" });
  });
  await note("macro");
}

async function dealSession({ gm }: Table, { post }: Dealer) {
  await post("recap", "api.endSession", {}, [], gm);
  await post("new session", "api.startSession", {}, [], gm);
}

async function dealVotes({ gm, player1: hero, player2: friend }: Table, { note, post, press, answer }: Dealer) {
  async function propose(state: string, options = {}) {
    await post(state, "rollTest", { ...STRENGTH, ...options }, LOSE);
    await press(hero, "proposeCool");
    await answer({ pitch: PITCH }, hero);
  }

  async function agree() {
    for (const seat of [friend, gm]) await press(seat, "voteYes");
  }

  await propose("vote chosen");
  await agree();
  await press(hero, "chooseCool", "[data-option=fixResistance]");
  for (const state of ["deed to name", "deed named"]) {
    await propose(state);
    await agree();
    await press(hero, "chooseCool", "[data-option=doubleAction]");
  }
  await press(hero, "coinMove");
  await answer({ name: "The Chandelier Waltz" }, hero);
  await post("signature move", "The Chandelier Waltz.use", {}, LOSE);
  await post("near miss", "rollTest", { attribute: "str", difficulty: 4 }, [3, 3, 3, 3, 3, 3]);
  await post("made anyway", "rollTest", { attribute: "str", difficulty: 4 }, [3, 3, 3, 3, 3, 3]);
  await press(hero, "push");
  await propose("vote open");
  await propose("vote passed");
  await agree();
  await propose("vote vetoed");
  await press(gm, "voteNo");
  await post("options before the roll", "rollTest", { ...STRENGTH, pitch: PITCH });
  await agree();
  await propose("private roll", { visibility: "gm" });
  await note("private vote");
  await post("vote on a hit", "Dagger.use", { targets: ["Ogre"] }, [6, 6, 5, d3(3)]);
  await press(hero, "proposeCool");
  await answer({}, hero);
  await agree();
}

async function dealAttacks({ gm }: Table, { post, press, answer }: Dealer) {
  await post("attack without a target", "Dagger.use", { targets: [] }, HIT);
  await post("attack", "Maul.use", { targets: ["Bandit"] }, HIT);
  await post("applied", "Dagger.use", { targets: ["Bandit"] }, HIT);
  await press(gm, "apply");
  await post("stale", "Dagger.use", { targets: ["Cutpurse"] }, HIT);
  await press(gm, "apply");
  await press(gm, "correctDifficulty");
  await answer({ difficulty: "30" });
  await post("six targets", "Dagger.use", { targets: FOES }, [3, 3, 2, d3(1)]);
  await post("spell with saves", "Fan of Embers.use", { targets: ["Ogre", "Wolf", "Isaude"] });
  await press(gm, "rollAttempt", "", WIN);

  const crowd = { attackers: FOES, targets: ["Brannoc", "Isaude"] };
  await post("group attack", "api.groupAttack", crowd, [6, 5, 4], gm);
  await post("spell without damage", "Witchlight.use", {}, HIT);
  await post("healing", "Second Wind.use");
}

async function dealTricks(table: Table, { post, press }: Dealer) {
  const { gm, player1: hero } = table;
  await hero.target("Goblin 1");
  await post("maneuver", "maneuver", "shove", WIN);
  await hero.target("Goblin 1");
  await gm.run(async () => void (await game.actors.getName("Ogre").toggleStatusEffect("prone")));
  await post("resisted, with a weapon", "Low Blow.use", { targets: ["Ogre"] }, HIT);
  await press(gm, "rollAttempt", "", LOSE);
  await post("open to a reaction", "Bandit.rollStrike", { targets: ["Brannoc"] }, [6, 6, 5], gm);
  await post("answered by a reaction", "Wolf.rollStrike", { targets: ["Brannoc"] }, [4, 3, 3], gm);
  await press(hero, "react");
}

async function dealRequests({ gm, player1: hero, player2: friend }: Table, { post, press, answer }: Dealer) {
  const six = ["Brannoc", "Isaude", ...FOES.slice(2)];
  const asked = { actors: six, kind: "test", attribute: "dex", difficulty: 3 };
  await post("request", "api.request", { ...asked, words: "The bridge gives way." }, [], gm);
  await press(friend, "rollAttempt", "", [6, 6, 6, 1, 2, 3]);
  await post("group", "api.request", { ...asked, group: "most" }, [], gm);
  for (const seat of [hero, friend, gm, gm, gm, gm]) await press(seat, "rollAttempt", "", seat === gm ? WIN : LOSE);

  await post("declaration", "declare", "I bar the door with the bench.");
  await post("ruled done", "declare", "I light the lantern.");
  await press(gm, "rule", "[data-ruling=done]");
  await post("ruled a roll", "declare", "I leap the gap.");
  await press(gm, "rule", "[data-ruling=roll]");
  await answer({ difficulty: "9" });

  const search = { actors: ["Brannoc"], kind: "search", difficulty: 12, find: "A brass key", hint: "A cold draught" };
  await post("search found", "api.request", search, [], gm);
  await press(hero, "rollAttempt", "", HIT);
  await post("search failed", "api.request", search, [], gm);
  await press(hero, "rollAttempt", "", [1, 2, 2, d3(1)]);
  await post("search without a number", "rollSearch", {}, HIT);
  await post("interrogation won", "rollInterrogation", { subject: "Bandit" }, [6, 6, 5]);
  await post("interrogation lost", "rollInterrogation", { subject: "Ogre" }, [1, 1, 2]);
  await post("trap fumbled", "rollTrap", { trap: "Spiked pit" }, [1, 1, 2, d3(1)]);
  await post("trap sprung", "Spiked pit.spring", { targets: ["Brannoc"] }, [], gm);
}

async function dealNotes({ gm }: Table, { post }: Dealer) {
  await post("task", "Build a raft.showInChat", {}, [], gm);
  await post("contribution", "Build a raft.use", {}, WIN);
  await post("item", "Rope.showInChat");
  await post("rest", "takeBreather");
}

async function dealRisks({ gm, player1: hero }: Table, { post, press }: Dealer) {
  const narrowly = [4, 4, 4, 3, 3, 2];
  await post("risk", "rollTest", { ...STRENGTH, riskLevel: 2, riskTo: "effect" }, narrowly);
  await post("soak", "rollTest", { ...STRENGTH, riskLevel: 3, riskTo: "soak" }, narrowly);
  await press(hero, "apply");
  await post("fainting", "rollTest", { ...STRENGTH, riskLevel: 1, riskTo: "pain" }, narrowly);
  await press(gm, "apply");
  await press(hero, "rollAttempt", "", LOSE);
}

async function dealLevel(table: Table, { post }: Dealer) {
  const { gm, player1 } = table;
  await giveClass(table, player1, "Fighter");
  await post("level", "api.levelUpParty", {}, [], gm);
}

/** The fight is left running, with Isaude in flames. */
async function dealFight(table: Table, { note, press }: Dealer) {
  const rats = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 3);
  await toggle(table, "Isaude", "burning");
  await joinFight(table, ["Brannoc", "Isaude", ...rats]);
  await table.gm.run(async () => void (await game.combat.rollAll()));
  await note("initiative");
  await table.gm.run(async () => void (await game.combat.startCombat()));
  await nextRound(table);
  await note("burning");
  await update(table, "Brannoc", { "system.health.value": 0 });
  const isLastStand = () => table.gm.run(() => Boolean(game.messages.contents.at(-1).system.lastStand));
  for (let turn = 0; turn < 3 && !(await isLastStand()); turn++) await nextTurn(table);
  await note("last stand");
  await press(table.player1, "rollAttempt", "", WIN);
}

/** Fills a furnished table's chat. Returns each card's message id by the name of its state. */
export async function dealCards(table: Table): Promise<Record<string, string>> {
  const dealer = dealerAt(table);
  for (const deal of [
    dealRolls,
    dealSession,
    dealVotes,
    dealAttacks,
    dealTricks,
    dealRequests,
    dealNotes,
    dealRisks,
    dealLevel,
    dealFight,
  ])
    await deal(table, dealer);
  return dealer.cards;
}

/** Posts the welcome card as a new world would, with a player who has no character yet. */
export async function showWelcome(table: Table) {
  await table.gm.run(async () => void (await game.users.getName("Player 2").update({ character: null })));
  await configure(table, { welcomed: false });
  await expect(table.gm.lastCard().locator("button[data-chore=characters]")).toBeVisible();
}

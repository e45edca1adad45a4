// @module-tag full
import { ChanceTables } from "../../src/rules/forecast/chances.ts";
import { Side } from "../../src/rules/forecast/combatant.ts";
import { SeededDice } from "../../src/rules/forecast/random.ts";
import { Tactics } from "../../src/rules/forecast/tactics.ts";
import { forecast } from "../browser/steps/forecast.ts";
import { configure } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";
import { effect } from "./support/tricks.ts";

const FIGHTS = Number(process.env.FORECAST_FIGHTS ?? 60);
const STANDARD_ERRORS = 3;

const SHIELD = 4;

const actor = (type, name, max, system, items) => ({
  name,
  type,
  system: { level: 3, health: { max }, ...system },
  items,
});
const ONCE = { uses: { max: 1, per: "fight" } };
const ROUND = { duration: { rounds: 1 } };
const rising = (attribute, onSuccess) => ({ save: { attribute, difficulty: 1, rising: true, onSuccess } });

const KNIGHT = actor("character", "Knight", 7, { skills: { strength: { rank: 1 } } }, [
  { name: "Sword", type: "weapon", system: { bonus: 1, tags: ["blade"], extra: { damage: "2", condition: "prone" } } },
  { name: "Smite", type: "ability", system: { withWeapon: true, damage: "1d3", tags: ["holy"], ...ONCE } },
]);
const BLAST = { roll: "none", damage: "1d3", tags: ["fire"], targets: 2, condition: "burning" };
const MAGE = actor("character", "Mage", 5, {}, [
  { name: "Staff", type: "weapon", system: { damage: "1d3" } },
  { name: "Blast", type: "spell", system: { ...BLAST, ...rising("dex", "half"), ...ONCE } },
  { name: "Mend", type: "spell", system: { roll: "none", damage: "1d3", heals: true, uses: { max: 1 } } },
  {
    name: "Shield",
    type: "spell",
    system: { reaction: true, ...ONCE },
    effects: [effect("Shield", { "bonuses.defense": SHIELD }, { until: "usersTurn" }, ROUND)],
  },
]);
const HEALS = { eachTurn: { damage: "1", heals: true }, onlyIf: { condition: "burning", has: false } };
const TROLL = actor("creature", "Troll", 11, { weakTo: ["fire"] }, [
  { name: "Fist", type: "weapon", system: { bonus: 2, damage: "1d3" } },
  { name: "Regrowth", type: "ability", effects: [effect("Regrowth", {}, HEALS, { transfer: true })] },
]);
const CLAW = { bonus: 2, condition: "held", conditionUntil: "save", ...rising("str", "rider") };
const GHOUL = actor("creature", "Ghoul", 6, { resists: ["blade"], immuneTo: ["prone"] }, [
  { name: "Claw", type: "weapon", system: CLAW },
]);

/** Runs in the GM's seat, and leaves its steps there as `arena`. A card is drawn only to press its Roll button. */
async function buildArena(sources) {
  const message = CONFIG.ChatMessage.documentClass.prototype;
  const draw = message.renderHTML;
  message.renderHTML = async () => document.createElement("li");
  foundry.applications.api.ApplicationV2.prototype.render = async () => {};
  ui.combat.render = async () => {};
  const actors = await Actor.createDocuments(sources);
  let combat;
  globalThis.arena = {
    end: async () => void (await combat.delete()),
    async begin() {
      for (const actor of actors) {
        const lasting = actor.effects.filter(({ statuses }) => !statuses.has("down")).map(({ id }) => id);
        if (lasting.length) await actor.deleteEmbeddedDocuments("ActiveEffect", lasting);
        await actor.update({ system: { health: { value: null }, rest: { nights: actor.system.rest.nights + 1 } } });
      }
      await ChatMessage.deleteDocuments([...game.messages.keys()]);
      combat = await Combat.create({ active: true });
      await combat.createEmbeddedDocuments(
        "Combatant",
        actors.map(({ id }) => ({ actorId: id })),
      );
      await combat.rollAll();
      await combat.startCombat();
    },
    next: async () => void (await combat.nextTurn()),
    async use(user, id, places) {
      const [actor, targets] = [actors[user], places.map((place) => actors[place])];
      await (actor.items.get(id)?.use({ targets }) ?? actor.maneuver(id.replace(/0+$/, ""), { targets }));
    },
    lastAttack: () => game.messages.contents.findLast(({ system }) => system.use?.isAttack).system.result,
    async rollWhatWaits() {
      const waits = ({ actionDice, dropped }) => !actionDice.length && !dropped;
      const card = game.messages.find(({ system }) => system.attempts?.some(waits));
      if (!card) return false;
      const drawn = document.body.appendChild(await draw.call(card));
      drawn.querySelector("[data-action=rollAttempt]").click();
      drawn.remove();
      return true;
    },
    read: () => ({
      round: combat.round,
      current: actors.indexOf(combat.combatant.actor),
      states: actors.map((actor) => ({
        health: actor.system.health.value,
        place: combat.turns.findIndex((each) => each.actor === actor),
        keys: [...actor.allApplicableEffects()].map(({ statuses, name }) => [...statuses][0] ?? name),
      })),
    }),
  };
  return actors.map(({ id }) => id);
}

/** The tactics only choose, from what the documents say. Every die, verdict, wound and turn is the documents' own. */
async function playFight(table, party, dice, seen) {
  const step = (name, ...args) => table.gm.run(([method, given]) => globalThis.arena[method](...given), [name, args]);
  const everybody = [...party.members, ...party.enemies.members];
  const [knight, mage] = party.members;
  const tactics = everybody.map((each) => new Tactics(each, dice));
  const effects = everybody.flatMap(({ fighter }) => [fighter, ...fighter.actions].flatMap((each) => each.effects));
  const fight = { rounds: 0, down: 0, knight: 0, mage: 0 };

  /** What the foes have lost since the last look is the dealer's doing. */
  async function look(dealer) {
    const { round, current, states } = await step("read");
    for (const bearer of everybody) {
      const { health, place, keys } = states[bearer.index];
      if (!bearer.side.isParty) fight[dealer === knight ? "knight" : "mage"] += Math.max(0, bearer.health - health);
      bearer.setHealth(health);
      bearer.place = place;
      for (const borne of bearer.borne) bearer.end(borne);
      for (const effect of effects.filter(({ key }) => keys.includes(key))) {
        bearer.putOn({ effect, bearer, counts: false });
        seen.add(effect.key);
      }
      if (round > fight.rounds) bearer.beginRound();
    }
    fight.rounds = round;
    fight.down ||= Number(party.members.some(({ health }) => health === 0));
    return everybody[current];
  }
  async function play(...given) {
    await step(...given);
    do await table.settled();
    while (await step("rollWhatWaits"));
  }
  async function use(user, move, targets) {
    user.pay(move);
    await play(
      "use",
      user.index,
      move.action.id,
      targets.slice(0, move.action.targets).map(({ index }) => index),
    );
  }
  async function answer(attacker) {
    const [shield] = tactics[mage.index].reactions(mage.place < attacker.place);
    const { outcome, margin, critical } = await step("lastAttack");
    if (shield && outcome === "success" && !critical && margin < SHIELD) await use(mage, shield, []);
  }
  const isOn = () => party.awake.length > 0 && party.enemies.awake.length > 0;

  for (const each of everybody) each.begin();
  await play("begin");
  // Only the mage's fire does damage as a turn starts.
  for (let user = await look(mage); isOn(); user = await look(mage)) {
    tactics[user.index].beginTurn();
    for (let choice; isOn() && (choice = tactics[user.index].next());) {
      await use(user, choice.move, choice.targets);
      if (choice.move.action.isAttack && choice.targets[0] === mage) await answer(user);
      await look(user);
    }
    if (isOn()) await play("next");
  }
  await play("end");
  return { ...fight, win: Number(party.awake.length > 0) };
}

test(
  `the forecast agrees with ${FIGHTS} fights played through the documents`,
  { timeout: FIGHTS * 20_000 },
  async ({ open }) => {
    const table = await open({ players: 1, nocanvas: true });
    await configure(table, { autoApply: true, actionLimit: "block" });
    await table.drop("player1");
    const ids = await table.gm.run(buildArena, [KNIGHT, MAGE, TROLL, GHOUL]);
    const expected = await forecast(table.gm, ids.slice(0, 2), ids.slice(2));
    // A fight that either side may win tells most.
    expect(expected.win).toSatisfy((win) => win > 0.3 && win < 0.8);

    [expected.knight, expected.mage] = expected.damageByMember;

    const party = Side.of(expected.sides, new ChanceTables({}));
    const [dice, seen, played] = [new SeededDice(2), new Set(), []];
    while (played.length < FIGHTS) played.push(await playFight(table, party, dice, seen));

    expect([...seen]).toEqual(expect.arrayContaining(["burning", "held", "prone", "Guard", "Help", "Shield"]));

    for (const figure of ["win", "rounds", "down", "knight", "mage"]) {
      const values = played.map((fight) => fight[figure]);
      const mean = values.reduce((total, value) => total + value) / FIGHTS;
      const variance = values.reduce((total, value) => total + (value - mean) ** 2, 0) / (FIGHTS - 1);
      const error = Math.sqrt(variance / FIGHTS + variance / expected.fights);
      expect(Math.abs(mean - expected[figure]), `${figure}: ${mean} against ${expected[figure]}`).toBeLessThan(
        STANDARD_ERRORS * error,
      );
    }
    expect(await table.gm.notices()).toEqual([]);
  },
);

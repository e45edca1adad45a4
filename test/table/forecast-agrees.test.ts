// @module-tag full
import { seededDie } from "../../src/rules/forecast/random.ts";
import { Tactics } from "../../src/rules/forecast/tactics.ts";
import { forecast } from "../browser/steps/forecast.ts";
import { configure } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const FIGHTS = Number(process.env.FORECAST_FIGHTS ?? 200);
const STANDARD_ERRORS = 3;

const health = (max) => ({ health: { max } });
const KNIGHT = {
  name: "Knight",
  type: "character",
  system: { ...health(6), skills: { strength: { rank: 1 } } },
  items: [{ name: "Whip", type: "weapon", system: { bonus: 1, condition: "exposed" } }],
};
const BLAST = { roll: "none", damage: "2d3", targets: 2, save: { attribute: "dex", difficulty: 2 }, uses: { max: 1 } };
const MAGE = {
  name: "Mage",
  type: "character",
  system: health(4),
  items: [
    { name: "Staff", type: "weapon", system: { damage: "1d3" } },
    { name: "Blast", type: "spell", system: BLAST },
    { name: "Mend", type: "spell", system: { roll: "none", damage: "1d3", heals: true, uses: { max: 1 } } },
  ],
};
const WOLF = {
  name: "Wolf",
  type: "creature",
  system: health(5),
  items: [{ name: "Bite", type: "weapon", system: { bonus: 2, damage: "1d3" } }],
};
const IMP = {
  name: "Imp",
  type: "creature",
  system: health(4),
  items: [{ name: "Cinder", type: "weapon", system: { bonus: 2, condition: "burning" } }],
};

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
    async begin() {
      await combat?.delete();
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
    async use(user, item, targets) {
      await actors[user].items.get(item).use({ targets: targets.map((place) => actors[place]) });
    },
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
      states: actors.map(({ system, statuses }) => ({
        health: system.health.value,
        effects: [...statuses].map((key) => ({ key })),
        added: { moment: system.moment },
      })),
    }),
  };
  return actors.map(({ id }) => id);
}

/** The tactics only choose. Every die, verdict, wound and turn is the documents' own. */
async function playFight(table, { party, foes }, tactics) {
  const step = (name, ...args) => table.gm.run(([method, given]) => globalThis.arena[method](...given), [name, args]);
  const fighters = [...party, ...foes].map((fighter) => ({ ...fighter }));
  const sides = [fighters.slice(0, party.length), fighters.slice(party.length)];
  const used = [];
  let [wentDown, now] = [false, {}];

  async function look() {
    now = await step("read");
    for (const [place, state] of now.states.entries()) Object.assign(fighters[place], state);
    wentDown ||= sides[0].some((member) => member.health === 0);
  }
  async function play(...given) {
    await step(...given);
    do await table.settled().then(look);
    while (await step("rollWhatWaits"));
  }
  const stands = (side) => side.some((fighter) => fighter.health > 0);

  await play("begin");
  while (sides.every(stands)) {
    const fighter = fighters[now.current];
    const gangsUp = sides[0].includes(fighter);
    const [friends, enemies] = gangsUp ? sides : sides.toReversed();
    for (let [left, attacked] = [2, false]; left && fighter.health && stands(enemies); left--) {
      const usable = fighter.actions.filter(
        (action) => !(attacked && action.isAttack) && used.filter((each) => each === action).length < action.uses,
      );
      const { action, targets } = tactics.choose({ fighter, usable, friends, enemies, gangsUp }) ?? {};
      if (!action) break;
      used.push(action);
      attacked ||= action.isAttack;
      await play(
        "use",
        now.current,
        action.id,
        targets.map((target) => fighters.indexOf(target)),
      );
    }
    if (sides.every(stands)) await play("next");
  }
  return { win: Number(stands(sides[0])), rounds: now.round, down: Number(wentDown) };
}

test(
  `the forecast agrees with ${FIGHTS} fights played through the documents`,
  { timeout: FIGHTS * 5000 },
  async ({ open }) => {
    const table = await open({ players: 1, nocanvas: true });
    await configure(table, { autoApply: true, actionLimit: "block" });
    await table.drop("player1");
    const ids = await table.gm.run(buildArena, [KNIGHT, MAGE, WOLF, IMP]);
    const expected = await forecast(table.gm, ids.slice(0, 2), ids.slice(2));
    // A fight that either side may win tells most.
    expect(expected.win).toSatisfy((win) => win > 0.3 && win < 0.8);

    const [tactics, played] = [new Tactics(seededDie(2)), []];
    while (played.length < FIGHTS) played.push(await playFight(table, expected.sides, tactics));

    for (const figure of ["win", "rounds", "down"]) {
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

// Each move does one thing to the table and the same to the model. It says what, before it does it.
import { LOSE } from "../../browser/steps/dice.ts";
import { refuse, takePain } from "../../browser/steps/history.ts";
import { button } from "../../browser/steps/page.ts";
import { rigAnswer, send, use } from "../../browser/steps/play.ts";
import { BEGGAR, LURKER, SECRET_DL, SECRET_WORDS } from "../../browser/steps/secrets.ts";
import { configure, update } from "../../browser/steps/world.ts";
import { expect } from "../support/index.ts";
import { BYSTANDERS, type Game } from "./game.ts";
import { GOODS_MOVES } from "./goods.ts";
import { EFFECT_ROUNDS, EFFECTS } from "./model.ts";

const HIT = "hit-t0";
const RISK = "risk-a0";
/** Well within the changes that an actor can undo. */
const RECENT = 10;

/** The assistant GM uses an item of a secret creature's, which needs no roll. */
function cast(play: Game, target, item) {
  const useBolt = async (caster, [name, { system, effects }]) => {
    const data = { type: "gear", name: "Bolt", system: { roll: "none", consumed: false, ...system }, effects };
    const bolt = await Item.create(data, { parent: caster });
    const { id } = await bolt.use({ targets: [game.scenes.active.tokens.getName(name).actor] });
    await bolt.delete();
    return id;
  };
  return play.on({ name: BEGGAR }, useBolt, [target.name, item], play.table.gm2);
}

async function land(play: Game, actor, change, item) {
  const card = await cast(play, actor, item);
  if (!play.rules.autoApply || actor.name === LURKER) await send(play.table.gm2, { action: "apply", card, slot: HIT });
  await play.findLine(actor, actor.add({ ...change, card, slot: HIT }), /Bolt/);
}

function putOn(play: Game, actor, effect: string) {
  const changes = [{ key: "system.bonuses.health", mode: 2, value: `${EFFECTS[effect]}` }];
  const effects = [{ name: effect, transfer: false, changes, duration: { rounds: EFFECT_ROUNDS } }];
  return land(play, actor, { effect, start: play.turn }, { effects });
}

/** A hit leaves the hero or the ogre with this much health, and then this effect changes their maximum. */
const changeMaximumAt = (health: number, effect: string) => {
  const fit = ({ hero, ogre }: Game) => [hero, ogre].filter(({ state }) => !state.effects.includes(effect));
  return {
    weight: 0.8,
    when: (play: Game) => play.assisted && fit(play).length,
    async run(play: Game, say) {
      const actor = play.pick(fit(play));
      const damage = actor.state.health - health;
      say(actor.name, damage > 0 && `${damage} damage`, effect);
      if (damage > 0) await land(play, actor, { health: -damage }, { system: { damage: `${damage}` } });
      await putOn(play, actor, effect);
    },
  };
};

async function failSave({ table }: Game, change) {
  await rigAnswer(table, table.player1, LOSE);
  await button(table.player1.lastCard(), "rollAttempt").click();
  change.failedSave = true;
}

/** What can be undone. A breather that changes nothing need not be listed. */
const standing = (actor) =>
  actor.log
    .slice(-RECENT)
    .filter((change) => change.line && !change.undone && (change.rest !== "breather" || actor.dependsOn(change)));
const restsOf = (actor) => standing(actor).filter((change) => change.rest && actor.dependsOn(change));
const bearers = ({ actors }: Game) => actors.filter(({ state }) => state.effects.length);
const onCards = (play: Game) => play.actors.flatMap(standing).filter(play.hasCard);
const isAssisted = (play: Game) => play.assisted;

/** `when` says whether a move is possible now, and `leadsTo` names one that it makes possible for a short while. */
export const MOVES = {
  hit: {
    weight: 5,
    when: isAssisted,
    async run(play: Game, say) {
      const [actor, damage, condition] = [play.anybody(), play.between(1, 9), play.pick(["", "exposed"])];
      say(actor.name, damage, condition);
      await land(play, actor, { health: -damage, condition }, { system: { damage: `${damage}`, condition } });
    },
  },
  heal: {
    weight: 2,
    when: isAssisted,
    async run(play: Game, say) {
      const [actor, health] = [play.anybody(), play.between(1, 9)];
      say(actor.name, health);
      await land(play, actor, { health }, { system: { damage: `${health}`, heals: true } });
    },
  },
  effect: {
    weight: 3,
    when: isAssisted,
    async run(play: Game, say) {
      const [actor, effect] = [play.pick([play.hero, play.ogre]), play.pick(Object.keys(EFFECTS))];
      say(actor.name, effect);
      await putOn(play, actor, effect);
    },
  },
  fellAndStrengthen: changeMaximumAt(0, "Vigor"),
  woundAndCurse: changeMaximumAt(2, "Curse"),
  pain: {
    leadsTo: "correct",
    weight: 5,
    when: ({ hero }) => hero.isAwake,
    async run(play: Game, say) {
      const { hero, table } = play;
      const pain = play.between(3, 8);
      const fails = hero.mustSaveAgainst(pain) && play.pick([true, false]);
      say(pain, fails && "and fails the save");
      const change = hero.add({ pain, risk: pain, card: await takePain(table, pain), slot: RISK });
      await play.findLine(hero, change, /Pain \+/);
      if (fails) await failSave(play, change);
    },
  },
  type: {
    weight: 3,
    async run(play: Game, say) {
      const [actor, what] = [play.pick([play.hero, play.ogre]), play.pick(["health", "pain"])];
      const value = play.pick([0, 20, play.between(0, 20), play.between(0, 20)]);
      const isDue = what === "pain" && actor === play.hero && actor.mustSaveAgainst(value - actor.state.pain);
      const fails = isDue && play.pick([true, false]);
      say(actor.name, what, value, fails && "and fails the save");
      await update(play.table, actor.name, { [`system.${what}.value`]: value });
      const change = actor.type(what, value);
      if (change) await play.findLine(actor, change, /by hand.*(Health|Pain)/s);
      if (fails) await failSave(play, change);
    },
  },
  rest: {
    leadsTo: "undoRest",
    // Several moves need the hero awake.
    weight: ({ hero }) => (hero.isAwake ? 3 : 8),
    async run(play: Game, say) {
      const [actor, rest] = [
        play.pick([play.hero, play.anybody(), ...bearers(play)]),
        play.pick(["breather", "night"]),
      ];
      say(actor.name, rest);
      await play.on(actor, (each, method) => each[method](), rest === "night" ? "restForTheNight" : "takeBreather");
      const change = actor.add({ rest });
      if (rest === "night") await play.findLine(actor, change, /Night's rest/);
      else if (actor.dependsOn(change)) await play.findLine(actor, change, /Breather/);
    },
  },
  undoRest: {
    weight: 3,
    when: ({ actors }) => actors.some((actor) => restsOf(actor).length),
    async run(play: Game, say) {
      const actor = play.pick(play.actors.filter((each) => restsOf(each).length));
      const change = play.pick(restsOf(actor));
      say(actor.name, `the ${change.rest} of step ${change.step}`);
      await play.undoOnSheet(actor, change);
      change.undone = true;
    },
  },
  useAbility: {
    weight: 3,
    when: ({ hero }) => hero.isAwake,
    async run({ hero, rules, table }: Game, say) {
      say(hero.hasUse ? "with a use left" : "with none left", !rules.majorActions && "after switching abilities on");
      await configure(table, { majorActions: (rules.majorActions = true) });
      expect(Boolean(await use(table.player1, "Shout")), "whether it can be used").toBe(hero.hasUse);
      if (hero.hasUse) hero.add({ uses: true });
    },
  },
  deleteEffect: {
    weight: 1.5,
    when: (play: Game) => bearers(play).length,
    async run(play: Game, say) {
      const actor = play.pick(bearers(play));
      const effect = play.pick(actor.state.effects);
      say(actor.name, effect);
      await play.on(actor, async (each, name) => void (await each.effects.getName(name).delete()), effect);
      actor.add({ ends: [effect] });
    },
  },
  level: {
    weight: 2,
    async run(play: Game, say) {
      const actor = play.anybody();
      say(actor.name, actor.level < 4 ? "up" : "back to 1");
      if (actor.level < 4) await play.on(actor, async (each) => void (await each.levelUp()));
      else await update(play.table, actor.name, { "system.level": 1 });
      actor.level = (actor.level % 4) + 1;
    },
  },
  switchRule: {
    weight: 2,
    async run({ rules, pick, table }: Game, say) {
      const rule = pick(Object.keys(rules));
      say(rule, String((rules[rule] = !rules[rule])));
      await configure(table, { [rule]: rules[rule] });
    },
  },
  tracker: {
    weight: 5,
    async run(play: Game, say) {
      const edit = play.pick(["nextTurn", "nextTurn", "nextRound", "nextRound", "nextRound", "remove", "delete"]);
      say(edit);
      const change = async ([what, names]) => {
        const { combat } = game;
        if (what !== "remove") await combat[what]();
        // The number of the turn stays, so on the last turn it would be nobody's.
        else if (combat.turn < combat.turns.length - 1)
          await combat.combatants.find(({ name }) => names.includes(name))?.delete();
      };
      await play.table.gm.run(change, [edit, BYSTANDERS]);
      await play.table.settled();
      if (edit === "delete") {
        for (const actor of play.actors) actor.add({ ends: Object.keys(EFFECTS) });
        await play.startFight();
      }
      await play.readTracker();
    },
  },
  stepBack: {
    weight: ({ actors }) => (actors.some((actor) => actor.hasEffectToRegain) ? 8 : 1),
    when: ({ turn }) => !turn.isFirst,
    async run(play: Game, say) {
      const isWholeRound = play.turn.round > 1 && play.pick([true, false]);
      say(isWholeRound ? "to the top of the last round" : "one turn");
      await play.table.gm.run(async (whole) => {
        const { combat } = game;
        await (whole ? combat.update({ round: combat.round - 1, turn: 0 }) : combat.previousTurn());
      }, isWholeRound);
      await play.table.settled();
      await play.readTracker();
    },
  },
  overshoot: {
    weight: 1.5,
    when: (play: Game) => bearers(play).length,
    async run({ table, turn }: Game, say) {
      say(`${EFFECT_ROUNDS + 1} rounds on, and back to round ${turn.round}`);
      const place = await table.gm.run(() => ({ round: game.combat.round, turn: game.combat.turn }));
      for (const data of [{ round: place.round + EFFECT_ROUNDS + 1 }, place]) {
        await table.gm.run(async (changes) => void (await game.combat.update(changes)), data);
        await table.settled();
      }
    },
  },
  undo: {
    weight: 6,
    when: ({ actors }) => actors.some((actor) => standing(actor).length),
    async run(play: Game, say) {
      const actor = play.pick(play.actors.filter((each) => standing(each).length));
      const change = play.pick(standing(actor));
      const isOnCard = play.assisted && play.hasCard(change);
      say(actor.name, `step ${change.step}`, isOnCard ? "on its card" : "on the sheet");
      if (isOnCard) await send(play.table.gm2, { action: "undo", card: change.card, slot: change.slot });
      else await play.undoOnSheet(actor, change);
      change.undone = true;
    },
  },
  correct: {
    weight: 10,
    when: (play: Game) => play.assisted && onCards(play).some(({ risk }) => risk),
    async run(play: Game, say) {
      const [change, difficulty] = [play.pick(onCards(play).filter(({ risk }) => risk)), play.between(-1, 3)];
      say(`step ${change.step}`, `to DL ${difficulty}`);
      await send(play.table.gm2, { action: "correctDifficulty", card: change.card, attempt: "a0", difficulty });
      // It was rolled at DL 0. Each point of DL adds to the risk, and takes one from the margin.
      change.pain = change.risk + 2 * difficulty;
    },
  },
  refusedWrite: {
    weight: 3,
    when: (play: Game) => play.assisted && (onCards(play).length || !play.rules.autoApply),
    async run(play: Game, say) {
      const hook = play.pick(["preUpdateActor", "preUpdateChatMessage"]);
      const change = play.pick([...onCards(play), ...(play.rules.autoApply ? [] : [undefined])]);
      const [actor, heals] = [play.anybody(), play.pick([true, false])];
      say(hook, change ? `undoing step ${change.step}` : `${heals ? "healing" : "hitting"} ${actor.name}`);
      const { card, slot } = change ?? { card: await cast(play, actor, { system: { damage: "7", heals } }), slot: HIT };
      const allow = await refuse(play.table, hook);
      expect(await send(play.table.gm2, { action: change ? "undo" : "apply", card, slot })).toEqual(["notSaved"]);
      await allow();
    },
  },
  secretRoll: {
    weight: 1,
    async run(play: Game, say) {
      const name = play.pick([BEGGAR, LURKER]);
      say(name);
      const roll = async (actor, [difficulty, words]) => {
        await actor.rollTest({ attribute: "str", difficulty });
        await game.system.api.request({ actors: [actor], kind: "save", attribute: "dex", words, visibility: "gm" });
      };
      await play.on({ name }, roll, [SECRET_DL, SECRET_WORDS]);
    },
  },
  changeRole: {
    weight: (play: Game) => (play.assisted ? 0.7 : 12),
    async run(play: Game, say) {
      const { gm, gm2 } = play.table;
      play.assisted = !play.assisted;
      say(play.assisted ? "the assistant is a GM again" : "the assistant becomes a player, and the GM reloads");
      const given = [await gm2.run(() => game.user.id), play.assisted ? "ASSISTANT" : "PLAYER"];
      await gm.run(
        async ([id, role]) => void (await game.users.get(id).update({ role: CONST.USER_ROLES[role] })),
        given,
      );
      await play.table.settled();
      if (!play.assisted) await play.reload(gm);
    },
  },
  reload: {
    weight: 0.7,
    async run(play: Game, say) {
      const seat = play.pick(play.table.seats);
      say(seat.name);
      await play.reload(seat);
    },
  },
  ...GOODS_MOVES,
};

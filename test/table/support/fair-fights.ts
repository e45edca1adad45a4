// The party that fights are measured against, and what makes one fair.
import { FAIR } from "../../../src/rules/forecast/threat.ts";
import { importActors } from "../../browser/steps/forecast.ts";

export const PARTY = 4;

/** By class: the main attack, its stat and skill, and the class's choices that do most in a fight. */
export const BUILDS = {
  Fighter: {
    attack: "Sword",
    stat: "body",
    skill: "strength",
    picks: ["Dig In", "Daily Drill", "Make Room", "Parry", "Seen Worse", "Timber"],
  },
  Rogue: {
    attack: "Bow",
    stat: "body",
    skill: "finesse",
    picks: ["Pocket Sand", "Never Here", "Secret Sauce", "Ricochet", "Twist the Knife", "Curtain Call"],
  },
  Mage: {
    attack: "Spark",
    stat: "mind",
    skill: "lore",
    picks: ["Frost Lance", "Mind Splinter", "Acid Remark", "Forked Lightning", "Weatherproof", "Erratum"],
  },
  Priest: {
    attack: "Dread Toll",
    stat: "presence",
    skill: "resolve",
    picks: ["Hex", "Safe Harbor", "Other Cheek", "On the House", "Long Sermon", "Final Notice"],
  },
};

/** Runs in the GM's seat. A rank goes to the main attack's skill, and then to Endurance. */
async function levelUpForFighting([ids, builds, takesAll]) {
  for (const actor of ids.map((id) => game.actors.get(id))) {
    await actor.levelUp();
    const origin = actor.items.find(({ system }) => system.kind === "class");
    const [{ stat, skill, picks }, { level, ranksToPlace }] = [builds[origin.name], actor.system._source];
    const raised = [skill, "endurance"].find((each) => actor.system.skills[each].rank < 5);
    if (ranksToPlace && raised)
      await actor.update({
        system: { ranksToPlace: 0, skills: { [raised]: { rank: actor.system.ownRankOf(raised) + 1 } } },
      });
    if (!game.settings.get("rule-of-cool", "advancement")) continue;
    if (level % 2) await actor.update({ system: { advances: { [`${level}-score`]: stat } } });
    const choice = origin.system.byLevel.filter((each) => each.level === level && each.isChoice);
    const offered = await Promise.all(choice.map(({ uuid }) => fromUuid(uuid)));
    const taken = offered.filter(({ name }) => takesAll || picks.includes(name));
    if (!takesAll && offered.length && taken.length !== 1) throw new Error(`${origin.name} ${level} needs one pick.`);
    for (const item of taken) await Item.create(game.items.fromCompendium(item), { parent: actor });
  }
}

/**
 * The four ready characters at each level in turn, with every level's choices spent on fighting. With `takesAll`, they
 * have every item of every choice.
 */
export async function* readyParty(table, lastLevel, { takesAll = false } = {}) {
  const party = await importActors(table.gm, "characters");
  for (let level = 1; level <= lastLevel; level++) {
    if (level > 1) await table.gm.run(levelUpForFighting, [party, BUILDS, takesAll]);
    await table.settled();
    yield { level, party };
  }
}

export const within = (value, { min, max }) => value >= min && value <= max;

/** Nothing, if it is fair. */
export const unfair = (name, { win, rounds, down }) =>
  win >= FAIR.win && within(rounds, FAIR.rounds) && within(down, FAIR.down) ? [] : [{ name, win, rounds, down }];

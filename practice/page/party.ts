import type { Data, Source } from "../shared/protocol.ts";
import { fill, NAMES } from "./text.ts";

type Scores = [number, number, number];

interface Hero {
  name: string;
  attributes: Scores;
  stats: Scores;
  skills: Record<string, number>;
  items: Data[];
}

/** A readable document id of the 16 characters that Foundry requires. */
export const id = (name: string): string => name.padEnd(16, "0");

const weapon = (name: string, bonus: number, kind = "melee") => ({ name, type: "weapon", system: { bonus, kind } });
const armor = (name: string, bonus: number) => ({ name, type: "armor", system: { bonus, worn: true } });

const HEROES: Hero[] = [
  {
    name: "Brannoc",
    attributes: [15, 12, 9],
    stats: [12, 10, 10],
    skills: { strength: 1, finesse: 1, awareness: 1 },
    items: [weapon(NAMES.Dagger, 1), weapon(NAMES.Bow, 1, "ranged")],
  },
  {
    name: "Isaude",
    attributes: [8, 11, 15],
    stats: [10, 14, 11],
    skills: { lore: 2, insight: 1 },
    items: [weapon(NAMES.Staff, 1)],
  },
  {
    name: "Torvald",
    attributes: [14, 10, 10],
    stats: [13, 9, 11],
    skills: { strength: 2, endurance: 1 },
    items: [weapon(NAMES.Sword, 2), armor(NAMES.Mail, 2)],
  },
  {
    name: "Wren",
    attributes: [9, 15, 12],
    stats: [11, 12, 10],
    skills: { finesse: 2, awareness: 1 },
    items: [weapon(NAMES.Sling, 1, "ranged"), armor(NAMES.Leather, 1)],
  },
  {
    name: "Odile",
    attributes: [13, 9, 12],
    stats: [12, 10, 12],
    skills: { endurance: 1, resolve: 1, intuition: 1 },
    items: [weapon(NAMES.Axe, 2)],
  },
  {
    name: "Casimir",
    attributes: [10, 13, 12],
    stats: [10, 11, 14],
    skills: { charm: 2, finesse: 1 },
    items: [weapon(NAMES.Rapier, 1), armor(NAMES.Leather, 1)],
  },
];

const scored = (keys: string[], scores: Scores) =>
  Object.fromEntries(keys.map((key, index) => [key, { score: scores[index] }]));

const owned = (owner: string, items: Data[]) =>
  items.map((item, index) => ({ ...item, _id: id(`${owner}item${index + 1}`), sort: index }));

function token(name: string, type: "character" | "creature"): Data {
  const isCharacter = type === "character";
  return {
    name,
    actorLink: isCharacter,
    disposition: isCharacter ? 1 : -1,
    texture: { src: `systems/rule-of-cool/icons/${type}.svg` },
    bar1: { attribute: "health" },
    bar2: { attribute: "pain" },
  };
}

export function blankCharacter(number: number, name = fill(NAMES.Blank, { number })): Source {
  const ownership = { default: 0, [id(`player${number}`)]: 3 };
  return { _id: id(`hero${number}`), name, type: "character", ownership, prototypeToken: token(name, "character") };
}

export function readyCharacter(number: number): Source {
  const { name, attributes, stats, skills, items } = HEROES[number - 1]!;
  const system = {
    level: 1,
    attributes: scored(["str", "dex", "knw"], attributes),
    stats: scored(["body", "mind", "presence"], stats),
    skills: Object.fromEntries(Object.entries(skills).map(([skill, rank]) => [skill, { rank }])),
  };
  return { ...blankCharacter(number, name), system, items: owned(`hero${number}`, items) };
}

export const goblin = (): Source => ({
  _id: id("goblin"),
  name: NAMES.Goblin,
  type: "creature",
  ownership: { default: 0 },
  prototypeToken: token(NAMES.Goblin, "creature"),
  system: { level: 0, stats: { body: { score: 8 } } },
  items: owned("goblin", [weapon(NAMES.Spear, 1)]),
});

export const tokenOf = (actor: Source, tokenId: string, name = actor.name): Source => ({
  ...(actor.prototypeToken as Data),
  _id: id(tokenId),
  actorId: actor._id,
  name,
});

import { describe, expect, test } from "vitest";
import { convert, rankOf } from "../../../src/rules/stat-blocks/convert.ts";
import { readStatBlocks } from "../../../src/rules/stat-blocks/read.ts";
import { creatureOf, read } from "./stat-block-reading.ts";
import { SAMPLES } from "./stat-block-samples.ts";

const one = (text) => (expect(read(text)).toHaveLength(1), read(text)[0]);
const blockOf = (text) => readStatBlocks(text)[0].block;
const guessesOf = (text) => convert(blockOf(text), rankOf(blockOf(text))).guesses.map(({ kind }) => kind);
const rising = (attribute, onSuccess, difficulty = 0) => ({ attribute, difficulty, rising: true, onSuccess });

describe("each format", () => {
  test("Cairn keeps its attacks, and the tricks of its list", () => {
    expect(one(SAMPLES.cairn)).toMatchObject({
      name: "Bog Hound",
      role: "standard",
      level: 3,
      attributes: { str: { score: 13 }, dex: { score: 15 }, knw: { score: 6 } },
      immuneTo: ["poisoned", "frost", "poison"],
      weakTo: ["fire"],
      moves: {
        Bite: { kind: "melee", damage: "", tags: ["pierce"], condition: "held", save: rising("str", "rider") },
        "Two-Handed Cudgel": { damage: "-3" },
        "Short Bow": { kind: "ranged", damage: "-4", paces: 12 },
        Howl: { type: "ability", withRole: false, condition: "frightened", shape: { kind: "aura", size: 6 } },
      },
    });
  });

  test("Into the Odd has its numbers in another order, and a die before or after the weapon", () => {
    const { moves, ...baron } = one(SAMPLES.odd);
    expect(baron).toMatchObject({ name: "Gutter Baron", role: "minion", attributes: { knw: { score: 16 } } });
    expect(moves).toMatchObject({ Pistol: { kind: "ranged", damage: "" }, Cane: { kind: "melee", damage: "-1" } });
  });

  test("the old-school line has its name above its description", () => {
    expect(one(SAMPLES.oldSchool)).toMatchObject({
      name: "Crypt Creeper",
      role: "elite",
      level: 4,
      speed: 6,
      resists: ["blade", "pierce", "blunt"],
      regenerates: { unless: "burning" },
      moves: {
        Claw: { damage: "-6", tags: ["blade"], condition: "held", conditionUntil: "save" },
        Bite: { damage: "" },
        Breath: { withRole: true, tags: ["frost"], shape: { kind: "cone", size: 4 }, save: rising("dex", "half") },
      },
    });
    expect(one(SAMPLES.module)).toMatchObject({ name: "Mud Goblin", role: "minion", speed: 4, moves: { Spear: {} } });
  });

  test("Basic Fantasy's damage goes to the attack that it names", () => {
    expect(one(SAMPLES.basicFantasy)).toMatchObject({
      name: "Thorn Ape",
      level: 3,
      speed: 8,
      immuneTo: ["frightened", "sleep"],
      weakTo: ["fire"],
      moves: { Fists: { damage: "", tags: ["blunt"] }, Sting: { damage: "-3", condition: "poisoned" } },
    });
  });

  test("a table's columns are a creature each, unless they have run together", () => {
    const rows = ["| | Small | Great |", "| Armor Class: | 12 | 15 |", "| Hit Dice: | 1 | 5 |"];
    const table = ["Newt", ...rows, "| No. of Attacks: | 1 bite | 1 bite |", "| Damage: | 1d4 | 2d6 |"].join("\n");
    expect(read(table)).toMatchObject([
      { name: "Newt (Small)", level: 1 },
      { name: "Newt (Great)", level: 5 },
    ]);
    const joined = table.replaceAll("|", "");
    expect(one(joined)).toMatchObject({ name: "Newt", level: 1 });
    expect(Object.keys(one(joined).moves)).toEqual(["Bite"]);
    expect(guessesOf(joined)).toEqual(["columns"]);
  });

  test("fifth edition of 2014 keeps reach, weight, riders and areas", () => {
    const wyrm = one(SAMPLES.fifth2014);
    expect(wyrm).toMatchObject({
      name: "Cinder Wyrm",
      role: "elite",
      level: 7,
      size: 2,
      speed: 8,
      attributes: { str: { score: 19 }, dex: { score: 8 }, knw: { score: 7 } },
      resists: ["acid", "blade", "pierce", "blunt"],
      weakTo: ["frost"],
      immuneTo: ["fire", "held", "frightened"],
      regenerates: { unless: "down" },
      moves: {
        Bite: { damage: "", paces: 2, tags: ["pierce", "fire"] },
        "Tail Lash": { damage: "-7", paces: 3, condition: "prone", save: rising("str", "rider", 1) },
        "Spat Coal": { kind: "ranged", damage: "-11", paces: 6 },
        "Ash Breath": { shape: { kind: "cone", size: 6 }, save: rising("dex", "half"), uses: { max: 1, per: "fight" } },
      },
    });
    expect(wyrm.moves.Bite.condition).toBeUndefined();
  });

  test("fifth edition of 2024 has its immunities in one list, and its saves in a heading", () => {
    expect(one(SAMPLES.fifth2024)).toMatchObject({
      name: "Lantern Eel",
      role: "standard",
      level: 2,
      speed: 8,
      attributes: { str: { score: 12 }, dex: { score: 16 }, knw: { score: 3 } },
      resists: ["frost"],
      immuneTo: ["lightning", "prone"],
      moves: {
        Coil: { tags: ["blunt"], condition: "grabbed", conditionUntil: "save", further: ["poisoned"] },
        Flash: {
          condition: "held",
          conditionUntil: "nextTurn",
          shape: { kind: "aura", size: 2 },
          uses: { max: 2, per: "rest" },
        },
      },
    });
  });
});

test("what gave nothing is listed, and so is each guess", () => {
  expect(blockOf(SAMPLES.fifth2014).unread).toEqual([
    "Warm Belly. Snow won't settle where the wyrm has slept.",
    "Multiattack. The wyrm bites once and lashes once.",
  ]);
  expect(guessesOf(SAMPLES.fifth2014)).toEqual(["mundane"]);
  expect(guessesOf(SAMPLES.cairn)).toEqual(["usual", "critical"]);
  expect(guessesOf(SAMPLES.fifth2024.replace(/CR.*/, ""))).toContain("noChallenge");
  expect(guessesOf("Moth\n2 HP, 3 STR, 15 DEX, 9 WIL")).toEqual(["noAttack"]);
  expect(blockOf("Moth\n2 HP, 3 STR, 15 DEX\n- Immune to fire and flattery.")).toMatchObject({
    traits: { immuneTo: ["fire"] },
    unread: ["Immune to fire and flattery."],
  });
});

test("a stronger creature never gets a lower level or a lesser role", () => {
  const roles = ["minion", "standard", "elite", "boss"];
  const steps = { challenge: [0, 1 / 8, 1 / 4, 1 / 2], hitDice: [0.5], health: [0] };
  for (const [kind, low] of Object.entries(steps)) {
    const values = [...low, ...Array.from({ length: 40 }, (_, index) => index + 1)];
    const ranks = values.map((value) => rankOf({ measure: { kind, value } }));
    for (const each of [ranks.map(({ level }) => level), ranks.map(({ role }) => roles.indexOf(role))])
      expect(each).toEqual(each.toSorted((a, b) => a - b));
    expect(ranks.at(-1).level).toBeLessThanOrEqual(30);
  }
});

test("a lesser attack keeps its share of the damage at the level that the GM picks", () => {
  const [wyrm] = readStatBlocks(SAMPLES.fifth2014);
  expect(creatureOf(wyrm, { role: "standard", level: 2 }).moves["Tail Lash"].damage).toBe("-3");
});

test("blocks that share a line are told apart", () => {
  const text = "Rat: AC 9, HD 1, Att bite (1d2). Cat: AC 7, HD 2, Att claw (1d4).";
  expect(read(text).map(({ name, moves }) => [name, ...Object.keys(moves)])).toEqual([
    ["Rat", "Bite"],
    ["Cat", "Claw"],
  ]);
});

test.each(["2×claw", "2 ×claw", "2× claw", "2xclaw", "2XCLAW"])("the count of %s is no part of its name", (attack) => {
  expect(Object.keys(one(`Mole: AC 7, HD 2, Att ${attack} (1d4), ML 7`).moves)).toEqual(["Claw"]);
});

test("a line that only counts its attacks keeps each damage, and a damage without an attack is listed", () => {
  expect(one("Tomb Cat: AC 6; HD 2; #AT 3; D 1-3/1-3/1-8 + paralysis; ML 8").moves).toMatchObject({
    Attack: { damage: "-3" },
    "Attack 2": { damage: "", condition: "held" },
  });
  expect(blockOf("Tomb Cat: AC 6; HD 2; #AT 1 bite; D 1-3/2-12; ML 8").unread).toEqual(["2-12"]);
});

test("a rider that is said of all attacks goes to each", () => {
  const { moves } = one("Tomb Cat: AC 14, HD 2, #At 2 claws/1 bite, Dam 1d3/1d3/1d6, all plus paralysis, Ml 8");
  expect(moves).toMatchObject({ Claws: { condition: "held" }, Bite: { condition: "held" } });
});

test("hit dice that are no single number, and a save that the text does not name, are told as guesses", () => {
  const line = (dice, damage = "1d6") => `Eel: AC 7, HD ${dice}, Att bite (${damage}), ML 7`;
  for (const dice of ["5 to 12", "3-7", "special"]) expect(guessesOf(line(dice))).toEqual(["hitDice"]);
  for (const dice of ["3-1", "4+2**", "1/2", "1-4 hp"]) expect(guessesOf(line(dice))).toEqual([]);
  expect(one(line("1-4 hp")).role).toBe("minion");
  expect(guessesOf(line(2, "1d6 + poison"))).toEqual(["usual"]);
});

test("regeneration hides nothing that stands beside it", () => {
  const block = blockOf("Peat Giant: HD 6; AC 4; Atk fist (1d8); Special: Regenerates, immune to cold, smells.");
  expect(block).toMatchObject({ regenerates: { unless: "down" }, traits: { immuneTo: ["frost"] } });
  expect(block.unread).toEqual(["immune to cold, smells"]);
});

test("a label's word in the prose is no statistic", () => {
  const text = "Ooze\nAC 8, HD 3, Att 1 x touch (2d6), ML 12\nHide: Immune to acid attacks.";
  expect(one(text).immuneTo).toEqual(["acid"]);
});

test("an attack may be told in a sentence, and B/X's table may have two statistics on a row", () => {
  expect(Object.keys(one("Crone\nSTR 8, WIL 17, 12hp\nShe lashes out with her long nails (d6).").moves)).toEqual([
    "Long Nails",
  ]);
  const rows = [
    "Armor Class: 6\tNo. Appearing: 1-6",
    "Hit Dice: 2*\tSave As: Fighter: 2",
    "Move: 90' (30')\tMorale: 9",
  ];
  const table = [
    "Grave Dogs (3)",
    ...rows,
    "Attacks: 2 claws/1 bite\tTreasure Type: B",
    "Damage: 1-3/1-3/1-8 + paralysis",
  ];
  expect(one(table.join("\n"))).toMatchObject({
    name: "Grave Dogs",
    speed: 6,
    moves: { Claws: { damage: "-3" }, Bite: { damage: "", condition: "held" } },
  });
});

test("prose makes nobody", () => {
  const prose =
    "The troll had 5 hp left. Its armor class and hit dice 3 rooms on were a matter of rumour (d6 rumours).";
  for (const text of ["", prose]) expect(readStatBlocks(text)).toEqual([]);
});

test("200 creatures are read, and 201 are not", () => {
  const many = (count) => readStatBlocks(Array(count).fill(SAMPLES.odd).join("\n"));
  expect(many(200)).toHaveLength(200);
  expect(many(201)).toBeUndefined();
});

test("a short old-school line is not taken for the start of the block after it", () => {
  const line = "Vat Crawler\nAC 6 [13], HD 2 (9hp), Att 1 × claw (1d3)";
  for (const next of Object.values(SAMPLES)) expect(read(`${line}\n\n${next}`)).toEqual([one(line), ...read(next)]);
});

test("the range of an attack that can also be thrown is marked as not understood", () => {
  const thrown =
    "Fork. Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 5 (1d6 + 2) piercing damage.";
  const [{ block }] = readStatBlocks(`${SAMPLES.fifth2014}\n${thrown}`);
  expect(block.moves.at(-1)).toMatchObject({ name: "Fork", kind: "melee", paces: 1 });
  expect(block.unread).toContain("or range 20/60 ft");
});

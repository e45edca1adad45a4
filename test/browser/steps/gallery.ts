// Puts a table of two players into every state that has a look of its own.
import type { Locator } from "@playwright/test";
import { d3, LOSE, WIN } from "./dice.ts";
import { edit } from "./page.ts";
import { rigAnswer, roll, use } from "./play.ts";
import { configure, nextRound, startFight, toggle } from "./world.ts";
import { addFoes, groupAttack, joinFight } from "./crowd.ts";
import { expect, type Face, type Seat, type Table } from "../support/index.ts";

type Visit = (name: string, window: Locator, seat: Seat) => Promise<unknown>;

const PITCH = "I swing from the chandelier and land boots first";

const ITEMS = [
  { type: "weapon", name: "Maul", system: { bonus: 2, damage: "1d8 + 1d6" } },
  {
    type: "spell",
    name: "Fan of Embers",
    system: {
      roll: "none",
      damage: "2d6",
      save: { attribute: "dex", difficulty: 3 },
      uses: { max: 3 },
      description: "<p>Sparks fly from your fingers.</p>",
    },
  },
  {
    type: "spell",
    name: "Witchlight",
    system: { roll: "check", description: "<p>A <em>cold</em> flame follows you for an hour.</p>" },
  },
  { type: "ability", name: "Second Wind", system: { damage: "1d6", heals: true, onSelf: true, uses: { max: 1 } } },
  { type: "armor", name: "Brigandine", system: { bonus: 2 } },
  { type: "gear", name: "Rope", system: { quantity: 2, description: "<p>Fifteen metres of <em>good</em> hemp.</p>" } },
  { type: "origin", name: "Hill folk" },
];
const WORLD_ITEMS = [{ type: "task", name: "Build a raft", system: { needed: 12, rollLimit: 6, difficulty: 3 } }];
const FOES = ["Bandit", "Cutpurse", "Hedge witch", "Ogre", "Captain of the Night Watch", "Wolf"];

/** Gives the first player's character one item of each type, and the world six foes, a trap and a task. */
export async function furnish(table: Table) {
  await table.gm.run(
    async ({ items, worldItems, foes }) => {
      const { game, Actor, Item } = globalThis;
      const hero = game.actors.getName("Brannoc");
      await hero.createEmbeddedDocuments("Item", items);
      await hero.update({ "system.notes": "<h2>Debts</h2><p>Owes the ferryman.</p><ul><li>Three crowns</li></ul>" });
      for (const [index, name] of foes.entries()) {
        const stats = { body: { score: 8 + 2 * index } };
        const system = { stats, secrets: "The gate is unguarded at dawn", health: { value: 30, max: 30 } };
        await Actor.create({
          type: "creature",
          name,
          system,
          items: [{ type: "weapon", name: "Club" }],
          ownership: { default: 1 },
        });
      }
      await Actor.create({
        type: "trap",
        name: "Spiked pit",
        system: { damage: "2d6", save: { attribute: "dex", difficulty: 6 } },
      });
      for (const item of worldItems) await Item.create({ ...item, ownership: { default: 2 } });
    },
    { items: ITEMS, worldItems: WORLD_ITEMS, foes: FOES },
  );
  await table.settled();
}

/** Fills a furnished table's chat. Returns each card's message id by the name of its state. */
export async function dealCards(table: Table): Promise<Record<string, string>> {
  const { gm, player1: hero, player2: friend } = table;
  const cards: Record<string, string> = {};
  let id = "";

  async function note(state: string) {
    await table.settled();
    id = await gm.run(() => globalThis.game.messages.contents.at(-1).id);
    if (Object.values(cards).includes(id)) throw new Error(`No card was posted for "${state}".`);
    cards[state] = id;
  }

  /** Calls a method of the named actor or item, or of the API. Options name their actors too. */
  async function post(state: string, call: string, options: object | string = {}, dice: Face[] = [], seat = hero) {
    await seat.dice(dice);
    await seat.run(
      async ([path, given]) => {
        const { actors, items, system } = globalThis.game;
        const [name, method] = path.includes(".") ? path.split(".") : ["Brannoc", path];
        const owner = actors.getName(name) ?? actors.getName("Brannoc").items.getName(name) ?? items.getName(name);
        for (const key of ["targets", "actors", "attackers"])
          if (given[key]) given[key] = given[key].map((n) => actors.getName(n));
        for (const key of ["subject", "trap"]) if (given[key]) given[key] = actors.getName(given[key]);
        await (owner ?? system.api)[method](given);
      },
      [call, options] as const,
    );
    await note(state);
  }

  async function press(seat: Seat, action: string, more = "", dice: Face[] = []) {
    await rigAnswer(table, seat, dice);
    await seat.card(id).locator(`[data-action=${action}]${more}`).first().dispatchEvent("click");
    await table.settled();
  }

  async function answer(fields: Record<string, string>) {
    for (const [name, value] of Object.entries(fields)) await gm.locator(`.roc-dialog [name=${name}]`).fill(value);
    await gm.locator(".roc-dialog [type=submit]").first().dispatchEvent("click");
    await gm.locator(".roc-dialog").waitFor({ state: "detached" });
    await table.settled();
  }

  async function propose(state: string, options = {}) {
    await post(state, "rollTest", { ...strength, ...options }, LOSE);
    await hero.card(id).locator(".roc-propose input").fill(PITCH);
    await press(hero, "proposeCool");
  }

  async function agree() {
    for (const seat of [friend, gm]) await press(seat, "voteYes");
  }

  const strength = { attribute: "str", difficulty: 6 };
  await post("success", "rollTest", strength, WIN);
  await post("failure", "rollSave", { attribute: "dex", difficulty: 6 }, LOSE);
  await post("tie", "rollTest", { attribute: "knw", difficulty: 0, modifier: 0 }, [3, 3, 4, 3, 3, 4, 2]);
  await post("critical success", "rollTest", strength, [6, 6, 6, 1, 2, 3]);
  await post("critical failure", "rollTest", strength, [1, 1, 1, 1, 2, 3]);
  await post("check", "rollCheck", { stat: "body", skills: ["strength", "finesse"], target: 12 }, [4, 3, 5, d3(2)]);

  await propose("vote chosen");
  await agree();
  await press(hero, "chooseCool", "[data-option=fixResistance]");
  await propose("vote open");
  await propose("vote passed");
  await agree();
  await propose("vote vetoed");
  await press(gm, "voteNo");
  await post("options before the roll", "rollTest", { ...strength, pitch: PITCH });
  await agree();
  await propose("private roll", { visibility: "gm" });
  await note("private vote");
  await post("blind", "rollTest", { ...strength, visibility: "blind" }, WIN);

  const hit = [6, 5, 4, d3(2)];
  await post("attack without a target", "Dagger.use", { targets: [] }, hit);
  await post("attack", "Maul.use", { targets: ["Bandit"] }, hit);
  await post("applied", "Dagger.use", { targets: ["Bandit"] }, hit);
  await press(gm, "apply");
  await post("stale", "Dagger.use", { targets: ["Cutpurse"] }, hit);
  await press(gm, "apply");
  await press(gm, "correctDifficulty");
  await answer({ difficulty: "30" });
  await post("six targets", "Dagger.use", { targets: FOES }, [3, 3, 2, d3(1)]);
  await post("spell with saves", "Fan of Embers.use", { targets: ["Ogre", "Wolf", "Isaude"] });
  await press(gm, "rollAttempt", "", WIN);

  await post(
    "group attack",
    "api.groupAttack",
    { attackers: FOES, targets: ["Brannoc", "Isaude"] },
    hit.slice(0, 3),
    gm,
  );

  await post("spell without damage", "Witchlight.use", {}, hit);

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
  await press(hero, "rollAttempt", "", hit);
  await post("search failed", "api.request", search, [], gm);
  await press(hero, "rollAttempt", "", [1, 2, 2, d3(1)]);
  await post("search without a number", "rollSearch", {}, hit);
  await post("interrogation won", "rollInterrogation", { subject: "Bandit" }, [6, 6, 5]);
  await post("interrogation lost", "rollInterrogation", { subject: "Ogre" }, [1, 1, 2]);
  await post("trap fumbled", "rollTrap", { trap: "Spiked pit" }, [1, 1, 2, d3(1)]);
  await post("trap sprung", "Spiked pit.spring", { targets: ["Brannoc"] }, [], gm);

  await post("task", "Build a raft.showInChat", {}, [], gm);
  await post("contribution", "Build a raft.use", {}, WIN);
  await post("item", "Rope.showInChat");
  await post("rest", "takeBreather");

  const narrowly = [4, 4, 4, 3, 3, 2];
  await post("risk", "rollTest", { ...strength, riskLevel: 2, riskTo: "effect" }, narrowly);
  await post("soak", "rollTest", { ...strength, riskLevel: 3, riskTo: "soak" }, narrowly);
  await press(hero, "apply");
  await post("fainting", "rollTest", { ...strength, riskLevel: 1, riskTo: "pain" }, narrowly);
  await press(gm, "apply");
  await press(hero, "rollAttempt", "", LOSE);

  await gm.run(async () => {
    const combatants = game.actors.filter(({ type }) => type !== "trap").map(({ id }) => ({ actorId: id }));
    await (await (await Combat.create({ combatants })).rollAll()).delete();
  });
  await note("initiative");
  return cards;
}

/** Adds the cards of a fight: initiative, a group's attack, and a turn that starts in flames. */
export async function dealFight(table: Table) {
  const rats = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 3);
  await toggle(table, "Isaude", "burning");
  await joinFight(table, ["Brannoc", "Isaude", ...rats]);
  await table.gm.run(async () => void (await game.combat.rollAll()));
  await groupAttack(table, rats, ["Brannoc", "Isaude"]);
  await table.gm.run(async () => void (await game.combat.startCombat()));
  await nextRound(table);
}

/** Posts the welcome card as a new world would, with a player who has no character yet. */
export async function showWelcome(table: Table) {
  await table.gm.run(async () => void (await game.users.getName("Player 2").update({ character: null })));
  await configure(table, { welcomed: false });
  await expect(table.gm.lastCard().locator("button[data-job=characters]")).toBeVisible();
}

/** Opens the GM screen on a small laptop, in a fight of six against five, with a task and two things that wait. */
export async function crowdGmScreen(table: Table): Promise<Locator> {
  const { gm, player1, page } = table;
  const foes = [
    ...(await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 4)),
    ...(await addFoes(table, { name: "Big Marge", role: "elite", level: 3 })),
  ];
  const heroes = await gm.run(
    async ([names, items]) => {
      const ownership = { [game.users.getName("Player 1").id]: 3 };
      const party = () => game.actors.filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
      for (const name of names.slice(party().length - 1)) {
        const actor = await Actor.create({ type: "character", name, ownership });
        await game.scenes.active.createEmbeddedDocuments("Token", [{ name, actorId: actor.id, actorLink: true }]);
      }
      await Item.createDocuments(items);
      return party().map(({ name }) => name);
    },
    [["Odo", "Brunna Flint", "Ysolde Vane", "Pip Underbough", "Tamsin"], WORLD_ITEMS],
  );
  await startFight(table, [...heroes, ...foes]);
  await toggle(table, "Brannoc", "poisoned");
  await toggle(table, "Rat 2", "prone");
  await player1.target("Big Marge");
  await use(player1, "Dagger", [6, 5, 5, d3(3), d3(1)]);
  await roll(player1, "declare", "I kick the brazier over.");
  await page.locator("iframe[name=gm]").evaluate(({ style }) => {
    Object.assign(style, { position: "fixed", inset: 0, width: "1366px", height: "650px", zIndex: 9 });
  });
  await gm.run(() => game.system.api.openGmScreen());
  await expect(gm.locator(".roc-forecast-word")).toBeVisible();
  return gm.locator(".roc-gm-screen");
}

async function close(window: Locator) {
  await window.locator(".window-header [data-action=close]").dispatchEvent("click");
  await window.waitFor({ state: "detached" });
}

/** Opens each tab of each kind of sheet on a furnished table, one at a time. */
export async function tourSheets({ gm, player1 }: Table, visit: Visit) {
  const uuids: Record<string, string> = await gm.run(() => {
    const { actors, items } = globalThis.game;
    const all = [...actors.contents, ...items.contents, ...actors.getName("Brannoc").items.contents];
    return Object.fromEntries(all.map(({ name, uuid }) => [name, uuid]));
  });
  const tours: [Seat, string[]][] = [
    [player1, ["Brannoc", "Ogre", "Build a raft", ...ITEMS.map(({ name }) => name)]],
    [gm, ["Brannoc", "Ogre", "Build a raft", "Spiked pit"]],
  ];
  for (const [seat, names] of tours) {
    for (const name of names) {
      const sheet = await seat.openSheet(uuids[name]);
      const tabs = sheet.locator(".roc-tabs [data-tab]");
      async function visitTabs(mode: string, count?: number) {
        for (const tab of (await tabs.all()).slice(0, count)) {
          await tab.dispatchEvent("click");
          await visit(`${seat.name} ${name} ${await tab.getAttribute("data-tab")}${mode}`, sheet, seat);
        }
      }
      if (!(await tabs.count())) await visit(`${seat.name} ${name}`, sheet, seat);
      const arrow = sheet.locator("[data-action=toggleItem][data-arrow]").first();
      if (await arrow.count()) {
        await arrow.dispatchEvent("click");
        await expect(arrow).toHaveAttribute("aria-expanded", "true");
      }
      // The other tabs are the same for every type of item.
      await visitTabs("", ITEMS.some((item) => item.name === name && item.type !== "gear") ? 1 : undefined);
      if (seat === gm && (await sheet.locator("[data-action=toggleEditing]").count())) {
        await edit(sheet);
        await visitTabs(" editing", 3);
      }
      await close(sheet);
    }
  }
}

/** Opens each dialog of the sheets, and of the cards that `dealCards` returned. */
export async function tourDialogs({ gm, player1 }: Table, cards: Record<string, string>, visit: Visit) {
  async function show(name: string, seat: Seat, from: Locator, button: string, typed = "") {
    await from.locator(button).first().dispatchEvent("click", { shiftKey: true });
    const dialog = seat.locator(".roc-dialog");
    await dialog.locator("[type=submit]").first().waitFor();
    if (typed) {
      await dialog.locator("[name=modifier]").fill(typed);
      await dialog.locator(".roc-warning").waitFor();
    }
    await visit(name, dialog, seat);
    await close(dialog);
  }

  const sheet = await player1.openSheet();
  await show("test", player1, sheet, "[data-kind=test]");
  await show("refusal", player1, sheet, "[data-kind=test]", "lots");
  await show("check", player1, sheet, "[data-skill=lore][data-kind=check]");
  for (const action of ["useItem", "declare", "createEffect"])
    await show(action, player1, sheet, `[data-action=${action}]`);
  await close(sheet);

  const prompts = {
    success: "[data-action=correctDifficulty]",
    failure: "[data-action=writeConsequence]",
    attack: "[data-action=setTargets]",
    "interrogation lost": "[data-action=swapSkill]",
    declaration: "[data-ruling=roll]",
    risk: "[data-action=sendRisk][data-to=effect]",
    "search without a number": "[data-action=prepareFind]",
  };
  for (const [state, button] of Object.entries(prompts)) await show(`on ${state}`, gm, gm.card(cards[state]), button);
}

// @module-tag full
import { readFileSync } from "node:fs";
import { readFolder } from "../../tools/files.ts";
import { dealCards, furnish, showWelcome, tourDialogs } from "../browser/gallery/index.ts";
import { runSelfCheck } from "../browser/steps/self-check.ts";
import { expect, test } from "./support/index.ts";

const textOf = (folder, files) => [...readFolder(folder, files).values()].join("\n");
const captured = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

/** In a row's first cell, `a` (`b`, `c`) names a.b and a.c. A row without evidence names nothing. */
function documented(page) {
  const rows = page.split("\n").map((line) => line.split(" | "));
  return rows
    .filter((cells) => cells.length === 4 && cells[3].length > "|".length)
    .flatMap(([names]) => [...names.matchAll(/`([^`]+)`(?: \((`[^)]+)\))?/g)])
    .flatMap(([, name, members = ""]) => [name, ...captured(members, /`([^`]+)`/g).map((each) => `${name}.${each}`)])
    .map((name) => name.replace(/\b#/, "."));
}

/** A namespace on the way to a name needs no row of its own, and `…` stands for any word. */
function withoutRow(used, page) {
  const names = documented(page);
  const covers = (name, api) =>
    `${name}.`.startsWith(`${api}.`) || (name.endsWith("…") && api.startsWith(name.slice(0, -1)));
  return [...new Set(used)].filter((api) => !names.some((name) => covers(name, api.replace(/\b#/, "."))));
}

/** The classes, ids, data attributes and custom elements of a selector that the system does not draw itself. */
function foreignParts(selector, own) {
  const parts =
    selector.replace(/\^?=[^\]]*|:[\w-]+/g, "").match(/[.#][\w-]+|\[data-[\w-]+\]|\b[a-z]+(-[a-z]+)+/g) ?? [];
  return parts.filter((part) => !/roc-|rule-of-cool/.test(part) && !own.includes(part));
}

const IN_A_COLLECTION = /^game\.(?!settings)\w+\.(contents|size|get|getName|has|find|filter|map|some)$/;
const PAGE = readFileSync("test/table/foundry-api.md", "utf8");

test("a name needs a row of its own, with evidence", () => {
  const page = "| `game.time` (`advance`), `hook:update…` | yes | yes | docs |\n| `game.paused` | yes | yes | |";
  const used = ["game", "game.time.advance", "hook:updateActor", "game.time.worldTime", "game.paused", "game.ti"];
  expect(withoutRow(used, page)).toEqual(["game.time.worldTime", "game.paused", "game.ti"]);
});

test("every Foundry API, hook, selector and helper that the system uses has a row in the docs", async ({ open }) => {
  const table = await open({ audit: true, diceSoNice: true });
  const { gm, player1 } = table;
  const press = async (within, selector) => {
    await within.locator(selector).first().dispatchEvent("click");
    await table.settled();
  };

  await gm.run(async () => {
    const { Combat, game } = globalThis;
    await (await Combat.create({ combatants: [{ actorId: game.actors.contents[0].id }] })).startCombat();
  });
  expect.soft((await runSelfCheck(table)).failed).toEqual({});
  await gm.run(() => globalThis.game.combat.delete().then(() => {}));

  await furnish(table);
  const cards = await dealCards(table);
  await tourDialogs(table, cards, async () => {});

  const sheet = await player1.openSheet();
  await press(sheet, "[data-action=toggleEditing][aria-pressed=false]");
  await press(sheet, "[data-action=build]");
  await press(player1, "[data-move=surprise]");
  await press(player1, "[data-move=finish]");
  await gm.chat("/test str 6");
  await gm.run(async () => {
    const { game, Hooks, ui } = globalThis;
    Hooks.call("hotbarDrop", ui.hotbar, game.actors.getName("Brannoc").items.getName("Maul").toDragData(), 1);
    await game.system.api.openGmScreen();
    await game.settings.set("rule-of-cool", "majorActions", false);
  });
  await press(gm, "#roc-gm-screen [data-action=night]");
  await showWelcome(table);
  await press(gm, "button[data-chore=starter]");
  for (const seat of [gm, player1]) {
    await seat.run(async () => {
      const tour = globalThis.game.tours.get(`rule-of-cool.${globalThis.game.user.isGM ? "gm" : "player"}`);
      for (await tour.start(); tour.hasNext;) await tour.next();
    });
  }
  await table.settled();

  const templates = textOf("templates", /\.hbs$/);
  // A card's buttons take these two from their data, so no template names them.
  const own = ["data-slot", "data-card", ...captured(templates, /\s(data-[\w-]+)/g)].map((name) => `[${name}]`);
  const helpers = await gm.run(() => Object.keys(globalThis.Handlebars.helpers));
  const recorded = (await table.apis())
    .filter((api) => !api.startsWith("hook:ruleOfCool."))
    .map((api) => api.replace(IN_A_COLLECTION, "Collection#$1"));
  const used = [
    ...recorded.flatMap((api) => (api.startsWith("selector:") ? foreignParts(api.slice(9), own) : api)),
    ...captured(templates, /(?:\{\{|\()(\w+) /g)
      .filter((name) => helpers.includes(name) && !name.startsWith("roc"))
      .map((name) => `helper:${name}`),
  ];
  expect(used).toEqual(expect.arrayContaining(["hook:init", "ChatMessage#renderHTML", ".token-name", "helper:eq"]));
  expect(withoutRow(used, PAGE).join(" ")).toBe("");

  // An override that never calls Foundry's own method leaves no trace in a run.
  const members = documented(PAGE).map((name) => name.split(".").at(-1));
  const overrides = captured(textOf("src", /\.ts$/), /override (?:async )?(_\w+)/g);
  expect(overrides.filter((name) => !members.includes(name))).toEqual([]);
});

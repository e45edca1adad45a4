// One walk through the product, which meets each of the newer rules in the full game, and none under the old preset.
import { OLD_FASHIONED } from "../../src/rules/index.ts";
import { addEffect } from "../browser/steps/forms.ts";
import { SCREEN } from "../browser/steps/open-screen.ts";
import { button, closeWindows, dialog, edit, option, panel, showTab, submit } from "../browser/steps/page.ts";
import { roll, use, winVote } from "../browser/steps/play.ts";
import { follow } from "../browser/steps/tours.ts";
import { action } from "../browser/steps/turn.ts";
import { clearChat, configure, give, startFight, uuidOf, writeJournal } from "../browser/steps/world.ts";
import { GOBLIN, HERO } from "./support/fights.ts";
import { expect, type Table, test } from "./support/index.ts";

const MOVE = "The Waltz";
const RULES = {
  maneuvers: /maneuver|\b(Guard|Shove|Feint)\b/i,
  pushing: /anyway/i,
  signatureMoves: new RegExp(`signature|${MOVE}`, "i"),
  measuring: /\bpaces?\b|\bspeed\b|\bshape\b|\d away|out of range/i,
  majorActions: /roc-(check|search)\b/,
};
const BLOCK = "Vat Crawler\nAC 6 [13], HD 2 (9hp), Att 2 × claw (1d3), MV 90' (30'), ML 8";

/** Brannoc's STR test at DL 0 falls short by 4 on three dice a side, and by 2 on two. */
const SHORT = { 3: [3, 3, 3, 5, 5, 5], 2: [3, 3, 5, 5] };

async function cheer(table: Table, id: string) {
  await winVote(table, table.player1, id, "Off the chandelier");
  await option(table.player1.card(id), "doubleAction").first().click();
}

/** Gives the rules that each place shows, in its text or in what it says when pointed at. */
async function walk(table: Table, gear: string[], dice: 2 | 3) {
  const { gm, player1 } = table;
  const shown: Record<string, string[]> = {};
  async function read(place: string, part) {
    const words = await part.evaluate((root) =>
      [...root.querySelectorAll("*")]
        .flatMap((each) => [
          ...[...each.childNodes].map((node) => (node.nodeType === 3 ? node.data : "")),
          ...["aria-label", "data-tooltip-text", "placeholder", "data-action"].map((name) => each.getAttribute(name)),
        ])
        .join(" "),
    );
    const rules = Object.keys(RULES).filter((rule) => RULES[rule].test(words));
    if (rules.length) shown[place] = rules;
  }

  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 0 }, SHORT[dice]);
  await read("a failure's card", player1.card(id));
  await read("a failure in the panel", panel(player1));
  await cheer(table, id);
  await read("a cheered card", player1.card(id));
  await read("a cheer in the panel", panel(player1));

  await startFight(table, [HERO, GOBLIN]);
  await read("a turn", panel(player1));
  await action(player1, "Longbow").click();
  await read("a turn's targets", panel(player1));
  await player1.target(GOBLIN);
  await read("an attack's card", player1.card(await use(player1, "Longbow")));

  const sheet = await player1.openSheet();
  await read("a character", sheet);
  await read("a character, being edited", await edit(sheet));
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await read("an effect's form", dialog(player1));
  for (const [index, uuid] of gear.entries()) await read(`item ${index + 1}`, await player1.openSheet(uuid));
  await read("a creature", await gm.openSheet(await uuidOf(table, GOBLIN)));

  await gm.run(() => game.system.api.openGmScreen());
  await read("the GM screen", gm.locator(SCREEN));
  await button(gm.locator(SCREEN), "pasteCreatures").click();
  await gm.locator("#roc-paste textarea").fill(BLOCK);
  await read("a pasted creature", gm.locator(".roc-pasted"));

  await button(await gm.openSheet(await writeJournal(table, "A room")), "editPage").click();
  await read("the links' menu", gm.locator(".application.journal-entry-page"));

  for (const [seat, tour] of [
    [gm, "gm"],
    [player1, "player"],
  ] as const) {
    await closeWindows(seat);
    await seat.run((key) => void game.tours.get(`rule-of-cool.${key}`).start(), tour);
    await follow(seat, (step, title) => read(`the tour's "${title}"`, step));
    await closeWindows(seat);
  }

  await player1.target(GOBLIN);
  await gm.run(() => game.combat.delete().then(Boolean));
  await clearChat(table);
  return shown;
}

test("under the old-fashioned preset no place shows a newer rule, though the world has used them", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const lantern = { name: "Lit", transfer: true, flags: { "rule-of-cool": { light: 4 } } };
  const gear = [
    await give(player1, { type: "weapon", name: "Longbow", system: { kind: "ranged", paces: 60 } }),
    await give(player1, { type: "gear", name: "Lantern", effects: [lantern] }),
  ];
  const sheet = await edit(await player1.openSheet());
  await addEffect(player1, sheet, { Name: "Fleet", "Adds to (1)": "Speed", "Amount (1)": "+2" });
  await closeWindows(player1);
  const deed = await roll(player1, "rollTest", { attribute: "str", difficulty: 0 }, SHORT[3]);
  await cheer(table, deed);
  await button(player1.card(deed), "coinMove").click();
  await submit(player1, { name: MOVE });

  expect(await walk(table, gear, 3)).toEqual({
    "a failure's card": ["pushing"],
    "a failure in the panel": ["pushing"],
    "a cheered card": ["signatureMoves"],
    "a cheer in the panel": ["signatureMoves"],
    "a turn": ["maneuvers", "signatureMoves", "measuring"],
    "a turn's targets": ["measuring"],
    "an attack's card": ["measuring"],
    "a character": ["maneuvers", "signatureMoves", "measuring"],
    "a character, being edited": ["signatureMoves", "measuring"],
    "an effect's form": ["measuring"],
    "item 1": ["measuring"],
    "item 2": ["measuring"],
    "a creature": ["maneuvers", "measuring"],
    "a pasted creature": ["measuring"],
    "the links' menu": ["majorActions"],
  });
  await configure(table, OLD_FASHIONED);
  expect(await walk(table, gear, 2)).toEqual({});
});

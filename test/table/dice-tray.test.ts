import { readFolder } from "../../tools/files.ts";
import { expect, test } from "./support/index.ts";

/** Runs inside a seat, and makes the tray as Dice Tray does. */
function makeTray() {
  class Template {
    compactMode = this.dice.length < 2 && Object.keys(this.dice[0]).length < 7;
    showExtraButtons = true;
    get dice() {
      return [Object.fromEntries([4, 6, 8, 10, 12, 20, 100].map((faces) => [`d${faces}`, { img: "die.svg" }]))];
    }
  }
  const maps = { Template };
  Hooks.callAll("dice-calculator.keymaps", maps, Template);
  const tray = new (maps[game.system.id] ?? Template)();
  return { ...tray, rows: tray.dice };
}

test("Dice Tray gets one short row, with the action dice and every die that the compendia roll", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const { rows, ...tray } = await gm.run(makeTray);
  expect(tray).toEqual({ compactMode: true, showExtraButtons: false });
  const rolled = [...readFolder("packs", /\.yml$/).values()].join().match(/(?<=damage: "?\d+)d\d+/g);
  expect(Object.keys(rows[0])).toEqual(expect.arrayContaining(["3d6", "d3", ...new Set(rolled)]));
  for (const [formula, { label }] of Object.entries(rows[0])) expect(label).toBe(formula);
});

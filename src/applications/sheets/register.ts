import { asApplicationClass } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import * as ITEM_MODELS from "../../data/item/index.ts";
import { onAnyChange } from "../watch.ts";
import { BeingSheet } from "./character-sheet.ts";
import { CreatureSheet } from "./creature-sheet.ts";
import { registerEdits, sheetsInUse } from "./edits.ts";
import { RuleOfCoolItemSheet } from "./item-sheet.ts";
import { StashSheet } from "./stash-sheet.ts";
import { TrapSheet } from "./trap-sheet.ts";

/** Documents store the name of their sheet's class: never rename one. A module's subtypes bring their own. */
export function registerSheets(): void {
  const register = (
    document: typeof Actor | typeof Item,
    sheet: new () => object,
    types: string[],
    makeDefault = true,
  ): void =>
    foundry.applications.apps.DocumentSheetConfig.registerSheet(document, SYSTEM_ID, asApplicationClass(sheet), {
      types,
      makeDefault,
      label: sheet === CreatureSheet ? "ROC.Creature.statBlock" : "ROC.Sheet.label",
    });
  register(Actor, BeingSheet, ["character"]);
  register(Actor, BeingSheet, ["creature"], false);
  register(Actor, CreatureSheet, ["creature"]);
  register(Actor, TrapSheet, ["trap"]);
  register(Actor, StashSheet, ["stash"]);
  register(Item, RuleOfCoolItemSheet, Object.keys(ITEM_MODELS));
  registerEdits();
  // An item's sentence gives its owner's numbers.
  onAnyChange(["Actor", "ActiveEffect"], () => {
    for (const sheet of sheetsInUse)
      if (sheet instanceof RuleOfCoolItemSheet && sheet.document.actor) void sheet.render();
  });
  // A target brings the maneuvers, with their chances, or the buttons for a trap.
  Hooks.on("targetToken", (user) => {
    if (user === game.user) for (const sheet of sheetsInUse) if (sheet instanceof BeingSheet) void sheet.render();
  });
}

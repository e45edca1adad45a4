import { termLabel } from "../../config.ts";
import { templatePath } from "../../constants.ts";
import { SAVES } from "../../data/action.ts";
import type { Modifier } from "../../data/modifier.ts";
import { numeral, signed } from "../../i18n.ts";
import { STATS } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import type { Parts } from "../window.ts";
import { explained } from "../words.ts";
import { BeingSheet } from "./character-sheet.ts";
import { attacksFirst } from "./item-rows.ts";
import { tabsOf, type TabbedContext } from "./sheet.ts";

/** A stat block, with the rest of a character's sheet behind it. Actors may store this name, so it stays. */
export class CreatureSheet extends BeingSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["roc-creature"],
    position: { width: 560, height: 600 },
  };

  static override PARTS: Parts = {
    ...BeingSheet.PARTS,
    items: { template: templatePath("sheets/stat-block"), scrollable: [""] },
  };

  static override TABS = tabsOf("items", "scores", "effects", "history", "secrets", "notes");

  protected override async _prepareContext(options: object): Promise<object> {
    const { system } = this.document;
    const context: TabbedContext = await super._prepareContext(options);
    Object.assign(context.tabs?.items ?? {}, { label: "ROC.Creature.statBlock" });
    const figure = (key: string, modifiers: Modifier[], write = numeral): object => ({
      label: termLabel(key),
      ...explained(modifiers, write),
    });
    return {
      ...context,
      // The stat block has them.
      ready: false,
      isStatBlock: true,
      rows: attacksFirst(this.document),
      defenses: setting("majorActions") && STATS.map((stat) => figure(stat, system.defenseModifiers(stat))),
      saves: SAVES.map((attribute) => figure(attribute, system.testModifiers(attribute, "saves"), signed)),
    };
  }
}

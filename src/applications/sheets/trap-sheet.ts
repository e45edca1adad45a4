import type { Trap } from "../../data/types.ts";
import { actionsOf, type Parts } from "../window.ts";
import { LIMITED_PARTS } from "./character-sheet.ts";
import { detailsOf, resultPaths } from "./details.ts";
import { DETAIL_PARTS } from "./item-sheet.ts";
import { systemSheet, tabsOf } from "./sheet.ts";

export class TrapSheet extends systemSheet<Trap>(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["roc-item"],
    position: { width: 480, height: 520 },
    actions: actionsOf<TrapSheet>({ spring: ({ document }) => document.spring() }),
  };

  static override PARTS = DETAIL_PARTS;

  static override TABS = tabsOf("details", "effects", "notes");

  protected override _configureRenderParts(options: object): Parts {
    return this.document.limited ? LIMITED_PARTS : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const maySpring = game.user.isGM && !this.document.pack;
    return {
      ...(await super._prepareContext(options)),
      proseTab: "notes",
      sections: detailsOf(this.document, {
        basics: ["concealment", "complexity", "armed"],
        sprung: resultPaths(this.document.system.action),
      }),
      maySpring,
    };
  }
}

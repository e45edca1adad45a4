import type { Trap } from "../../data/world.ts";
import { actionsOf, type Parts } from "../window.ts";
import { sentenceOf } from "./action-words.ts";
import { detailsOf, EXTRA_PATHS, resultPaths } from "./details.ts";
import { DETAIL_PARTS } from "./item-sheet.ts";
import { actorSheet, LIMITED_PARTS, tabsOf } from "./sheet.ts";

/** Actors may store this name, so it stays. */
export class TrapSheet extends actorSheet<Trap>() {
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
      ...detailsOf(this.document, {
        basics: ["concealment", "complexity", "armed"],
        sprung: resultPaths(this.document),
        more: EXTRA_PATHS,
      }),
      sentence: sentenceOf(this.document),
      maySpring,
    };
  }
}

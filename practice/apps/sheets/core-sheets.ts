import {
  type Adventure,
  type Data,
  game,
  type JournalEntry,
  type JournalEntryPage,
  type RollTable,
  utils,
} from "../../core/index.ts";
import { button, h } from "../../shared/dom.ts";
import type { RenderOptions } from "../api/options.ts";
import { ask } from "../ask.ts";
import { hostWindow } from "../host-window.ts";
import { t } from "../text.ts";
import { TextEditor } from "../ux/enrich.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

const bySort = (a: { sort: number }, b: { sort: number }) => a.sort - b.sort;

async function enriched(html: string, relativeTo: Adventure | JournalEntryPage | RollTable): Promise<HTMLElement> {
  const element = h("div", { class: "journal-page-content" });
  element.innerHTML = await TextEditor.enrichHTML(html, { secrets: relativeTo.isOwner, relativeTo });
  return element;
}

/** Shows every page, one under another. It does not edit them. */
export class JournalEntrySheet extends hostWindow(DocumentSheetV2)<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 600, height: 620 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const pages = this.document.pages.contents
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .toSorted(bySort)
      .map(async (page) =>
        h(
          "article",
          { class: "journal-entry-page", "data-page-id": page.id },
          h("h2", {}, page.name),
          await enriched(page.text.content ?? "", page),
        ),
      );
    return pages.length ? Promise.all(pages) : [h("p", { class: "hint" }, t("Sheet.NoPages"))];
  }

  override async _onRender(_context: Data, { pageId }: RenderOptions): Promise<void> {
    this.element.querySelector<HTMLElement>(".window-content")!.tabIndex = 0;
    if (typeof pageId === "string") this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}

export class RollTableSheet extends hostWindow(DocumentSheetV2)<RollTable> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 520 } };

  override async _renderHTML(): Promise<Node[]> {
    const rows = this.document.results.contents.map(async ({ range, name, description }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, [...new Set(range)].join("–")),
        h("td", {}, name, await enriched(description, this.document)),
      ),
    );
    return [button({ onclick: () => this.#draw() }, t("Sheet.Draw")), h("table", {}, ...(await Promise.all(rows)))];
  }

  async #draw(): Promise<void> {
    const { roll, results } = await this.document.roll();
    await roll.toMessage({
      flavor: results.map(({ name, description }) => `${utils.escapeHTML(name)} ${description}`).join(""),
    });
  }

  /** Drawing from a locked compendium is allowed, so nothing is disabled. */
  override _toggleDisabled(): void {}
}

export class AdventureImporter extends hostWindow(DocumentSheetV2)<Adventure> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 520 } };

  override async _renderHTML(): Promise<Node[]> {
    const { name, description } = this.document;
    const start = button({ onclick: () => this.#import() }, t("Directory.Import", { name }));
    return [await enriched(description, this.document), start];
  }

  async #import(): Promise<void> {
    const data = await this.document.prepareImport();
    const finish = () => this.document.importContent(data).then(() => this.close());
    if (utils.isEmpty(data.toUpdate)) await finish();
    else ask(t("Directory.Import", { name: this.document.name }), [h("p", {}, t("Sheet.Overwrites"))], finish);
  }

  /** Its compendium is locked, but importing is allowed. */
  override _toggleDisabled(): void {}
}

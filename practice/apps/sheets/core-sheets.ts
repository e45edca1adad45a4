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
import { field, hostWindow } from "../host-window.ts";
import { t } from "../text.ts";
import { TextEditor } from "../ux/enrich.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

const editPage = (page: JournalEntryPage) => void page.sheet?.render({ force: true });

const bySort = (a: { sort: number }, b: { sort: number }) => a.sort - b.sort;

async function enriched(html: string, relativeTo: Adventure | JournalEntryPage | RollTable): Promise<HTMLElement> {
  const element = h("div", { class: "journal-page-content" });
  element.innerHTML = await TextEditor.enrichHTML(html, { secrets: relativeTo.isOwner, relativeTo });
  return element;
}

/** As in Foundry, a page is edited in a window of its own, whose editor is always open. */
export class JournalPageSheet extends hostWindow(DocumentSheetV2)<JournalEntryPage> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-entry-page"],
    position: { width: 600, height: 480 },
    window: { resizable: true },
    form: { closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("name", "text.content");
    editor.setAttribute("value", this.document.text.content ?? "");
    return [editor, h("footer", { class: "form-footer" }, h("button", {}, t("Sheet.SavePage")))];
  }
}

/** Shows every page, one under another. */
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
          this.isEditable && button({ "data-action": "editPage", onclick: () => editPage(page) }, t("Editor.Edit")),
          await enriched(page.text.content ?? "", page),
        ),
      );
    const shown = pages.length ? await Promise.all(pages) : [h("p", { class: "hint" }, t("Sheet.NoPages"))];
    const add = button({ "data-action": "createPage", onclick: () => this.#addPage() }, t("Sheet.AddPage"));
    return this.isEditable ? [...shown, add] : shown;
  }

  #addPage(): void {
    ask(t("Sheet.AddPage"), [field(t("Name"), h("input", { name: "name", required: true }))], async ({ name }) => {
      const sort = Math.max(0, ...this.document.pages.map((page) => page.sort)) + 1;
      const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [{ name, sort }]);
      if (page) editPage(page as JournalEntryPage);
    });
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

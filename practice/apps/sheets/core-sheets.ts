import {
  type ActiveEffect,
  type Data,
  game,
  type JournalEntry,
  type JournalEntryPage,
  type RollTable,
} from "../../core/index.ts";
import { replaceContent } from "../api/application.ts";
import type { RenderOptions } from "../api/options.ts";
import { field } from "../ask.ts";
import { button, escapeHTML, h, iconButton } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { TextEditor } from "../ux/enrich.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

const bySort = (a: { sort: number }, b: { sort: number }) => a.sort - b.sort;

async function enriched(html: string, relativeTo: JournalEntryPage | RollTable): Promise<HTMLElement> {
  const element = h("div", { class: "journal-page-content" });
  element.innerHTML = await TextEditor.enrichHTML(html, { secrets: relativeTo.isOwner, relativeTo });
  return element;
}

/** Shows every page, one under another. It does not edit them. */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["practice-window", "journal-sheet"],
    position: { width: 600, height: 620 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const pages = this.document.pages.contents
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

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.tabIndex = 0;
    replaceContent(result, content);
  }

  override async _onRender(_context: Data, { pageId }: RenderOptions): Promise<void> {
    if (typeof pageId === "string") this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}

export class RollTableSheet extends DocumentSheetV2<RollTable> {
  static override DEFAULT_OPTIONS: Data = { classes: ["practice-window"], position: { width: 520 } };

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

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(result, content);
  }

  async #draw(): Promise<void> {
    const { roll, results } = await this.document.roll();
    await roll.toMessage({
      flavor: results.map(({ name, description }) => `${escapeHTML(name)} ${description}`).join(""),
    });
  }

  /** Drawing from a locked compendium is allowed, so nothing is disabled. */
  override _toggleDisabled(): void {}
}

const KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

function changeRow({ key = "", value = "", mode = 2, type }: Data): HTMLElement {
  const chosen = type ?? KINDS[mode as number];
  const kinds = KINDS.map((kind) => h("option", { value: kind, selected: kind === chosen }, t(`Effect.Kinds.${kind}`)));
  const row: HTMLElement = h(
    "li",
    { class: "change" },
    h("input", { "aria-label": t("Effect.Key"), value: String(key) }),
    h("select", { "aria-label": t("Effect.Kind") }, ...kinds),
    h("input", { "aria-label": t("Effect.Value"), value: String(value) }),
    iconButton("trash", t("Effect.Remove"), { onclick: () => row.remove() }),
  );
  return row;
}

/** Edits an effect's name and changes, in the shape that the running generation stores. */
export class ActiveEffectConfig extends DocumentSheetV2<ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["practice-window"],
    position: { width: 520 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const source = this.document.toObject();
    const stored = (game.release.generation < 14 ? source : (source.system as Data)).changes as Data[];
    const changes = h("ol", { class: "practice-list" }, ...stored.map(changeRow));
    return [
      field(t("Name"), h("input", { name: "name", value: this.document.name, required: true })),
      field(t("Effect.Disabled"), h("input", { name: "disabled", type: "checkbox", checked: this.document.disabled })),
      changes,
      h(
        "footer",
        { class: "form-footer" },
        button({ onclick: () => changes.append(changeRow({})) }, t("Effect.Add")),
        h("button", {}, t("Save")),
      ),
    ];
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(result, content);
  }

  override _processFormData(_event: Event, form: HTMLFormElement, { object }: FormDataExtended): Data {
    const rows = [...form.querySelectorAll(".change")].map((row) =>
      [...row.querySelectorAll<HTMLInputElement>("input, select")].map(({ value }) => value),
    );
    if (game.release.generation >= 14)
      return { ...object, system: { changes: rows.map(([key, type, value]) => ({ key, type, value })) } };
    return { ...object, changes: rows.map(([key, kind, value]) => ({ key, mode: KINDS.indexOf(kind!), value })) };
  }
}

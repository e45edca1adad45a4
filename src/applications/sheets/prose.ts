// Two people may write in the same notes at once. The second to save keeps what the first has added.
import { notify, t } from "../../i18n.ts";

const paragraphsOf = (html: string): string[] =>
  [...new DOMParser().parseFromString(html, "text/html").body.childNodes].map((node) =>
    node instanceof Element ? node.outerHTML : foundry.utils.escapeHTML(node.textContent ?? ""),
  );

/** A long text that could not be saved, and the text that it was written from. */
interface Draft {
  text: string;
  from: string | undefined;
}

const drafts = new WeakMap<object, Map<string, Draft>>();

/** By the name of their field. They outlast a redraw, and closing the sheet. */
export function draftsOf(document: object): Map<string, Draft> {
  const own = drafts.get(document) ?? new Map<string, Draft>();
  drafts.set(document, own);
  return own;
}

/** What to store for an editor, whose `data-saved` is the text that it started from. */
export function readProse(editor: HTMLInputElement, stored: string): string {
  const { saved = stored } = editor.dataset;
  const written = (editor.dataset.saved = editor.value);
  if (written === saved) return stored;
  const known = new Set([saved, written].flatMap(paragraphsOf));
  const theirs = paragraphsOf(stored).filter((paragraph) => !known.has(paragraph));
  if (theirs.length) notify("info", t("Sheet.bothKept"));
  return written + theirs.join("");
}

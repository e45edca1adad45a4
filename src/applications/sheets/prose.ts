// Two people may write in the same notes at once. The second to save keeps what the first has added.
import { notify, t } from "../../i18n.ts";

const paragraphsOf = (html: string): string[] =>
  [...new DOMParser().parseFromString(html, "text/html").body.childNodes].map((node) =>
    node instanceof Element ? node.outerHTML : foundry.utils.escapeHTML(node.textContent ?? ""),
  );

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

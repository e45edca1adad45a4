// All rich text is enriched here, so that it works the same wherever it is shown.
type Source = Actor.Implementation | Item.Implementation;

interface Options {
  secrets: boolean;
  custom?: boolean;
}

/** An item's text reads its bearer's numbers. */
function enrichWith(html: string, source: Source | undefined, options: Options): Promise<string> {
  const rollData = (source instanceof Item ? source.actor : source)?.getRollData();
  const context = source && { relativeTo: source, rollData };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { ...context, ...options });
}

/** For this user to read now. */
export const enrich = (html: string, source?: Source): Promise<string> =>
  enrichWith(html, source, { secrets: source?.isOwner ?? false });

/** Paper is handed around, so it has no secret sections. */
export const enrichForPaper = (html: string, source: Source): Promise<string> =>
  enrichWith(html, source, { secrets: false });

/**
 * For a message, which every client receives: secret sections stay behind, and inline dice are rolled once and for all.
 * Our own links are left to `enrich`, since each reader may know more or less of them.
 */
export const enrichForAll = (html: string, source?: Source): Promise<string> =>
  enrichWith(html, source, { secrets: false, custom: false });

/** Foundry enriches a page's text, so an invisible space keeps `[[…]]` and `@UUID[…]` from becoming rolls and links. */
export const asPageText = (text: string): string =>
  foundry.utils.escapeHTML(text.replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u200b"));

/** Plain text as rich text, with its line breaks. */
export function asParagraphs(text: string): string {
  const paragraphs = asPageText(text)
    .split(/\n{2,}/)
    .filter(Boolean);
  return paragraphs.map((each) => `<p>${each.replaceAll("\n", "<br>")}</p>`).join("");
}

export const parseHTML = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

const BLOCKS = "p, div, li, tr, br, blockquote, summary, h1, h2, h3, h4, h5, h6";

/** Its text, with a line for each block. It uses the element up. */
export function textLines(root: Element): string[] {
  const BREAK = "\u2029";
  for (const block of root.querySelectorAll(BLOCKS)) {
    block.before(BREAK);
    block.after(BREAK);
  }
  const lines = root.textContent.split(BREAK);
  return lines.map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean);
}

// The chronicle is a journal with a page for each game session. Once written, a page is the GM's.
import { asCreateData } from "../../../casts.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { isOpenToAll } from "../../../data/gate.ts";
import { t } from "../../../i18n.ts";
import { asPageText } from "../../../rich-text.ts";
import { enrichForAll, parseHTML, textLines } from "../../../rich-text.ts";
import { writeAll, written } from "../../core/writes.ts";
import { linesOfSession } from "./lines.ts";
import { CHRONICLE_KINDS } from "./store.ts";

type Page = JournalEntryPage.Implementation;

/** How much of a page "Previously…" tells: the first lines of each list, and no more than fits a card. */
const PREVIOUSLY = { ofList: 3, lines: 12, length: 300 };

const chronicles = (): JournalEntry.Implementation[] =>
  game.journal.filter((entry) => entry.getFlag(SYSTEM_ID, "chronicle") === true);

const pageOf = (session: number): Page | undefined =>
  chronicles()
    .flatMap(({ pages }) => pages.contents)
    .find((page) => page.getFlag(SYSTEM_ID, "session") === session);

function contentOf(session: number): string {
  const sections = CHRONICLE_KINDS.map((kind) => {
    const items = linesOfSession(session).flatMap((line) =>
      line.kind === kind ? `<li>${asPageText(line.text)}</li>` : [],
    );
    return items.length ? `<h2>${asPageText(t(`Chronicle.section.${kind}`))}</h2><ul>${items.join("")}</ul>` : "";
  });
  return sections.join("");
}

function createChronicle(): Promise<JournalEntry.Implementation> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = { name: t("Chronicle.name"), ownership, flags: { [SYSTEM_ID]: { chronicle: true } } };
  return written(JournalEntry.implementation.create(data));
}

/** Resolves to the page, unless another job than the one with this `id` wrote it. */
export async function writePage(session: number, id: string): Promise<Page | undefined> {
  const old = pageOf(session);
  if (old) return old.id === id ? old : undefined;
  const journal = chronicles()[0] ?? (await createChronicle());
  const data = {
    _id: id,
    name: t("Chronicle.page", { number: session }),
    type: "text",
    sort: Math.max(0, ...journal.pages.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY,
    text: { content: contentOf(session) },
    flags: { [SYSTEM_ID]: { session } },
  };
  await writeAll([asCreateData(data)], (all) =>
    journal.createEmbeddedDocuments("JournalEntryPage", all, { keepId: true }),
  );
  return pageOf(session);
}

/** A card's way to the page, if the players may read it. */
async function linkToPage(session: number): Promise<string> {
  const page = pageOf(session);
  return page && isOpenToAll(page) ? enrichForAll(`<p>@UUID[${page.uuid}]{${t("Chronicle.read")}}</p>`) : "";
}

/** For the recap. What a module has kept out of the journal is on the card instead, and so is not lost. */
export const pageOrLink = async (session: number): Promise<string> =>
  pageOf(session) ? linkToPage(session) : contentOf(session);

/** A link that is cut in half would show its markup, with any DL in it. */
const shortened = (line: string): string =>
  line.length > PREVIOUSLY.length ? `${line.slice(0, PREVIOUSLY.length).replace(/\[\[(?!.*\]\]).*/, "")}…` : line;

/** The lines of the list under the heading of levels. Nobody's is left out, however large the party. */
function takeLevelsFrom(root: HTMLElement): string[] {
  const heading = [...root.querySelectorAll("h2")].find((each) => each.textContent === t("Chronicle.section.level"));
  const list = heading?.nextElementSibling;
  if (!list?.matches("ul")) return [];
  list.remove();
  return textLines(list);
}

/**
 * The page as the GM has left it, without its headings and secrets, and the way to it. It is rich text, so that each
 * reader draws the page's links for themselves. Blank if there is nothing to tell.
 */
export async function previously(session: number): Promise<string> {
  const page = pageOf(session);
  if (!page || !isOpenToAll(page)) return "";
  const root = parseHTML(await enrichForAll(page.text.content ?? ""));
  const levels = takeLevelsFrom(root);
  for (const each of root.querySelectorAll(`h1, h2, h3, li:nth-child(n + ${PREVIOUSLY.ofList + 1})`)) each.remove();
  const items = [...textLines(root).slice(0, PREVIOUSLY.lines), ...levels].map(
    (line) => Object.assign(document.createElement("li"), { textContent: shortened(line) }).outerHTML,
  );
  return items.length ? `<ul class="roc-list">${items.join("")}</ul>${await linkToPage(session)}` : "";
}

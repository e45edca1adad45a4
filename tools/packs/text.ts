// Markdown as Foundry's HTML.
import { Marked } from "marked";
import { idFrom, type Library } from "./sources.ts";

export interface Chapter {
  name: string;
  markdown: string;
}

/** One for each second-level heading. What comes before the first is a chapter too, under the title. */
export function chaptersOf(markdown: string): Chapter[] {
  return markdown
    .split(/^##? /m)
    .slice(1)
    .map((chapter) => {
      const [name = "", ...lines] = chapter.split(/\r?\n/);
      return { name, markdown: lines.join("\n") };
    });
}

const anchorOf = (heading: string): string =>
  `#${heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, "")
    .replaceAll(" ", "-")}`;

/**
 * `@[Name]` links to the entry of that name. A link whose title is a command, such as `[Jump](#tests "/test dex 3")`,
 * is a roll link, and a plain link on GitHub. Any other link to a chapter's anchor leads to its page of `journal`.
 */
export function toHtml(markdown: string, library: Library, journal?: { uuid: string; chapters: Chapter[] }): string {
  const linked = markdown.replaceAll(
    /@\[([^\]]+)\](?:\{([^}]+)\})?/g,
    (_, name: string, label?: string) => `@UUID[${library.find(name).link}]{${label ?? name}}`,
  );
  return new Marked({
    renderer: {
      link({ href, title, text }) {
        if (title?.startsWith("/")) return `[[${title}]]{${text}}`;
        if (!href.startsWith("#")) return false;
        const chapter = journal?.chapters.find(({ name }) => anchorOf(name) === href);
        if (!journal || !chapter) throw new Error(`no chapter has the anchor ${href}.`);
        return `@UUID[${journal.uuid}.JournalEntryPage.${idFrom(chapter.name)}]{${text}}`;
      },
    },
  })
    .parse(linked, { async: false })
    .trim();
}

// How our links and chat commands are written: `/command words name=value name="any text"`, and then `{a label}`.
import { excerpt, readText } from "../../input.ts";
import { Refusal } from "../../refusal.ts";

export const ROLLS = ["test", "save", "luck", "check", "search"] as const;
export const HAZARDS = ["damage", "heal", "condition"] as const;
export const CUES = ["cue", "fight"] as const;

/** The entries of the editor's menu. */
export const MENU = ["roll", "check", "search", "damage", "heal", "condition", "cue", "saveCue"] as const;

export type MenuEntry = (typeof MENU)[number];

const COMMAND = `(?:${[...ROLLS, ...HAZARDS, ...CUES].join("|")})(?![a-z_-])`;
const WORDS = "(?:(?!\\[\\[|\\]\\])[^])*";
const LABEL = "(?:\\{([^}]*)\\})?";

/** Its groups are the words, the closing brackets and the label. A link without an end matches too, so as to be hidden. */
export const LINK = new RegExp(`\\[\\[\\s*/\\s*(${COMMAND}${WORDS})(?:(\\]\\])${LABEL})?`, "gi");
/** A link with others inside it, which cannot be read. `LINK` would stop at the first of those. */
export const NESTING_LINK = new RegExp(
  `\\[\\[\\s*/\\s*${COMMAND}${WORDS}(?:\\[\\[${WORDS}\\]\\]${WORDS})+\\]\\]${LABEL}`,
  "gi",
);
export const TYPED = new RegExp(`^/(${COMMAND}[^]*?)${LABEL}$`, "i");

/** The command in lower case, and the words after it as they were typed. */
export function splitCommand(words: string): [command: string, rest: string] {
  const [, command = "", rest = ""] = /^\s*([a-z]*)([^]*)/i.exec(words) ?? [];
  return [command.toLowerCase(), rest];
}

/** Codes, as in a URL, whatever would end a text or a link, or make Foundry see a link of its own in it. */
export const escapeText = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/["“”„«»[\]{}]|:(?=\/\/)|%(?=[\dA-F]{2})/g, encodeURIComponent);

export const unescapeText = (text: string): string =>
  text
    .replace(/%(?:2[25]|3A|[57][BD]|C2%[AB]B|E2%80%9[CDE])/g, decodeURIComponent)
    .replace(/\s+/g, " ")
    .trim();

export const QUOTED = `["“”„«]([^]*?)["“”»](?=[\\s,;]|$)`;

const TEXTS = "find|hint|trap";
const BARE = `([^"“”„«][^]*?)??(?=\\s*\\b(?:${TEXTS}|dl|target|risk)\\s*=|\\s*$)`;
const TEXT = new RegExp(`\\b(${TEXTS})\\s*=\\s*(?:${QUOTED}[,;]?|${BARE})`, "gi");

/** For a word that a link has no place for, or has twice. */
export const oneTooMany = (typed: string): Refusal => new Refusal("link.extra", { typed: excerpt(typed) });

/** What a search has ready. None of it may reach a player. */
export type Secrets = Partial<Record<"find" | "hint" | "trap", string>>;

/** A text without quotes runs to the next option. `rest` is the words without the texts. */
export function takeSecrets(words: string): { secrets: Secrets; rest: string } {
  const secrets: Record<string, string> = {};
  const rest = words.replace(TEXT, (_all, typedName: string, quoted?: string, bare?: string) => {
    const name = typedName.toLowerCase();
    if (name in secrets) throw oneTooMany(name);
    secrets[name] = readText(unescapeText(quoted ?? bare ?? ""), name);
    return " ";
  });
  if (new RegExp(`\\b(${TEXTS})\\s*=`, "i").test(rest)) throw new Refusal("link.openQuote");
  return { secrets, rest };
}

export function writeLink(words: string, label = ""): string {
  return `[[/${words}]]${label.trim() && `{${escapeText(label.trim())}}`}`;
}

// Our own plain text. It lists whatever differs from a blank creature, item or effect, by the field's stored name.
import { tidy } from "../typed.ts";
import { titleCase } from "./text.ts";

export type Values = Record<string, unknown>;

/** A creature, an item or an effect. `values` is flat, with a dotted path for each key. */
export interface Part {
  type: string;
  name: string;
  values: Values;
}

export interface OwnText {
  /** The creature comes first. An effect belongs to the creature or item before it. */
  parts: Part[];
  unread: string[];
  /** It came in capitals, and has been read in small letters. */
  lostCase: boolean;
}

const [START, END] = ["Rule of Cool creature", "End of creature"];
const MARKUP = "[\\s>#*•`-]{0,12}";
export const OWN_START = new RegExp(`^${MARKUP}rule\\sof\\scool\\screature\\*{0,2}:`, "i");
export const OWN_END = new RegExp(`^${MARKUP}end\\sof\\screature\\W{0,9}$`, "i");
const HEAD = new RegExp(
  `^${MARKUP}(?:rule of cool )?(creature|weapon|armor|spell|ability|gear|origin|task|effect)\\*{0,2}:\\*{0,2}(.*)`,
  "is",
);
const FIELD = new RegExp(`^${MARKUP}(\\w[\\w.-]{0,99})\\*{0,2} ?=(.*)`, "s");
const UNSAFE = /(?:^|\.)(?:__proto__|constructor|prototype)(?:\.|$)/;

const isPlain = (text: string): boolean =>
  /^[\p{L}@][\p{L}\d @+./,'-]{0,99}$/u.test(text) && text === tidy(text) && !/^(?:true|false|null)$|-$/.test(text);

/** Pasting may turn one sort of space into another, and take a hyphen before a space for a broken word. So those are escaped. */
const written = (value: unknown): string =>
  typeof value === "string" && isPlain(value)
    ? value
    : JSON.stringify(value).replace(
        /[^\S ]|(?<=\p{L})-(?= )/gu,
        (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );

export function writeOwn(parts: Part[]): string {
  const paragraphs = parts.map(({ type, name, values }, index) =>
    [
      `${index ? titleCase(type) : START}: ${written(name)}`,
      ...Object.entries(values).map(([path, value]) => `${path} = ${written(value)}`),
    ].join("\n"),
  );
  return [...paragraphs, END].join("\n\n");
}

/** Undefined for a list or a quotation that does not close. */
function valueOf(text: string): unknown {
  const straight = text.replace(/[“”]/g, '"');
  const isWord = /^(?!(?:true|false|null)$)(?:\p{L}|$)/u.test(text);
  for (const each of isWord ? [] : new Set([text, straight, tidy(straight)])) {
    try {
      return JSON.parse(each);
    } catch {
      // The next spelling may do.
    }
  }
  return /^["[{]/.test(straight) ? undefined : tidy(text).replace(/[‘’]/g, "'");
}

const CLOSERS: Record<string, RegExp> = { '"': /(?<!\\)(?:\\\\){0,9}["”]$/, "[": /\]$/, "{": /\}$/ };

/** Each field on one line again. A line goes on with the one above if that is still open, or if it is no field itself. */
function unwrapped(lines: string[]): string[] {
  const fields: string[][] = [];
  let closer: RegExp | undefined;
  for (const line of lines.map((each) => each.replace(/[^\S ]/g, " ").trim())) {
    const [open, value] = [fields.at(-1), (HEAD.exec(line) ?? FIELD.exec(line))?.[2]?.trim()];
    if (open?.length && line && (closer ?? value === undefined)) {
      const last = open.pop() ?? "";
      if (/(?:^|\s)=$/.test(last.slice(-2))) closer ??= CLOSERS[line.charAt(0).replace("“", '"')];
      open.push(/\p{L}-$/u.test(last.slice(-2)) ? last.slice(0, -1) : `${last} `, line);
    } else {
      fields.push(line ? [line] : []);
      closer = CLOSERS[value?.charAt(0).replace("“", '"') ?? ""];
    }
    if (closer?.test(line.slice(-20))) closer = undefined;
  }
  return fields.map((pieces) => pieces.join("")).filter(Boolean);
}

export function readOwn(pasted: string[]): OwnText {
  const lostCase = pasted.every((line) => line === line.toUpperCase());
  const own: OwnText = { parts: [], unread: [], lostCase };
  const lines = pasted.filter((line) => !OWN_END.test(line)).map((line) => (lostCase ? line.toLowerCase() : line));
  for (const line of unwrapped(lines)) {
    const [head, last] = [HEAD.exec(line), own.parts.at(-1)];
    const [, key = "", text = ""] = head ?? FIELD.exec(line) ?? [];
    const value = valueOf(text.trim());
    if (head && (!last || key.toLowerCase() !== "creature")) {
      const name = typeof value === "string" ? value : text.trim();
      own.parts.push({ type: key.toLowerCase(), name: lostCase ? titleCase(name) : name, values: {} });
    } else if (last && key && !head && value !== undefined && !UNSAFE.test(key)) last.values[key] = value;
    else own.unread.push(line);
  }
  return own;
}

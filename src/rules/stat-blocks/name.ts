// Which of the words above a block's statistics are its name. Headings, description and the last creature's text are there too.
import { BULLET, isTitle, titleCase, trimmed, type Line } from "./text.ts";

const NO_NAME =
  /^(?:traits|(?:\w+ )?(?:re)?actions|description|stat(?:s|istics| block)|attribute value|page \d+|\d+|(?:xp|treasure type|morale|tt)\b.*)$/i;
/** How many lines of description may stand between a name and its statistics. */
const REACH = 30;
/** In characters. No column of text is narrower. */
const NARROWEST = 40;

const wordsIn = (text: string): number => text.split(" ").length;

/** Without a number that is a count or a room's, and in our own letter case if it had none of its own. */
function nameFrom(text: string): string {
  const name = trimmed(
    trimmed(text)
      .replace(/^\d{1,3}(?:d\d{1,2})?(?:[.)]| ?x)? /i, "")
      .replace(/ \(x?\d{1,3}\)$/i, ""),
  );
  return name === name.toUpperCase() || name === name.toLowerCase() ? titleCase(name) : name;
}

function isName(lines: Line[], index: number, isLast: boolean): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  if (!line || line.text.length > 80 || NO_NAME.test(line.text) || !/\p{L}/u.test(line.text)) return false;
  if (line.isHeading) return true;
  const { text } = line;
  if (text.startsWith(BULLET) || wordsIn(text) > 8 || /[,;]$|: ./.test(text)) return false;
  if (/[.!?]["')]?$/.test(text)) return false;
  if (isLast) return isTitle(text) || wordsIn(text) <= (text === text.toLowerCase() ? 4 : 3);
  // A line of a paragraph is full: the next line's first word would not have fitted on it.
  const width = Math.max(NARROWEST, ...lines.slice(index, index + 4).map((each) => each.text.length));
  const isCutShort = text.length + (next?.text.split(" ", 1)[0]?.length ?? 0) + 1 < width * 0.8;
  return isTitle(text.replace(/\(.*/, "")) && (line.endsParagraph || isCutShort);
}

/** A name on the statistics' own line, as in "Goblin: AC 6" or "Goblin. A pest. AC 6". `offset` is where it starts. */
export function nameBefore(before: string): { name: string; offset: number } | undefined {
  const tail = before.slice(-200);
  const pieces = tail.split(/(?<=[.!?:]) (?=.{2})/);
  const [first = "", last = ""] = [pieces[0], pieces.at(-1)];
  const isLabel = !/[.!?] $/.test(tail) || pieces.length === 1;
  const text = trimmed(isLabel ? last : first);
  if (!/\p{L}/u.test(text) || wordsIn(text) > 6 || NO_NAME.test(text)) return undefined;
  if (/[.!?] $/.test(tail) && !isTitle(text)) return undefined;
  return {
    name: nameFrom(text),
    offset: isLabel && /[.!?] $/.test(tail.slice(0, -last.length)) ? before.length - last.length : 0,
  };
}

/** `lines` run from the last block's first statistics to this block's. `place` is that of the name's line among them. */
export function nameAbove(lines: Line[]): { name: string; place: number } {
  const nearest = lines.length - 1;
  for (let place = nearest; place >= Math.max(0, nearest - REACH); place--) {
    if (isName(lines, place, place === nearest)) return { name: nameFrom(lines[place]?.text ?? ""), place };
  }
  const above = lines[nearest]?.text ?? "";
  const isShort = above && above.length <= 80 && wordsIn(above) <= 4 && isTitle(above) && !NO_NAME.test(above);
  return isShort ? { name: nameFrom(above), place: nearest } : { name: "", place: lines.length };
}

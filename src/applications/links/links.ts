// What each of our links looks like to its reader. journal/follow.ts says what a click on one does.
import { attemptTitle } from "../../data/card/words.ts";
import { seesNumbers } from "../../data/gate.ts";
import { captioned, numeral, t } from "../../i18n.ts";
import { isOneOf } from "../../input.ts";
import { skillsOf } from "../../play/roll/attempts.ts";
import { Refusal } from "../../refusal.ts";
import { parseHTML, textLines } from "../../rich-text.ts";
import { setting } from "../../settings.ts";
import { iconButton } from "../templates.ts";
import { difficultyLabel } from "../words.ts";
import { readCall, type Call } from "./call.ts";
import { describeHazard, readHazard } from "./hazard.ts";
import { CUES, HAZARDS, LINK, NESTING_LINK, splitCommand, takeSecrets, unescapeText } from "./syntax.ts";

function describe({ skills = [], difficulty, riskLevel, group, ...terms }: Call, withNumbers: boolean): string {
  const attempt = { ...terms, skills: skillsOf(...skills) };
  return [
    attemptTitle(attempt),
    difficulty !== undefined && withNumbers && `${difficultyLabel(attempt)} ${numeral(difficulty)}`,
    riskLevel !== undefined && setting("surpassing") && `${t("Card.risk")} ${numeral(riskLevel)}`,
    group && setting("groupActions") && t(`Choice.${group}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A fight's name may be left out, for the selected tokens. */
export function readCueName(words: string): string {
  const [command, rest] = splitCommand(words);
  const name = unescapeText(rest.trim().replace(/^["“„«]([^]*)["“”»]$/, "$1"));
  if (!name && command === "cue") throw new Refusal("link.noCueName");
  return name;
}

interface Look {
  icon: string;
  /** It stands on a link without a label. */
  text: string;
  /** What only a GM is told of it. */
  secrets?: string[];
}

/** Refuses words that cannot be read. */
export function lookOf(words: string, withNumbers: boolean): Look {
  const [command] = splitCommand(words);
  if (isOneOf(command, CUES)) {
    const [name, title] = [readCueName(words), t(`Link.${command}`)];
    return { icon: command === "cue" ? "map" : "hand-fist", text: name ? captioned(title, name) : title };
  }
  if (isOneOf(command, HAZARDS)) {
    const icon = { damage: "burst", heal: "heart", condition: "person-falling" }[command];
    return { icon, text: describeHazard(readHazard(words), withNumbers) };
  }
  const call = readCall(words);
  const secrets = (["trap", "find", "hint"] as const).flatMap((name) =>
    call[name] ? captioned(t(`Field.${name}`), call[name]) : [],
  );
  return { icon: "dice", text: describe(call, withNumbers), secrets };
}

const plain = (text: string): HTMLElement => Object.assign(document.createElement("span"), { textContent: text });

function drawReadable(words: string, label: string, withNumbers: boolean, isForGM: boolean): HTMLElement {
  const { icon, text, secrets = [] } = lookOf(words, withNumbers);
  if (!isForGM && isOneOf(splitCommand(words)[0], CUES)) return plain(label);
  const link = iconButton("roc-link", icon, label || text);
  const tooltipText = [label && text, ...(isForGM ? secrets : [])].filter(Boolean).join(" · ");
  const call = isForGM ? words : takeSecrets(words).rest.trim();
  Object.assign(link.dataset, { call, label }, tooltipText && { tooltipText });
  // The link belongs to no form, because Foundry disables the controls of a sheet that its reader may not edit.
  link.setAttribute("form", "");
  return link;
}

/** Only a GM learns why a link cannot be read. Its words may hold a find, so anybody else gets nothing. */
export function drawLink(
  [source, words = "", end, label = ""]: (string | undefined)[],
  withNumbers = seesNumbers(),
  isForGM = game.user.isGM,
): HTMLElement {
  try {
    if (!end) throw new Refusal("link.noEnd");
    return drawReadable(words, unescapeText(label), withNumbers, isForGM);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (isForGM) return iconButton("roc-link roc-broken", "link-slash", `${source} ${error.message}`, "span");
    return Object.assign(plain(""), { className: end ? "" : "roc-cut-link" });
  }
}

/** Where the brackets of a link that began before the walker's place are closed, with its label. */
function endOfLink(walker: TreeWalker): [Node, number] | undefined {
  let depth = 1;
  for (let node = walker.nextNode(); node; node = walker.nextNode())
    for (const { 0: brackets, index } of (node.textContent ?? "").matchAll(/\[\[|\]\](?:\{[^}]*\})?/g)) {
      depth += brackets === "[[" ? 1 : -1;
      if (!depth) return [node, index + brackets.length];
    }
  return undefined;
}

/**
 * An enricher gets one run of text, so bold type, a new line or one of Foundry's links cuts ours short. This removes the
 * rest of it from a player's page: up to its brackets, or without any to the end of its paragraph.
 */
export function removeCutLink(link: HTMLElement): void {
  const block = link.querySelector(".roc-cut-link") && link.closest("p, li, td, th, h1, h2, h3, h4, h5, h6, div");
  if (!block) return;
  const walker = document.createTreeWalker(
    block.matches("div") ? block : (block.parentNode ?? block),
    NodeFilter.SHOW_TEXT,
  );
  walker.currentNode = link;
  const rest = document.createRange();
  rest.setStartAfter(link);
  rest.setEnd(...(endOfLink(walker) ?? [block, block.childNodes.length]));
  rest.deleteContents();
}

/** Text that was enriched for all, with each of our links as the words that a player reads on it. */
export const linesOfText = (html: string, withNumbers = seesNumbers()): string[] =>
  textLines(parseHTML(html))
    .join("\n")
    .replace(NESTING_LINK, "")
    .replace(LINK, (...match: string[]) => drawLink(match, withNumbers, false).textContent.trim())
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

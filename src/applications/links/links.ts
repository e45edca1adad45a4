// Our links in rich text, and what `[[/test str 6]]` reads as. roll-links.ts says what a click on that does.
import { targetOf } from "../../casts.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { seesNumbers } from "../../data/gate.ts";
import { numeral, t } from "../../i18n.ts";
import { skillsOf } from "../../play/roll/attempts.ts";
import { Refusal } from "../../refusal.ts";
import { parseHTML, textLines } from "../../rich-text.ts";
import { setting } from "../../settings.ts";
import { press, showBusy } from "../busy.ts";
import { releaseFocus } from "../focus.ts";
import { iconButton } from "../templates.ts";
import { difficultyLabel } from "../words.ts";
import { COMMANDS, readCall, type Call } from "./call.ts";

export function linkButton(icon: string, label: string, data: Record<string, string>): HTMLElement {
  const link = iconButton("roc-link", icon, label);
  Object.assign(link.dataset, data);
  // The link belongs to no form, because Foundry disables the controls of a sheet that its reader may not edit.
  link.setAttribute("form", "");
  return link;
}

interface LinkKind {
  id: string;
  pattern: RegExp;
  draw(match: string[]): HTMLElement;
  follow(data: DOMStringMap, event: MouseEvent): unknown;
}

export function registerLink(kind: LinkKind): void {
  const enricher = {
    id: kind.id,
    pattern: kind.pattern,
    enricher: async (match: RegExpMatchArray) => kind.draw(match),
    onRender(element: HTMLElement): void {
      element.addEventListener("click", (event) => {
        const link = targetOf(event).closest<HTMLElement>("button.roc-link");
        if (link) void press(link, event, () => kind.follow(link.dataset, event));
      });
      releaseFocus(element);
      showBusy(element);
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

const COMMAND = `/((?:${COMMANDS.join("|")})(?:\\s[^\\]{]*)?)`;
const LABEL = "(?:\\{([^}]*)\\})?";
export const LINK = new RegExp(`\\[\\[\\s*${COMMAND}\\]\\]${LABEL}`, "gi");
export const TYPED = new RegExp(`^${COMMAND}${LABEL}$`, "i");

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

export function drawLink([source, words = "", typedLabel = ""]: string[], withNumbers = seesNumbers()): HTMLElement {
  try {
    const [description, label] = [describe(readCall(words), withNumbers), typedLabel.trim()];
    return linkButton("dice", label || description, { call: words, label, ...(label && { tooltipText: description }) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const text = withNumbers ? `${source} ${error.message}` : error.message;
    return iconButton("roc-link roc-broken", "link-slash", text, "span");
  }
}

/** Text that was enriched for all, with each of our links as the words on it: by default, those that this user reads. */
export const linesOfText = (html: string, withNumbers = seesNumbers()): string[] =>
  textLines(
    parseHTML(html.replace(LINK, (...match) => foundry.utils.escapeHTML(drawLink(match, withNumbers).textContent))),
  );

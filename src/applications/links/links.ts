// `[[/test str 6]]` in any rich text, and `/test str 6` in the chat box.
import { extendChatLog, targetOf } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { seesNumbers } from "../../data/gate.ts";
import type { Card } from "../../data/types.ts";
import { numeral, t } from "../../i18n.ts";
import { currentActor, livingParty } from "../../play/core/party.ts";
import { mustBeAwake } from "../../play/core/preconditions.ts";
import { planRequest, request } from "../../play/features/requests.ts";
import { skillsOf } from "../../play/roll/attempts.ts";
import { plan } from "../../play/roll/plan.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { parseHTML, textLines } from "../../rich-text.ts";
import { setting } from "../../settings.ts";
import { press, showBusy } from "../busy.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import { releaseFocus } from "../focus.ts";
import { openGmScreen } from "../gm/screen.ts";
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
const LINK = new RegExp(`\\[\\[\\s*${COMMAND}\\]\\]${LABEL}`, "gi");
const TYPED = new RegExp(`^${COMMAND}${LABEL}$`, "i");

function describe({ skills = [], difficulty, riskLevel, group, ...terms }: Call): string {
  const attempt = { ...terms, skills: skillsOf(...skills) };
  return [
    attemptTitle(attempt),
    difficulty !== undefined && seesNumbers() && `${difficultyLabel(attempt)} ${numeral(difficulty)}`,
    riskLevel !== undefined && setting("surpassing") && `${t("Card.risk")} ${numeral(riskLevel)}`,
    group && setting("groupActions") && t(`Choice.${group}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

function drawLink([source, words = "", typedLabel = ""]: string[]): HTMLElement {
  try {
    const [description, label] = [describe(readCall(words)), typedLabel.trim()];
    return linkButton("dice", label || description, { call: words, label, ...(label && { tooltipText: description }) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const text = seesNumbers() ? `${source} ${error.message}` : error.message;
    return iconButton("roc-link roc-broken", "link-slash", text, "span");
  }
}

/** Text that was enriched for all, with each of our links as the words that this user reads on it. */
export const linesOfText = (html: string): string[] =>
  textLines(parseHTML(html.replace(LINK, (...match) => foundry.utils.escapeHTML(drawLink(match).textContent))));

function prefill({ skills = [], ...call }: Call, words: string): Promise<void> {
  const { kind, attribute, difficulty } = call;
  const number = { check: "target", search: "concealment", test: "difficulty", save: "difficulty" }[kind];
  const draft = {
    ...call,
    difficulty: undefined,
    [number]: difficulty,
    skill: skills[0],
    secondSkill: skills[1],
    words,
  };
  if (attribute === "luck") Object.assign(draft, { kind: "luck", attribute: undefined });
  const given = Object.entries(draft).filter(([, value]) => value !== undefined);
  return openGmScreen(Object.fromEntries(given.map(([name, value]) => [name, String(value)])));
}

/** A player rolls, and a GM asks the party. It refuses at once, while the chat box still holds the command. */
function follow(call: Call, words: string, event?: MouseEvent): Promise<unknown> {
  if (!game.user.isGM) {
    const config = { ...call, actor: currentActor() };
    plan(config);
    if (call.kind !== "save") mustBeAwake(config.actor);
    return startRoll(config, event);
  }
  if (event?.shiftKey) return prefill(call, words);
  const asked = { ...call, words, actors: livingParty(), group: setting("groupActions") ? call.group : "" };
  if (!asked.actors.length) throw new Refusal("noParty");
  planRequest(asked);
  return request(asked);
}

/** Foundry's `chatMessage` hook cannot refuse a command: it either empties the box, or calls the command unknown. */
function registerChatCommands(): void {
  extendChatLog(
    (Log) =>
      class RuleOfCoolChatLog extends Log {
        override async processMessage(message: string, ...rest: unknown[]): Promise<unknown> {
          // 14 sends HTML, and 13 plain text.
          const [, words, label = ""] = TYPED.exec(textLines(parseHTML(message)).join(" ")) ?? [];
          if (!words) return super.processMessage(message, ...rest);
          try {
            const work = follow(readCall(words), label);
            return void notifyOnRefusal(() => work);
          } catch (error) {
            // Foundry shows the error as HTML, and leaves the command in the box.
            throw error instanceof Refusal ? new Error(foundry.utils.escapeHTML(error.message)) : error;
          }
        }
      },
  );
}

export function registerLinks(): void {
  registerLink({
    id: SYSTEM_ID,
    pattern: LINK,
    draw: drawLink,
    follow: ({ call = "", label = "" }, event) => follow(readCall(call), label, event),
  });
  registerChatCommands();
}

// `[[/test str 6]]` in any rich text, and `/test str 6` in the chat box.
import { extendChatLog } from "../casts.ts";
import { SYSTEM_ID } from "../constants.ts";
import { currentActor, livingParty } from "../play/core/party.ts";
import { mustBeAble } from "../play/core/preconditions.ts";
import { planRequest, request } from "../play/features/requests.ts";
import { plan } from "../play/roll/plan.ts";
import { notifyOnRefusal, Refusal } from "../refusal.ts";
import { parseHTML, textLines } from "../rich-text.ts";
import { setting } from "../settings.ts";
import { startRoll } from "./dialogs/roll-dialog.ts";
import { openGmScreen } from "./gm/open.ts";
import { readCall, type Call } from "./links/call.ts";
import { drawLink, LINK, registerLink, TYPED } from "./links/links.ts";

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
    if (call.kind !== "save") mustBeAble(config.actor);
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

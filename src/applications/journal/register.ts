// `[[/test str 6]]` in any rich text, `/test str 6` in the chat box, and the editor's menu that writes such links.
import { extendChatLog, targetOf } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { loadFight } from "../../play/features/stage/staging.ts";
import { loaded, notifyOnRefusal, Refusal } from "../../refusal.ts";
import { parseHTML, textLines } from "../../rich-text.ts";
import { setting } from "../../settings.ts";
import { press, showBusy } from "../busy.ts";
import { releaseFocus } from "../focus.ts";
import { addTokenTool } from "../gm/register.ts";
import { follow } from "./follow.ts";
import { drawLink, removeCutLink } from "../links/links.ts";
import { LINK, MENU, TYPED, unescapeText, type MenuEntry } from "../links/syntax.ts";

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
            const work = follow(words, unescapeText(label));
            return void notifyOnRefusal(() => work);
          } catch (error) {
            // Foundry shows the error as HTML, and leaves the command in the box.
            throw error instanceof Refusal ? new Error(foundry.utils.escapeHTML(error.message)) : error;
          }
        }
      },
  );
}

function registerEnricher(): void {
  const enricher = {
    id: SYSTEM_ID,
    pattern: LINK,
    enricher: async (match: RegExpMatchArray) => drawLink(match),
    onRender(element: HTMLElement): void {
      removeCutLink(element);
      element.addEventListener("click", (event) => {
        const link = targetOf(event).closest<HTMLElement>("button.roc-link");
        if (link) void press(link, event, () => follow(link.dataset.call ?? "", link.dataset.label ?? "", event));
      });
      releaseFocus(element);
      showBusy(element);
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

const isInPlay = (entry: MenuEntry): boolean => setting("majorActions") || (entry !== "check" && entry !== "search");

function registerMenu(): void {
  Hooks.on("getProseMirrorMenuDropDowns", ({ view }, menus) => {
    if (!game.user.isGM) return;
    const entries = MENU.filter(isInPlay).map((entry) => ({
      action: `roc-${entry}`,
      title: `ROC.Link.${entry}`,
      cmd(): boolean {
        void notifyOnRefusal(async () => (await loaded(import("./writer.ts"))).askLink(entry, view));
        return true;
      },
    }));
    menus[SYSTEM_ID] = { title: "ROC.Link.menu", cssClass: "roc-links", entries };
  });
}

export function registerLinks(): void {
  registerEnricher();
  registerChatCommands();
  registerMenu();
  addTokenTool("rocSaveCue", "Link.saveCue", "map", async () => {
    const { askCue, showLink } = await loaded(import("./cue-dialog.ts"));
    await askCue(showLink);
  });
  addTokenTool("rocStartFight", "Link.fight", "hand-fist", async () => (await loadFight()).startFight());
}

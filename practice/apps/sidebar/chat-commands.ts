import { type ChatMessage, CONFIG, createDocument, game, getDocumentClass, Hooks, Roll } from "../../core/index.ts";
import { h, parseHTML } from "../../shared/dom.ts";
import { t } from "../text.ts";

export const ROLL_COMMAND = /^\/(r|roll|pr|publicroll|gmr|gmroll|br|broll|blindroll|sr|selfroll)\s+/i;

export const chatLog: { current?: object } = {};

const isV13 = () => game.release.generation < 14;

/** The user's choice of who sees a roll, under the names that the running generation gives it. */
export const visibility = {
  get setting(): string {
    return isV13() ? "rollMode" : "messageMode";
  },
  get modes(): Record<string, { label: string }> {
    return (isV13() ? CONFIG.Dice.rollModes : CONFIG.ChatMessage.modes)!;
  },
  get chosen(): string {
    return game.settings.get("core", this.setting) as string;
  },
};

function modeFor(command: string): string {
  const mode = ["public", "gm", "blind", "self"].find((name) => name[0] === command[0]!.toLowerCase());
  if (!mode) return visibility.chosen;
  return isV13() ? `${mode}roll` : mode;
}

/** Generation 14's chat box is a rich text editor: `/roll 3d6` leaves it as `<p>/roll 3d6</p>`. */
export const asSent = (typed: string): string => (isV13() || !typed.trim() ? typed : h("p", {}, typed).outerHTML);

export async function processMessage(sent: string): Promise<unknown> {
  const content = sent.trim();
  if (!content) return;
  const speaker = (getDocumentClass("ChatMessage") as unknown as typeof ChatMessage).getSpeaker();
  if (!Hooks.call("chatMessage", chatLog.current, content, { user: game.user.id, speaker })) return;

  const text = isV13() ? content : parseHTML(content).textContent.trim();
  const [prefix, command] = ROLL_COMMAND.exec(text) ?? [];
  if (prefix) {
    const [formula = "", flavor] = text.slice(prefix.length).split("#");
    const roll = await Roll.create(formula, game.user.character?.getRollData()).evaluate();
    return roll.toMessage({ speaker, flavor }, { [visibility.setting]: modeFor(command!) });
  }
  if (text.startsWith("/")) throw new Error(t("Chat.UnknownCommand", { command: text.split(/\s/)[0]! }));
  return createDocument("ChatMessage", { content });
}

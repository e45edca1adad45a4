// A message as text, for an exported log. A card is read off its own drawing, so it tells what the screen does.
import { seesCard } from "../../data/gate.ts";
import { isCard } from "../../data/guards.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { parseHTML, textLines } from "../../rich-text.ts";
import { linesOfText } from "../links/links.ts";
import { renderPartial } from "../templates.ts";
import { rollView } from "./roll-view.ts";

/** What can be pressed, and the parts of a sum, which are folded away on the card too. */
const LEFT_OUT = "button, .roc-more, .roc-fold > .roc-target-head, .roc-lines";

function cardLines(card: Card): string[] {
  const root = parseHTML(renderPartial("roc-roll-card", rollView(card)));
  for (const element of root.querySelectorAll(LEFT_OUT)) element.remove();
  for (const dice of root.querySelectorAll(".roc-dice")) dice.replaceWith(` (${dice.getAttribute("aria-label")})`);
  for (const margin of root.querySelectorAll(".roc-margin")) margin.before(" · ");
  return [...textLines(root), ...linesOfText(card.system.description ?? "")];
}

const heading = ({ timestamp }: ChatMessage.Implementation, name: string): string =>
  `[${new Date(timestamp).toLocaleString(game.i18n.lang)}] ${name}`;

/** `plain` is Foundry's own text for the message. It would print the dice of a roll that the user may not see. */
export function transcript(message: ChatMessage.Implementation, plain: () => string): string[] {
  if (!message.visible) return [];
  if (isCard(message, "roll") && seesCard(message)) return [heading(message, message.alias), ...cardLines(message)];
  if (!message.isContentVisible) return [heading(message, message.author?.name ?? ""), t("Card.private")];
  if (isCard(message, "vote")) return [plain(), message.system.pitch];
  if (isCard(message, "note")) return [plain(), ...linesOfText(message.system.description)];
  return [plain()];
}

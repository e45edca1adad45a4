// A banner as a vote passes or a signature move is made, shown to the whole table wherever they are looking.
import type { Vote } from "../../data/card/vote.ts";
import { isPrivate, nameOf } from "../../data/gate.ts";
import { allCards, type Card } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { parseHTML } from "../../rich-text.ts";
import { renderTemplate } from "../templates.ts";

/** The attempts of each card whose votes this client knows to have passed. */
const known = new WeakMap<Card, string[]>();

function rememberPassed(card: Card): void {
  const passed = card.system.votes.filter(({ state }) => state === "passed" || state === "chosen");
  known.set(
    card,
    passed.map(({ attempt }) => attempt),
  );
}

/** A vote that passed before this page loaded gets no banner. */
export const rememberEarlierVotes = (): void => allCards().forEach(rememberPassed);

async function show(card: Card, { attempt, pitch, move }: Vote): Promise<void> {
  const actor = card.system.attempts.find(({ id }) => id === attempt)?.actor;
  const title = t(move ? "Signature.used" : "Cool.state.chosen");
  const html = await renderTemplate("cards/flourish", { title, name: actor && nameOf(actor), pitch });
  const banner = parseHTML(html).firstElementChild;
  if (!banner) return;
  banner.addEventListener("animationend", ({ target }) => target === banner && banner.remove());
  document.querySelector(".roc-flourish")?.remove();
  document.body.append(banner);
}

export function flourishFor(card: Card): void {
  const vote = card.system.votes.find(
    ({ state, attempt, move }) => state === (move ? "chosen" : "passed") && !known.get(card)?.includes(attempt),
  );
  rememberPassed(card);
  if (vote && (vote.publicCard || !isPrivate(card))) void show(card, vote);
}

import type { Table } from "./support/index.ts";

/** What a world looks like to its GM: each token's state, and each card's verdicts and totals. */
export function readWorld(table: Table) {
  return table.gm.run(async () => {
    const cards = await Promise.all(game.messages.map((message) => message.renderHTML()));
    const readings = (card) =>
      [...card.querySelectorAll(".roc-verdict, .roc-total")].map((each) => each.textContent.trim());
    return {
      tokens: game.scenes.active.tokens.map(({ name, actor }) => [
        name,
        actor.system.health?.value ?? null,
        actor.system.defense ?? null,
        [...actor.statuses],
      ]),
      cards: cards.map((card) => card.querySelector(".roc-card") && readings(card).join(" | ")),
    };
  });
}

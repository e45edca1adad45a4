import { FORMAT } from "../../constants.ts";
import { isRolled } from "../../data/card/verdict.ts";
import type { Card } from "../../data/types.ts";
import { lateDice } from "../../integrations/dice-so-nice.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { features } from "../core/feature.ts";
import { announce } from "../core/hooks.ts";
import { written } from "../core/writes.ts";
import type { CardRoller } from "../roll/card-roller.ts";
import { rebuildRolls } from "../roll/card-rolls.ts";
import { owedChanges } from "./unasked.ts";

interface CommitOptions {
  /** Whose dice the new ones are. */
  user?: User.Implementation;
  /** Whatever is still owed after this write waits for a click. */
  isLast?: boolean;
}

/** Writes the roller's facts to the card, with all that follows from them on the card itself. */
export async function commit(card: Card, roller: CardRoller, options: CommitOptions = {}): Promise<void> {
  const { facts } = roller;
  // Deleting a card cancels whatever was under way on it.
  if (!game.messages.has(card.id)) return;
  for (const feature of features) await feature.beforeCommit?.(card, roller);
  facts.unfinished = !options.isLast && owedChanges(card, facts).length > 0;
  const before = card.system.copyOfFacts();
  if (JSON.stringify(facts) === JSON.stringify(before)) return;
  const waiting = new Set(before.attempts.filter((attempt) => !isRolled(attempt)).map(({ id }) => id));
  // The server still holds an older card in its old shape, so this one could not be merged into it.
  const recursive = facts.format >= FORMAT;
  const operation = { diff: false, recursive, ruleOfCool: { dice: lateDice(roller, options.user ?? game.user) } };
  const rolls = rebuildRolls(card, facts).map((roll) => JSON.stringify(roll));
  await written(card.update({ system: { ...facts, format: FORMAT }, rolls }, operation)).catch((error: unknown) => {
    if (game.messages.has(card.id)) throw error;
  });
  for (const feature of features) await notifyOnRefusal(async () => feature.afterCommit?.(card, before));
  for (const attempt of facts.attempts)
    if (waiting.has(attempt.id) && isRolled(attempt)) announce("roll", card, attempt);
}

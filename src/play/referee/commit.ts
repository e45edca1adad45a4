import { FORMAT } from "../../constants.ts";
import { isRolled } from "../../data/card/verdict.ts";
import type { Card } from "../../data/types.ts";
import { lateDice } from "../../integrations/dice-so-nice.ts";
import { countVotes } from "../cool/votes.ts";
import { announce } from "../hooks.ts";
import type { CardRoller } from "../roll/card-roller.ts";
import { rebuildRolls } from "../roll/card-rolls.ts";
import { rollFollowUps } from "../roll/follow-ups.ts";
import { tellFind } from "../search/search.ts";

/** Writes the roller's facts to the card, with all that follows from them on the card itself. */
export async function commit(card: Card, roller: CardRoller, user: User.Implementation = game.user): Promise<void> {
  const { facts } = roller;
  // Deleting a card cancels whatever was under way on it.
  if (!game.messages.has(card.id)) return;
  await countVotes(roller);
  await rollFollowUps(roller);
  tellFind(card, facts);
  if (JSON.stringify(facts) === JSON.stringify(card.system.draft())) return;
  const waiting = new Set(card.system.attempts.filter((attempt) => !isRolled(attempt)).map(({ id }) => id));
  // The server still holds an older card in its old shape, so a difference from this one would not fit it.
  const isOld = facts.format < FORMAT;
  const options = { diff: !isOld, recursive: !isOld, ruleOfCool: { dice: lateDice(roller, user) } };
  const rolls = rebuildRolls(card, facts).map((roll) => JSON.stringify(roll));
  await card.update({ system: { ...facts, format: FORMAT }, rolls }, options).catch((error: unknown) => {
    if (game.messages.has(card.id)) throw error;
  });
  for (const attempt of facts.attempts)
    if (waiting.has(attempt.id) && isRolled(attempt)) announce("roll", card, attempt);
}

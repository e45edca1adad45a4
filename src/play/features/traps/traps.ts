import { isTrap } from "../../../data/guards.ts";
import type { Card, Trap } from "../../../data/types.ts";
import { mustBeGM } from "../../core/preconditions.ts";
import { CardRoller } from "../../roll/card-roller.ts";
import { rollFollowUps } from "../../roll/follow-ups.ts";
import { aim, newUse } from "../../roll/plan-use.ts";
import { newCard } from "../../roll/plan.ts";
import { postCard, type PostOptions } from "../../roll/post.ts";

/** Asks the victims for their saves and readies the damage, on a card of its own. */
export async function springTrap(
  trap: Trap,
  victims: Actor.Implementation[],
  options: Pick<PostOptions, "id" | "visibility">,
): Promise<Card> {
  mustBeGM();
  const facts = { ...newCard(trap), use: newUse(trap.system.action, trap) };
  aim(facts.use, facts.rules, victims);
  const roller = new CardRoller(facts);
  await rollFollowUps(roller);
  return postCard(facts, { ...options, actor: trap, rolls: roller.throws.map(({ roll }) => roll) });
}

export function trapTokens(): TokenDocument.Implementation[] {
  return game.scenes.current?.tokens.filter(({ actor }) => isTrap(actor)) ?? [];
}

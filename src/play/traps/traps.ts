import { isTrap, type Card, type Trap } from "../../data/types.ts";
import { who } from "../roll/attempts.ts";
import { mustBeGM } from "../preconditions.ts";
import { newFacts } from "../roll/plan.ts";
import { aim, describeUse } from "../roll/plan-use.ts";
import { postCard, type Envelope } from "../post.ts";
import { ripen } from "../referee/automation.ts";
import { Cup } from "../roll/card-roller.ts";

/** Asks the victims for their saves and readies the damage, on a card of its own. */
export async function springTrap(
  trap: Trap,
  victims: Actor.Implementation[],
  envelope: Pick<Envelope, "id" | "visibility">,
): Promise<Card | undefined> {
  mustBeGM();
  const facts = { ...newFacts("use"), actor: who(trap) };
  describeUse(facts.use, trap.system.action, trap);
  aim(facts, victims);
  const cup = new Cup(facts);
  await ripen(cup);
  return postCard(facts, { ...envelope, actor: trap, rolls: cup.throws.map(({ roll }) => roll) });
}

export function trapTokens(): TokenDocument.Implementation[] {
  return game.scenes.current?.tokens.filter(({ actor }) => isTrap(actor)) ?? [];
}

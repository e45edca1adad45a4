// A group attack holds several uses. Whatever works on a card with one is given each as if it had the card to itself.
import type { GroupedAttack } from "./kinds/group-attack.ts";
import type { CardData } from "./roll-card.ts";

/** It shares its parts with the card, so dice that are written to them are the card's. */
const alone = (facts: CardData, { actor, attempt, use }: GroupedAttack): CardData => ({
  ...facts,
  groupAttack: undefined,
  actor,
  use,
  attempts: facts.attempts.filter(({ id, cause }) => cause || id === attempt),
});

export function eachUse(facts: CardData): CardData[] {
  return facts.groupAttack?.attacks.map((attack) => alone(facts, attack)) ?? (facts.use ? [facts] : []);
}

/** The attack that an attempt or a target is part of. On any other card, that is the card itself. */
export function attackOf(facts: CardData, part: { id: string } | undefined): CardData {
  const attack = facts.groupAttack?.attacks.find(
    ({ attempt, use }) => attempt === part?.id || use.targets.some(({ id }) => id === part?.id),
  );
  return attack ? alone(facts, attack) : facts;
}

// What, besides its own facts, a roll card's drawing depends on.
import { eachUse } from "../../data/card/attacks.ts";
import { NOBODY } from "../../data/card/fields.ts";
import { costsOf } from "../../data/card/kinds/use.ts";
import { isPending, isRolled, targetsOf } from "../../data/card/verdict.ts";
import type { Card } from "../../data/types.ts";
import { isOpenToCool } from "../../play/features/cool/cool.ts";

/** The topic of a document's being there, and of who owns it. Its bare UUID stands for any change to it. */
const standingOf = (uuid: string): string => `standing of ${uuid}`;

export function topicsOf(card: Card): string[] {
  const facts = card.system;
  const subjects = [facts.task, facts.trap, facts.interrogation].flatMap((part) => part?.subject ?? []);
  const actors = [
    ...[facts, ...eachUse(facts), ...facts.attempts].map(({ actor }) => actor),
    ...targetsOf(facts),
    ...(facts.eachTurn?.bearers ?? []),
  ];
  const named = [...actors, ...subjects, facts.contest?.subject ?? NOBODY];
  const waiting = facts.attempts.filter((attempt) => !isRolled(attempt)).map(({ actor }) => actor);
  // A GM may call the rule of cool only while the character's player is away.
  const mayStandIn = game.user.isGM && facts.attempts.some((attempt) => isOpenToCool(facts, attempt));
  return [
    "table",
    ...[...actors, ...costsOf(facts)].map(({ uuid }) => standingOf(uuid)),
    ...(named.some(({ hidden }) => hidden) ? ["hidden"] : []),
    ...[...subjects, ...waiting].map(({ uuid }) => uuid),
    ...(mayStandIn ? ["players"] : []),
    ...(facts.votes.some(isPending) ? ["votes"] : []),
    ...(facts.trap?.sprung ? [facts.trap.sprung] : []),
    ...(game.user.isGM && facts.search ? ["finds"] : []),
  ];
}

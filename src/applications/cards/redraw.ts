// A card is drawn from its own facts, but its buttons also depend on the table. Each drawn card says on what.
import { sidebarLog } from "../../casts.ts";
import { NOBODY } from "../../data/card/fields.ts";
import { costsOf } from "../../data/card/kinds/use.ts";
import { eachUse, isPending, isRolled, targetsOf } from "../../data/card/verdict.ts";
import { characterAt, idsOf, isSignatureMove, owns, type Card } from "../../data/world.ts";
import { isOpenToCool } from "../../play/features/cool/cool.ts";
import { nearMiss } from "../../play/features/pushing.ts";
import { unnamedDeed } from "../../play/features/signature-moves/coining.ts";
import { reactButtons } from "./hit-view.ts";

const watchers = new Map<string, Set<string>>();

/**
 * Topics are `table` (settings), `votes` (who is connected, who has a use left), `finds`, `turn`, `hidden` (tokens), `players`,
 * `starter` (whether it is imported), a card's id, a player's id (whether they are connected), or a document.
 */
export function dependOn(topic: string, message: string): void {
  watchers.set(topic, (watchers.get(topic) ?? new Set<string>()).add(message));
}

export function redraw(message: ChatMessage.Implementation): void {
  if (message.visible && game.messages.has(message.id ?? "")) void sidebarLog().updateMessage(message);
}

export function redrawFor(topic: string): void {
  const ids = watchers.get(topic) ?? [];
  watchers.delete(topic);
  for (const id of ids) {
    const message = game.messages.get(id);
    if (message) redraw(message);
  }
}

/** For a document that has come, gone or changed hands, with all that is inside it. */
export function redrawForAllOf(id: string): void {
  for (const topic of [...watchers.keys()].filter((each) => each.includes(id))) redrawFor(topic);
}

/** The topic of a document's being there, and of who owns it. Its bare UUID stands for any change to it. */
const presenceOf = (uuid: string): string => `presence of ${uuid}`;

/** The topic of an actor's pain and conditions, on which it depends whether a roll can be made anyway. */
export const painOf = (uuid: string): string => `pain of ${uuid}`;

const hasMoves = ({ uuid }: { uuid: string }): boolean => characterAt(uuid)?.items.some(isSignatureMove) ?? false;

/** What, besides its own facts, a roll card's drawing depends on. */
export function topicsOf(card: Card): string[] {
  const facts = card.system;
  const subjects = [facts.task, facts.trap, facts.interrogation].flatMap((part) => part?.subject ?? []);
  const actors = [
    ...[facts, ...eachUse(facts), ...facts.attempts].map(({ actor }) => actor),
    ...targetsOf(facts),
    ...(facts.eachTurn?.bearers ?? []),
  ];
  const named = [...(facts.eachTurn?.bearers ?? []), ...subjects, facts.contest?.subject ?? NOBODY];
  const waiting = facts.attempts.filter((attempt) => !isRolled(attempt)).map(({ actor }) => actor);
  const nearMisses = facts.attempts.filter((attempt) => nearMiss(facts, attempt));
  // A GM may call the rule of cool, name a deed, or make it anyway, only while the character's player is away.
  const stoodInFor = game.user.isGM
    ? [
        ...nearMisses,
        ...facts.attempts.filter((attempt) => isOpenToCool(facts, attempt) || unnamedDeed({ facts, attempt })),
      ]
    : [];
  const players = game.users.filter((user) => !user.isGM && stoodInFor.some(({ actor }) => owns(user, actor.uuid)));
  return [
    "table",
    ...[...actors, ...costsOf(facts)].map(({ uuid }) => presenceOf(uuid)),
    ...(named.some(({ hidden }) => hidden) ? ["hidden"] : []),
    ...[...subjects, ...waiting].map(({ uuid }) => uuid),
    ...nearMisses.filter(({ actor }) => owns(game.user, actor.uuid)).map(({ actor }) => painOf(actor.uuid)),
    ...idsOf(players),
    ...(facts.votes.some(isPending) || waiting.some(hasMoves) ? ["votes"] : []),
    ...(targetsOf(facts).some((target) => reactButtons(card, target).length) ? ["turn"] : []),
    ...(facts.trap?.sprung ? [facts.trap.sprung] : []),
    ...(game.user.isGM && facts.search ? ["finds"] : []),
  ];
}

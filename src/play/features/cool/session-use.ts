// Each player's once-a-session use of the rule of cool's strongest options.
import type { Vote } from "../../../data/card/vote.ts";
import { cardAt, type Card } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import { setting, type GameSession } from "../../../settings.ts";
import { changeSetting } from "../../core/writes.ts";

export const hasSessionUse = (user: { id: string | null }, roll = ""): boolean =>
  !setting("session").spent.some((spent) => spent.user === user.id && spent.roll !== roll);

export const rollName = (card: Card, vote: Vote): string => `${card.id}-${vote.attempt}`;

export const cardIdIn = (roll: string): string => roll.split("-")[0] ?? "";

type Spent = GameSession["spent"];

const changeSpent = (change: (spent: Spent) => Spent): Promise<void> =>
  changeSetting("session", (session) => ({ ...session, spent: change(session.spent) }));

/** A use is charged before its card is written, so a GM who drops between the two gives none away. */
export function chargeSessionUse(roll: string, user: User.Implementation): Promise<void> {
  return changeSpent((spent) => {
    if (!hasSessionUse(user, roll)) throw new Refusal("sessionUseSpent", { name: user.name });
    return hasSessionUse(user) ? [...spent, { user: user.id ?? "", roll, unfinished: true }] : spent;
  });
}

/** A use comes back only if its choice was never written, or the GM took it back. Deleting a card refunds nothing. */
function isRefunded({ roll, unfinished }: Spent[number]): boolean {
  const card = cardAt(cardIdIn(roll));
  const vote = card?.system.votes.find((each) => rollName(card, each) === roll);
  return vote?.state === "takenBack" || (unfinished === true && vote?.state === "passed");
}

/** Confirms or refunds the uses that were charged on this card. Without a card, it settles all that the last referee left. */
export async function finishSessionUses(card?: Card): Promise<void> {
  const isOpen = (use: Spent[number]): boolean =>
    (!card || cardIdIn(use.roll) === card.id) && (use.unfinished === true || isRefunded(use));
  if (!setting("session").spent.some(isOpen)) return;
  await changeSpent((spent) =>
    spent.flatMap((use) => (!isOpen(use) ? use : isRefunded(use) ? [] : { user: use.user, roll: use.roll })),
  );
}

/** Whose once-a-session use the actor draws on when this user acts for it. A GM only stands in for its player. */
export function playerFor(actor: Actor.Implementation | undefined, user: User.Implementation): User.Implementation {
  if (!actor || (!user.isGM && actor.testUserPermission(user, "OWNER"))) return user;
  const owners = game.users.filter((each) => !each.isGM && actor.testUserPermission(each, "OWNER"));
  return owners.find(({ character }) => character?.id === actor.id) ?? owners[0] ?? user;
}

// The record of who was a GM when, which a card's seal is read against.
import type { GmTerm } from "../../settings.ts";
import { changeSetting } from "../core/writes.ts";

const KEPT_PAST_TERMS = 100;

/** A change of role is an update, and no later than the user's last one. */
const changedAt = (user: User.Implementation): number => user._stats.modifiedTime ?? 0;

function termsNow(recorded: GmTerm[]): GmTerm[] {
  const terms = recorded.flatMap((term) => {
    const user = game.users.get(term.user);
    if (!user) return [];
    return term.until === null && !user.isGM ? { ...term, until: changedAt(user) } : term;
  });
  const [past, present] = [terms.filter(({ until }) => until !== null), terms.filter(({ until }) => until === null)];
  const begun = game.users
    .filter(({ id, isGM }) => isGM && !present.some(({ user }) => user === id))
    .map((user) => ({ user: user.id, from: recorded.length ? changedAt(user) : 0, until: null }));
  return [...past.slice(-KEPT_PAST_TERMS), ...present, ...begun];
}

export const recordGmTerms = (): Promise<void> => changeSetting("gmTerms", termsNow);

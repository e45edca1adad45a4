// Where a risk goes: to one of the rulebook's three places, or to a track under its key.
import { offeredTracks, storedTerm } from "../../config.ts";
import { RISK_DESTINATIONS, type Attempt } from "../../data/card/attempt.ts";
import { t } from "../../i18n.ts";
import { isOneOf, readChoice } from "../../input.ts";

export const riskDestinations = (): string[] => [...RISK_DESTINATIONS, ...offeredTracks()];

export const readRiskDestination = (typed: unknown): string => readChoice(typed, t("Field.riskTo"), riskDestinations());

/** A task or the standing risk may name a track that has since gone. That risk is the GM's to place. */
export const stillOffered = (to: string): string => (riskDestinations().includes(to) ? to : "effect");

/** As a card stores it. */
export function destinationOf(to: string): Pick<NonNullable<Attempt["risk"]>, "to" | "track"> {
  const track = CONFIG.RULE_OF_COOL.tracks[to];
  if (!track) return { to: isOneOf(to, RISK_DESTINATIONS) ? to : "effect", track: undefined };
  return { to: "track", track: { key: to, ...storedTerm(to), drains: Boolean(track.drains) } };
}

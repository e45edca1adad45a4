import { SECONDS } from "../../constants.ts";
import { nameOf } from "../../data/gate.ts";
import { newCause, newEntry, type Gift } from "../../data/history/entry.ts";
import type { Rest } from "../../data/history/kinds/health.ts";
import type { Character } from "../../data/world.ts";
import { notify, t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { secondsLeft } from "../../rules/durations.ts";
import { setting } from "../../settings.ts";
import { roundOf } from "../core/fight.ts";
import { mustOwn } from "../core/preconditions.ts";
import { now } from "../core/time.ts";
import { sideBySide } from "../core/writes.ts";
import { record } from "../history/align.ts";
import { knownGifts, latestGifts } from "../history/gifts.ts";
import { historyOf, stepsOf } from "../history/read.ts";
import { nightsUsedAfter } from "../roll/uses.ts";
import { postNote, visibilityAbout } from "../roll/post.ts";

/** Any rest ends what lasts in rounds. A night taken from the sheet moves no clock, but outlasts what it would if it did. */
function outlasted(actor: Character, rest: Rest): string[] {
  const isOutlasted = ({ span, start }: Gift): boolean =>
    span !== undefined &&
    ("rounds" in span || (rest === "night" && start !== undefined && secondsLeft(span, start, now()) <= SECONDS.night));
  const history = historyOf(actor);
  // What has ended is listed too, so that an undo cannot bring it back past the rest.
  const gifts = [...knownGifts(history).values(), ...latestGifts(history).values()];
  const latest = new Map(gifts.map((gift) => [gift.identity, gift]));
  return [...latest.values()].filter(isOutlasted).map(({ identity }) => identity);
}

/** A night that was undone keeps its number, if uses have been counted under it. */
const nextNight = (actor: Character): number =>
  Math.max(actor.system.rest.nights, ...actor.items.contents.flatMap(nightsUsedAfter)) + 1;

async function restOne(actor: Character, rest: Rest): Promise<string> {
  if (actor.system.isDead) return t("Refusal.dead", { name: nameOf(actor) });
  const cause = newCause("rest", rest);
  await record(actor, (entries, order) => {
    const deed = { kind: "rest", subject: rest, amount: rest === "night" ? nextNight(actor) : 1 };
    return [
      ...entries,
      newEntry(cause, order, { ...deed, max: actor.system.health.max, ends: outlasted(actor, rest) }),
    ];
  });
  const brought = stepsOf(actor).filter((step) => step.cause.id === cause.id);
  const [healed = 0, relief = 0] = ["health", "pain"].map((name) =>
    Math.abs(brought.find(({ kind }) => kind === name)?.actual ?? 0),
  );
  const name = nameOf(actor);
  if (rest === "night")
    return t(relief && setting("surpassing") ? "Rest.restoredAndRelieved" : "Rest.restored", { name, healed, relief });
  return relief && setting("surpassing") ? t("Rest.relieved", { name, relief }) : t("Rest.rested", { name });
}

export async function takeRest(actors: Character[], rest: Rest): Promise<void> {
  actors.forEach(mustOwn);
  if (!game.user.isGM && actors.some(roundOf)) throw new Refusal("restInFight");
  const { done, refusal } = await sideBySide(actors.map((actor) => restOne(actor, rest)));
  if (refusal && !done.some(Boolean)) throw refusal;
  if (refusal) notify("warn", refusal.message);
  const lines = actors.map((actor, index) => done[index] ?? t("Rest.missed", { name: nameOf(actor) }));
  await postNote(
    { title: t(`Rest.${rest}`), lines },
    { actor: actors.length === 1 ? actors[0] : undefined, visibility: visibilityAbout(actors) },
  );
}

/** Only the party's rest moves the clock, or four players resting would take four nights. */
export async function restParty(party: Character[], rest: Rest): Promise<void> {
  await takeRest(party, rest);
  await game.time.advance(SECONDS[rest]);
}

import { SECONDS } from "../../../constants.ts";
import { newEntry, type Entry } from "../../../data/actor/history.ts";
import { nameOf } from "../../../data/gate.ts";
import type { Character } from "../../../data/types.ts";
import { notify, t } from "../../../i18n.ts";
import { notifyOnRefusal, Refusal } from "../../../refusal.ts";
import { BREATHER_RELIEF, RANGES } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { mustOwn } from "../../core/preconditions.ts";
import { roundOf } from "../../core/rounds.ts";
import { sideBySide } from "../../core/writes.ts";
import { endCondition } from "../../history/conditions.ts";
import { endWithRest } from "../../history/expiry.ts";
import { record } from "../../history/health.ts";
import { postNote, visibilityAbout } from "../../roll/post.ts";

export type Rest = "breather" | "night";

async function restOne(actor: Character, rest: Rest): Promise<string> {
  if (actor.system.isDead) return t("Refusal.dead", { name: nameOf(actor) });
  const {
    pain,
    rest: { nights, breathed },
  } = actor.system;
  const healed = actor.system.health.max - actor.system.health.value;
  const relief = Math.min(pain.value, rest === "night" ? Infinity : breathed ? 0 : BREATHER_RELIEF);
  const { max } = actor.system.health;
  const cause = foundry.utils.randomID();
  // A night counts as "to full", whatever is undone before it.
  const amounts =
    rest === "night" ? { health: max, pain: -RANGES.pain.max } : { pain: breathed ? 0 : -BREATHER_RELIEF };
  const mended = (order: number): Entry[] =>
    (["health", "pain"] as const)
      .map((what) => newEntry({ cause, source: rest, order, max, what, amount: amounts[what] ?? 0 }))
      // A breather that eases nothing still wakes, so it has its place in the order.
      .filter(({ what }) => what in amounts);
  const rested = rest === "night" ? { nights: nights + 1, breathed: false } : { breathed: true };
  await record(actor, (entries, order) => [...entries, ...mended(order)], { rest: rested });
  // The rest has been taken, even if what it ends may not be deleted.
  await notifyOnRefusal(() => endCondition(actor, "fainted"));
  await notifyOnRefusal(() => endWithRest(actor, rest));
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

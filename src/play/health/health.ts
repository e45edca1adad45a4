// What follows from a change in health or pain, however it came about, and the rests that mend both.
import { SECONDS } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { nameOf, type Being } from "../../data/types.ts";
import { Refusal } from "../../refusal.ts";
import { BREATHER_RELIEF, faintsOutright, mustSaveAgainstFainting } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { mustOwn } from "../preconditions.ts";
import { plan } from "../roll/plan.ts";
import { postCard, postNote } from "../post.ts";
import { roundOf } from "../rounds/rounds.ts";
import { save } from "../update-options.ts";

/** Quick changes wait in line, or both would put on the same condition. */
const line = new foundry.utils.Semaphore(1);

export async function setCondition(actor: Being, condition: string, isActive: () => boolean): Promise<void> {
  await line.add(async () => {
    if (actor.statuses.has(condition) !== isActive()) await actor.toggleStatusEffect(condition, { active: isActive() });
  });
}

/** Healing ends Down. Further harm does not end a Down that the GM has set by hand. */
export async function followHealth(actor: Being, before: number): Promise<void> {
  const { value } = actor.system.health;
  if (value > before || (value === 0 && before > 0))
    await setCondition(actor, "down", () => actor.system.health.value === 0);
}

export async function followPain(actor: Being, before: number): Promise<void> {
  const pain = actor.system.pain.value;
  if (!setting("surpassing") || pain <= before || !actor.system.isAwake || actor.pack) return;
  if (faintsOutright(pain)) await setCondition(actor, "fainted", () => true);
  else if (mustSaveAgainstFainting(before, pain)) {
    await postCard(plan({ actor, kind: "faint" }), { actor, visibility: actor.hasPlayerOwner ? "public" : "gm" });
  }
}

export type Rest = "breather" | "night";

async function restOne(actor: Being, rest: Rest): Promise<string> {
  const {
    pain,
    rest: { nights, breathed },
  } = actor.system;
  const healed = actor.system.health.max - actor.system.health.value;
  const relief = Math.min(pain.value, rest === "night" ? Infinity : breathed ? 0 : BREATHER_RELIEF);
  const mended =
    rest === "night"
      ? { health: { value: null }, rest: { nights: nights + 1, breathed: false } }
      : { rest: { breathed: true } };
  await save(actor, { system: { ...mended, pain: { value: pain.value - relief } } });
  await setCondition(actor, "fainted", () => false);
  const name = nameOf(actor);
  if (rest === "night")
    return t(relief && setting("surpassing") ? "Rest.restoredAndRelieved" : "Rest.restored", { name, healed, relief });
  return relief && setting("surpassing") ? t("Rest.relieved", { name, relief }) : t("Rest.rested", { name });
}

export async function takeRest(actors: Being[], rest: Rest): Promise<void> {
  actors.forEach(mustOwn);
  if (!game.user.isGM && actors.some(roundOf)) throw new Refusal("restInFight");
  const lines = await Promise.all(actors.map((actor) => restOne(actor, rest)));
  await postNote({ title: t(`Rest.${rest}`), lines }, { actor: actors.length === 1 ? actors[0] : undefined });
}

/** Only the party's rest moves the clock, or four players resting would take four nights. */
export async function restParty(party: Being[], rest: Rest): Promise<void> {
  await takeRest(party, rest);
  await game.time.advance(SECONDS[rest]);
}

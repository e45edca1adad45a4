// What follows from a change in health or pain, however it came about.
import type { Character } from "../../data/types.ts";
import { faintsOutright, mustSaveAgainstFainting } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { postCard } from "../post.ts";
import { plan } from "../roll/plan.ts";

/** Quick changes wait in line, or both would put on the same condition. */
const conditionQueue = new foundry.utils.Semaphore(1);

export async function setCondition(actor: Character, condition: string, isActive: () => boolean): Promise<void> {
  await conditionQueue.add(async () => {
    if (actor.statuses.has(condition) !== isActive()) await actor.toggleStatusEffect(condition, { active: isActive() });
  });
}

/** Healing ends Down. Further harm does not end a Down that the GM has set by hand. */
export async function followHealth(actor: Character, before: number): Promise<void> {
  const { value } = actor.system.health;
  if (value > before || (value === 0 && before > 0))
    await setCondition(actor, "down", () => actor.system.health.value === 0);
}

export async function followPain(actor: Character, before: number): Promise<void> {
  const pain = actor.system.pain.value;
  if (!setting("surpassing") || pain <= before || !actor.system.isAwake || actor.pack) return;
  if (faintsOutright(pain)) await setCondition(actor, "fainted", () => true);
  else if (mustSaveAgainstFainting(before, pain)) {
    await postCard(plan({ actor, kind: "faint" }), { actor, visibility: actor.hasPlayerOwner ? "public" : "gm" });
  }
}

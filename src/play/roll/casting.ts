// A spell that takes several actions or rounds to cast.
import { isItem, type Character } from "../../data/world.ts";
import { Refusal } from "../../refusal.ts";
import { ACTIONS_PER_ROUND } from "../../rules/index.ts";
import { fightOf, roundOf } from "../core/fight.ts";
import { actionsSpent } from "../core/round-actions.ts";
import { written } from "../core/writes.ts";
import type { RollConfig } from "./config.ts";

export interface Casting {
  progress: number;
  needed: number;
}

/** The spell that the actor is in the middle of. It is lost with its fight, or once a whole round has gone without it. */
export function castingOf(actor: Character): Character["system"]["casting"] | undefined {
  const { casting } = actor.system;
  const [fight, round] = casting.round.split(".");
  const combat = casting.item ? fightOf(actor) : undefined;
  return combat && combat.id === fight && combat.round <= Number(round) + 1 ? casting : undefined;
}

/** How far one more click takes a spell that needs several actions or rounds. */
export function castingStep({ actor, item, castsOn }: RollConfig): (Casting & { actions: number }) | undefined {
  const round = roundOf(actor);
  if (!round || !isItem(item, "spell")) return undefined;
  const { value: needed, units } = item.system.castingTime;
  if (units === "minutes" || units === "hours") throw new Refusal("tooSlow", { name: item.name });
  const casting = castingOf(actor);
  const continues = casting?.item === item.id;
  if (units === "rounds" && continues && casting.round === round)
    throw new Refusal("castingRound", { name: item.name });
  const before = continues ? casting.progress : 0;
  if (units === "rounds") return { progress: before + 1, needed, actions: ACTIONS_PER_ROUND };
  const left = ACTIONS_PER_ROUND - (actionsSpent(actor)?.actions ?? 0);
  const actions = castsOn ? Math.max(1, Math.min(left, needed - before)) : 1;
  return { progress: before + actions, needed, actions };
}

/** Whether using it now would only go on with a casting, and roll nothing yet. */
export function takesLonger(config: RollConfig): boolean {
  const step = castingStep(config);
  return step !== undefined && step.progress < step.needed;
}

export const NO_CASTING = { item: "", progress: 0, round: "" };

export const setCasting = (actor: Character, casting: typeof NO_CASTING): Promise<unknown> =>
  written(actor.update({ system: { casting } }, { diff: false }));

export const abandonCasting = (actor: Character): Promise<unknown> => setCasting(actor, NO_CASTING);

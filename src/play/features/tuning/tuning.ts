// Applying a tuned fight to a scene, and undoing that. Every seat loads this file, and only a referee the writes.
import { asPlan } from "../../../casts.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { loaded, Refusal } from "../../../refusal.ts";
import type { Feature, Job } from "../../core/feature.ts";
import { mustBeGM } from "../../core/preconditions.ts";
import type { Recast, Recasting } from "./recast.ts";

export const tuningsOn = (scene?: Scene.Implementation | null): Recast[] => scene?.getFlag(SYSTEM_ID, "tunings") ?? [];

const writes = () => loaded(import("./recast.ts"));

const recastScene: Job<Recasting> = {
  plan(intent, sender) {
    mustBeGM(sender);
    const plan = asPlan<Recasting>(intent.plan);
    const ids = tuningsOn(game.scenes.get(plan.scene)).map(({ id }) => id);
    if (ids.includes(plan.recast.id) !== plan.undoes) return undefined;
    if (ids.at(-1) !== plan.after) throw new Refusal("tuningIsStale");
    return plan;
  },
  carryOut: async (plan) => (await writes()).carryOut(plan),
  takeBack: async (plan) => (await writes()).takeBack(plan),
};

export const TUNING = { jobs: { recastScene } } satisfies Feature;

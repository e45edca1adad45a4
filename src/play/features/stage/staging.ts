// Giving a cue, and starting a fight. Every seat loads this file, and only a GM the work.
import { readList } from "../../../input.ts";
import { loaded } from "../../../refusal.ts";
import type { Feature, Job } from "../../core/feature.ts";
import { mustBeGM } from "../../core/preconditions.ts";
import type { FightPlan } from "./fight.ts";

export const loadStage = () => loaded(import("./stage.ts"));
export const loadFight = () => loaded(import("./fight.ts"));

const startFight: Job<FightPlan> = {
  plan({ scene, cue, tokens }, sender) {
    mustBeGM(sender);
    return { scene: String(scene), cue: String(cue), tokens: readList(tokens) };
  },
  carryOut: async (plan, id) => (await loadFight()).carryOut(plan, id),
};

export const STAGING = {
  intents: {
    async giveCue({ scene, cue }, sender) {
      mustBeGM(sender);
      await (await loadStage()).setStageFor(scene, cue);
    },
  },
  jobs: { startFight },
} satisfies Feature;

// A roll and its damage as they will be rolled, for a sheet.
import { takesTargets } from "../../data/card/kinds/use.ts";
import { mainAttempt } from "../../data/card/verdict.ts";
import type { RollConfig } from "../../play/roll/config.ts";
import { plan } from "../../play/roll/plan.ts";
import { orProblem } from "../../refusal.ts";
import { damageText, rollText } from "../words.ts";

interface Formulas {
  roll?: string;
  damage?: string;
  heals?: boolean;
  acts?: boolean;
  problem?: string;
}

export const formulasOf = (config: RollConfig): Formulas =>
  orProblem(() => {
    const facts = plan(config);
    const attempt = mainAttempt(facts);
    const acts = attempt !== undefined || (facts.use && takesTargets(facts.use));
    return {
      roll: attempt && rollText(facts, attempt),
      damage: damageText(facts),
      heals: facts.use?.damage?.heals,
      acts,
    };
  });

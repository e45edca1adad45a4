import { expect, test } from "vitest";
import * as rules from "../../../src/rules/index.ts";
import cases from "./cases.json" with { type: "json" };

const byName = { ...rules };

function matching({ function: name, expect: expected }) {
  if (name.endsWith("Odds")) return expect.closeTo(expected, 12);
  return name.startsWith("resolve") ? expect.objectContaining(expected) : expected;
}

test.each(cases)("$function: $name", (row) => {
  expect(byName[row.function](...row.args)).toEqual(matching(row));
});

test("the package exports the documented names and no others", () => {
  const documented = `ATTRIBUTES STATS SKILLS SKILLS_BY_STAT COOL_OPTIONS GROUP_MODES RANGES EXPERT_RANK DEFAULT_TARGET
    ACTIONS_PER_ROUND ATTACKS_PER_ROUND BREATHER_RELIEF sum FULL_GAME OLD_FASHIONED attributeBonus statModifier
    luckScore maxHealth rolledScore keptScores ranksGained resolveTest resolveCheck isOncePerSession coolOptions
    testOdds checkOdds testRiskOdds checkRiskOdds groupOdds taskOdds criticalPools parseFormula MAX_DICE formatFormula
    meanDamage hitDamage damageAfterSave parseWhole surpassingRisk checkDifficulty soakLoss mustSaveAgainstFainting
    faintsOutright taskPoints taskProgress groupOutcome tallyVote STANDARD_SCORES STARTING_RANKS
    HIT_OPTIONS ROLES STUNTS byInitiative faintingAt healthLeft isSigned roleNumbers threatOf`;
  expect(new Set(Object.keys(rules))).toEqual(new Set(documented.split(/\s+/)));
});

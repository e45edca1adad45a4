// `rule-of-cool/rules` and `game.system.api.rules`. Each name here is documented and promised, so each is listed.
// The system imports these from here too. It imports any other rule from that rule's own file.
export {
  attributeBonus,
  keptScores,
  luckScore,
  maxHealth,
  ranksGained,
  rolledScore,
  statModifier,
} from "./characters.ts";
export { COOL_OPTIONS, coolOptions, HIT_OPTIONS, isOncePerSession, tallyVote } from "./cool.ts";
export type { Ballot, CoolOption, HitOption, Tally } from "./cool.ts";
export { criticalPools, damageAfterSave, hitDamage, meanDamage } from "./damage.ts";
export { sum } from "./dice.ts";
export { formatFormula, MAX_DICE, parseFormula, type Formula, type FormulaError, type Pool } from "./formula.ts";
export { threatOf } from "./forecast/threat.ts";
export { healthLeft } from "./history.ts";
export { byInitiative } from "./initiative.ts";
export {
  ACTIONS_PER_ROUND,
  ATTACKS_PER_ROUND,
  ATTRIBUTES,
  BREATHER_RELIEF,
  DEFAULT_TARGET,
  EXPERT_RANK,
  GROUP_MODES,
  RANGES,
  SKILLS,
  SKILLS_BY_STAT,
  STANDARD_SCORES,
  STARTING_RANKS,
  STATS,
  STUNTS,
} from "./names.ts";
export type { Attribute, Critical, GroupMode, Outcome, Skill, Stat } from "./names.ts";
export { checkOdds, checkRiskOdds, groupOdds, taskOdds, testOdds, testRiskOdds } from "./odds.ts";
export type { PlannedCheck, PlannedGroup, PlannedTask, PlannedTest, RiskOdds } from "./odds.ts";
export { FULL_GAME, OLD_FASHIONED, type RuleOptions } from "./options.ts";
export { groupOutcome, resolveCheck, resolveTest } from "./resolve.ts";
export type { CheckResult, CheckRoll, TestResult, TestRoll } from "./resolve.ts";
export { roleNumbers, ROLES, type Role } from "./roles.ts";
export {
  checkDifficulty,
  faintingAt,
  faintsOutright,
  mustSaveAgainstFainting,
  soakLoss,
  surpassingRisk,
} from "./surpassing.ts";
export { taskPoints, taskProgress, type TaskProgress } from "./tasks.ts";
export { isSigned, parseWhole, type WholeError } from "./typed.ts";

import type { Card } from "../../data/types.ts";
import type { RollConfig } from "../../play/roll/config.ts";

/** Rolls by the document's own public method, so that a module which wraps it sees every click. */
export function callRollMethod(config: RollConfig): Promise<Card | undefined> {
  const { actor, kind, item, task, subject, reach, difficulty, attribute = "", stat, skills, ...options } = config;
  const target = difficulty;
  if (task) return task.use({ ...options, actor, difficulty });
  if (item) return item.use({ ...options, difficulty });
  switch (kind) {
    case "use":
      return actor.rollStrike({ ...options, kind: reach, difficulty });
    case "save":
      return actor.rollSave({ ...options, attribute, difficulty });
    case "contest":
      return actor.rollContest({ ...options, attribute, opponent: subject });
    case "check":
      return actor.rollCheck({ ...options, stat, skills, target });
    case "search":
      return actor.rollSearch({ ...options, target });
    case "interrogate":
      return actor.rollInterrogation({ ...options, subject, skill: skills?.[0], target });
    case "arm":
    case "disarm":
      return actor.rollTrap({ ...options, trap: subject, arm: kind === "arm", target });
    default:
      return actor.rollTest({ ...options, attribute, difficulty });
  }
}

import { LIMITS } from "../../constants.ts";
import { ATTRIBUTES, taskProgress } from "../../rules/index.ts";
import { RISK_DESTINATIONS } from "../card/attempt.ts";
import { choice, group, list, optionalWhole, text, whole } from "../fields.ts";
import { itemModel } from "./items.ts";

export class TaskData extends itemModel(() => ({
  attribute: choice(ATTRIBUTES),
  difficulty: whole(),
  needed: whole(5, LIMITS.task),
  rollLimit: optionalWhole(LIMITS.task),
  rollTime: group({ value: whole(1, LIMITS.count), units: choice(["hours", "minutes", "days"]) }),
  riskLevel: optionalWhole(),
  riskTo: choice(RISK_DESTINATIONS),
  /** In the order rolled. `roll` names the card's roll, so that writing one twice changes nothing. */
  contributions: list(group({ roll: text(), actor: text(), name: text(), points: whole() })),
})) {
  get progress(): ReturnType<typeof taskProgress> {
    const { needed, rollLimit, contributions } = this;
    return taskProgress({ needed, rollLimit, earned: contributions.map(({ points }) => points) });
  }
}

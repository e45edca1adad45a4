// A stunt's condition, which lasts until the end of its bearer's next turn.
import { durationData } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { causedBy } from "../../data/card/cause.ts";
import type { Character } from "../../data/types.ts";
import { isOneOf } from "../../input.ts";
import type { Instant } from "../../rules/durations.ts";
import { STUNTS } from "../../rules/index.ts";
import { conditionEffect, putOn } from "./effects.ts";

/** Outside a fight, that is a round. */
export async function putStuntOn(actor: Character, condition: string, key: string, at?: Instant): Promise<void> {
  if (!isOneOf(condition, STUNTS)) return;
  const timed = { ...durationData({ value: 1, units: "rounds" }), flags: { [SYSTEM_ID]: { stunt: true } } };
  const effect = foundry.utils.mergeObject(await conditionEffect(condition), timed);
  await putOn(actor, causedBy([effect], { source: "stunt", at }), key);
}

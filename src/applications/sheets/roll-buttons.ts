// A rollable button on a sheet says in its `data-` attributes what it rolls. A hotbar macro stores the same words.
import { targetOf } from "../../casts.ts";
import { maneuverOf, MANEUVERS } from "../../data/maneuvers.ts";
import type { Character } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readChoice } from "../../input.ts";
import { targetedActors, targetedSubject } from "../../play/core/party.ts";
import { ROLL_KINDS, type RollConfig } from "../../play/roll/config.ts";

export interface RollSpec {
  kind?: string;
  attribute?: string;
  stat?: string;
  skill?: string;
  reach?: string;
  maneuver?: string;
}

export function configForButton(
  actor: Character,
  { kind: typed = "test", attribute, stat, skill, reach, maneuver }: RollSpec,
): RollConfig {
  const kind = readChoice(typed, t("Field.kind"), ROLL_KINDS);
  const config: RollConfig = { actor, kind, attribute, stat, skills: skill ? [skill] : [] };
  const item = maneuver ? maneuverOf(actor, readChoice(maneuver, t("Field.maneuver"), MANEUVERS)) : undefined;
  return kind === "use"
    ? { ...config, reach, item, targets: targetedActors() }
    : { ...config, subject: targetedSubject(kind) };
}

export interface RollDrag {
  type: "RuleOfCoolRoll";
  actor: string;
  roll: RollSpec;
}

export function dragRoll(actor: Character, event: DragEvent): void {
  const { action, kind, attribute, stat, skill, reach, maneuver } = targetOf(event).dataset ?? {};
  if (action !== "roll" && action !== "declare") return;
  const drag: RollDrag = {
    type: "RuleOfCoolRoll",
    actor: actor.uuid,
    roll: { kind, attribute, stat, skill, reach, maneuver },
  };
  event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
}

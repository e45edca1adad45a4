// A rollable button on a sheet says in its `data-` attributes what it rolls. A hotbar macro stores the same words.
import { targetOf } from "../../casts.ts";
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
}

export function configForButton(
  actor: Character,
  { kind: typed = "test", attribute, stat, skill, reach }: RollSpec,
): RollConfig {
  const kind = readChoice(typed, t("Field.kind"), ROLL_KINDS);
  const config: RollConfig = { actor, kind, attribute, stat, skills: skill ? [skill] : [] };
  return kind === "use"
    ? { ...config, reach, targets: targetedActors() }
    : { ...config, subject: targetedSubject(kind) };
}

export interface RollDrag {
  type: "RuleOfCoolRoll";
  actor: string;
  roll: RollSpec;
}

export function dragRoll(actor: Character, event: DragEvent): void {
  const { action, kind, attribute, stat, skill, reach } = targetOf(event).dataset ?? {};
  if (action !== "roll" && action !== "declare") return;
  const drag: RollDrag = { type: "RuleOfCoolRoll", actor: actor.uuid, roll: { kind, attribute, stat, skill, reach } };
  event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
}

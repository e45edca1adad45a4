// A rollable button on a sheet says in its `data-` attributes what it rolls. A hotbar macro stores the same words.
import { isBeing, isTrap, type Being } from "../../data/types.ts";
import type { Order } from "../../play/roll/config.ts";
import { targetedActors } from "../../play/party.ts";

export interface RollSpec {
  kind?: string;
  attribute?: string;
  stat?: string;
  skill?: string;
  reach?: string;
}

export function orderFrom(actor: Being, { kind = "test", attribute, stat, skill, reach }: RollSpec): Order {
  const targets = targetedActors();
  const order: Order = { actor, kind: kind as Order["kind"], attribute, stat, skills: skill ? [skill] : [] };
  if (kind === "use") return { ...order, reach, targets };
  if (kind === "contest" || kind === "interrogate") return { ...order, subject: targets.find(isBeing) };
  return kind === "arm" || kind === "disarm" ? { ...order, subject: targets.find(isTrap) } : order;
}

export interface RollDrag {
  type: "RuleOfCoolRoll";
  actor: string;
  roll: RollSpec;
}

export function dragRoll(actor: Being, event: DragEvent): void {
  const { action, kind, attribute, stat, skill, reach } = (event.target as HTMLElement).dataset ?? {};
  if (action !== "roll" && action !== "declare") return;
  const drag: RollDrag = { type: "RuleOfCoolRoll", actor: actor.uuid, roll: { kind, attribute, stat, skill, reach } };
  event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
}

// What must hold before anybody may act. Each guard throws the refusal that says why not.
import { nameOf } from "../../data/gate.ts";
import type { Character } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { mustKnowFormat } from "./newer-format.ts";

export function mustBeGM(user: User.Implementation = game.user): void {
  if (!user.isGM) throw new Refusal("onlyGM");
}

export function mustBeInWorld({ pack, name }: Actor.Implementation | Item.Implementation): void {
  if (pack) throw new Refusal("inCompendium", { name });
}

export function mustOwn(actor: Actor.Implementation): void {
  mustKnowFormat();
  if (!actor.isOwner) throw new Refusal("notYourActor", { name: nameOf(actor) });
  mustBeInWorld(actor);
}

export function mustBeAwake(actor: Character): void {
  if (actor.system.isDead) throw new Refusal("dead", { name: nameOf(actor) });
  if (!actor.system.isAwake) throw new Refusal(actor.system.isDown ? "down" : "fainted", { name: nameOf(actor) });
}

export function mustBeSwitchedOn(rule: "majorActions" | "tasks" | "groupActions"): void {
  if (!setting(rule)) throw new Refusal("switchedOff", { rule: t(`Option.${rule}.name`) });
}

// What must hold before anybody may act. Each guard throws the refusal that says why not.
import { FORMAT, SYSTEM_ID } from "../../constants.ts";
import { nameOf } from "../../data/gate.ts";
import type { Character } from "../../data/world.ts";
import { notify, t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import type { RuleOptions } from "../../rules/index.ts";
import { setting } from "../../settings.ts";

/** This version would drop a newer format's fields from whatever it wrote, so in such a world it writes nothing. */
export const isNewerWorld = (): boolean => setting("format") > FORMAT;

export function mustKnowFormat(): void {
  if (isNewerWorld()) throw new Refusal("newerFormat");
}

function refuse(): false {
  notify("warn", t("Refusal.newerFormat"));
  return false;
}

export function guardNewerWorld(): void {
  if (!isNewerWorld()) return;
  ui.notifications.error(t("Refusal.newerFormat"), { permanent: true });
  for (const step of ["preCreate", "preUpdate", "preDelete"] as const) {
    for (const name of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${step}${name}`, refuse);
    // The table can still talk.
    Hooks.on(`${step}ChatMessage`, (message: ChatMessage.Implementation) => message.type === "base" || refuse());
    Hooks.on(`${step}Setting`, ({ key }: Setting.Implementation) => !key.startsWith(`${SYSTEM_ID}.`) || refuse());
  }
}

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

export function mustBeAble(actor: Character): void {
  if (actor.system.isDead) throw new Refusal("dead", { name: nameOf(actor) });
  if (!actor.system.isAwake) throw new Refusal(actor.system.isDown ? "down" : "fainted", { name: nameOf(actor) });
  if (!actor.system.canAct) throw new Refusal("held", { name: nameOf(actor) });
}

export function mustBeSwitchedOn(rule: keyof RuleOptions): void {
  if (!setting(rule)) throw new Refusal("switchedOff", { rule: t(`Option.${rule}.name`) });
}

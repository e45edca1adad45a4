// This version does not know a newer format's fields. It would drop them from whatever it wrote, so it writes nothing.
import { FORMAT, SYSTEM_ID } from "../../constants.ts";
import { notify, t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { setting } from "../../settings.ts";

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

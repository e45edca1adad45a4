// The yes-or-no questions.
import { confirmOptions } from "../../compat.ts";
import { nameOf } from "../../data/gate.ts";
import type { Character } from "../../data/world.ts";
import { listed, t } from "../../i18n.ts";
import { deleted } from "../../play/core/writes.ts";
import { canLoseLevel, takeLevelBack } from "../../play/features/levels/levels.ts";
import { pressedWindow } from "../busy.ts";
import { rememberFocus } from "../focus.ts";

/** Foundry's own yes-or-no question. The button that asks it stays busy until the work is done. */
export async function confirm(label: string, icon: string, text: string, work: () => Promise<unknown>): Promise<void> {
  const opener = pressedWindow();
  const restoreFocus = rememberFocus(opener?.element);
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: label },
    content: `<p>${foundry.utils.escapeHTML(text)}</p>`,
    yes: { label, icon: `fa-solid fa-${icon}` },
    ...confirmOptions(opener),
  });
  restoreFocus();
  if (agreed) await work();
}

export const confirmDeletion = (document: Item.Implementation | ActiveEffect.Implementation): Promise<void> =>
  confirm(t("Button.delete"), "trash", t("Sheet.confirmDelete", { name: document.name }), () => deleted(document));

/** Only the GM can undo a night, and only in part, so it is no single click. */
export const confirmNight = (rest: () => Promise<void>): Promise<void> =>
  confirm(t("Rest.night"), "moon", t("Hint.night"), rest);

export const confirmLevelBack = (actors: Character[]): Promise<void> =>
  confirm(
    t("Action.takeLevelBack"),
    "angles-down",
    t("Level.confirmBack", { names: listed(actors.filter(canLoseLevel).map(nameOf)) }),
    () => takeLevelBack(actors),
  );

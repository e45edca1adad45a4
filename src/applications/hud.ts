// A token's actions, under its HUD. The script is loaded when a HUD is first opened.
import { canPlaceArea, placeArea } from "../canvas/areas.ts";
import { isCharacter } from "../data/world.ts";
import { targetedActors } from "../play/core/party.ts";
import type { RollConfig } from "../play/roll/config.ts";
import { parseHTML } from "../rich-text.ts";
import { press } from "./busy.ts";
import { startRoll } from "./dialogs/roll-dialog.ts";
import { renderTemplate } from "./templates.ts";
import { readyActions } from "./turn/actions.ts";

interface Hud {
  document: TokenDocument.Implementation | undefined;
  close(): Promise<unknown>;
}

/** It is for the user's targets, as on a sheet. With none, an area is first placed on the ground, where that can be done. */
async function use(config: RollConfig, event: MouseEvent): Promise<void> {
  const targets = targetedActors();
  if (targets.length || !canPlaceArea(config)) return startRoll({ ...config, targets }, event);
  const point = await placeArea(config);
  if (point) await startRoll({ ...config, targets, point }, event);
}

export async function offerActions(hud: Hud, html: HTMLElement): Promise<void> {
  const actor = hud.document?.actor;
  const actions = isCharacter(actor) && actor.isOwner ? readyActions(actor) : [];
  const drawn = parseHTML(await renderTemplate("hud", { actions, name: hud.document?.name }));
  for (const [index, button] of [...drawn.querySelectorAll("button")].entries())
    button.addEventListener("click", (event) => {
      const action = actions[index];
      // The HUD would cover what the action does.
      void hud.close();
      if (action) void press(`${actor?.uuid} ${action.key}`, event, () => use(action.config, event));
    });
  html.querySelector(".roc-hud")?.remove();
  html.append(...drawn.children);
}

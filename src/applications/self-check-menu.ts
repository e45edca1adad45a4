import { SYSTEM_ID } from "../constants.ts";
import { isOfSelfCheck } from "../data/world.ts";
import { loaded, notifyOnRefusal } from "../refusal.ts";
import { menuOpening } from "./menu.ts";

async function showSelfCheck(): Promise<void> {
  const { openSelfCheck } = await loaded(import("../self-check/index.ts"));
  await openSelfCheck();
}

/** A reload cuts a run short, and leaves the documents that it had made. */
async function clearUpLastRun(): Promise<void> {
  const made: { flags: object }[] = [...game.actors, ...game.items, ...game.scenes, ...game.combats];
  if (!made.some(isOfSelfCheck)) return;
  const { clearUp } = await loaded(import("../self-check/index.ts"));
  await clearUp();
}

export function registerSelfCheck(): void {
  Hooks.once("ready", () => void (game.user.isGM && notifyOnRefusal(clearUpLastRun)));
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "ROC.SelfCheck.title",
    label: "ROC.SelfCheck.open",
    hint: "ROC.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    restricted: true,
    type: menuOpening(showSelfCheck),
  });
}

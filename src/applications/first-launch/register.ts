// What a new table meets first: the welcome card, the starter adventure, a hero to pick, and the tours.
import { heroItems } from "../heroes/pick.ts";
import { showWaiting } from "../waiting/register.ts";
import { onAnyChange } from "../window.ts";
import { registerCueLinks } from "./starter.ts";
import { registerTours } from "./tours.ts";
import { registerWelcome } from "./welcome.ts";

let shownHeroes = "[]";

/** Redraws the waiting list when the heroes on offer to this user have changed. */
const recheckHeroes = foundry.utils.debounce(() => {
  const offered = game.ready ? JSON.stringify(heroItems()) : shownHeroes;
  if (offered !== shownHeroes) showWaiting();
  shownHeroes = offered;
}, 0);

export function registerFirstLaunch(): void {
  registerWelcome();
  registerCueLinks();
  onAnyChange(["User", "Actor", "Item", "ActiveEffect"], recheckHeroes);
  Hooks.once("ready", recheckHeroes);
  Hooks.once("ready", registerTours);
}

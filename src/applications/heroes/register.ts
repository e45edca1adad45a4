import { onAnyChange } from "../document-hooks.ts";
import { showWaiting } from "../waiting/register.ts";
import { heroItems } from "./pick.ts";

let shown = "[]";

const recheck = foundry.utils.debounce(() => {
  const offered = game.ready ? JSON.stringify(heroItems()) : shown;
  if (offered !== shown) showWaiting();
  shown = offered;
}, 0);

export function registerHeroes(): void {
  Hooks.once("ready", recheck);
  onAnyChange(["User", "Actor", "Item", "ActiveEffect"], recheck);
}

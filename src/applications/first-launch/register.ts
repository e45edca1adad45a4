import { registerHeroes } from "../heroes/register.ts";
import { registerCueLinks } from "./cue-links.ts";
import { registerTours } from "./tours.ts";
import { registerWelcome } from "./welcome.ts";

export function registerFirstLaunch(): void {
  registerWelcome();
  registerCueLinks();
  registerHeroes();
  Hooks.once("ready", registerTours);
}

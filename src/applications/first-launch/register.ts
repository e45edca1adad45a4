// What a new table meets first: the welcome card, the starter adventure and the tours.
import { registerCueLinks } from "./starter.ts";
import { registerTours } from "./tours.ts";
import { registerWelcome } from "./welcome.ts";

export function registerFirstLaunch(): void {
  registerWelcome();
  registerCueLinks();
  Hooks.once("ready", registerTours);
}

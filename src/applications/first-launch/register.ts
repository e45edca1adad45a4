import { registerTours } from "./tours.ts";
import { registerWelcome } from "./welcome.ts";

export function registerFirstLaunch(): void {
  registerWelcome();
  Hooks.once("ready", registerTours);
}

// The ways into the GM's windows, whose scripts no player loads.
import type { Character } from "../../data/world.ts";
import { mustBeGM } from "../../play/core/preconditions.ts";
import { loaded } from "../../refusal.ts";
import type { Threat } from "../../rules/forecast/threat.ts";
import type { Answers } from "../fields.ts";
import { openBeside } from "../window.ts";

/** With a draft, the request form starts from it. */
export async function openGmScreen(draft?: Answers): Promise<void> {
  mustBeGM();
  const { showScreen } = await loaded(import("./screen.ts"));
  await showScreen(draft);
}

export async function toggleGmScreen(): Promise<void> {
  const { toggleScreen } = await loaded(import("./screen.ts"));
  await toggleScreen();
}

export async function openOptions(): Promise<void> {
  const { OptionsWindow } = await loaded(import("./options.ts"));
  await openBeside(new OptionsWindow());
}

export async function openNewCreature(): Promise<void> {
  const { askCreature } = await loaded(import("./new-creature.ts"));
  await askCreature(({ sheet }) => openBeside(sheet));
}

/** The screen opens at its proposal for these foes. */
export async function openTuning(foes: Character[], threat: Threat): Promise<void> {
  const { showTuning } = await loaded(import("./screen.ts"));
  await showTuning(foes, threat);
}

export async function openPaste(): Promise<void> {
  const { showPasteWindow } = await loaded(import("../paste/window.ts"));
  await showPasteWindow();
}

// The ways into the GM's windows, whose scripts no player loads.
import { mustBeGM } from "../../play/core/preconditions.ts";
import { loaded } from "../../refusal.ts";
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

export async function openSaveCue(): Promise<void> {
  const { askCue, showLink } = await loaded(import("../links/cue-dialog.ts"));
  await askCue(showLink);
}

export async function openPaste(): Promise<void> {
  const { showPasteWindow } = await loaded(import("../paste/window.ts"));
  await showPasteWindow();
}

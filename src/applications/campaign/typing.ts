// What the GM has typed into the campaign's editor and not saved. It outlives the window, and the page.
import type { Campaign } from "../../data/campaign.ts";
import { setting } from "../../settings.ts";
import type { Answers } from "../fields.ts";
import { keepOverReload } from "../unsaved.ts";

interface Typing {
  answers: Answers;
  /** The campaign that it started from. */
  from: Campaign;
}

let unsaved: Typing | undefined;

export const heldTyping = (): Typing | undefined => unsaved;

export function hold(answers: Answers | undefined): void {
  unsaved = answers && { answers, from: unsaved?.from ?? setting("campaign") };
}

export const keepTypingOverReload = (): void =>
  keepOverReload(
    "campaign",
    () => (unsaved ? [unsaved] : []),
    (kept) => (unsaved = kept),
  );

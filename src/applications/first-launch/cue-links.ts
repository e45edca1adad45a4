// `[[/cue fondue]]{Bring on the goblins}` in an adventure's journal.
import { targetOf } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { giveCue } from "../../play/stage/cues.ts";
import { press, showBusy } from "../busy.ts";
import { releaseFocus } from "../focus.ts";
import { iconButton } from "../icon-button.ts";

function drawLink([, cue = "", label = cue]: string[]): HTMLElement {
  const link = iconButton("roc-link", "map", label);
  link.dataset.cue = cue;
  // It belongs to no form, or a locked compendium's sheet would disable it.
  link.setAttribute("form", "");
  return link;
}

function onClick(event: MouseEvent): void {
  const link = targetOf(event).closest<HTMLElement>("button.roc-link");
  const cue = link?.dataset.cue;
  if (cue) void press(link, event, () => giveCue(cue));
}

export function registerCueLinks(): void {
  const enricher = {
    id: `${SYSTEM_ID}-cue`,
    pattern: /\[\[\/cue (\w+)\]\](?:\{([^}]+)\})?/g,
    enricher: async (match: RegExpMatchArray) => drawLink(match),
    onRender(element: HTMLElement): void {
      element.addEventListener("click", onClick);
      releaseFocus(element);
      showBusy(element);
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

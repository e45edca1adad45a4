// `[[/cue fondue]]{Bring on the goblins}` in an adventure's journal.
import { SYSTEM_ID } from "../../constants.ts";
import { giveCue } from "../../play/features/stage/cues.ts";
import { linkButton, registerLink } from "../links/link-button.ts";

export function registerCueLinks(): void {
  registerLink({
    id: `${SYSTEM_ID}-cue`,
    pattern: /\[\[\/cue (\w+)\]\](?:\{([^}]+)\})?/g,
    draw: ([, cue = "", label = cue]) => linkButton("map", label, { cue }),
    follow: ({ cue = "" }) => giveCue(cue),
  });
}

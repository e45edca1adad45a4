import { game } from "../core/index.ts";
import { instances } from "./api/application.ts";
import { pointer, tokenLayer } from "./desk/canvas.ts";
import { cancelPlacing } from "./desk/placing.ts";
import { keybindings, type KeyContext, runKeybindings } from "./keybindings.ts";
import { Tour } from "./tours.ts";

/** Where a system draws. The host's own controls keep their keys, so that the table works by keyboard. */
const SYSTEMS_OWN = `:is(.application:not(.practice-window) > .window-content, .practice-frameless, .message-content, .journal-page-content,
  .token-name, .header-actions) :not(.content-link, .inline-roll, [data-action=createEntry])`;

/** Foundry's `KeyboardManager#hasFocus`: the elements on which its keybindings rest. */
function holdsKeys(element: HTMLElement): boolean {
  if (element.dataset.keyboardFocus !== undefined) return ["", "true"].includes(element.dataset.keyboardFocus);
  if (element instanceof HTMLButtonElement) return element.form !== null;
  return element.isContentEditable || element.matches("input, select, textarea");
}

export const keyboard = {
  get hasFocus(): boolean {
    return document.activeElement instanceof HTMLElement && holdsKeys(document.activeElement);
  },
};

/** Ends the tour, or else closes every window that has a frame, or else cancels a placement, or else releases a GM's tokens. */
function dismiss(): boolean {
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  if (Tour.activeTour) Tour.activeTour.exit();
  else if (windows.length) for (const app of windows) void app.close({ closeKey: true });
  else if (!cancelPlacing() && game.user.isGM) for (const token of tokenLayer.controlled) token.release();
  return true;
}

function target({ isShift }: KeyContext): boolean {
  const { token } = pointer;
  token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
  return token !== null;
}

keybindings.register("core", "dismiss", { name: "Dismiss", editable: [{ key: "Escape" }], onDown: dismiss });
keybindings.register("core", "target", {
  name: "Target",
  editable: [{ key: "KeyT" }],
  reservedModifiers: ["Shift"],
  onDown: target,
});

for (let slot = 1; slot <= 10; slot++) {
  keybindings.register("core", `executeMacro${slot % 10}`, {
    name: "Execute a macro",
    editable: [{ key: `Digit${slot % 10}` }],
    onDown() {
      const macro = game.macros.get(game.user.hotbar[slot] ?? "");
      void macro?.execute();
      return macro !== undefined;
    },
  });
}

/** Foundry takes Tab to cycle tokens and Space to pause the game. Here they are taken, and do nothing. */
export function watchKeys(): void {
  addEventListener("keydown", (event) => {
    const focused = event.target as HTMLElement;
    if (holdsKeys(focused)) return;
    if (["Tab", " "].includes(event.key) && focused.matches(SYSTEMS_OWN)) event.preventDefault();
    if (!event.repeat) runKeybindings(event);
  });
}

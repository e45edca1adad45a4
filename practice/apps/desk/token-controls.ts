// What a token in the strip and the same token on the map have in common.
import { Hooks } from "../../core/index.ts";
import { classes } from "../../shared/dom.ts";
import { pointer, type Token, tokenLayer } from "./canvas.ts";

export const statesOf = ({ controlled, isTargeted, document }: Token): string =>
  classes({ controlled, targeted: isTargeted, "hidden-token": document.hidden });

export const pointingAt = (token: Token) => ({
  /** Each seat stands for a computer of its own, so the keyboard goes with the pointer. */
  onpointermove(): void {
    pointer.token = token;
    if (!document.hasFocus()) window.focus();
  },
  onpointerleave: () => (pointer.token = null),
});

export function clickToken(token: Token, { shiftKey, detail }: MouseEvent): void {
  if (detail === 2) void token.actor?.sheet?.render({ force: true });
  else if (token.controlled && (shiftKey || tokenLayer.controlled.length === 1)) token.release();
  else token.control({ releaseOthers: !shiftKey });
}

export function onTokensChanged(draw: () => void): void {
  for (const action of ["create", "update", "delete"]) {
    for (const name of ["Scene", "Token", "Actor", "Item", "ActiveEffect", "Combatant"]) Hooks.on(action + name, draw);
  }
  for (const hook of ["controlToken", "targetToken", "deleteCombat", "canvasReady"]) Hooks.on(hook, draw);
  // Only the map follows each step of a walk.
  Hooks.on("refreshToken", (_token: Token, { refreshPosition = false }) => refreshPosition || draw());
}

import { game, Hooks } from "../../core/index.ts";
import { type Child, h, redraw } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { canvas } from "./canvas.ts";

function live(element: HTMLElement, hooks: string[], children: () => Child[]): HTMLElement {
  const draw = () => redraw(element, ...children());
  for (const hook of hooks) Hooks.on(hook, draw);
  draw();
  return element;
}

export const playerList = (): HTMLElement =>
  live(h("ul", { id: "players", "aria-label": t("Players") }), ["userConnected", "updateUser"], () =>
    game.users.filter(({ active }) => active).map(({ name }) => h("li", {}, name)),
  );

export const sceneNavigation = (): HTMLElement =>
  live(h("div", { id: "scene-navigation" }), ["createScene", "updateScene", "deleteScene"], () => [canvas.scene?.name]);

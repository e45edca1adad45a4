import { open } from "../../core/guard.ts";
import { game, Hooks, onlyOptions } from "../../core/index.ts";
import { button, h } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { canvas } from "./canvas.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  button?: boolean;
  visible?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

function item({ title, icon }: Tool, attributes: Parameters<typeof button>[0]): HTMLElement {
  const label = game.i18n.localize(title);
  const own = { class: "practice-icon", "aria-label": label, "data-tooltip-text": label, ...attributes };
  return h("li", {}, button(own, h("i", { class: icon, "aria-hidden": true })));
}

function toolItem([key, tool]: [string, Tool]): HTMLElement {
  onlyOptions("a scene control's tool", tool, ["name", "title", "icon", "order", "button", "visible", "onChange"]);
  if (tool.name !== key) throw new Error(`The tool "${tool.name}" must be kept under its name, and not "${key}".`);
  if (!tool.button && key !== "select") throw new Error(`The practice table has only button tools: "${key}".`);
  return item(tool, {
    "data-tool": key,
    "aria-pressed": tool.button ? null : true,
    // Foundry's tools do nothing until a scene is drawn.
    onclick: (event: Event) => canvas.scene && tool.onChange?.(event, true),
  });
}

/** The token controls, which are the only set here. Their hook fires once, before `ready`. */
export class SceneControls {
  readonly element: HTMLElement;
  readonly controls: object;

  constructor() {
    const select: Tool = { name: "select", title: "PRACTICE.Controls.select", icon: "fa-solid fa-expand", order: 1 };
    const tools: Record<string, Tool> = { select };
    const tokens = { name: "tokens", title: "PRACTICE.Controls.tokens", icon: "fa-solid fa-user", order: 1, tools };
    this.controls = open(Object.preventExtensions({ tokens }));
    Hooks.callAll("getSceneControlButtons", this.controls);
    const shown = Object.entries(tokens.tools)
      .filter(([, { visible }]) => visible !== false)
      .toSorted(([, a], [, b]) => a.order - b.order);
    this.element = h(
      "aside",
      { id: "scene-controls", "aria-label": t("Controls.Label") },
      h("menu", { id: "scene-controls-layers" }, item(tokens, { "data-control": "tokens", "aria-pressed": true })),
      h("menu", { id: "scene-controls-tools" }, ...shown.map(toolItem)),
    );
  }
}

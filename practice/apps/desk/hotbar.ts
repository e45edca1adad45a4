import { createDocument, fromUuid, game, Hooks, type Macro } from "../../core/index.ts";
import { batched } from "../activity.ts";
import { button, h, redraw } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { allowDrop } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/enrich.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export class Hotbar {
  readonly element = h("nav", { id: "hotbar", "aria-label": t("Hotbar.Label") });
  readonly render = batched(() => {
    redraw(this.element, ...SLOTS.map((slot) => this.#slot(slot)));
    Hooks.callAll("renderHotbar", this, this.element);
  });

  constructor() {
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) Hooks.on(hook, () => void this.render());
  }

  #slot(slot: number): HTMLElement {
    const macro = game.macros.get(game.user.hotbar[slot] ?? "");
    const label = macro?.name ?? t("Hotbar.Empty", { slot });
    return button(
      {
        class: "slot",
        "data-slot": slot,
        "data-key": slot,
        "aria-label": label,
        "data-tooltip-text": label,
        onclick: () => macro?.execute(),
        onkeydown: ({ key }: KeyboardEvent) => key === "Delete" && game.user.assignHotbarMacro(null, slot),
        ondragover: allowDrop,
        ondrop: (event: DragEvent) => this.#drop(event, slot),
      },
      macro ? h("img", { src: macro.img, alt: "" }) : String(slot),
    );
  }

  /** Unless a hook answers `false` at once, core makes its own macro, which only opens the document's sheet. */
  async #drop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, String(slot)) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped?.sheet) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)})).sheet.render({ force: true });`;
    const name = t("Hotbar.Display", { name: dropped.name });
    const macro = await createDocument<Macro>("Macro", { name, type: "script", command });
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}

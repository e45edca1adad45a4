// The user's turn, the waiting list and their last roll, beside the map. It is there only while it has something to show.
import { targetOf } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import { characterAt } from "../../data/world.ts";
import { loaded, type Refusal } from "../../refusal.ts";
import { saveSetting, setting, type Corner, type PanelState } from "../../settings.ts";
import { isChatShown, showInChat } from "../cards/chat-log.ts";
import { CARD_BUTTONS } from "../cards/listeners.ts";
import { pressPip } from "../pips.ts";
import { actionsOf, openBeside, steadyWindow, type FoundryWindow } from "../window.ts";
import { HERO_BUTTONS } from "./hero-item.ts";
import type { WaitingItem } from "./item.ts";
import { lastRollView } from "./last-roll.ts";
import { LEVEL_BUTTONS } from "./level-item.ts";
import { listView, olderItems, putAway, waitingItems } from "./list.ts";
import { endTurn, ownTurn, titleOfTurn, type Turn } from "./own-turn.ts";

const STEP = 20;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

/** Null is the stylesheet's own place. The stylesheet also keeps the panel on the screen, whatever its size. */
function placeAt(panel: HTMLElement, corner: Corner | null): void {
  if (panel.matches(".roc-dragged")) return;
  for (const side of ["left", "top"] as const) panel.style.setProperty(`--roc-${side}`, corner && `${corner[side]}px`);
}

function makeMovable(panel: HTMLElement, onMoved: (corner: Corner | null) => void): void {
  const movedBy = (x: number, y: number): Corner => ({ left: panel.offsetLeft + x, top: panel.offsetTop + y });
  let grip = { x: 0, y: 0 };

  panel.addEventListener("pointerdown", (event) => {
    if (event.button || !targetOf(event).closest(".roc-waiting-head > :not([data-action])")) return;
    // Dragging gives the grip no focus.
    event.preventDefault();
    grip = { x: event.clientX - panel.offsetLeft, y: event.clientY - panel.offsetTop };
    panel.setPointerCapture(event.pointerId);
    panel.classList.add("roc-dragged");
  });
  panel.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!panel.hasPointerCapture(pointerId)) return;
    panel.style.setProperty("--roc-left", `${clientX - grip.x}px`);
    panel.style.setProperty("--roc-top", `${clientY - grip.y}px`);
  });
  panel.addEventListener("lostpointercapture", ({ target }) => {
    if (target !== panel) return;
    panel.classList.remove("roc-dragged");
    onMoved(movedBy(0, 0));
  });
  panel.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!targetOf(event).matches(".roc-grip") || !(arrow || event.key === "Home")) return;
    // Foundry would pan the map.
    event.stopPropagation();
    event.preventDefault();
    const corner = arrow ? movedBy(...arrow) : null;
    placeAt(panel, corner);
    onMoved(corner);
  });
}

/** For `actionsOf`, in a window that shows the list. */
export const WAITING_BUTTONS = {
  ...CARD_BUTTONS,
  ...LEVEL_BUTTONS,
  ...HERO_BUTTONS,
  putAway: (_window: unknown, button: HTMLElement) =>
    putAway([button.closest<HTMLElement>("[data-item]")?.dataset.item ?? ""]),
  putOlderAway: () => putAway(olderItems().map(({ id }) => id)),
  async showCard(_window: unknown, { dataset }: HTMLElement, { detail }: MouseEvent): Promise<void> {
    const message = await showInChat(dataset.message ?? "");
    // The keyboard goes along, and the pointer leaves the focus free.
    if (!detail) message?.querySelector<HTMLElement>(".roc-card")?.focus({ preventScroll: true });
  },
};

const change = (state: Partial<PanelState>): Promise<void> =>
  saveSetting("waitingPanel", { ...setting("waitingPanel"), ...state });

function lastRoll(): ReturnType<typeof lastRollView> {
  const roll = lastRollView();
  return roll?.key === setting("waitingPanel").dismissed ? undefined : roll;
}

const turnScript = () => loaded(import("../turn/turn.ts"));

/** Without its script, a turn can still be ended. */
async function turnPart(turn: Turn): Promise<object> {
  const view = await turnScript().then(
    ({ turnView }) => turnView(turn),
    (refusal: Refusal) => ({ problem: refusal.message }),
  );
  return { key: turn.key, title: titleOfTurn(turn), ...view };
}

async function pressInTurn(panel: WaitingPanel, button: HTMLElement, event: MouseEvent): Promise<void> {
  const [{ TURN_BUTTONS }, turn] = [await turnScript(), ownTurn()];
  if (!turn || turn.key !== button.dataset.turn) return;
  // What the button picks is shown while its roll is still under way.
  await Promise.all([TURN_BUTTONS[button.dataset.move ?? ""]?.(turn, button, event), panel.render()]);
  await panel.render();
}

/** The space between the panel and a window that opens beside it. */
const GAP = 8;

/** It has no frame, so Escape leaves it open. */
export class WaitingPanel extends steadyWindow(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "roc-waiting",
    tag: "aside",
    classes: ["roc-waiting"],
    window: { frame: false, positioned: false },
    actions: actionsOf<WaitingPanel>({
      ...WAITING_BUTTONS,
      turn: pressInTurn,
      endTurn: (_panel, { dataset }) => endTurn(dataset.turn),
      spend: (_panel, button) => pressPip(button),
      giveBack: (_panel, button) => pressPip(button),
      openSheet: (_panel, { dataset }) => openBeside(characterAt(dataset.uuid ?? "")?.sheet),
      fold: () => change({ folded: !setting("waitingPanel").folded }),
      dismiss: (_panel, { dataset }) => change({ dismissed: dataset.roll ?? "" }),
    }),
  };

  static override PARTS = {
    head: { template: templatePath("waiting/head") },
    turn: { template: templatePath("waiting/turn"), scrollable: [".roc-turn-body"] },
    list: { template: templatePath("waiting/list"), scrollable: [""] },
    last: { template: templatePath("waiting/last-roll") },
  };

  /** `arrival` is an item that has just come. */
  async refresh(arrival: WaitingItem | undefined, hasNewTurn: boolean): Promise<void> {
    const isNeeded = waitingItems().length || lastRoll() || ownTurn();
    await (isNeeded ? this.render({ force: true }) : this.close({ animate: false }));
    if (arrival) this.element?.querySelector(`[data-item="${arrival.id}"]`)?.scrollIntoView({ block: "nearest" });
    const isUrgent = hasNewTurn || (arrival && !arrival.isQuiet);
    if (isUrgent && !isChatShown() && !foundry.applications.instances.has("roc-gm-screen")) this.raise(true);
  }

  /** Moves a window that has opened over the panel to its side, if there is room on either. */
  makeRoom(window: FoundryWindow): void {
    const { element: own } = this;
    if (!own || own.parentElement !== window.element?.parentElement) return;
    const [panel, box] = [own.getBoundingClientRect(), window.element.getBoundingClientRect()];
    // The panel grows downwards, so only the sides count.
    if (box.right <= panel.left || box.left >= panel.right) return;
    const places = [own.offsetLeft + panel.width + GAP, own.offsetLeft - GAP - box.width];
    const left = places.find((each) => each >= 0 && each + box.width <= (own.parentElement?.clientWidth ?? 0));
    if (left !== undefined) window.setPosition({ left });
  }

  /** For the keybinding. Returns whether there was a panel. */
  takeFocus(places = [".roc-waiting-list button", ".roc-turn-row", "[data-action=endTurn]"]): boolean {
    const found = [...places, "[data-action=fold]"].map((each) => this.element?.querySelector<HTMLElement>(each));
    found.find(Boolean)?.focus();
    return Boolean(this.element);
  }

  /** Foundry would do it at each forced redraw. */
  bringToFront(): void {}

  /** It lies under Foundry's windows, and comes over them until the user turns to something else. */
  raise(isRaised = false): void {
    this.element?.classList.toggle("roc-raised", isRaised);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const turn = ownTurn();
    return {
      ...(await super._prepareContext(options)),
      turn: turn && (await turnPart(turn)),
      waiting: listView(),
      last: lastRoll(),
      folded: setting("waitingPanel").folded,
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const hasFocus = (): boolean => content.contains(content.ownerDocument.activeElement);
    const [hadFocus, wasInTurn] = [hasFocus(), content.ownerDocument.activeElement?.closest(".roc-turn")];
    super._replaceHTML(parts, content, options);
    // A button that has done its work is gone, and the keyboard stays in the panel. A second Enter must not take the
    // next creature's first action, so a turn itself takes the focus, unless it asks for a target.
    if (hadFocus && !hasFocus())
      this.takeFocus(wasInTurn ? [".roc-turn-choices button", ".roc-turn:not(:empty)"] : undefined);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    // Before the windows, or Tab from a sheet's last field would lead here, and bring the panel over that sheet.
    element.parentElement?.prepend(element);
    element.setAttribute("aria-labelledby", `${this.id}-title`);
    makeMovable(element, (corner) => void change({ corner }));
    element.addEventListener("focusin", () => this.raise(true));
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      targetOf(event).blur();
      this.raise(false);
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    placeAt(this.element, setting("waitingPanel").corner);
  }
}

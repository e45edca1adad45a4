import { game } from "../../core/index.ts";
import { sanitize } from "../../shared/sanitize.ts";

const DELAY_MS = 500;
const MARGIN = 5;

interface Content {
  text?: string;
  html?: string | HTMLElement;
}

let timer = 0;
const bubble = () => document.getElementById("tooltip")!;

/** `data-tooltip` holds a language key or HTML. Only `data-tooltip-text` is safe for what a user typed. */
function activate(
  element: HTMLElement,
  { text = element.dataset.tooltipText, html = element.dataset.tooltipHtml }: Content = {},
): void {
  const tip = bubble();
  if (html instanceof HTMLElement) tip.replaceChildren(html);
  else if (text !== undefined && !html) tip.textContent = text;
  else tip.innerHTML = sanitize(html ?? game.i18n.localize(element.dataset.tooltip || element.ariaLabel || ""));
  if (!tip.hasChildNodes()) return;
  tip.showPopover();
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const fitsBelow = bottom + MARGIN + tip.offsetHeight < innerHeight;
  tip.style.left = `clamp(0px, ${left + (width - tip.offsetWidth) / 2}px, 100vw - ${tip.offsetWidth}px)`;
  tip.style.top = `${fitsBelow ? bottom + MARGIN : top - MARGIN - tip.offsetHeight}px`;
}

function deactivate(): void {
  clearTimeout(timer);
  bubble().hidePopover();
}

export const tooltip = { activate, deactivate };

/** As in Foundry, hovering shows a tooltip and keyboard focus does not. */
export function watchTooltips(): void {
  document.addEventListener("pointerover", ({ target }) => {
    deactivate();
    const element = (target as Element).closest<HTMLElement>(
      "[data-tooltip], [data-tooltip-text], [data-tooltip-html]",
    );
    if (element) timer = window.setTimeout(() => element.isConnected && activate(element), DELAY_MS);
  });
  for (const type of ["pointerdown", "pointerout"]) document.addEventListener(type, deactivate);
}

const DELAY_MS = 500;
const MARGIN = 5;

let timer = 0;
const bubble = () => document.getElementById("tooltip")!;

function activate(element: HTMLElement): void {
  const tip = bubble();
  tip.textContent = element.dataset.tooltipText!;
  tip.showPopover();
  const { left, width, top, bottom } = element.getBoundingClientRect();
  if (element.closest<HTMLElement>("[data-tooltip-direction]")?.dataset.tooltipDirection === "RIGHT") {
    tip.style.left = `clamp(0px, ${left + width + MARGIN}px, 100vw - ${tip.offsetWidth}px)`;
    tip.style.top = `${(top + bottom - tip.offsetHeight) / 2}px`;
    return;
  }
  const fitsBelow = bottom + MARGIN + tip.offsetHeight < innerHeight;
  tip.style.left = `clamp(0px, ${left + (width - tip.offsetWidth) / 2}px, 100vw - ${tip.offsetWidth}px)`;
  tip.style.top = `${fitsBelow ? bottom + MARGIN : top - MARGIN - tip.offsetHeight}px`;
}

function deactivate(): void {
  clearTimeout(timer);
  bubble().hidePopover();
}

/** As in Foundry, hovering shows a tooltip and keyboard focus does not. */
export function watchTooltips(): void {
  document.addEventListener("pointerover", ({ target }) => {
    deactivate();
    const element = (target as Element).closest<HTMLElement>("[data-tooltip-text]:not([data-tooltip-text=''])");
    if (element) timer = window.setTimeout(() => element.isConnected && activate(element), DELAY_MS);
  });
  for (const type of ["pointerdown", "pointerout"]) document.addEventListener(type, deactivate);
}

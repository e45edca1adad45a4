// Foundry redraws by replacing elements. These keep the keyboard's place when it does.

/** What makes a control the same control after a redraw. */
function identity(element: Element): string {
  const owner = element.closest<HTMLElement>("[data-item-id], [data-effect-uuid]");
  return JSON.stringify([
    element.tagName,
    element.getAttribute("name"),
    (element as HTMLElement).dataset,
    owner?.dataset,
  ]);
}

export const isTextBox = (element: Element | null): element is HTMLInputElement | HTMLTextAreaElement =>
  element?.matches("input[type=text], textarea") ?? false;

/** Focuses the twin of `old` within `root`, with the same selection. Returns whether there was one. */
export function refocus(root: Element, old: Element): boolean {
  const wanted = identity(old);
  const twin = [...root.querySelectorAll<HTMLElement>(old.tagName)].find((each) => identity(each) === wanted);
  twin?.focus({ preventScroll: true });
  if (twin && isTextBox(old) && isTextBox(twin)) twin.setSelectionRange(old.selectionStart, old.selectionEnd);
  return twin !== undefined;
}

/** Outside a form, Foundry takes Tab to cycle tokens and Space to pause the game. An image that is a button gets keys. */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (event.key === "Tab" || event.key === " ") event.stopPropagation();
    if ((event.key === "Enter" || event.key === " ") && target.matches("img[role=button]")) target.click();
  });
}

/** For the few places in Foundry's own pages that want an element at once, not a template. */
export function iconButton(className: string, icon: string, text: string, tag = "button"): HTMLElement {
  const button = Object.assign(document.createElement(tag), { className, type: "button" });
  const picture = Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" });
  // Or Foundry takes Tab and Space for its own keys.
  button.dataset.keyboardFocus = "true";
  button.append(picture, ` ${text}`);
  return button;
}

import type { Data } from "../../core/index.ts";
import type { TabGroup } from "./options.ts";

export function describeTabs({ tabs }: TabGroup, group: string, current: string | null): Record<string, Data> {
  const described = tabs.map((tab) => {
    const active = tab.id === current;
    return [tab.id, { group, active, ...tab, cssClass: active ? "active" : "" }];
  });
  return Object.fromEntries(described);
}

export function showTab(element: HTMLElement, tab: string, group: string): void {
  const controls = [...element.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!controls.some((control) => control.dataset.tab === tab)) {
    throw new Error(`No element inside ".tabs" has data-group="${group}" and data-tab="${tab}".`);
  }
  for (const control of controls) {
    control.classList.toggle("active", control.dataset.tab === tab);
    if (control instanceof HTMLButtonElement) control.ariaPressed = String(control.dataset.tab === tab);
  }
  for (const panel of element.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)) {
    panel.classList.toggle("active", panel.dataset.tab === tab);
  }
}

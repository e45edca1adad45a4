// What our links in rich text share.
import { targetOf } from "../../casts.ts";
import { press, showBusy } from "../busy.ts";
import { releaseFocus } from "../focus.ts";
import { iconButton } from "../icon-button.ts";

export function linkButton(icon: string, label: string, data: Record<string, string>): HTMLElement {
  const link = iconButton("roc-link", icon, label);
  Object.assign(link.dataset, data);
  // It belongs to no form, or a sheet that its reader may not edit would disable it.
  link.setAttribute("form", "");
  return link;
}

interface LinkKind {
  id: string;
  pattern: RegExp;
  draw(match: string[]): HTMLElement;
  follow(data: DOMStringMap, event: MouseEvent): unknown;
}

export function registerLink(kind: LinkKind): void {
  const enricher = {
    id: kind.id,
    pattern: kind.pattern,
    enricher: async (match: RegExpMatchArray) => kind.draw(match),
    onRender(element: HTMLElement): void {
      element.addEventListener("click", (event) => {
        const link = targetOf(event).closest<HTMLElement>("button.roc-link");
        if (link) void press(link, event, () => kind.follow(link.dataset, event));
      });
      releaseFocus(element);
      showBusy(element);
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

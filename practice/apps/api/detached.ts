import { utils } from "../../core/index.ts";
import { h } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { desk } from "./frame.ts";

const frames = () => [...desk().querySelectorAll<HTMLIFrameElement>("iframe.detached-window")];

function openWindow(): HTMLIFrameElement {
  const frame = h("iframe", { class: "detached-window", name: utils.randomID(), title: t("Detached") });
  desk().append(frame);
  const { head, body } = frame.contentDocument!;
  for (const sheet of document.head.querySelectorAll("style, link[rel=stylesheet]")) head.append(sheet.cloneNode(true));
  body.className = `${document.body.className} detached`;
  return frame;
}

/** The body of one of generation 14's detached windows, or of a new one. Here that is an iframe, with its own document. */
export function detachedBody(windowId?: string): HTMLElement {
  const frame = windowId ? frames().find(({ name }) => name === windowId) : openWindow();
  if (!frame) throw new Error(`There is no detached window "${windowId}".`);
  return frame.contentDocument!.body;
}

export const windowIdOf = (element: HTMLElement | undefined): string | undefined =>
  frames().find(({ contentDocument }) => contentDocument === element?.ownerDocument)?.name;

export function closeEmptyWindows(): void {
  for (const frame of frames()) if (!frame.contentDocument!.body.childElementCount) frame.remove();
}

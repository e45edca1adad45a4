import { HELLO } from "../shared/protocol.ts";
import { isolateBrowser } from "./browser.ts";
import { installGlobals } from "./globals.ts";
import type { Transport } from "./socket.ts";
import { start } from "./start.ts";
import { seat, type UiHalf } from "./state.ts";

const toParentPage: Transport = (receive) => {
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener("message", (event: MessageEvent<string>) => receive(event.data));
  port1.start();
  parent.postMessage(HELLO, location.origin, [port2]);
  return (json) => port1.postMessage(json);
};

const systemUrl = (path: string) => new URL(`systems/${seat.manifest.id}/${path}`, seat.base).href;

function addStyles(): Promise<unknown> {
  const imports = (seat.manifest.styles ?? []).map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import url("${systemUrl(src)}") layer(${layer});`;
  });
  const style = Object.assign(document.createElement("style"), { textContent: imports.join("\n") });
  document.head.append(style);
  return new Promise((resolve) => {
    style.addEventListener("load", resolve);
    style.addEventListener("error", resolve);
  });
}

export function boot(half: UiHalf): Promise<void> {
  return start(half, new URL(".", location.href).href, toParentPage, async () => {
    isolateBrowser();
    installGlobals();
    const styled = addStyles();
    for (const path of seat.manifest.esmodules ?? []) await import(/* @vite-ignore */ systemUrl(path));
    await styled;
  });
}

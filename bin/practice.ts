import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { message, reasonOf } from "./messages.ts";

/** The browser keeps the practice world by origin, so the port stays the same from one evening to the next. */
export const USUAL_PORT = 3666;
const LOOPBACK = "127.0.0.1";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = { darwin: ["open"], win32: ["cmd", "/c", "start"] };

export function parsePort(text: string): number {
  if (!/^\s*\+?\d+\s*$/.test(text) || Number(text) > 65535) throw new Error(message("badPort", { port: text }));
  return Number(text);
}

async function respond(site: string, url: string, response: ServerResponse): Promise<void> {
  try {
    const name = decodeURIComponent(url.replace(/\?.*/, "")).replace(/\/$/, "/index.html");
    // Normalising from the root drops every leading "..", so no request leaves the site.
    const content = await readFile(path.join(site, path.join("/", name)));
    const type = CONTENT_TYPES[path.extname(name)] ?? "text/plain; charset=utf-8";
    // Each redraw would otherwise fetch and decode its icons again.
    const cache = type.startsWith("image/") ? "max-age=3600" : "no-cache";
    response.writeHead(200, { "content-type": type, "cache-control": cache }).end(content);
  } catch {
    response.writeHead(404, { "content-type": "text/plain; charset=utf-8" }).end(message("notFound"));
  }
}

/** Resolves to false when the port is in use. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return true;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EADDRINUSE") return false;
    throw new Error(message("cannotListen", { port, reason: reasonOf(error) }), { cause: error });
  }
}

function openBrowser(url: string): void {
  const [program = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  spawn(program, [...args, url], { stdio: "ignore", detached: true, windowsHide: true })
    .on("error", () => console.log(message("cannotOpen")))
    .on("exit", (status) => status && console.log(message("cannotOpen")));
}

export async function practice(site: string, { port, open }: { port?: number; open: boolean }): Promise<Server> {
  const server = createServer((request, response) => void respond(site, request.url ?? "/", response));
  if (!(await listen(server, port ?? USUAL_PORT))) {
    if (port !== undefined) throw new Error(message("busyPort", { port }));
    console.log(message("usualPortBusy", { port: USUAL_PORT }));
    await listen(server, 0);
  }
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(message("serving", { url }));
  if (open) openBrowser(url);
  return server;
}
